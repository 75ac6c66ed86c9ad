"""Causes that lie in how useful the two thrown tiles would have been."""

from collections.abc import Iterator

from eastwind.analysis.aims import honour_codes
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import is_worth_more, wins_more
from eastwind.coach.reasons.move import Move
from eastwind.game.action import DISCARDS, ActionKind
from eastwind.tiles import KINDS, Tile

LOOSER = 1.3
CRAMPED = 3
"""A hand is in poor shape if one step back leaves it this many times the useful tiles."""


def neighbours(tile: Tile) -> list[Tile]:
    """The kinds that could share a set with a tile, its own included."""
    reach = 0 if tile.is_honour else 2
    return [one for one in KINDS if one.suit == tile.suit and abs(one.rank - tile.rank) <= reach]


def value_honour(move: Move, other: Move) -> Iterator[Cause]:
    """The other move throws an honour whose triplet would score, and may yet come."""
    kept, scoring = other.discard, {tile for tile, _ in honour_codes(move.view)}
    if move.kind not in DISCARDS or kept not in scoring or not move.shanten:
        return
    assert kept is not None
    held = len(move.after.holding.alike(kept))
    if held == 2 and move.unseen[kept.kind]:
        yield Cause(Kind.VALUE_PAIR, tiles=(kept,))
    elif held == 1 and move.unseen[kept.kind] >= 2 and move.discard not in scoring:
        yield from (
            [Cause(Kind.VALUE_HONOUR, tiles=(kept,))] if move.shanten <= other.shanten else []
        )


def looser(move: Move, other: Move) -> Iterator[Cause]:
    if move.kind not in DISCARDS or not (move.discard and other.discard):
        return
    aim = move.aim if move.needs_a_pattern else None
    if aim and not (aim.is_of_runs and aim.allows(other.discard)):
        return  # Its neighbours are nothing to that pattern.
    own, others = (move.unseen.copies(neighbours(tile)) for tile in (move.discard, other.discard))
    if LOOSER * own < others and 0 < move.shanten == other.shanten == move.view.holding.shanten():
        yield Cause(Kind.LOOSER, own, others)


def is_lone(move: Move) -> bool:
    """Nothing that is left in the hand could share a set with its discard."""
    near = neighbours(move.discard) if move.discard else []
    return bool(near) and not any(move.after.holding.alike(tile) for tile in near)


def plain_to_see(move: Move, other: Move) -> Iterator[Cause]:
    """The other move breaks up a better shape than this one does."""
    if not (move.kind is other.kind is ActionKind.DISCARD and 0 < move.shanten <= other.shanten):
        return
    if is_lone(move) and not is_lone(other):
        if wins_more(move, other):
            yield Cause(Kind.FLOATER)
        elif is_worth_more(move, other):
            yield Cause(Kind.FLOATER_FOR_VALUE)
    is_for_runs = move.aim is None or move.aim.is_of_runs
    tiles = _two_sided_lost(other)
    if tiles and is_for_runs and wins_more(move, other) and not _two_sided_lost(move):
        yield Cause(Kind.TWO_SIDED, tiles=tiles)


def _two_sided_lost(move: Move) -> tuple[Tile, ...]:
    """The two tiles in a row, not yet in a run, that its discard leaves one of."""
    tile, held = move.discard, {one.plain for one in move.view.holding.tiles}
    if tile is None or tile.is_honour or move.after.holding.alike(tile):
        return ()
    for low in range(max(2, tile.rank - 1), min(7, tile.rank) + 1):
        start = tile.kind + low - tile.rank
        below, first, second, above = KINDS[start - 1 : start + 3]
        is_open = not held & {below, above} and move.unseen[below.kind] and move.unseen[above.kind]
        if is_open and {first, second} <= held:
            return first, second
    return ()


def room_to_grow(move: Move, other: Move) -> Iterator[Cause]:
    """A step back out of a cramped shape, with no dora or large pattern to account for it."""
    is_back = move.kind is other.kind is ActionKind.DISCARD and move.shanten > other.shanten > 0
    has_a_prize = move.dora > other.dora or (move.aim and move.aim.part.value > 1)
    if not is_back or has_a_prize or other.needs_a_pattern:
        return
    if move.useful >= CRAMPED * other.useful and is_worth_more(move, other):
        yield Cause(Kind.ROOM_TO_GROW, move.useful, other.useful)


def spare(move: Move) -> Iterator[Cause]:
    """Why a hand can do without a tile, whatever else it could throw."""
    tile = move.discard
    if move.kind not in DISCARDS or tile is None or not move.shanten:
        return
    aim = move.aim if move.aim and move.keeps(move.aim) else None
    off_pattern = [Cause(Kind.OFF_PATTERN, aim.distance, pattern=aim.part)] if aim else []
    keeps_pace = move.shanten == move.view.holding.shanten()
    is_alone = keeps_pace and is_lone(move)
    if aim and not aim.allows(tile) and (move.needs_a_pattern or not is_alone):
        yield from off_pattern
    if is_alone:
        yield Cause(Kind.LONE_TILE, move.shanten)
    if aim and (move.needs_a_pattern or aim.is_of_pairs):
        yield from off_pattern
    elif keeps_pace and move.useful:
        yield Cause(Kind.SPARE_TILE, move.shanten, move.useful)
