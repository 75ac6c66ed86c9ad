"""The patterns that a Chinese hand can steer toward, and what each still needs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations
from math import prod

from eastwind.analysis.unseen import Unseen
from eastwind.shapes import (
    AnySevenPairs,
    FourSets,
    Holding,
    HonoursAndKnitted,
    KnittedStraight,
    ThirteenOrphans,
    tiles_in,
)
from eastwind.shapes.shape import OUT_OF_REACH, Shape, Tally
from eastwind.tiles import DRAGONS, KINDS, WINDS, Meld, MeldKind, Tile
from eastwind.variants.chinese.variant import Chinese

Needs = list[float]
"""For each tile that is lacking, how many copies would do. One that can be claimed counts more."""
Kinds = tuple[int, ...]

EVEN_ODDS = 12
"""A tile with this many copies is taken to be as likely to come as not."""
CLAIMED_CHOW, CLAIMED_PUNG = 1.8, 3.0
SETS = 4

_FOUR_SETS = FourSets()
_SHAPE_CODES: dict[type[Shape], str] = {
    AnySevenPairs: "seven_pairs",
    ThirteenOrphans: "thirteen_orphans",
    HonoursAndKnitted: "lesser_honours_and_knitted",
    KnittedStraight: "knitted_straight",
}


@dataclass(frozen=True, slots=True)
class Aim:
    value: int
    needs: Callable[[Holding, Unseen], Needs | None]
    """None once the melds rule it out."""


def chance(needs: Iterable[float]) -> float:
    return prod(copies / (copies + EVEN_ODDS) for copies in needs)


@cache
def aims_of(variant: Chinese) -> list[Aim]:
    """Any complete hand, and those of the usual patterns that these rules have."""
    values = variant.pattern_values
    patterns = [*_usual_patterns()]
    for shape in variant.shapes.allowed:
        if code := _SHAPE_CODES.get(type(shape)):
            patterns.append((code, partial(_special_shape, shape)))
    return [Aim(0, _four_sets), *(Aim(values[code], f) for code, f in patterns if code in values)]


def _usual_patterns() -> Iterator[tuple[str, Callable[[Holding, Unseen], Needs | None]]]:
    mixed, pure = list(permutations(range(3))), [(suit,) * 3 for suit in range(3)]
    for code, suit_orders, step in (
        ("mixed_straight", mixed, 3),
        ("mixed_shifted_chows", mixed, 1),
        ("mixed_triple_chow", mixed[:1], 0),
        ("pure_straight", pure, 3),
        ("pure_shifted_chows", pure, 1),
        ("pure_shifted_chows", pure, 2),
    ):
        for suits in suit_orders:
            for start in range(7 - 2 * step):
                chows = [_chow(9 * suit + start + n * step) for n, suit in enumerate(suits)]
                yield code, partial(_four_sets, sets=chows)
    for suit in "mps":
        yield "full_flush", _within(tile for tile in KINDS if tile.suit == suit)
        yield "half_flush", _within(tile for tile in KINDS if tile.suit in (suit, "z"))
    yield "upper_four", _within(tile for tile in KINDS if not tile.is_honour and tile.rank >= 6)
    yield "lower_four", _within(tile for tile in KINDS if not tile.is_honour and tile.rank <= 4)
    yield "all_pungs", _all_pungs
    yield "all_types", _all_types


def _chow(lowest: int) -> Kinds:
    return lowest, lowest + 1, lowest + 2


def _kinds_of(meld: Meld) -> Kinds:
    return tuple(tile.kind for tile in meld.tiles[:3])


def _within(tiles: Iterable[Tile]) -> Callable[[Holding, Unseen], Needs | None]:
    return partial(_four_sets, allowed=frozenset(tiles))


def _four_sets(
    holding: Holding,
    unseen: Unseen,
    sets: Sequence[Kinds] = (),
    allowed: frozenset[Tile] = frozenset(KINDS),
) -> Needs | None:
    """A hand with these sets, and the rest of it from the allowed tiles."""
    wanted, free = list(sets), SETS - len(sets)
    for meld in holding.melds:
        if _kinds_of(meld) in wanted:
            wanted.remove(_kinds_of(meld))
        elif free and allowed.issuperset(meld.tiles):
            free -= 1
        else:
            return None
    rest = Tally.of(tile for tile in holding.tiles if tile in allowed)
    needs = [need for kinds in wanted for need in _take(kinds, rest, unseen)]
    rest.size = 3 * free + 1
    useful = sum(unseen[tile.kind] for tile in tiles_in(_FOUR_SETS.useful(rest)) if tile in allowed)
    return needs + _spread(_FOUR_SETS.shanten(rest) + 1, useful * CLAIMED_CHOW)


def _take(kinds: Kinds, tally: Tally, unseen: Unseen) -> Needs:
    """Takes a set's tiles out of a tally, and gives what it lacks. The last can be claimed."""
    needs: Needs = []
    for kind in kinds:
        if tally.counts[kind]:
            tally.add(kind, -1)
        else:
            needs.append(unseen[kind])
    if needs and len(kinds) == 3:
        needs[-1] *= CLAIMED_PUNG if kinds[0] == kinds[1] else CLAIMED_CHOW
    return needs


