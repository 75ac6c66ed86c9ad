"""The tiles, and the four winds."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

SUITS = "mpszf"
_FIRST_KIND = dict(zip(SUITS, (0, 9, 18, 27, 34), strict=True))
COPIES = 4


class Tile(StrEnum):
    """A tile's face. It is equal to its notation, and sorts as a player would sort it."""

    M1 = "1m"
    M2 = "2m"
    M3 = "3m"
    M4 = "4m"
    M0 = "0m"
    M5 = "5m"
    M6 = "6m"
    M7 = "7m"
    M8 = "8m"
    M9 = "9m"
    P1 = "1p"
    P2 = "2p"
    P3 = "3p"
    P4 = "4p"
    P0 = "0p"
    P5 = "5p"
    P6 = "6p"
    P7 = "7p"
    P8 = "8p"
    P9 = "9p"
    S1 = "1s"
    S2 = "2s"
    S3 = "3s"
    S4 = "4s"
    S0 = "0s"
    S5 = "5s"
    S6 = "6s"
    S7 = "7s"
    S8 = "8s"
    S9 = "9s"
    EAST = "1z"
    SOUTH = "2z"
    WEST = "3z"
    NORTH = "4z"
    WHITE = "5z"
    GREEN = "6z"
    RED = "7z"
    PLUM = "1f"
    ORCHID = "2f"
    CHRYSANTHEMUM = "3f"
    BAMBOO = "4f"
    SPRING = "5f"
    SUMMER = "6f"
    AUTUMN = "7f"
    WINTER = "8f"

    def __init__(self, notation: str) -> None:
        self.suit: str = notation[1]
        self.is_red: bool = notation[0] == "0"
        self.rank: int = int(notation[0]) or 5
        self.kind: int = _FIRST_KIND[self.suit] + self.rank - 1
        """From 0 to 33, and then the flowers. A red five and a plain five are of one kind."""
        self.is_honour: bool = self.suit == "z"
        self.is_wind: bool = self.is_honour and self.rank <= 4
        self.is_dragon: bool = self.is_honour and self.rank > 4
        self.is_flower: bool = self.suit == "f"
        self.is_terminal: bool = self.suit in "mps" and self.rank in (1, 9)
        self.is_simple: bool = self.suit in "mps" and not self.is_terminal
        self.order: int = 2 * self.kind - self.is_red
        self.plain: Tile = self
        """The same tile, if it were not red."""

    def __repr__(self) -> str:
        return self.value

    def __lt__(self, other: str) -> bool:
        return self.order < Tile(other).order

    def __le__(self, other: str) -> bool:
        return self.order <= Tile(other).order

    def __gt__(self, other: str) -> bool:
        return self.order > Tile(other).order

    def __ge__(self, other: str) -> bool:
        return self.order >= Tile(other).order


KINDS = tuple(tile for tile in Tile if not (tile.is_red or tile.is_flower))
"""The 34 kinds that can be in a hand."""
FLOWERS = tuple(tile for tile in Tile if tile.is_flower)
"""The four flowers and the four seasons."""
ORPHANS = tuple(tile for tile in KINDS if not tile.is_simple)
DRAGONS = tuple(tile for tile in KINDS if tile.is_dragon)

for _red in (Tile.M0, Tile.P0, Tile.S0):
    _red.plain = KINDS[_red.kind]

_by_order = attrgetter("order")


def sort_tiles(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=_by_order))


class Wind(StrEnum):
    EAST = "E"
    SOUTH = "S"
    WEST = "W"
    NORTH = "N"

    def __init__(self, letter: str) -> None:
        self.tile: Tile = Tile(f"{'ESWN'.index(letter) + 1}z")


WINDS = tuple(Wind)
