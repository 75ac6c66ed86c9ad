"""A club player, in any game."""

from eastwind.bots.club import chinese, riichi
from eastwind.game.action import Action
from eastwind.game.view import View
from eastwind.variants.chinese.variant import Chinese


def choose(view: View) -> Action:
    if isinstance(view.variant, Chinese):
        return chinese.choose(view, view.variant)
    return riichi.choose(view)
