"""Causes that lie in a pattern which one move keeps better than another."""

from collections.abc import Iterator

from eastwind.coach.needs import large_value
from eastwind.coach.reasons import shape
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import is_worth_more, wins_more
from eastwind.coach.reasons.move import FURTHEST, NO_PLAN, Move, Plan
from eastwind.game.action import ActionKind
from eastwind.game.score import Unit
from eastwind.shapes.kinds import ALL_KINDS

LIKELIER = Kind.LIKELIER_NEARER, Kind.LIKELIER_KEPT
RICHER = Kind.RICHER_NEARER, Kind.RICHER_KEPT
WIDER = 1.15
"""Fewer than this many times the tiles that help toward a pattern are no reason."""


def counting_favours(move: Move, other: Move) -> bool:
    """Over every way to the minimum. Then no one pattern is a reason for `other`."""
    if not (move.view.variant.minimum and other.needs_a_pattern and move.shanten and other.shanten):
        return False
    if move.good_draws != other.good_draws:
        return move.good_draws > other.good_draws
    own, theirs = move.nearest_plans, other.nearest_plans
    if not (own and theirs) or own[0].distance != theirs[0].distance:
        return bool(own) and (not theirs or own[0].distance < theirs[0].distance)
    return move.useful_for(*own) >= other.useful_for(*theirs) + 2


def trade(move: Move, other: Move) -> Iterator[Cause]:
    """Each move keeps a pattern that the other sets back."""
    own = next((plan for plan in _in_play(move) if _sets_back(other, plan)), None)
    theirs = own and _given_for(own, move, other)
    if own and theirs:
        yield from _better(own, theirs, move, other)


def _better(own: Plan, theirs: Plan, move: Move, other: Move) -> Iterator[Cause]:
    """If the likelier move's pattern is the further one, its chances may lie in some other."""
    if wins_more(move, other) and own.distance <= theirs.distance:
        yield Cause(
            Kind.BETTER_PATTERN, own.distance, theirs.distance, own.part, other_pattern=theirs.part
        )


def larger_aim(move: Move, other: Move) -> Plan | None:
    """What `move` plays for, if the other sets that back and plays for less."""
    aim, theirs = (one.aim or one.plans.get(one.candidate.aim) for one in (move, other))
    is_larger = aim and (theirs is None or _size(aim) > _size(theirs))
    return aim if aim and is_larger and _sets_back(other, aim) else None


def _size(plan: Plan) -> tuple[bool, int]:
    return plan.part.unit is Unit.YAKUMAN, plan.part.value


def _given_for(plan: Plan, move: Move, other: Move) -> Plan | None:
    """A pattern at least as near as `plan`, which the other move keeps and this one does not."""
    near = (it for it in other.large_plans if it.distance <= plan.distance)
    return next((it for it in near if _sets_back(move, it)), None)


def _sets_back(move: Move, plan: Plan) -> bool:
    theirs = move.plans_at_best.get(plan.part.code)
    return theirs is None or theirs.distance > plan.distance


def needed(move: Move, other: Move) -> Iterator[Cause]:
    """For a hand that cannot win without a pattern."""
    has_riichi_instead = other.after.holding.is_closed and move.view.variant.has_riichi
    if has_riichi_instead or other.winning or not (move.needs_a_pattern and move.aim):
        return
    aim, *rest = _in_play(move)
    rest = [plan for plan in rest if plan.part.value >= large_value(move.view.variant)]
    for plan in (plan for plan in rest if plan.effort < aim.distance):
        if all(theirs.distance > plan.distance for theirs in other.nearest_plans):
            yield from _nearer(plan, move, other, Kind.NEEDED_NEARER, Kind.NEEDED_KEPT)
    yield from _against_as_near_a_pattern(move, other, aim)
    yield from _nearer_to_the_minimum(aim, move, other)
    yield from beside_the_aim(move, other)
    for plan in (plan for plan in rest if plan.effort <= aim.distance):
        yield from _second_way(plan, move, other)
    is_for_another = other.is_meld and other.aim and other.aim.part.code != aim.part.code
    if not (is_for_another or _is_an_afterthought(aim, move)):
        yield from _wider(aim, move, other, Kind.NEEDED_WIDER)
    for plan in rest:
        yield from _second_way(plan, move, other)
    for plan in (plan for plan in rest if not is_remote(plan.distance, move)):
        if not _is_an_afterthought(plan, move):
            yield from _wider(plan, move, other, Kind.NEEDED_WIDER)


def beside_the_aim(move: Move, other: Move) -> Iterator[Cause]:
    """The call that is skipped would do nothing for the pattern that the hand needs."""
    aim = move.aim
    if aim and move.needs_a_pattern and move.kind is ActionKind.PASS and other.discard:
        theirs = other.plans_at_best.get(aim.part.code)
        if theirs and theirs.distance == aim.distance:
            yield Cause(Kind.CALL_BESIDE_PATTERN, aim.distance, pattern=aim.part)


