"""A seat's own tiles and buttons."""

from eastwind.coach.preview import Previews
from eastwind.coach.terms import action_label
from eastwind.game import moves
from eastwind.game.action import CALLS, OWN_KANS, THROWS, Action, ActionKind
from eastwind.game.score import Score
from eastwind.game.view import View
from eastwind.server.protocol import Choice, HandTile, Throw
from eastwind.tiles import Tile
from eastwind.words import topic


def hand(view: View, previews: Previews) -> list[HandTile]:
    throws = {
        action: Throw(action=str(action), preview=previews.of(action))
        for action in view.legal_actions
        if action.kind in THROWS
    }

    def describe(tile: Tile, *, drawn: bool) -> HandTile:
        discard = Action(ActionKind.DISCARD, tile, drawn=drawn)
        barred = view.my_turn and moves.refusal(view, discard)
        return HandTile(
            tile=tile,
            drawn=drawn,
            discard=throws.get(discard),
            riichi=throws.get(Action(ActionKind.RIICHI, tile, drawn=drawn)),
            barred=str(barred) if barred else None,
        )

    held = (*view.before_drawing.tiles, *view.private.flowers)
    kept = [describe(tile, drawn=False) for tile in held]
    return [*kept, describe(view.drawn, drawn=True)] if view.drawn else kept


def choices(view: View, previews: Previews) -> list[Choice]:
    """A win first and Skip last."""
    legal = view.legal_actions
    buttons = [_button(view, action, previews) for action in legal if action.kind not in THROWS]
    if any(action.kind is ActionKind.RIICHI for action in legal):
        buttons.append(_bare_button(view, ActionKind.RIICHI, None))
    if view.me.riichi and view.my_turn and buttons:
        # The drawn tile is the only discard, so throwing it is how to skip a win or a kan.
        discard = Action(ActionKind.DISCARD, view.drawn, drawn=True)
        buttons.append(_bare_button(view, ActionKind.PASS, str(discard)))
        buttons[-1].preview = previews.of(discard)
    return buttons


def _bare_button(view: View, kind: ActionKind, action: str | None) -> Choice:
    label = action_label(view.variant, kind, drawn=view.my_turn)
    gloss = topic("table").get(f"{view.variant.terms}.gloss.{kind}")
    return Choice(kind=kind, label=label, gloss=gloss, action=action, tiles=[], preview=[])


def _button(view: View, action: Action, previews: Previews) -> Choice:
    button = _bare_button(view, action.kind, str(action))
    button.preview = previews.of(action)
    if action.kind in CALLS | OWN_KANS:
        button.tiles = list(moves.meld_made_by(view, action).tiles)
    elif action.kind is ActionKind.WIN and isinstance(win := view.variant.appraise(view), Score):
        button.tiles = [win.winning_tile]
    return button
