"""Eastwind: the mahjong table that explains itself.

These names are the library's public surface. Everything in the subpackages may change.
"""

from eastwind.analysis.discard_option import DiscardOption
from eastwind.api import Game, Hand, View, score
from eastwind.game.action import Action, ActionKind
from eastwind.game.options import RuleError
from eastwind.game.reason import IllegalAction, ImpossibleHand, NotAWin, Reason
from eastwind.game.score import Score
from eastwind.rules import RuleSet, presets, ruleset
from eastwind.tiles import Meld, NotationError, Tile, Wind
from eastwind.words import EastwindError

__all__ = [
    "Action",
    "ActionKind",
    "DiscardOption",
    "EastwindError",
    "Game",
    "Hand",
    "IllegalAction",
    "ImpossibleHand",
    "Meld",
    "NotAWin",
    "NotationError",
    "Reason",
    "RuleError",
    "RuleSet",
    "Score",
    "Tile",
    "View",
    "Wind",
    "presets",
    "ruleset",
    "score",
]
