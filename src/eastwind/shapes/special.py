"""Shapes that are not four sets and a pair. They need a hand with nothing declared."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from eastwind.shapes.four_sets import PAIRS
from eastwind.shapes.group import Group, GroupKind
from eastwind.shapes.shape import OUT_OF_REACH, Shape, Tally
from eastwind.tiles import KINDS, ORPHANS, Tile

WHOLE_HAND: Final = 13
_orphan_counts: Final = itemgetter(*(tile.kind for tile in ORPHANS))


GATES: Final = (3, 1, 1, 1, 1, 1, 1, 1, 3)


def has_nine_gates(tiles: Sequence[Tile]) -> bool:
    """Whether the tiles are of one suit and include 1112345678999."""
    if any(tile.suit != tiles[0].suit for tile in tiles):
        return False
    ranks = [tile.rank for tile in tiles]
    return all(ranks.count(rank) >= least for rank, least in enumerate(GATES, 1))


class SevenPairs(Shape):
    """Seven pairs, all different."""

    def shanten(self, tally: Tally) -> int:
        if tally.size < WHOLE_HAND:
            return OUT_OF_REACH
        kinds = len(KINDS) - tally.counts.count(0)
        pairs = kinds - tally.counts.count(1)
        return 6 - pairs + max(0, 7 - kinds)

    def useful(self, tally: Tally) -> int:
        needs_kinds = len(KINDS) - tally.counts.count(0) < 7
        wanted = (0, 1) if needs_kinds else (1,)
        return sum(1 << kind for kind, count in enumerate(tally.counts) if count in wanted)

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        return [tuple(PAIRS[kind] for kind, count in enumerate(tally.counts) if count)]


class AnySevenPairs(Shape):
    """Seven pairs, where four alike are two of them."""

    def shanten(self, tally: Tally) -> int:
        if tally.size < WHOLE_HAND:
            return OUT_OF_REACH
        return 6 - (tally.size - tally.counts.count(1) - tally.counts.count(3)) // 2

    def useful(self, tally: Tally) -> int:
        return sum(1 << kind for kind, count in enumerate(tally.counts) if count % 2)

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        counts = enumerate(tally.counts)
        return [tuple(PAIRS[kind] for kind, count in counts for _ in range(count // 2))]


class ThirteenOrphans(Shape):
    """One of each terminal and honour, and a second of any of them."""

    def shanten(self, tally: Tally) -> int:
        if tally.size < WHOLE_HAND:
            return OUT_OF_REACH
        counts: tuple[int, ...] = _orphan_counts(tally.counts)
        return counts.count(0) - (max(counts) > 1)

    def useful(self, tally: Tally) -> int:
        has_pair = max(_orphan_counts(tally.counts)) > 1
        return sum(1 << tile.kind for tile in ORPHANS if not (has_pair and tally.counts[tile.kind]))

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        singles = tuple(tile for tile in ORPHANS if tally.counts[tile.kind] == 1)
        return [(Group(GroupKind.SINGLES, singles), PAIRS[tally.counts.index(2)])]
