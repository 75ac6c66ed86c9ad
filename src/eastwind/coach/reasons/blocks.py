"""Causes that lie in the set, the pair or the part of a run that a discard breaks up."""

from collections.abc import Iterator

from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.move import Move
from eastwind.game.action import DISCARDS
from eastwind.shapes import Holding
from eastwind.shapes.kinds import FIRST_HONOUR
from eastwind.tiles import KINDS, Tile

A_LITTLE = 1.02
"""A tile beside the dora must raise the average win by this much to be named."""


def neighbours(tile: Tile) -> list[Tile]:
    """The kinds that could share a set with a tile, its own included."""
    reach = 0 if tile.is_honour else 2
    return [one for one in KINDS if one.suit == tile.suit and abs(one.rank - tile.rank) <= reach]


def partners(holding: Holding, tile: Tile) -> list[Tile]:
    return [one for one in neighbours(tile) if holding.alike(one)]


def broken(move: Move, other: Move) -> Iterator[Cause]:
    """The other move breaks up a finished set, or the only pair."""
    tile, held, aim = other.discard, move.after.holding, move.aim
    if not (tile and {move.kind, other.kind} <= DISCARDS and 0 < move.shanten <= other.shanten):
        return
    theirs = other.plans.get(aim.part.code) if aim else None
    is_kept = aim and theirs and theirs.distance <= aim.distance
    may_turn_to_sets = aim and aim.is_of_pairs and (aim.distance > 2 or is_kept)
    if aim and not ((aim.is_of_sets or may_turn_to_sets) and aim.allows(tile)):
        return
    if aim and is_kept and aim.has_given_sets and move.needs_a_pattern:
        return  # The pattern that it needs has no use for that set.
    if _most_sets(held) > _most_sets(other.after.holding):
        pairs = aim.part if aim and aim.is_of_pairs and move.keeps(aim) else None
        yield Cause(
            Kind.KEEPS_SET, move.triplet_value(tile), pattern=pairs, tiles=_set_with(held, tile)
        )
    else:
        yield from only_pair(move, other)


def only_pair(move: Move, other: Move) -> Iterator[Cause]:
    pairs, rest = _pairs(move.after.holding), other.after.holding
    has_a_triplet = any(len(rest.alike(tile)) >= 3 for tile in rest.tiles)
    is_lost = len(pairs) == 1 and not _pairs(rest) and not (other.is_meld and has_a_triplet)
    if is_lost and move.shanten and other.shanten and pairs[0] in _pairs(move.view.holding):
        yield Cause(Kind.ONLY_PAIR, tiles=(pairs[0],))


def _most_sets(holding: Holding) -> int:
    def most(counts: list[int]) -> int:
        first = next((kind for kind, count in enumerate(counts) if count), None)
        if first is None:
            return 0
        shapes = [[first] * 3, *[[first, first + 1, first + 2]] * _starts_a_run(first)]
        best = most([0] * (first + 1) + counts[first + 1 :])
        for kinds in shapes:
            rest = [count - kinds.count(kind) for kind, count in enumerate(counts)]
            best = max(best, 1 + most(rest)) if min(rest) >= 0 else best
        return best

    return most(list(holding.tile_counts.counts))


def _starts_a_run(kind: int) -> bool:
    return kind < FIRST_HONOUR and kind % 9 < 7


def _set_with(holding: Holding, tile: Tile) -> tuple[Tile, ...]:
    if len(holding.alike(tile)) >= 3:
        return (tile.plain,) * 3
    near = neighbours(tile)
    runs = (near[at : at + 3] for at in range(len(near) - 2))
    return next(tuple(run) for run in runs if all(map(holding.alike, run)))


def _pairs(holding: Holding) -> list[Tile]:
    return [tile for tile in KINDS if len(holding.alike(tile)) == 2]


def two_sided_lost(move: Move) -> tuple[Tile, ...]:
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


def dead_shape(move: Move, other: Move) -> Iterator[Cause]:
    """Its discard is half of a gap or an edge whose third tile has all but run out."""
    lacking = _lacking(move)
    is_for_runs = move.aim is None or (move.aim.is_of_runs and not move.needs_a_pattern)
    if lacking and is_for_runs and move.shanten and other.kind in DISCARDS and not _lacking(other):
        yield Cause(Kind.DEAD_SHAPE, move.unseen[lacking.kind], tiles=(lacking,))


def _lacking(move: Move) -> Tile | None:
    tile = move.discard if move.kind in DISCARDS else None
    found = partners(move.after.holding, tile) if tile else []
    if tile is None or len(found) != 1 or found[0] is tile.plain:
        return None
    low, high = sorted((tile.kind, found[0].kind))
    thirds = [KINDS[low + 1]] if high - low == 2 else [KINDS[low - 1], KINDS[high + 1]]
    thirds = [one for one in thirds if one.suit == tile.suit]
    return thirds[0] if len(thirds) == 1 and move.unseen[thirds[0].kind] <= 1 else None


def stranded_dora(move: Move, other: Move) -> Iterator[Cause]:
    """The other move leaves a dora with no tile to join."""
    if not ({move.kind, other.kind} <= DISCARDS and 0 < move.shanten <= other.shanten):
        return

    def is_alone(tile: Tile, holding: Holding) -> bool:
        return not partners(holding.without(tile), tile)

    own, theirs = move.after.holding, other.after.holding
    for tile in filter(move.dora_on, theirs.tiles):
        is_stranded = tile in own.tiles and is_alone(tile, theirs) and not is_alone(tile, own)
        if is_stranded and move.dora >= other.dora:
            yield Cause(Kind.DORA_IN_SHAPE, tiles=(tile,))


def next_to_dora(move: Move, other: Move) -> Iterator[Cause]:
    tile, kept = move.discard, other.discard
    is_level = {move.kind, other.kind} <= DISCARDS and 0 < move.shanten == other.shanten
    is_dearer = move.worth > A_LITTLE * other.worth and move.dora == other.dora
    if not (tile and kept and is_level and is_dearer):
        return
    near = [one for one in neighbours(kept) if move.dora_on(one) and move.unseen[one.kind]]
    is_its_own = not other.after.holding.alike(kept) and not any(
        map(move.dora_on, neighbours(tile))
    )
    if near and is_its_own and kept.plain not in near:
        yield Cause(Kind.NEXT_TO_DORA, tiles=(near[0],))
