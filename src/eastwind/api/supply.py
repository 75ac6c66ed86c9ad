"""Checks that tiles described by a user could all come out of one box."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from eastwind.game.reason import ImpossibleHand, Reason
from eastwind.game.variant import Variant
from eastwind.tiles import COPIES, Tile


def refuse_flowers(tiles: Iterable[Tile]) -> None:
    if flowers := tuple(tile for tile in tiles if tile.is_flower):
        raise ImpossibleHand(Reason("flower_in_hand", flowers))


def check_supply(tiles: Iterable[Tile], variant: Variant, *, reds_matter: bool) -> None:
    """Where reds do not matter, a red five may be written as a plain one."""
    box, counts = _box(variant.tiles), Counter(tiles)
    kinds = Counter(tile.plain for tile in counts.elements())
    for tile, count in counts.items():
        if tile not in box:
            raise ImpossibleHand(Reason("not_in_the_box", (tile,)))
        if kinds[tile.plain] > COPIES and not tile.is_flower:
            raise ImpossibleHand(Reason("too_many_copies", (tile.plain,), COPIES))
        if count > box[tile] and (tile.is_red or reds_matter):
            code = "too_many_copies" if tile.is_red or tile.is_flower else "too_many_plain_fives"
            raise ImpossibleHand(Reason(code, (tile,), box[tile]))


@lru_cache(maxsize=16)
def _box(tiles: tuple[Tile, ...]) -> Counter[Tile]:
    return Counter(tiles)
