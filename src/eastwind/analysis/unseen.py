"""How many copies of each kind a player has not seen."""

from collections.abc import Iterable, Sequence

from eastwind.game.view import View
from eastwind.tiles import COPIES, KINDS, Tile

Unseen = Sequence[int]
"""A count for each kind."""


def unseen_besides(seen: Iterable[Tile]) -> Unseen:
    counts = [COPIES] * len(KINDS)
    for tile in seen:
        counts[tile.kind] -= 1
    return counts


def unseen_by(view: View) -> Unseen:
    seen = [*view.holding.all_tiles, *view.public.indicators]
    for player in view.public.players:
        seen += [discard.tile for discard in player.river if not discard.called]
        if player is not view.me:
            seen += [tile for meld in player.melds for tile in meld.tiles]
    return unseen_besides(seen)


def copies(tiles: Iterable[Tile], unseen: Unseen) -> int:
    return sum(unseen[tile.kind] for tile in tiles)
