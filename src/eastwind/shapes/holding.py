"""A player's tiles, and how near they are to the shapes that their game accepts."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from eastwind.shapes.group import Group
from eastwind.shapes.shape import OUT_OF_REACH, Shape, Tally
from eastwind.tiles import COPIES, KINDS, Meld, Tile, sort_tiles


@dataclass(frozen=True, slots=True)
class Shapes:
    """The shapes with which a game can be won."""

    allowed: tuple[Shape, ...]
    melds_use_up_waits: bool = False
    """A kind is no wait once the player holds all four, counting those in their melds."""


def tiles_in(kinds: int) -> tuple[Tile, ...]:
    """The plain tiles named by a mask with one bit a kind."""
    tiles = []
    while kinds:
        lowest = kinds & -kinds
        tiles.append(KINDS[lowest.bit_length() - 1])
        kinds ^= lowest
    return tuple(tiles)


class Holding:
    """Concealed tiles and melds. It never changes, so it remembers what it has worked out."""

    __slots__ = ("_shanten", "_useful", "melds", "shapes", "tally", "tiles")

    def __init__(
        self,
        shapes: Shapes,
        tiles: Iterable[Tile],
        melds: tuple[Meld, ...] = (),
        tally: Tally | None = None,
    ) -> None:
        self.shapes = shapes
        self.tiles = sort_tiles(tiles)
        self.melds = melds
        self.tally = tally or Tally.of(self.tiles)
        self._shanten: int | None = None
        self._useful: int | None = None

    def plus(self, tile: Tile) -> Holding:
        tally = self.tally.copy()
        tally.add(tile.kind, 1)
        return Holding(self.shapes, (*self.tiles, tile), self.melds, tally)

    def without(self, *tiles: Tile) -> Holding:
        tally, kept = self.tally.copy(), list(self.tiles)
        for tile in tiles:
            kept.remove(tile)
            tally.add(tile.kind, -1)
        return Holding(self.shapes, kept, self.melds, tally)

    def declaring(self, meld: Meld) -> Holding:
        """The holding once a meld is laid down, or a pon has become the given kan."""
        rest = self.without(meld.added) if meld.added else self.without(*meld.own_tiles)
        return Holding(self.shapes, rest.tiles, meld.among(self.melds), rest.tally)

    @property
    def is_closed(self) -> bool:
        return not any(meld.is_open for meld in self.melds)

    @property
    def size(self) -> int:
        """How many tiles there are, with each meld counted as three."""
        return self.tally.size + 3 * len(self.melds)

    @property
    def must_discard(self) -> bool:
        return self.tally.size % 3 == 2

    @property
    def all_tiles(self) -> tuple[Tile, ...]:
        return sum((meld.tiles for meld in self.melds), self.tiles)

    def alike(self, tile: Tile) -> tuple[Tile, ...]:
        """The concealed tiles of this tile's kind."""
        return tuple(held for held in self.tiles if held.kind == tile.kind)

    def shanten(self) -> int:
        """How many tiles must change before the hand is ready: 0 is ready, -1 complete."""
        if self._shanten is None:
            self._shanten = self._nearest_shape()
            if self._shanten == 0 and self._minds_melds() and not self._has_live_wait():
                self._shanten = 1
        return self._shanten

    def useful(self) -> int:
        """The kinds whose draw lowers the shanten of a hand between turns, one bit a kind."""
        if self._useful is None:
            self._useful = self._find_useful()
        return self._useful

    def waits(self) -> tuple[Tile, ...]:
        """The kinds that complete a hand between turns."""
        return tiles_in(self.useful()) if self.shanten() == 0 else ()

    def waits_on(self, tile: Tile) -> bool:
        return self.shanten() == 0 and bool(self.useful() >> tile.kind & 1)

    def splits(self) -> list[tuple[Group, ...]]:
        """Every way to split the concealed tiles of a complete hand."""
        complete = [shape for shape in self.shapes.allowed if shape.shanten(self.tally) < 0]
        return [split for shape in complete for split in shape.splits(self.tally)]

    def completed_by(self, tile: Tile, self_drawn: bool) -> list[tuple[tuple[Group, ...], int]]:
        """Every split of the whole hand with this tile, and the index of the group it finishes."""
        declared = tuple(Group.of(meld) for meld in self.melds)
        found = []
        for split in self.plus(tile).splits():
            for index, group in enumerate(split):
                if tile.plain in group.tiles and group not in split[:index]:
                    finished = group if self_drawn else replace(group, concealed=False)
                    found.append(
                        ((*split[:index], finished, *split[index + 1 :], *declared), index)
                    )
        return found

    def _nearest_shape(self) -> int:
        nearest = OUT_OF_REACH
        for shape in self.shapes.allowed:
            nearest = min(nearest, shape.shanten(self.tally))
        return nearest

    def _useful_for_shapes(self, shanten: int) -> int:
        useful = 0
        for shape in self.shapes.allowed:
            if shape.shanten(self.tally) == shanten:
                useful |= shape.useful(self.tally)
        return useful

    def _find_useful(self) -> int:
        shanten = self.shanten()
        if not self._minds_melds():
            return self._useful_for_shapes(shanten)
        live = self._live_kinds()
        if shanten == 1:  # A draw may lead only to a wait that is used up, so try each.
            return sum(1 << tile.kind for tile in tiles_in(live) if self.plus(tile).shanten() == 0)
        return self._useful_for_shapes(shanten) & live

    def _minds_melds(self) -> bool:
        return self.shapes.melds_use_up_waits and bool(self.melds)

    def _live_kinds(self) -> int:
        counts = Tally.of(self.all_tiles).counts
        return sum(1 << kind for kind, count in enumerate(counts) if count < COPIES)

    def _has_live_wait(self) -> bool:
        if self.must_discard:
            return any(self.without(tile).shanten() == 0 for tile in set(self.tiles))
        return bool(self._useful_for_shapes(0) & self._live_kinds())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Holding):
            return NotImplemented
        return (self.tiles, self.melds) == (other.tiles, other.melds)

    def __hash__(self) -> int:
        return hash((self.tiles, self.melds))
