"""The move that stands in for a player who has failed."""

from eastwind.game.action import Action, ActionKind
from eastwind.game.view import View


def plain_move(view: View) -> Action:
    """A move that takes no thought: a win, or else the drawn tile, or else a pass."""
    plain = (ActionKind.WIN, ActionKind.READY, ActionKind.DISCARD, ActionKind.PASS)
    return min(
        (action for action in view.legal_actions if action.kind in plain),
        key=lambda action: (plain.index(action.kind), not action.drawn),
    )
