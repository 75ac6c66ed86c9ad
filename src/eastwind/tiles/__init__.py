"""Tiles, melds and their notation."""

from eastwind.tiles.meld import Meld, MeldKind
from eastwind.tiles.notation import (
    NotationError,
    inline,
    parse_tile,
    parse_tiles,
    parse_wind,
    quote,
    write_tiles,
)
from eastwind.tiles.tile import (
    COPIES,
    DRAGONS,
    KINDS,
    ORPHANS,
    WINDS,
    Tile,
    Wind,
    sort_tiles,
)

__all__ = [
    "COPIES",
    "DRAGONS",
    "KINDS",
    "ORPHANS",
    "WINDS",
    "Meld",
    "MeldKind",
    "NotationError",
    "Tile",
    "Wind",
    "inline",
    "parse_tile",
    "parse_tiles",
    "parse_wind",
    "quote",
    "sort_tiles",
    "write_tiles",
]
