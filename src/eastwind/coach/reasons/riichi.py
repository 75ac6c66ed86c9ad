"""Causes that lie in declaring riichi or a ready hand, or staying quiet, on the same waits."""

from collections.abc import Iterator

from eastwind.coach.reasons.explanation import Cause, Kind, Threat
from eastwind.coach.reasons.margins import WORTH_RATIO, deals_in_less, is_worth_more, wins_more
from eastwind.coach.reasons.move import A_CHANCE, Move
from eastwind.coach.reasons.threat import in_riichi
from eastwind.game.action import DISCARDS, ActionKind
from eastwind.tiles import sort_tiles

BIG_ENOUGH = 5200
"""A hand that wins this much without riichi is one that players call big enough."""
A_TAI = 1.05
"""Declaring ready adds far less to a win than riichi does."""
SELDOM = 0.15
"""A riichi that wins less often than this may not be worth its stake."""
THIN = 4
"""A wait on no more tiles than this is worth changing."""


def is_the_question(move: Move, other: Move) -> bool:
    return {move.kind, other.kind} == DISCARDS and (
        move.after.holding.waits() == other.after.holding.waits()
    )


def already_a_yaku(move: Move, other: Move) -> Iterator[Cause]:
    """`other` declares riichi, perhaps on other waits."""
    if wins_more(move, other):
        tiles = sort_tiles(score.winning_tile for score in move.claimed_wins)
        yield Cause(Kind.QUIET_WINS_MORE, tiles=tiles, threat=_declared(move))


def _declared(move: Move) -> Threat | None:
    """A player who is in riichi cannot be warned off."""
    return in_riichi(move) if move.view.variant.has_riichi else None


def causes(part: str, move: Move, other: Move) -> Iterator[Cause]:
    has_stake = move.view.variant.has_riichi
    if move.kind is ActionKind.RIICHI:
        pays = move.worth >= (WORTH_RATIO if has_stake else A_TAI) * other.worth
        if part == "speed" and move.on_a_discard > other.on_a_discard:
            yield Cause(Kind.RIICHI_FOR_YAKU, move.on_a_discard, other.on_a_discard)
        elif part == "value" and min(move.win, other.win) >= A_CHANCE and pays:
            yield Cause(Kind.RIICHI_FOR_VALUE, move.on_a_discard, other.on_a_discard)
    elif part == "danger" and deals_in_less(move, other):
        yield Cause(Kind.QUIET_TO_FOLD)
    elif part in ("speed", "value"):
        yield from _for_quiet(move, other) if wins_more(move, other) else ()
        if part == "value" and has_stake and other.win < SELDOM and not is_worth_more(move, other):
            yield Cause(Kind.QUIET_SAVES_STAKE)


def _for_quiet(move: Move, other: Move) -> Iterator[Cause]:
    always_wins = move.view.variant.has_riichi and move.on_a_discard == move.useful > 0
    if always_wins and move.claimed_wins[0].points >= BIG_ENOUGH:
        yield Cause(Kind.QUIET_ENOUGH, move.claimed_wins[0].points, threat=_declared(move))
    elif move.on_a_discard:
        yield from already_a_yaku(move, other)
    elif move.useful <= THIN or move.is_furiten:
        yield Cause(Kind.QUIET_TO_IMPROVE, move.useful, move.is_furiten)