def _nearer_to_the_minimum(plan: Plan, move: Move, other: Move) -> Iterator[Cause]:
    """The minimum is no reason if the other move is as near to it in another way."""
    if all(theirs.distance > plan.distance for theirs in other.nearest_plans):
        yield from _nearer(plan, move, other, Kind.NEEDED_NEARER, Kind.NEEDED_KEPT)
    elif is_worth_more(move, other):
        is_likelier = wins_more(move, other) and move.win * other.worth > other.win * move.worth
        yield from _nearer(plan, move, other, *(LIKELIER if is_likelier else RICHER))
    elif _sets_back(other, plan) and _given_for(plan, move, other):
        yield from trade(move, other)
    elif any(_is_within(plan, theirs) for theirs in other.nearest_plans):
        yield from _nearer(plan, move, other, *LIKELIER) if wins_more(move, other) else ()
    elif _sets_back(other, plan) and not _is_an_afterthought(plan, move):
        yield Cause(Kind.SECOND_WAY, plan.distance, pattern=plan.part)


def _is_within(plan: Plan, wider: Plan) -> bool:
    """As a full flush is within a half flush, and so is no other way to the minimum."""
    own, theirs = plan.ways[0].aim.allowed, wider.ways[0].aim.allowed
    return own != theirs != ALL_KINDS and not own & ~theirs


def _is_an_afterthought(plan: Plan, move: Move) -> bool:
    """A hand that is two tiles from one way to win has no thought for a further one."""
    return any(it.distance <= 2 < plan.distance for it in move.nearest_plans)


def _against_as_near_a_pattern(move: Move, other: Move, aim: Plan) -> Iterator[Cause]:
    """Then the aim is one more way to win, or a better one, and not the only one."""
    theirs = other.aim
    if theirs is None or theirs.part.code == aim.part.code or theirs.distance > aim.distance:
        return
    own = move.plans.get(theirs.part.code)
    if own is not None and own.distance <= theirs.distance:
        yield from _second_way(aim, move, other)
    else:
        yield from _better(aim, theirs, move, other)


def is_remote(distance: int, move: Move) -> bool:
    """A pattern that is far off, or not near while another is nearer."""
    has_nearer = any(it.distance < distance for it in move.nearest_plans)
    return distance >= NO_PLAN or (distance >= FURTHEST and has_nearer)


def _second_way(plan: Plan, move: Move, other: Move) -> Iterator[Cause]:
    is_far = plan.distance > FURTHEST + 1 or _is_an_afterthought(plan, move)
    if is_far or not _sets_back(other, plan):
        return
    if _given_for(plan, move, other):
        yield from trade(move, other)
    elif move.aim and plan.distance < move.aim.distance:
        yield from _nearer_to_the_minimum(plan, move, other)
    elif not (is_remote(plan.distance, move) and any(shape.looser(move, other))):
        yield Cause(Kind.SECOND_WAY, plan.distance, pattern=plan.part)


def outside(move: Move, other: Move) -> Iterator[Cause]:
    """Of the two tiles, only the other is one that the aim could use."""
    tile, kept = move.discard, other.discard
    if move.is_meld or other.is_meld or not (move.aim and tile and kept):
        return
    aims = [move.aim]
    if move.needs_a_pattern and not move.aim.allows(tile):  # A half flush, beside a full one.
        aims += [it for it in move.large_plans if it.distance <= move.aim.distance]
    for aim in (it for it in aims if it.allows(kept) and not it.allows(tile) and move.keeps(it)):
        if not _sets_back(other, aim):
            yield Cause(Kind.OFF_PATTERN, aim.distance, pattern=aim.part)
        elif move.needs_a_pattern and not _given_for(aim, move, other):
            yield Cause(Kind.ON_THE_WAY, aim.distance, pattern=aim.part, tiles=(tile,))


def on_the_way(move: Move, other: Move) -> Iterator[Cause]:
    """A near pattern that only the other move sets back, if that keeps none of its own."""
    furthest = min(move.shanten + 2, FURTHEST - (move.shanten + 1 < FURTHEST))
    near = [it for it in _in_play(move) if it is move.aim or it.effort <= furthest]
    if move.is_meld or other.is_meld or other.kind is ActionKind.RIICHI:
        near = [it for it in near if it is move.aim and not move.is_meld]
    near = [it for it in near if not (move.needs_a_pattern and _is_an_afterthought(it, move))]
    near.sort(key=lambda it: (it is not move.aim, -it.part.value))
    own = next((it for it in near if it.distance <= FURTHEST and _sets_back(other, it)), None)
    if own is None or not move.shanten or move.holds(own) or is_remote(own.distance, move):
        return
    rivals = (it for it in _in_play(other) if it.distance <= own.distance)
    if not any(_sets_back(move, it) and _size(it) >= _size(own) for it in rivals):
        yield Cause(Kind.ON_THE_WAY, own.distance, pattern=own.part)


