"""How far a riichi hand is from a win that has a yaku."""

from eastwind.analysis.aim import Aim
from eastwind.analysis.aims import aims_for, value_tiles, values_in
from eastwind.game.view import SeatView
from eastwind.shapes import Holding
from eastwind.shapes.holding import count_of
from eastwind.shapes.shape import OUT_OF_REACH
from eastwind.tiles import Meld

OPEN_YAKU = ("tanyao", "honitsu", "toitoi")


class Plans:
    """For the holdings that one decision weighs, most of which have the same melds."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self.value_tiles = value_tiles(view)
        self._melds: tuple[Meld, ...] = ()
        self._aims: list[Aim] = []

    def has_value_set(self, holding: Holding) -> bool:
        tiles = holding.all_tiles
        return any(count_of(tile, tiles) >= 3 for tile in self.value_tiles)

    def distance(self, holding: Holding) -> int:
        """Shanten toward the nearest hand that could win. A closed hand can always riichi."""
        if holding.is_closed or self.has_value_set(holding):
            return holding.shanten()
        if holding.melds != self._melds:
            values = values_in(self._view.variant)
            counted = [code for code in OPEN_YAKU if values[code][1]]
            self._melds, self._aims = holding.melds, aims_for(self._view, holding.melds, counted)
        distances = (aim.distance(holding.tile_counts) - 1 for aim in self._aims)
        return min(distances, default=OUT_OF_REACH)
