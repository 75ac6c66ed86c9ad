"""How near tiles are to a winning shape, and the ways to read a complete hand."""

from eastwind.shapes.four_sets import FourSets
from eastwind.shapes.group import Group, GroupKind, with_actual_tiles
from eastwind.shapes.holding import Holding, Shapes, tiles_in
from eastwind.shapes.special import SevenPairs, ThirteenOrphans

__all__ = [
    "FourSets",
    "Group",
    "GroupKind",
    "Holding",
    "SevenPairs",
    "Shapes",
    "ThirteenOrphans",
    "tiles_in",
    "with_actual_tiles",
]