def _spread(lacking: int, useful: float) -> Needs:
    """Fewer tiles are useful with each one that comes."""
    return [useful * (left / lacking) ** 1.5 for left in range(1, lacking + 1)]


def _special_shape(shape: Shape, holding: Holding, unseen: Unseen) -> Needs | None:
    shanten = shape.shanten(holding.tally)
    if shanten == OUT_OF_REACH:
        return None
    return _spread(shanten + 1, sum(unseen[t.kind] for t in tiles_in(shape.useful(holding.tally))))


def _all_pungs(holding: Holding, unseen: Unseen) -> Needs | None:
    if any(meld.kind is MeldKind.CHI for meld in holding.melds):
        return None
    rest = holding.tally.copy()
    best = sorted(range(len(KINDS)), key=lambda kind: -3 * rest.counts[kind] - unseen[kind])
    sizes = [3] * (SETS - len(holding.melds)) + [2]
    groups = [(kind,) * size for kind, size in zip(best, sizes, strict=False)]
    # Any pair can become any of the pungs, which a fixed choice would undercount.
    return [1.5 * need for kinds in groups for need in _take(kinds, rest, unseen)]


_SUIT_SETS: list[list[Kinds]] = [
    [
        *(_chow(kind) for kind in range(first, first + 7)),
        *((kind,) * 3 for kind in range(first, first + 9)),
    ]
    for first in (0, 9, 18)
]
_WINDS, _DRAGONS = [wind.tile.kind for wind in WINDS], [tile.kind for tile in DRAGONS]


def _all_types(holding: Holding, unseen: Unseen) -> Needs | None:
    """A set in each suit, with a pung of one family of honours and a pair of the other."""
    ways = []
    for pungs, pairs in ((_DRAGONS, _WINDS), (_WINDS, _DRAGONS)):
        families = [*_SUIT_SETS, _alike(pungs, 3), _alike(pairs, 2)]
        melded = set(map(_kinds_of, holding.melds))
        open_families = [sets for sets in families if melded.isdisjoint(sets)]
        if len(open_families) + len(holding.melds) == len(families):
            ways.append([need for sets in open_families for need in _best(sets, holding, unseen)])
    return max(ways, key=chance, default=None)


def _best(sets: Sequence[Kinds], holding: Holding, unseen: Unseen) -> Needs:
    counts = holding.tally.counts
    begun = [kinds for kinds in sets if counts[kinds[0]] or counts[kinds[1]]] or sets[:1]
    return max((_take(kinds, holding.tally.copy(), unseen) for kinds in begun), key=chance)


def _alike(kinds: Iterable[int], size: int) -> list[Kinds]:
    return [(kind,) * size for kind in kinds]
