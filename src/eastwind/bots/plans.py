"""The yaku that an open hand can aim for, and how far it is from each."""

from collections.abc import Iterator

from eastwind.game.view import View
from eastwind.shapes import FourSets, Holding
from eastwind.shapes.shape import OUT_OF_REACH, Tally
from eastwind.tiles import DRAGONS, MeldKind, Tile
from eastwind.variants.riichi import RiichiOptions

SIMPLES = frozenset(tile for tile in Tile if tile.is_simple)
HALF_FLUSHES = [frozenset(tile for tile in Tile if tile.suit in (suit, "z")) for suit in "mps"]


def value_tiles(view: View) -> set[Tile]:
    return {*DRAGONS, view.seat_wind.tile, view.round_wind.tile}


def has_value_set(view: View, holding: Holding) -> bool:
    tiles = holding.all_tiles
    return any(tiles.count(tile) >= 3 for tile in value_tiles(view))


def distance_with_yaku(view: View, holding: Holding) -> int:
    """Shanten toward the nearest hand that could win. A closed hand can always riichi."""
    if holding.is_closed or has_value_set(view, holding):
        return holding.shanten()
    return min(_open_distances(view, holding))


def _open_distances(view: View, holding: Holding) -> Iterator[int]:
    options = view.variant.options
    if isinstance(options, RiichiOptions) and options.open_tanyao:
        yield _distance_within(SIMPLES, holding)
    yield from (_distance_within(flush, holding) for flush in HALF_FLUSHES)
    if not any(meld.kind is MeldKind.CHI for meld in holding.melds):
        yield _all_triplets_distance(holding)


def _distance_within(allowed: frozenset[Tile], holding: Holding) -> int:
    if not all(allowed.issuperset(meld.tiles) for meld in holding.melds):
        return OUT_OF_REACH
    kept = Tally.of(tile for tile in holding.tiles if tile in allowed)
    return FourSets().shanten(Tally(kept.counts, kept.keys, holding.tally.size))


def _all_triplets_distance(holding: Holding) -> int:
    sets = 4 - len(holding.melds)
    most = sorted(holding.tally.counts, reverse=True)
    return sum(max(0, 3 - count) for count in most[:sets]) + max(0, 2 - most[sets]) - 1
