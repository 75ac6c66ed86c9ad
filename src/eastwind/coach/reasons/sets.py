"""Causes that lie in laying a set down, or in letting it go."""

from collections.abc import Iterator

from eastwind.analysis.aims import honour_codes
from eastwind.coach.needs import large_patterns
from eastwind.coach.reasons import patterns
from eastwind.coach.reasons.endings import deals_left, is_too_late, lag_of
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import is_worth_more, wins_more
from eastwind.coach.reasons.move import A_CHANCE, FURTHEST, Move
from eastwind.coach.reasons.threat import in_riichi
from eastwind.game.action import ActionKind
from eastwind.game.score import Unit

A_FAN = 2.2
"""Staying concealed cannot multiply a win by more than this."""
WIDER = 1.3
"""A call that leaves this many times the useful tiles is some gain."""


def for_speed(move: Move, other: Move) -> Iterator[Cause]:
    if move.is_meld and not other.is_meld:
        yield from _for_the_set(move, other)
    if move.kind is not ActionKind.PASS or not other.is_meld:
        return
    costs, variant = {cost.kind for cost in other.meld_costs}, move.view.variant
    if _leaves_no_yaku(other) and wins_more(move, other):
        yield Cause(Kind.CALL_NO_YAKU)
    is_near = variant.minimum and move.aim and move.aim.distance <= FURTHEST + 1
    if is_near and not patterns.counting_favours(other, move):
        yield from patterns.needed(move, other)
    yield from no_nearer(move, other)
    if "none_yet" in costs and variant.minimum and wins_more(move, other):
        yield from held_already(move, other)
        yield Cause(Kind.CALL_NO_PATTERN)
    if variant.minimum and wins_more(move, other) and not other.winning:
        far = next((near.distance for near in large_patterns(other.melded)), 0)
        too_far = [Cause(Kind.CALL_TOO_FAR, far)] if far > FURTHEST else []
        yield from too_far or patterns.beside_the_aim(move, other)


def _for_the_set(move: Move, other: Move) -> Iterator[Cause]:
    held = move.meld_costs.held
    is_quicker = move.shanten <= other.shanten or wins_more(move, other)
    is_the_first = move.view.variant.needs_yaku and not any(map(other.holds, other.plans.values()))
    if held and is_the_first and move.shanten and is_quicker:
        yield Cause(Kind.CALL_FOR_YAKU, move.shanten, other.shanten, pattern=held.part)
    aim = move.aim if move.needs_a_pattern and move.view.variant.needs_yaku else None
    # Counts of the hand's shape would take in tiles that lead to no yaku.
    misleads = aim and (move.shanten >= other.shanten or aim.distance > move.shanten + 1)
    if aim and misleads and _opens(other, move) and wins_more(move, other):
        yield Cause(Kind.CALL_FOR_PATTERN, aim.distance, pattern=aim.part)
    yield from free_kan(move, other) if move.shanten == other.shanten else ()


def scoring_triplet(move: Move, other: Move) -> Iterator[Cause]:
    tile = move.action.tile
    if move.kind is ActionKind.PON and tile and other.kind is ActionKind.PASS:
        is_new = len(move.view.holding.alike(tile)) == 2
        if is_new and (times := [one for one, _ in honour_codes(move.view)].count(tile)):
            is_double = times > 1 and "wind_pung" not in move.view.variant.patterns
            yield Cause(Kind.SCORING_TRIPLET, 1 + is_double, tiles=(tile,))


def free_kan(move: Move, other: Move) -> Iterator[Cause]:
    if move.is_meld and not move.discard and move.shanten <= other.shanten:
        yield Cause(Kind.FREE_KAN, threat=in_riichi(move) if move.view.variant.has_dora else None)


def no_nearer(move: Move, other: Move) -> Iterator[Cause]:
    if move.kind is not ActionKind.PASS or not other.is_meld:
        return
    is_better = is_worth_more(other, move) or (not move.shanten and other.winning > move.winning)
    is_wider = other.shanten == move.shanten and other.useful >= WIDER * move.useful
    is_better = is_better or other.dora > move.dora or (is_wider and other.win > move.win)
    if not is_better and any(cost.kind == "no_nearer" for cost in other.meld_costs):
        yield Cause(Kind.CALL_NO_NEARER, move.shanten)


