"""Why one move makes for a better hand than another. The most telling cause comes first."""

from collections.abc import Iterator

from eastwind.analysis.unseen import seen_by
from eastwind.coach.reasons import blocks, endings, patterns, sets, shape
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import is_worth_more
from eastwind.coach.reasons.move import Move
from eastwind.game.action import ActionKind

A_LITTLE_MORE = 1.05
OUTGROWN = 1.4
MORE_THAN_A_HAN = 2.1


def causes(move: Move, other: Move) -> Iterator[Cause]:
    if move.is_meld:  # A large pattern says more than the triplet that completes it.
        yield from (it for it in richer_wait(move, other) if it.pattern and it.pattern.value > 1)
    yield from sets.for_value(move, other)
    if move.worth > MORE_THAN_A_HAN * other.worth:
        yield from patterns.richer(move, other)
    yield from dora(move, other)
    yield from shape.thin_wait(move, other)
    if _outgrows_its_wait(move, other):
        yield from patterns.one_step_on(move, other)
    yield from richer_wait(move, other)
    yield from patterns.richer(move, other)
    if move.shanten and other.kind is not ActionKind.RIICHI:
        yield from endings.ready_for_little(move, other)
    yield from patterns.wider_and_richer(move, other)
    yield from _dora_ahead(move, other)
    yield from blocks.stranded_dora(move, other)
    yield from blocks.next_to_dora(move, other)
    yield from sets.no_nearer(move, other)
    if not is_worth_more(move, other):
        yield from shape.looser(move, other)
    yield from shape.value_honour(move, other)


def dora(move: Move, other: Move) -> Iterator[Cause]:
    if move.dora > other.dora:
        kept = other.discard if other.discard and other.dora_on(other.discard) else move.action.tile
        if kept and move.dora_on(kept):
            yield Cause(Kind.DORA, move.dora, other.dora, tiles=(kept,))


def _outgrows_its_wait(move: Move, other: Move) -> bool:
    """Both are ready, and what they would win now explains little of the difference."""
    if not (move.claimed_wins and other.claimed_wins and is_worth_more(move, other)):
        return False
    now = move.claimed_wins[-1].points / other.claimed_wins[0].points
    return move.worth > OUTGROWN * now * other.worth


def richer_wait(move: Move, other: Move) -> Iterator[Cause]:
    if move.shanten or not move.claimed_wins or move.worth < A_LITTLE_MORE * other.worth:
        return
    theirs = {part.code for score in other.claimed_wins for part in score.patterns}
    if other.shanten:
        theirs = {code for code, plan in other.plans.items() if plan.distance <= other.shanten + 1}
    listed = move.view.variant.patterns
    gained = [
        part
        for part in move.claimed_wins[-1].patterns
        if part.code in listed and part.code not in theirs and part.code != "riichi"
    ]
    is_dearer = all(it.points < move.claimed_wins[-1].points for it in other.claimed_wins)
    if gained and is_dearer and not other.shanten:
        best = max(gained, key=lambda part: part.value)
        tiles = tuple(
            score.winning_tile
            for score in move.claimed_wins
            if any(part.code == best.code for part in score.patterns)
        )
        yield Cause(Kind.RICHER_WAIT, pattern=best, tiles=tiles)


def _dora_ahead(move: Move, other: Move) -> Iterator[Cause]:
    """A dora that is yet to come would be of use after one move, and not after the other."""
    view = move.view
    if move.shanten != other.shanten or move.worth < A_LITTLE_MORE * other.worth:
        return
    only = move.useful_kinds & ~other.useful_kinds
    seen = seen_by(view)
    reds = [
        tile for tile, n in view.variant.tile_set.items() if tile.is_red and seen.count(tile) < n
    ]
    for tile in (
        *view.variant.bonus_tiles(view.public.indicators),
        *(() if move.shanten else reds),
    ):
        if only >> tile.kind & 1:
            yield Cause(Kind.DORA_AHEAD, move.shanten, tiles=(tile,))
