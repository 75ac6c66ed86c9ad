"""How likely a tile is to deal into a riichi."""

from eastwind.analysis.unseen import Unseen
from eastwind.game.events import Discarded
from eastwind.game.view import View
from eastwind.tiles import Tile

# Rough odds that a ready hand has each kind of wait, for one way of holding it.
TWO_SIDED, ONE_SIDED, TRIPLET, PAIR = 10, 2, 4, 3


def threats(view: View) -> list[int]:
    """The other seats that are in riichi."""
    players = view.public.players
    return [seat for seat in view.public.standing.after(view.seat) if players[seat].riichi]


def safe_kinds(view: View, seat: int) -> set[int]:
    """Kinds on which furiten stops a seat from winning: its discards, and all since its riichi."""
    safe, in_riichi = set(), False
    for move in view.public.moves:
        if isinstance(move, Discarded) and (in_riichi or move.seat == seat):
            safe.add(move.tile.kind)
            in_riichi |= move.riichi
    return safe


def danger(tile: Tile, safe: set[int], unseen: Unseen) -> int:
    """The weighted number of ways in which unseen tiles could be waiting on this one."""
    if tile.kind in safe:
        return 0
    others = unseen[tile.kind]
    ways = PAIR * others + TRIPLET * others * (others - 1) // 2
    if tile.is_honour:
        return ways
    for low, high, other_end in ((-2, -1, -3), (-1, 1, None), (1, 2, 3)):
        if tile.rank + low < 1 or tile.rank + high > 9:
            continue
        pairs = unseen[tile.kind + low] * unseen[tile.kind + high]
        if other_end is None or not 1 <= tile.rank + other_end <= 9:
            ways += ONE_SIDED * pairs
        elif tile.kind + other_end not in safe:
            ways += TWO_SIDED * pairs
    return ways