def short_of_the_minimum(move: Move, other: Move) -> Iterator[Cause]:
    """The call that is skipped would make a ready hand that cannot win."""
    is_skip = move.kind is ActionKind.PASS and other.discard and move.view.variant.minimum
    if is_skip and move.shanten and not other.shanten and other.useful and not other.winning:
        yield Cause(Kind.CANNOT_WIN)


def held_already(move: Move, other: Move) -> Iterator[Cause]:
    if move.kind is ActionKind.PASS and other.is_meld and other.discard and other.action.tile:
        is_whole = bool(move.view.holding.alike(other.action.tile))
        is_no_nearer = other.shanten >= move.shanten and not other.meld_costs.advanced
        if other.kind is ActionKind.CHI and is_whole and is_no_nearer:
            yield Cause(Kind.CALL_HELD_ALREADY, tiles=other.melded.holding.melds[-1].tiles)


def in_vain(move: Move, other: Move, usual_win: float) -> Iterator[Cause]:
    """The hard player may not try for that hand, so its chance to win must not be quoted."""
    view, is_skip = move.view, move.kind is ActionKind.PASS and other.is_meld
    if not is_skip or other.win >= A_CHANCE or wins_more(move, other):
        return
    if other.shanten and is_too_late(view, other.shanten + 1):
        yield Cause(Kind.CALL_TOO_LATE, other.shanten + 1)
    elif deals_left(view) == 1 and lag_of(view) > usual_win:
        yield Cause(Kind.CALL_TOO_SMALL, lag_of(view))
    elif _leaves_no_yaku(other):
        yield Cause(Kind.CALL_WITHOUT_YAKU)
    else:
        yield Cause(Kind.CALL_FOR_NOTHING)


def _leaves_no_yaku(call: Move) -> bool:
    lacks = any(cost.kind == "none_yet" for cost in call.meld_costs)
    return lacks and call.view.variant.needs_yaku and call.meld_costs.opens


def opening(move: Move, other: Move) -> Iterator[Cause]:
    """What a player holds against the call that is skipped, whatever the figures say."""
    if move.kind is not ActionKind.PASS or not (_opens(move, other) and other.needs_a_pattern):
        return
    near = next(iter(large_patterns(other.melded)), None)
    if move.view.variant.has_riichi:
        is_on_the_way = other.meld_costs.on_the_way and other.melded.holding.shanten() <= 2
        yield from [] if is_on_the_way else [Cause(Kind.CALL_OPENS)]
    elif near and near.distance >= FURTHEST:
        yield Cause(Kind.CALL_OPENS, near.distance)


def against_opening(move: Move, other: Move) -> Iterator[Cause]:
    """A closed hand that needs no other yaku than riichi wins in more ways."""
    if _opens(move, other) and move.view.variant.has_riichi and wins_more(move, other):
        has_a_yaku_anyway = other.meld_costs.on_the_way and is_worth_more(move, other)
        yield Cause(Kind.STAYS_CLOSED if has_a_yaku_anyway else Kind.CALL_LOSES_RIICHI)
    elif _opens(move, other) and wins_more(move, other) and move.needs_a_pattern:
        is_no_nearer = other.melded.holding.shanten() >= move.shanten
        is_no_nearer = is_no_nearer and not other.meld_costs.advanced
        if is_no_nearer and "concealed_hand" in move.view.variant.patterns:
            yield Cause(Kind.CALL_LOSES_CONCEALED)


def for_value(move: Move, other: Move) -> Iterator[Cause]:
    yield from scoring_triplet(move, other) if is_worth_more(move, other) else ()
    if _opens(move, other) and is_worth_more(move, other):
        if move.view.variant.has_riichi:
            if move.aim and move.aim.part.unit is Unit.YAKUMAN:  # Riichi would add nothing.
                yield from patterns.richer(move, other)
            yield Cause(Kind.STAYS_CLOSED)
        elif "concealed_hand" in move.view.variant.patterns:
            far = next((near.distance for near in large_patterns(other.after)), 0)
            if move.kind is ActionKind.PASS and far > FURTHEST + 1:
                yield Cause(Kind.CALL_TOO_EARLY, far)
            yield from patterns.richer(move, other)
            yield from [Cause(Kind.STAYS_CONCEALED)] if move.worth < A_FAN * other.worth else []
    yield from free_kan(move, other)


def _opens(move: Move, other: Move) -> bool:
    return move.after.holding.is_closed and not other.after.holding.is_closed
