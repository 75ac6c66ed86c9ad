"""The patterns that a hand is nearest to. It knows more of them than the bots aim for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from eastwind.analysis.aim import Aim, AllFamilies, PairsWithin
from eastwind.analysis.aims import (
    after_meld,
    aims_for,
    honour_codes,
    in_box,
    kept_within,
    known,
    value_tiles,
    with_sets,
)
from eastwind.analysis.from_sets import FromSets
from eastwind.analysis.unseen import Unseen
from eastwind.game.score import Part, Score, Situation
from eastwind.game.variant import Variant
from eastwind.game.view import SeatView
from eastwind.shapes import AnySevenPairs, Holding, SevenPairs
from eastwind.shapes.kinds import (
    ALL_KINDS,
    DRAGON_KINDS,
    HONOUR_KINDS,
    ORPHAN_KINDS,
    TERMINAL_KINDS,
    WIND_KINDS,
    each_kind,
    kinds_of,
)
from eastwind.tiles import DRAGONS, FLOWERS, KINDS, Tile, Wind, parse_tiles

_ORPHANS = ("kokushi", "thirteen_orphans")
_FURTHEST_PAIRS = 4
"""Further off than this, nobody would see a flush in a hand for the sake of its pairs."""
_RUNS = kinds_of(tile for tile in KINDS if not tile.is_honour and tile.rank <= 7)
_END_RUNS = kinds_of(tile for tile in KINDS if not tile.is_honour and tile.rank in (1, 7))


@dataclass(frozen=True, slots=True)
class Near:
    part: Part
    """With its value in this hand, open or closed."""
    aim: Aim
    distance: int
    """How many tiles must come for a complete hand that has its sets."""


def nearest_patterns(view: SeatView, unseen: Unseen, least_value: int = 1) -> list[Near]:
    """Nearest first, and the more valuable of two as near. None needs a tile that has run out."""
    holding, found = view.holding, []
    lacks_an_orphan = ORPHAN_KINDS & ~unseen.kinds & ~holding.tile_counts.held
    for aim in _every_aim(view):
        listing = view.variant.patterns.get(aim.code)
        if listing is None or (lacks_an_orphan and aim.code in _ORPHANS):
            continue
        if isinstance(aim, AllFamilies) and not _has_honours_to_come(holding, unseen):
            continue
        if isinstance(aim, PairsWithin) and aim.distance(holding.tile_counts) > _FURTHEST_PAIRS:
            continue
        part = (
            listing.part if holding.is_closed else replace(listing.part, value=listing.open_value)
        )
        if part.value >= least_value:
            named = aim.named(holding.tile_counts)
            if all(unseen[kind] >= named.count(kind) for kind in named):
                found.append(Near(part, aim, aim.distance(holding.tile_counts)))
    return sorted(found, key=lambda near: (near.distance, -near.part.value))


def _has_honours_to_come(holding: Holding, unseen: Unseen) -> bool:
    """A triplet of one family of honours, and a pair of the other."""
    held = [tile.kind for tile in holding.all_tiles]
    pair, triplet = sorted(
        max(held.count(kind) + unseen[kind] for kind in each_kind(family))
        for family in (WIND_KINDS, DRAGON_KINDS)
    )
    return pair >= 2 and triplet >= 3


def _every_aim(view: SeatView) -> list[Aim]:
    variant, melds = view.variant, view.holding.melds
    further = _further_aims(variant, bool(view.me.flowers)).copy()
    further += [
        with_sets(view.variant, code, [[tile.kind] * 3]) for tile, code in honour_codes(view)
    ]
    plain_pairs = ALL_KINDS & ~kinds_of(value_tiles(view))
    further += [
        _from_sets(variant, code, _RUNS, 0, plain_pairs) for code in known(variant, "pinfu")
    ]
    for meld in melds:
        further = after_meld(further, meld)
    return aims_for(view, melds) + further


@lru_cache(maxsize=32)
def _further_aims(variant: Variant, has_flower: bool) -> list[Aim]:
    lists = {
        "chanta outside_hand": (_END_RUNS, ORPHAN_KINDS, ORPHAN_KINDS),
        "junchan": (_END_RUNS, TERMINAL_KINDS, TERMINAL_KINDS),
    }
    if pairs := _pairs_of_all_chows(variant, has_flower):
        lists["all_chows"] = (_RUNS, 0, pairs)
    aims: list[Aim] = [
        _from_sets(variant, code, *kinds)
        for codes, kinds in lists.items()
        for code in known(variant, codes)
    ]
    for shape in variant.shapes.allowed:
        if isinstance(shape, SevenPairs | AnySevenPairs):
            aims += [
                PairsWithin(code, allowed, isinstance(shape, AnySevenPairs))
                for code, allowed in kept_within(variant)
            ]
    return aims + [
        with_sets(variant, code, sets)
        for codes, sets in _given_sets()
        if in_box(variant, sets)
        for code in known(variant, codes)
    ]


def _pairs_of_all_chows(variant: Variant, has_flower: bool) -> int:
    """The games differ on honours and flowers, so the scorer is asked."""
    if "all_chows" not in variant.patterns:
        return 0
    chows = parse_tiles("34m567m234p678s345s")[: 3 * variant.layout.sets - 1]
    situation = Situation(False, Wind.SOUTH, Wind.EAST, flowers=FLOWERS[:has_flower])
    pairs = 0
    for pair, kinds in ((Tile("9p"), ALL_KINDS & ~HONOUR_KINDS), (Tile.NORTH, HONOUR_KINDS)):
        score = variant.score(Holding(variant.shapes, (*chows, pair, pair)), Tile("2m"), situation)
        if isinstance(score, Score) and any(part.code == "all_chows" for part in score.parts):
            pairs |= kinds
    return pairs


def _from_sets(variant: Variant, code: str, runs: int, triplets: int, pairs: int) -> Aim:
    box = variant.kinds
    runs &= box & box >> 1 & box >> 2
    return FromSets(code, runs, triplets & box, pairs & box, variant.layout.sets)


def _given_sets() -> Iterator[tuple[str, list[list[int]]]]:
    for kind in each_kind(_RUNS):
        yield "iipeikou", [[kind, kind + 1, kind + 2]] * 2
    for rank in range(9):
        yield "sanshoku_doukou triple_pung", [[rank + first] * 3 for first in (0, 9, 18)]
    dragons = [[tile.kind] * 3 for tile in DRAGONS]
    yield "daisangen big_three_dragons big_dragons", dragons
    for two in combinations(dragons, 2):
        yield "two_dragon_pungs", list(two)
