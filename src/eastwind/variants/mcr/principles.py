"""The counting principles: which of the links between a reading's sets may be scored together."""

from functools import lru_cache
from itertools import combinations, pairwise

from eastwind.tiles import Tile
from eastwind.variants.chinese.pattern import Found, Pattern
from eastwind.variants.mcr.linking_fan import LINKS, Sets
from eastwind.variants.mcr.reading import McrReading


def links_in(win: McrReading) -> list[Found]:
    found: list[Found] = []
    suited_pungs = [pung for pung in win.pungs if not pung.tiles[0].is_honour]
    for sets in (win.chows, suited_pungs):
        if len(sets) >= 2:
            ordered = sorted(sets, key=lambda group: group.tiles[0].rank)
            firsts = tuple([group.tiles[0] for group in ordered])
            pair = win.pairs[0].tiles[0]
            fives = pair.suit if pair.rank == 5 and not pair.is_honour else ""
            for pattern, chosen in _without_loops(sets is win.chows, firsts, fives):
                found.append((pattern, [ordered[n] for n in chosen]))
    return found


@lru_cache(maxsize=1 << 15)
def _without_loops(
    of_chows: bool, firsts: tuple[Tile, ...], fives: str
) -> list[tuple[Pattern, tuple[int, ...]]]:
    """Take the largest links first, and only those whose sets are not yet joined to each other.

    So sets are never regrouped, and one that is new joins those already used only once.
    `fives` is the suit of the pair, if that is of fives.
    """
    cluster, links = list(range(len(firsts))), []
    for size in range(len(firsts), 1, -1):
        choices = [
            (chosen, _describe([firsts[n] for n in chosen], fives))
            for chosen in combinations(range(len(firsts)), size)
        ]
        for pattern, test in LINKS[of_chows, size]:
            for chosen, description in choices:
                if test(description) and len(joined := {cluster[n] for n in chosen}) == size:
                    cluster = [min(joined) if name in joined else name for name in cluster]
                    links.append((pattern, chosen))
    return links


def _describe(firsts: list[Tile], fives: str) -> Sets:
    steps = tuple([high.rank - low.rank for low, high in pairwise(firsts)])
    suits = {tile.suit for tile in firsts}
    with_fives = (
        steps == (0, 6, 0)
        and {tile.suit for tile in firsts[:2]} == {tile.suit for tile in firsts[2:]}
        and bool(fives)
        and (fives in suits) == (len(suits) == 1)
    )
    return Sets(steps, len(suits), with_fives)
