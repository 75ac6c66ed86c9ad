"""What every winning shape can say about some concealed tiles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Final

from eastwind.shapes.group import Group
from eastwind.shapes.suit_tables import WEIGHTS
from eastwind.tiles import KINDS, Tile

OUT_OF_REACH: Final = 99


class Tally:
    """Concealed tiles, counted by kind, with each suit's key for the lookup tables."""

    __slots__ = ("counts", "keys", "size")

    def __init__(self, counts: list[int], keys: list[int], size: int) -> None:
        self.counts = counts
        self.keys = keys
        self.size = size

    @staticmethod
    def of(tiles: Iterable[Tile]) -> "Tally":
        tally = Tally([0] * len(KINDS), [0] * 4, 0)
        for tile in tiles:
            tally.add(tile.kind, 1)
        return tally

    def add(self, kind: int, copies: int) -> None:
        self.counts[kind] += copies
        self.keys[kind // 9] += copies * WEIGHTS[kind]
        self.size += copies

    def copy(self) -> "Tally":
        return Tally(self.counts.copy(), self.keys.copy(), self.size)


class Shape(ABC):
    @abstractmethod
    def shanten(self, tally: Tally) -> int:
        """How many tiles must change before the hand is ready: 0 is ready, -1 complete."""

    @abstractmethod
    def useful(self, tally: Tally) -> int:
        """The kinds that bring this shape nearer, one bit a kind."""

    @abstractmethod
    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        """Every way to split tiles that are complete in this shape."""
