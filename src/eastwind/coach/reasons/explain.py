"""Finds the cause of the largest part of the difference between two moves."""

from collections.abc import Iterator
from dataclasses import asdict

from eastwind.coach.reasons import (
    blocks,
    danger,
    endings,
    kita,
    patterns,
    riichi,
    sets,
    shape,
    speed,
    value,
)
from eastwind.coach.reasons.explanation import FINE, OF_THE_SCORE, SLIGHT, Cause, Explanation, Kind
from eastwind.coach.reasons.margins import (
    A_PUSH,
    A_RISK,
    CHANCE,
    is_worth_more,
    wins_more,
)
from eastwind.coach.reasons.move import A_CHANCE, FURTHEST, Move
from eastwind.coach.reasons.second import price, second_cause
from eastwind.coach.reasons.threat import in_riichi, is_safer_against, threat_to
from eastwind.coach.reasons.weighing import Weighing
from eastwind.game.action import DISCARDS, ActionKind

ENDS_THE_HAND = {ActionKind.WIN, ActionKind.ABORT}
LEAST_SHARE = 0.4
"""A part that is less than this share of the largest is never the reason."""
FAR_DEARER = 1.5
"""A pattern that multiplies a win by this much is no side issue."""
TRADE_OFF = 3
"""Equal moves differ in kind if a part is this many times the margin of equality."""


def explain(weighing: Weighing, move: Move, other: Move) -> Explanation:
    """Why `move` is better than `other`, or no worse."""
    split = weighing.split(move, other)
    is_close = weighing.is_close(move, other) or other.value > move.value
    part, cause = next(_causes(weighing, move, other, asdict(split), is_close))
    is_told = cause.kind in OF_THE_SCORE or split.placing <= weighing.near_tie
    gap = 0 if is_told else endings.deciding_gap(move, other, split, weighing.usual_points)
    is_plain = {move.kind, other.kind}.isdisjoint({*ENDS_THE_HAND, ActionKind.KITA})
    second = second_cause(move, other, cause, split) if is_plain else None
    cost = None if is_close else next(price(move, other, cause), None)
    return Explanation(cause, part, move.figures, other.figures, split, is_close, gap, second, cost)


def _causes(
    weighing: Weighing, move: Move, other: Move, split: dict[str, float], is_close: bool
) -> Iterator[tuple[str | None, Cause]]:
    """Only causes that hold, the best to give first."""
    if {move.kind, other.kind} & ENDS_THE_HAND:
        yield from ((None, cause) for cause in endings.of_ending_now(move, other))
    elif ActionKind.KITA in (move.kind, other.kind):
        parts = _leading(split)
        yield from ((None, cause) for cause in kita.causes(move, other, parts))
        yield from ((part, cause) for part in parts for cause in _in_figures(part, move, other))
    else:
        parts = _leading(split)
        is_level = is_close and max(split.values()) <= TRADE_OFF * weighing.margin(move, other)
        yield from ((None, it) for it in _of_the_position(weighing, move, other, parts, is_level))
        slight, is_small = [], move.value - other.value <= weighing.near_tie
        for part in parts:
            for cause in _of_a_part(weighing, part, move, other):
                if part != "danger" and _is_incidental(cause, move, other):
                    yield from ((part, it) for it in shape.plain_to_see(move, other))
                if is_small and _is_far_fetched(cause, move, other):
                    continue
                if part == "placing" and cause.kind is not Kind.PLACE_SIZE:
                    slight.append((part, cause))  # A cause in the tiles says more.
                    break
                if cause.kind in SLIGHT or cause.kind is Kind.OUTER_WAIT:
                    slight.append((part, cause))
                else:
                    yield part, cause
        yield from ((None, cause) for cause in _in_the_tiles(move, other))
        yield from ((None, cause) for cause in sets.opening(move, other))
        yield from slight
        if parts[:1] == ["placing"] and not is_small:
            yield from (("placing", cause) for cause in endings.closing_the_gap(move))

        yield from ((None, cause) for cause in sets.no_nearer(move, other))
        yield from ((None, cause) for cause in sets.held_already(move, other))
        yield from ((None, cause) for cause in sets.in_vain(move, other, weighing.usual_points))
        yield from ((None, cause) for cause in speed.counted(move, other))
        yield from ((None, cause) for cause in shape.spare(move, other))
        yield from ((None, cause) for cause in patterns.from_afar(move, other))
        for part in parts:
            yield from ((part, cause) for cause in _in_figures(part, move, other))
    yield None, Cause(Kind.EQUAL if is_close else Kind.NO_ONE_CAUSE)


def _in_the_tiles(move: Move, other: Move) -> Iterator[Cause]:
    """Where no part has a telling cause, what a player would see first in two discards."""
    if {move.kind, other.kind} <= DISCARDS and move.win >= A_CHANCE:
        yield from value.dora(move, other)
        yield from value.richer_wait(move, other)
        yield from blocks.stranded_dora(move, other)
        yield from patterns.on_the_way(move, other)
        yield from blocks.next_to_dora(move, other)
        yield from danger.sheds_dora(move, other)
        if shape.is_lone(move) and other.discard and other.discard.is_honour:
            yield from danger.keeps_safe_tile(move, other)


