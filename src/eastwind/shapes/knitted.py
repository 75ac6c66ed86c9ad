"""Shapes built on knitted tiles: 1-4-7, 2-5-8 and 3-6-9, each in a suit of its own."""

from itertools import permutations
from operator import itemgetter
from typing import Final

from eastwind.shapes.four_sets import FourSets
from eastwind.shapes.group import Group, GroupKind
from eastwind.shapes.shape import OUT_OF_REACH, Shape, Tally
from eastwind.shapes.special import WHOLE_HAND
from eastwind.tiles import KINDS

KNITS: Final = [
    tuple(9 * suit + start + step for suit, start in enumerate(starts) for step in (0, 3, 6))
    for starts in permutations(range(3))
]
"""The nine kinds of each of the six ways to knit."""
HONOUR_KINDS: Final = tuple(tile.kind for tile in KINDS if tile.is_honour)

_KNIT_COUNTS: Final = [itemgetter(*knit) for knit in KNITS]
_FOUR_SETS: Final = FourSets()


def _missing(tally: Tally) -> list[int]:
    """How many of its nine kinds each way to knit lacks."""
    return [counts_of(tally.counts).count(0) for counts_of in _KNIT_COUNTS]


def _absent(kinds: tuple[int, ...], tally: Tally) -> int:
    return sum(1 << kind for kind in kinds if not tally.counts[kind])


class HonoursAndKnitted(Shape):
    """Fourteen different tiles out of the seven honours and one knit."""

    def shanten(self, tally: Tally) -> int:
        if tally.size < WHOLE_HAND:
            return OUT_OF_REACH
        spare_kinds = 2
        return min(_missing(tally)) + tally.counts[HONOUR_KINDS[0] :].count(0) - spare_kinds - 1

    def useful(self, tally: Tally) -> int:
        missing = _missing(tally)
        useful = _absent(HONOUR_KINDS, tally)
        for knit, lacking in zip(KNITS, missing, strict=True):
            if lacking == min(missing):
                useful |= _absent(knit, tally)
        return useful

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        return [
            (Group(GroupKind.SINGLES, tuple(tile for tile in KINDS if tally.counts[tile.kind])),)
        ]


class KnittedStraight(Shape):
    """All nine tiles of a knit, concealed, with one ordinary set and a pair."""

    def shanten(self, tally: Tally) -> int:
        nearest = OUT_OF_REACH
        if tally.size >= WHOLE_HAND - 3:
            for missing, knit in sorted(zip(_missing(tally), KNITS, strict=True)):
                if missing - 1 < nearest:
                    nearest = min(nearest, missing + _FOUR_SETS.shanten(_besides(knit, tally)))
        return nearest

    def useful(self, tally: Tally) -> int:
        shanten, useful = self.shanten(tally), 0
        for missing, knit in zip(_missing(tally), KNITS, strict=True):
            rest = _besides(knit, tally)
            if missing + _FOUR_SETS.shanten(rest) == shanten:
                useful |= _absent(knit, tally) | _FOUR_SETS.useful(rest)
        return useful

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        knit = KNITS[_missing(tally).index(0)]
        thirds = [tuple(KINDS[kind] for kind in knit[at : at + 3]) for at in (0, 3, 6)]
        knitted = tuple(Group(GroupKind.KNITTED, tiles) for tiles in thirds)
        return [knitted + split for split in _FOUR_SETS.splits(_besides(knit, tally))]


def _besides(knit: tuple[int, ...], tally: Tally) -> Tally:
    """The tiles that are left for the ordinary set and the pair."""
    rest = tally.copy()
    for kind in knit:
        if rest.counts[kind]:
            rest.add(kind, -1)
    rest.size = tally.size - len(knit)
    return rest
