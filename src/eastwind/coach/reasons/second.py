"""What the first cause leaves out: a second that a player can see, and the price of the move."""

from collections.abc import Iterator

from eastwind.analysis.danger import threats
from eastwind.bots.hard import Difference
from eastwind.coach.reasons import blocks, patterns, sets, speed, value
from eastwind.coach.reasons.danger import has_given_up
from eastwind.coach.reasons.explanation import GIVING_UP, SLIGHT, Cause, Kind
from eastwind.coach.reasons.margins import A_PUSH, wins_more
from eastwind.coach.reasons.move import A_CHANCE, Move
from eastwind.coach.reasons.threat import in_sight, is_safer_against, threat_to
from eastwind.game.action import DISCARDS, OWN_KANS

WHOLE = {
    *GIVING_UP,
    *(Kind.PUSH, Kind.PUSH_READY, Kind.STAYS_IN, Kind.BIG_HAND, Kind.READY_PAYMENT, Kind.EQUAL),
}
"""These weigh the whole position."""
OF_SAFETY = {Kind.SAFER, Kind.SAFER_AGAINST, Kind.SAFER_LATER, Kind.PLACE_SAFETY}
OF_DORA = {Kind.DORA, Kind.DORA_AHEAD, Kind.DORA_IN_SHAPE, Kind.NEXT_TO_DORA}
OF_SPEED = {
    *(Kind.READY, Kind.NEARER, Kind.WIDER, Kind.A_LITTLE_WIDER, Kind.MORE_WAITS, Kind.OUTER_WAIT),
    *(Kind.MORE_GOOD_DRAWS, Kind.BETTER_WAITS_AHEAD, Kind.WIDER_AHEAD, Kind.CALL_FOR_YAKU),
    *(Kind.CALL_FOR_PATTERN, Kind.KEEPS_SET, Kind.ONLY_PAIR, Kind.BETTER_SINGLE),
    *(Kind.DEAD_WAIT, Kind.FURITEN, Kind.CANNOT_WIN, Kind.SELF_DRAW_ONLY, Kind.FREE_KAN),
}
FOR_VALUE = {
    Kind.RICHER_NEARER,
    Kind.RICHER_KEPT,
    Kind.RICHER_WAIT,
    Kind.READY_FOR_LITTLE,
    *OF_DORA,
}
SLOWER = 1.3
LEAST_SHARE = 0.25
"""Of the largest part. A dora and a far safer tile count for more, whatever their parts."""


def second_cause(move: Move, other: Move, first: Cause, split: Difference) -> Cause | None:
    if first.kind in WHOLE:
        return None
    least = LEAST_SHARE * max(split.speed, split.value, split.danger, split.ready)
    found = [it for it in _weighed(move, other, first, split, least) if it[0] >= least > 0]
    return max(found, key=lambda it: it[0])[1] if found else None


def price(move: Move, other: Move, first: Cause) -> Iterator[Cause]:
    if first.kind in {*WHOLE, *SLIGHT, Kind.PLACE_LAST} or not {move.kind, other.kind} <= DISCARDS:
        return
    if first.kind in FOR_VALUE and wins_more(other, move) and other.win >= SLOWER * move.win:
        yield Cause(Kind.SLOWER)
    threat = None if first.threat else threat_to(move, other)
    is_in_sight = threat and threat.seat in threats(move.view)
    if move.risk >= other.risk + A_PUSH and not first.threat:
        yield Cause(Kind.RISKIER, threat=threat if is_in_sight else None)
    elif (
        is_in_sight and has_given_up(other) > has_given_up(move) and other.risk < move.risk < A_PUSH
    ):
        yield Cause(Kind.NO_NEED_TO_FOLD, threat=threat)


def _weighed(
    move: Move, other: Move, first: Cause, split: Difference, least: float
) -> Iterator[tuple[float, Cause]]:
    if first.kind not in OF_SAFETY:
        for cause in _safer(move, other):
            is_riichi = cause.threat is not None and cause.threat.riichi
            yield max(split.danger, (2 + is_riichi) * least), cause
    if move.win < A_CHANCE:
        return
    if first.kind not in OF_DORA and not other.is_meld and move.kind not in OWN_KANS:
        yield from ((max(split.value, 2 * least), cause) for cause in value.dora(move, other))
    if first.kind not in OF_SPEED and not (first.own and first.kind in OF_SAFETY):
        counts = [*speed.plain_counts(move, other), *blocks.broken(move, other)]
        yield from ((split.speed, cause) for cause in counts[:1])
    if first.kind is Kind.CALL_FOR_YAKU:
        yield from ((least, it) for it in sets.scoring_triplet(move, other) if it.own > 1)
    if first.kind is Kind.STAYS_CLOSED:
        yield from ((2 * least, cause) for cause in sets.opening(move, other))
    is_given_up = move.shanten and not other.shanten and other.useful and first.kind not in OF_SPEED
    if is_given_up and other.needs_a_pattern and not (other.on_a_discard or other.is_furiten):
        yield 3 * least, Cause(Kind.SELF_DRAW_ONLY if other.winning else Kind.CANNOT_WIN)
    is_of_pairs = first.kind is Kind.NEARER and move.aim and move.aim.is_of_pairs
    if not (first.pattern or is_of_pairs or first.kind is Kind.SCORING_TRIPLET):
        for cause in (*value.richer_wait(move, other), *sets.scoring_triplet(move, other)):
            yield max(split.value, least), cause
        size = max(split.value / 2, least if move.worth > other.worth else 0)
        yield from ((size, cause) for cause in patterns.on_the_way(move, other))


def _safer(move: Move, other: Move) -> Iterator[Cause]:
    threat = in_sight(threat_to(move, other))
    is_far_safer = other.risk - move.risk >= (A_PUSH / 2 if threat else A_PUSH)
    if move.discard and other.discard and is_safer_against(threat, move, other) and is_far_safer:
        yield Cause(Kind.SAFER_AGAINST if threat else Kind.SAFER, threat=threat)