def _is_incidental(cause: Cause, move: Move, other: Move) -> bool:
    """It is a count that no player would make, or of a pattern that the hand is not playing for."""
    if cause.kind in (Kind.WIDER_AHEAD, Kind.BETTER_WAITS_AHEAD, Kind.PATTERN_WIDER):
        return True
    if move.worth >= FAR_DEARER * other.worth:
        return False
    named = {part.code for part in (cause.pattern, cause.other_pattern) if part}
    return bool(named) and named != {move.aim.part.code if move.aim else None}


def _is_far_fetched(cause: Cause, move: Move, other: Move) -> bool:
    """A fine point of a distant pattern is no reason for a difference that is within doubt."""
    plan = move.plans.get(cause.pattern.code) if cause.pattern else None
    if cause.kind not in FINE or plan is None:
        return False
    is_obvious = plan.distance >= FURTHEST and shape.is_lone(move) and not shape.is_lone(other)
    return is_obvious or plan.distance > FURTHEST or patterns.is_remote(plan.distance, move)


def _leading(split: dict[str, float]) -> list[str]:
    """Placing leads only where it decides, since otherwise it only magnifies the rest."""
    points = {part: size for part, size in split.items() if part != "placing"}
    largest = max(points.values())
    parts = [part for part, size in points.items() if size > max(0.0, LEAST_SHARE * largest)]
    if split["placing"] > max(0.0, largest / 2) and sum(points.values()) < split["placing"] / 2:
        # Beside it, a part that is next to nothing says nothing, but for a dearer win.
        parts = [it for it in parts if it == "value" or split[it] > split["placing"] / 10]
        parts.append("placing")
    return sorted(parts, key=lambda part: -split[part])


def _of_the_position(
    weighing: Weighing, move: Move, other: Move, parts: list[str], is_level: bool
) -> Iterator[Cause]:
    lead = parts[0] if parts else None
    if move.value < other.value and move.kind is other.kind and move.shanten < other.shanten:
        yield from speed.nearer(move, other)
    yield from endings.win_is_no_use(move, other)
    if endings.deals_left(move.view) == 1 and weighing.split(move, other).placing > 0:
        yield from endings.little_to_lose(move, other)
    if lead == "danger":
        yield from danger.big_hand(move, other)
    if move.shanten and danger.has_given_up(move) and other.risk < A_PUSH:
        yield from sets.no_nearer(move, other)
    yield from sets.short_of_the_minimum(move, other)
    yield from danger.kan_feeds_dora(other, None if move.view.me.riichi else in_riichi(move))
    is_back = move.shanten > move.view.holding.shanten() and not wins_more(other, move)
    is_for_safety = move.risk < A_RISK or other.risk > move.risk + 2 * A_PUSH
    if is_back and not (is_for_safety and threat_to(move, other)):
        yield from blocks.dead_shape(move, other)
    plays_on = lead in ("speed", "ready") and not is_level and move.shanten <= 1
    if not plays_on:
        yield from danger.folding(weighing, move, other)
    if lead in ("speed", "value"):
        yield from danger.pushing(move, other)
        yield from danger.staying_in(move, other)
    yield from danger.safer_at_no_cost(move, other)
    threat = threat_to(move, other)
    if threat and is_safer_against(threat, move, other):
        return
    yield from _of_the_shape(move, other, lead, is_level)


def _of_the_shape(move: Move, other: Move, lead: str | None, is_level: bool) -> Iterator[Cause]:
    if lead in ("speed", "value") or is_level:
        yield from patterns.outside(move, other)
        yield from shape.better_single(move, other)
    if lead == "value":
        yield from shape.room_to_grow(move, other)
    if is_level:
        yield from sets.no_nearer(move, other)
        yield from shape.value_honour(move, other) if shape.is_lone(move) else ()
        if lead == "danger" and shape.is_lone(other):
            yield from danger.keeps_safe_tile(move, other)
        yield from shape.looser(move, other) if other.discard and other.discard.is_honour else ()
        yield from shape.spare(move, other)


def _of_a_part(weighing: Weighing, part: str, move: Move, other: Move) -> Iterator[Cause]:
    if part == "placing":
        yield from endings.placing(move, other, weighing.usual_points)
    elif riichi.is_the_question(move, other):
        yield from riichi.causes(part, move, other)
    elif part == "speed":
        yield from speed.causes(move, other)
    elif part == "value":
        yield from value.causes(move, other)
    elif part == "danger":
        yield from danger.causes(move, other)
    elif part == "ready":
        yield from endings.ready_payment(move, other)


def _in_figures(part: str, move: Move, other: Move) -> Iterator[Cause]:
    if part == "speed" and wins_more(move, other):
        yield Cause(Kind.WINS_MORE)
    elif part == "value" and is_worth_more(move, other):
        yield Cause(Kind.WORTH_MORE)
    elif part == "danger" and other.deal_in - move.deal_in >= 2 * CHANCE:
        yield Cause(Kind.SAFER_LATER)