def from_afar(move: Move, other: Move) -> Iterator[Cause]:
    """The hard player's own aim, though it is too far off to be announced."""
    plan = move.plans.get(move.candidate.aim)
    is_in_sight = plan and move.shanten and plan.distance <= NO_PLAN and plan.is_plain_to_see
    if plan is None or not is_in_sight or move.is_meld:
        return
    if _sets_back(other, plan) and not move.gives_up(plan):
        yield Cause(Kind.ON_THE_WAY, plan.distance, pattern=plan.part)


def likelier(move: Move, other: Move) -> Iterator[Cause]:
    if wins_more(move, other):
        furthest = move.aim.distance if move.aim else FURTHEST
        near = [plan for plan in _in_play(move) if plan.distance <= furthest]
        near = [it for it in near if not (move.needs_a_pattern and _is_an_afterthought(it, move))]
        # A hand that can declare riichi wins no oftener for a pattern that it picks up on the way.
        for plan in (it for it in near if move.needs_a_pattern or _speeds_up(it, move)):
            yield from _nearer(plan, move, other, *LIKELIER)
    if move.aim:
        yield from _wider(move.aim, move, other, Kind.PATTERN_WIDER)


def _speeds_up(plan: Plan, move: Move) -> bool:
    """It is the aim, or it is on the way and any call may serve it, as with all simples."""
    # An open hand has what it needs, and is free to call already.
    if not move.after.holding.is_closed or plan.distance > move.shanten + 2:
        return False
    may_call = move.view.variant.patterns[plan.part.code].open_value
    is_wide = any(way.aim.allowed != ALL_KINDS and way.aim.calls == "chi" for way in plan.ways)
    return plan is move.aim or bool(may_call and is_wide and plan.distance <= move.shanten + 1)


def richer(move: Move, other: Move) -> Iterator[Cause]:
    if is_worth_more(move, other):
        furthest = move.aim.distance if move.aim and move.needs_a_pattern else NO_PLAN
        for plan in (it for it in _in_play(move) if it is move.aim or it.effort <= furthest):
            yield from _nearer(plan, move, other, *RICHER)


def wider_and_richer(move: Move, other: Move) -> Iterator[Cause]:
    if move.aim and is_worth_more(move, other):
        yield from _wider(move.aim, move, other, Kind.PATTERN_WIDER)


def one_step_on(move: Move, other: Move) -> Iterator[Cause]:
    """The dearest pattern into which one more tile turns a ready hand."""
    near = (plan for plan in move.plans.values() if plan.distance == 2)
    for plan in sorted(near, key=lambda plan: -plan.part.value):
        yield from _nearer(plan, move, other, *RICHER)


def _in_play(move: Move) -> list[Plan]:
    """The hand's aim, and then the patterns that are about as near, the dearest first."""
    if move.winning:
        return []
    aim = move.aim
    reach = max(aim.distance + move.needs_a_pattern if aim else 0, move.shanten + 2)
    reach = min(reach, FURTHEST + move.needs_a_pattern)
    rest = [
        plan
        for plan in move.plans.values()
        if plan is not aim and 1 < plan.distance <= reach and move.is_begun(plan)
        if plan.part.code != "pinfu"  # Its distance leaves out that it needs a two-sided wait.
        if not move.gives_up(plan) and move.is_within_reach(plan)
        if move.needs_a_pattern or not plan.is_of_pairs or plan.distance == move.shanten + 1
    ]
    rest.sort(key=lambda plan: (plan.distance, -plan.part.value))
    return [aim, *rest] if aim else rest


def _nearer(plan: Plan, move: Move, other: Move, nearer: Kind, kept: Kind) -> Iterator[Cause]:
    theirs = other.plans_at_best.get(plan.part.code)
    if theirs is None:
        yield Cause(kept, plan.distance, pattern=plan.part)
    elif theirs.distance > plan.distance:
        yield Cause(nearer, plan.distance, theirs.distance, plan.part)


def _wider(plan: Plan, move: Move, other: Move, kind: Kind) -> Iterator[Cause]:
    theirs = other.plans.get(plan.part.code)
    if theirs and theirs.distance == plan.distance:
        own, others = move.useful_for(plan), other.useful_for(theirs)
        if own >= max(others + 2, WIDER * others):
            yield Cause(kind, own, others, plan.part)
