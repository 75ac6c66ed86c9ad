"""Why one move wins more often than another. The most telling cause comes first."""

from collections.abc import Iterator

from eastwind.coach.reasons import blocks, patterns, riichi, sets, shape
from eastwind.coach.reasons.explanation import COUNTS, Cause, Kind
from eastwind.coach.reasons.margins import wins_more
from eastwind.coach.reasons.move import FURTHEST, Move
from eastwind.game.action import ActionKind
from eastwind.game.score import Score
from eastwind.tiles import sort_tiles

FEW_MORE = 1.1
"""Fewer than this many times the useful tiles explains less than the next step does."""
AHEAD = 1.2
"""A count that looks a step ahead is no reason below this many times the other move's."""
ALMOST = 0.6
"""The share of the other wait's tiles that an easier one must have."""
FAR_OUT = 0.9
"""In ranks. A wait must lie this much further out to be the easier one as well."""
NARROW = 1.8
"""A step back is put down to shape if it leaves this many times the useful tiles."""


def causes(move: Move, other: Move) -> Iterator[Cause]:
    if move.win <= other.win:
        return
    if not other.shanten:
        yield from _against_a_ready_hand(move, other)
    elif not move.shanten:
        yield from nearer(move, other)
    yield from sets.for_speed(move, other)
    if patterns.counting_favours(other, move):
        yield from patterns.trade(move, other)
        return
    yield from _whatever_the_pattern(move, other)
    yield from patterns.needed(move, other)
    pair = [it for it in shape.value_honour(move, other) if it.kind is Kind.VALUE_PAIR]
    if move.shanten == other.shanten:
        yield from pair if move.needs_a_pattern else ()
        yield from sets.against_opening(move, other)
        yield from sets.opening(move, other) if move.view.variant.has_riichi else ()
    if move.shanten:
        yield from _by_shape(move, other)
    if not move.aim:
        yield from sets.against_opening(move, other)
    yield from pair
    yield from patterns.likelier(move, other)
    yield from _one_step_on(move, other)
    yield from shape.value_honour(move, other)
    yield from sets.against_opening(move, other)
    yield from blocks.only_pair(move, other) if other.is_meld else ()
    is_narrow = move.shanten > other.shanten and move.useful >= NARROW * other.useful
    if is_narrow and wins_more(move, other) and (other.is_meld or not move.needs_a_pattern):
        kind = Kind.CALL_NARROWS if other.is_meld else Kind.STEP_BACK
        yield Cause(kind, move.useful, other.useful)
    yield from shape.plain_to_see(move, other)
    yield from shape.looser(move, other)
    if _are_comparable(move, other) and move.useful > other.useful:
        yield Cause(Kind.A_LITTLE_WIDER, move.useful, other.useful)


def counted(move: Move, other: Move) -> Iterator[Cause]:
    """What a player would count in the move's favour, whichever part of the estimate leads."""
    if move.winning > other.winning > 0 and move.on_a_discard >= other.on_a_discard:
        yield Cause(Kind.MORE_WAITS, move.winning, other.winning)
    if move.shanten and move.win > other.win and not patterns.counting_favours(other, move):
        found = (*_by_shape(move, other), *_one_step_on(move, other))
        yield from (cause for cause in found if cause.kind in COUNTS)
    yield from _whole_wait(move, other)
    yield from sets.free_kan(move, other)


def plain_counts(move: Move, other: Move) -> Iterator[Cause]:
    """Those that leave no doubt, for when something else has been said first."""
    if not wins_more(move, other) or move.is_meld or other.is_meld:
        return
    if move.on_a_discard > other.on_a_discard > 0:
        yield Cause(Kind.MORE_WAITS, move.on_a_discard, other.on_a_discard)
    if not any(move.dora_on(wait.tile) for wait in move.live_waits):  # A dora is held back.
        yield from _outer_wait(move, other, FAR_OUT)
    if move.needs_a_pattern:
        return
    if 0 < move.shanten < other.shanten:
        yield from nearer(move, other)
    if _are_comparable(move, other) and move.useful >= max(other.useful + 3, AHEAD * other.useful):
        yield Cause(Kind.WIDER, move.useful, other.useful)


def nearer(move: Move, other: Move) -> Iterator[Cause]:
    if other.is_meld and other.shanten > max(0, other.melded.holding.shanten()):
        return  # A call is not blamed for a step back that the discard after it takes.
    if move.shanten and move.useful:
        yield Cause(Kind.NEARER, move.shanten, other.shanten)
    elif move.winning:
        drawn = tuple(wait.tile for wait in move.live_waits if isinstance(wait.drawn, Score))
        tiles = () if move.on_a_discard else drawn
        yield Cause(Kind.READY, move.winning, other.shanten, tiles=tiles)


def _whatever_the_pattern(move: Move, other: Move) -> Iterator[Cause]:
    """Counts that say more than a pattern which both moves keep, or which is far off."""
    if not (move.needs_a_pattern and move.aim and move.shanten and wins_more(move, other)):
        return
    is_as_near = other.aim and other.aim.distance <= move.aim.distance
    if is_as_near:
        yield from _more_good_draws(move, other)
    # Once a hand is open, its speed without the pattern is seldom worth anything.
    may_do_without = move.after.holding.is_closed or move.good_draws
    is_far = may_do_without and move.aim.distance >= max(FURTHEST, move.shanten + 2)
    if is_far and move.kind is other.kind and move.shanten < other.shanten:
        yield from nearer(move, other)


