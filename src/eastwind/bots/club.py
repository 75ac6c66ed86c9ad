"""A club player, in any game."""

from eastwind.bots import chinese, riichi
from eastwind.game.action import Action, ActionKind
from eastwind.game.view import View
from eastwind.variants.chinese.variant import Chinese


def choose(view: View) -> Action:
    if isinstance(view.variant, Chinese):
        return chinese.choose(view, view.variant)
    return riichi.choose(view)


def plain_move(view: View) -> Action:
    """A move that takes no thought: a win, or else the drawn tile, or else a pass."""
    plain = (ActionKind.WIN, ActionKind.READY, ActionKind.DISCARD, ActionKind.PASS)
    return min(
        (action for action in view.legal_actions if action.kind in plain),
        key=lambda action: (plain.index(action.kind), not action.drawn),
    )
