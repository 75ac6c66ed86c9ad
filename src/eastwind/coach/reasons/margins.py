"""How much two figures must differ before a sentence sets them side by side."""

from eastwind.coach.reasons.explanation import Figures
from eastwind.coach.reasons.move import A_CHANCE, Move

CHANCE = 0.012
RISK = 0.003
RISK_RATIO = 1.2
WORTH_RATIO = 1.1
ALIKE = 0.85
"""The share of the useful tiles that a discard must keep to be called as good."""
A_RISK = 0.01
"""A chance of dealing in that is worth a mention when nobody looks ready."""
A_TRACE = 0.001
"""The least that is shown as a figure."""
A_PUSH = 0.03
"""The chance of dealing in from which a discard is compared with a safe one."""


def wins_more(move: Move, other: Move) -> bool:
    return move.win - other.win >= CHANCE


def is_worth_more(move: Move, other: Move) -> bool:
    return min(move.win, other.win) >= A_CHANCE and move.worth >= WORTH_RATIO * other.worth


def is_safer(move: Move | Figures, other: Move | Figures) -> bool:
    """Of the tiles that they throw now."""
    return other.risk >= max(move.risk + RISK, RISK_RATIO * move.risk)


def deals_in_less(move: Move, other: Move) -> bool:
    """Over the rest of the hand."""
    return other.deal_in - move.deal_in >= CHANCE
