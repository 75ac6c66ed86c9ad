"""Every legal move of one decision, with the hard player's figures for it."""

from dataclasses import dataclass

from eastwind.coach.hint import move_in_words
from eastwind.coach.reasons.move import A_CHANCE, Move
from eastwind.coach.reasons.weighing import Weighing
from eastwind.game.action import Action
from eastwind.game.view import SeatView


@dataclass(frozen=True, slots=True)
class CandidateMove:
    """It is stored, so a new field needs a default."""

    action: str
    title: str
    """The move in words. A call names the discard that would follow it."""
    value: float
    """What the rest of the hand is expected to bring, weighed by what it does for the place."""
    loss: float
    """How far that falls short of the best move's."""
    win: float
    """The chance of winning the hand."""
    win_points: float | None
    """What a win brings on average. None for a hand that will hardly ever win."""
    deal_in: float | None
    """The chance that its discard or its North deals in. None for a move with neither."""


def weigh_every_move(view: SeatView) -> tuple[Weighing, list[CandidateMove]]:
    """The coach's choice first, and then by value. A tile just drawn is no move of its own.

    A move's figures vary a little with what was searched before it. So a review, a puzzle and the
    analysis board all start here, and agree.
    """
    weighing = Weighing(view)
    best = weighing.best
    moves = {same_move(best.action): best}
    for action in view.legal_actions:
        if same_move(action) not in moves:
            moves[same_move(action)] = weighing.move(action)
    ranked = sorted(moves.values(), key=lambda move: (move is not best, -move.value))
    return weighing, [_candidate(move, best) for move in ranked]


def same_move(action: Action) -> str:
    """The same for a tile that was just drawn and for its twin in the hand."""
    return str(Action(action.kind, action.tile, action.using))


def _candidate(move: Move, best: Move) -> CandidateMove:
    return CandidateMove(
        same_move(move.action),
        move_in_words(move),
        round(move.value, 2),
        round(max(0.0, best.value - move.value), 2),
        round(move.win, 8),
        round(move.worth, 1) if move.win >= A_CHANCE else None,
        round(move.risk, 8) if move.figures.offered else None,
    )