def _more_good_draws(move: Move, other: Move) -> Iterator[Cause]:
    both_need_one = move.needs_a_pattern and other.needs_a_pattern
    if both_need_one and other.shanten and move.good_draws > AHEAD * other.good_draws:
        counts = Cause(Kind.MORE_GOOD_DRAWS, move.good_draws, other.good_draws)
        if other.shanten == 1 and all(one.good_draws == one.useful for one in (move, other)):
            counts = Cause(Kind.WIDER, move.useful, other.useful)
        yield from nearer(move, other) if other.shanten > 1 and not other.is_meld else [counts]


def _against_a_ready_hand(move: Move, other: Move) -> Iterator[Cause]:
    can_be_given = move.shanten or move.on_a_discard
    # Between two calls, such a wait would be the fault of the discard that follows.
    if not (move.shanten or move.winning) or (move.is_meld and other.is_meld and move.shanten):
        return
    # A riichi that was also left out would have mended the yaku, but not the wait.
    if move.kind is ActionKind.RIICHI and move.winning > other.winning > 0 and not other.is_furiten:
        yield Cause(Kind.MORE_WAITS, move.winning, other.winning)
    if not other.useful:
        yield Cause(Kind.DEAD_WAIT, tiles=other.after.holding.waits())
    elif not other.winning:
        yield Cause(Kind.CANNOT_WIN)
    elif other.is_furiten and can_be_given:
        yield Cause(Kind.FURITEN)
    elif not other.on_a_discard and can_be_given:
        yield Cause(Kind.SELF_DRAW_ONLY)
    if move.shanten:
        yield from shape.thin_wait(move, other)
        return
    if move.on_a_discard > other.on_a_discard > 0:
        yield Cause(Kind.MORE_WAITS, move.on_a_discard, other.on_a_discard)
    elif move.winning > other.winning and move.on_a_discard >= other.on_a_discard:
        yield Cause(Kind.MORE_WAITS, move.winning, other.winning)
    elif move.on_a_discard and other.after.me.riichi and not move.after.me.riichi:
        yield from riichi.already_a_yaku(move, other)
    else:
        yield from _outer_wait(move, other)


def _outer_wait(move: Move, other: Move, by: float = 0) -> Iterator[Cause]:
    own, theirs = ({win.winning_tile for win in one.claimed_wins} for one in (move, other))
    is_even = move.on_a_discard >= ALMOST * other.on_a_discard > 0 and not own <= theirs
    if is_even and _inwardness(move) + by < _inwardness(other) and wins_more(move, other):
        tiles = sort_tiles(score.winning_tile for score in move.claimed_wins)
        yield Cause(Kind.OUTER_WAIT, tiles=tiles)


def _inwardness(move: Move) -> float:
    waits = [wait for wait in move.live_waits if isinstance(wait.claimed, Score)]
    return sum(wait.unseen * shape.depth(wait.tile) for wait in waits) / move.on_a_discard


def _whole_wait(move: Move, other: Move) -> Iterator[Cause]:
    """A wait with no yaku on one side may end in furiten."""
    idle = tuple(wait.tile for wait in other.live_waits if not isinstance(wait.claimed, Score))
    is_whole = not move.shanten and move.on_a_discard == move.useful > 0
    if idle and is_whole and other.on_a_discard and move.view.variant.needs_yaku:
        yield Cause(Kind.WHOLE_WAIT, tiles=idle)


def _by_shape(move: Move, other: Move) -> Iterator[Cause]:
    if move.shanten < other.shanten:
        yield from nearer(move, other)
    yield from _more_good_draws(move, other)
    is_wider = move.useful >= max(other.useful + 2, FEW_MORE * other.useful)
    if _are_comparable(move, other) and is_wider and other.useful:
        yield Cause(Kind.WIDER, move.useful, other.useful)


def _are_comparable(move: Move, other: Move) -> bool:
    """Tiles that lead away from the pattern which a hand needs are of no use to it."""
    if not 0 < move.shanten == other.shanten:
        return False
    if not (move.needs_a_pattern and move.aim):
        return True
    is_level = move.useful_for(*move.nearest_plans) < other.useful_for(*other.nearest_plans) + 2
    return move.aim.distance <= move.shanten + 1 and not is_level


def _one_step_on(move: Move, other: Move) -> Iterator[Cause]:
    can_win = move.needs_a_pattern and move.good_draws >= other.good_draws > 0
    is_comparable = can_win or _are_comparable(move, other)
    if is_comparable and move.shanten <= 3 and move.useful and other.useful:
        own, others = _next_width(move), _next_width(other)
        is_worth_it = move.shanten == 1 or own * move.useful > others * other.useful
        if own >= max(others + 2, AHEAD * others) and is_worth_it:
            kind = Kind.BETTER_WAITS_AHEAD if move.shanten == 1 else Kind.WIDER_AHEAD
            yield Cause(kind, own, others)


def _next_width(move: Move) -> int:
    """A draw that leads to no win is one that the hand would not make do with."""
    draws = move.good_draws if move.needs_a_pattern and move.good_draws else move.useful
    return round(sum(copies * width for copies, width in move.next_steps) / draws)
