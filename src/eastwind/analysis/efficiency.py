"""What each discard leaves a hand."""

from dataclasses import dataclass

from eastwind.analysis.unseen import Unseen, copies
from eastwind.shapes import Holding, tiles_in
from eastwind.tiles import Tile


@dataclass(frozen=True, slots=True)
class DiscardOption:
    tile: Tile
    shanten: int
    useful: tuple[Tile, ...]
    """The tiles that would then bring the hand nearer. For a ready hand, its waits."""
    unseen: int
    """How many copies of those may still come."""


def discard_option(holding: Holding, tile: Tile, unseen: Unseen) -> DiscardOption:
    rest = holding.without(tile)
    useful = tiles_in(rest.useful())
    return DiscardOption(tile, rest.shanten(), useful, copies(useful, unseen))


def discard_options(holding: Holding, unseen: Unseen) -> list[DiscardOption]:
    """Nearest to ready first, then the most useful tiles, then a plain tile before a red one."""
    options = [discard_option(holding, tile, unseen) for tile in dict.fromkeys(holding.tiles)]
    return sorted(options, key=lambda option: (option.shanten, -option.unseen, option.tile.is_red))
