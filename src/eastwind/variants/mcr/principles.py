"""The counting principles: which of the links between a reading's sets may be scored together."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from eastwind.shapes import Group, GroupKind
from eastwind.variants.chinese.pattern import Pattern
from eastwind.variants.mcr.linking_fan import LINKS, Sets
from eastwind.variants.mcr.reading import McrReading


def links_in(win: McrReading) -> Iterator[tuple[Pattern, Sequence[Group]]]:
    suited_pungs = [pung for pung in win.pungs if not pung.tiles[0].is_honour]
    for sets in (win.chows, suited_pungs):
        if len(sets) >= 2:
            yield from _without_loops(sorted(sets, key=lambda group: group.tiles[0].rank), win)


def _without_loops(sets: list[Group], win: McrReading) -> Iterator[tuple[Pattern, Sequence[Group]]]:
    """Take the largest links first, and only those whose sets are not yet joined to each other.

    So sets are never regrouped, and one that is new joins those already used only once.
    """
    of_chows = sets[0].kind is GroupKind.RUN
    cluster = list(range(len(sets)))
    for size in range(len(sets), 1, -1):
        choices = [
            (chosen, _describe([sets[n] for n in chosen], win.pairs[0]))
            for chosen in combinations(range(len(sets)), size)
        ]
        for pattern, test in LINKS[of_chows, size]:
            for chosen, description in choices:
                joined = {cluster[n] for n in chosen}
                if len(joined) == size and test(description):
                    cluster = [min(joined) if name in joined else name for name in cluster]
                    yield pattern, [sets[n] for n in chosen]


def _describe(sets: list[Group], pair: Group) -> Sets:
    firsts = [group.tiles[0] for group in sets]
    steps = tuple(high.rank - low.rank for low, high in pairwise(firsts))
    suits = {tile.suit for tile in firsts}
    fives = pair.tiles[0]
    with_fives = (
        steps == (0, 6, 0)
        and {tile.suit for tile in firsts[:2]} == {tile.suit for tile in firsts[2:]}
        and fives.rank == 5
        and not fives.is_honour
        and (fives.suit in suits) == (len(suits) == 1)
    )
    return Sets(steps, len(suits), with_fives)
