"""A seat's own tiles and buttons."""

from eastwind.coach.status import preview
from eastwind.game import moves
from eastwind.game.action import CALLS, OWN_KANS, THROWS, Action, ActionKind
from eastwind.game.score import Score
from eastwind.game.view import View
from eastwind.server.pages.terms import action_label
from eastwind.server.protocol import Choice, HandTile, Throw
from eastwind.tiles import Tile


def hand(view: View) -> list[HandTile]:
    throws = {
        action: Throw(action=str(action), preview=preview(view, action))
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


def choices(view: View) -> list[Choice]:
    """A win first and Skip last."""
    legal = view.legal_actions
    buttons = [_button(view, action) for action in legal if action.kind not in THROWS]
    if any(action.kind is ActionKind.RIICHI for action in legal):
        label = action_label(view.variant, ActionKind.RIICHI)
        buttons.append(Choice(kind=ActionKind.RIICHI, label=label, action=None, tiles=[]))
    if view.me.riichi and view.my_turn and buttons:
        # The drawn tile is the only discard, so throwing it is how to skip a win or a kan.
        discard = Action(ActionKind.DISCARD, view.drawn, drawn=True)
        label = action_label(view.variant, ActionKind.PASS)
        buttons.append(Choice(kind=ActionKind.PASS, label=label, action=str(discard), tiles=[]))
    return buttons


def _button(view: View, action: Action) -> Choice:
    if action.kind in CALLS | OWN_KANS:
        tiles = list(moves.meld_made_by(view, action).tiles)
    elif action.kind is ActionKind.WIN and isinstance(win := view.variant.appraise(view), Score):
        tiles = [win.winning_tile]
    else:
        tiles = []
    label = action_label(view.variant, action.kind, drawn=action.drawn)
    return Choice(kind=action.kind, label=label, action=str(action), tiles=tiles)
