"""The ordinary shape: four sets and a pair."""

from functools import lru_cache
from typing import Final

from eastwind.shapes.group import Group, GroupKind
from eastwind.shapes.shape import Shape, Tally
from eastwind.shapes.suit_tables import HONOURS, LACKING, MERGED, NUMBERED, WEIGHTS
from eastwind.tiles import COPIES, KINDS

PAIRS: Final = [Group(GroupKind.PAIR, (tile,) * 2) for tile in KINDS]
TRIPLETS: Final = [Group(GroupKind.TRIPLET, (tile,) * 3) for tile in KINDS]
RUNS: Final = {
    tile.kind: Group(GroupKind.RUN, KINDS[tile.kind : tile.kind + 3])
    for tile in KINDS
    if not tile.is_honour and tile.rank <= 7
}


class FourSets(Shape):
    def shanten(self, tally: Tally) -> int:
        characters, dots, bamboo, honours = tally.keys
        left = MERGED[256 * NUMBERED[characters] + NUMBERED[dots]]
        right = MERGED[256 * NUMBERED[bamboo] + HONOURS[honours]]
        return LACKING[5 * MERGED[256 * left + right] + tally.size // 3] - 1

    def useful(self, tally: Tally) -> int:
        keys, sets = tally.keys, tally.size // 3
        characters, dots, bamboo = NUMBERED[keys[0]], NUMBERED[keys[1]], NUMBERED[keys[2]]
        honours = HONOURS[keys[3]]
        left, right = MERGED[256 * characters + dots], MERGED[256 * bamboo + honours]
        return (
            _useful_in_suit(False, keys[0], MERGED[256 * dots + right], sets)
            | _useful_in_suit(False, keys[1], MERGED[256 * characters + right], sets) << 9
            | _useful_in_suit(False, keys[2], MERGED[256 * honours + left], sets) << 18
            | _useful_in_suit(True, keys[3], MERGED[256 * bamboo + left], sets) << 27
        )

    def splits(self, tally: Tally) -> list[tuple[Group, ...]]:
        counts = tally.counts.copy()
        found: list[tuple[Group, ...]] = []
        for kind, count in enumerate(counts):
            # Only the suit with the pair holds a number of tiles that three does not divide.
            if count >= 2 and sum(counts[kind // 9 * 9 : kind // 9 * 9 + 9]) % 3:
                counts[kind] -= 2
                found += [(*sets, PAIRS[kind]) for sets in _into_sets(counts, 0)]
                counts[kind] += 2
        return found


@lru_cache(maxsize=1 << 16)
def _useful_in_suit(is_honours: bool, key: int, other_suits: int, sets: int) -> int:
    profiles, weights = (HONOURS, WEIGHTS[27:]) if is_honours else (NUMBERED, WEIGHTS[:9])
    row = 256 * other_suits
    lacking = LACKING[5 * MERGED[row + profiles[key]] + sets]
    useful = 0
    for rank, weight in enumerate(weights):
        has_room = key // weight % 5 < COPIES
        if has_room and LACKING[5 * MERGED[row + profiles[key + weight]] + sets] < lacking:
            useful |= 1 << rank
    return useful


def _into_sets(counts: list[int], kind: int) -> list[tuple[Group, ...]]:
    """Every way to use up the tiles from `kind` on as triplets and runs."""
    while kind < len(counts) and not counts[kind]:
        kind += 1
    if kind == len(counts):
        return [()]
    found: list[tuple[Group, ...]] = []
    for triplets in range(counts[kind] // 3, -1, -1):
        runs = counts[kind] - 3 * triplets
        sets = (TRIPLETS[kind],) * triplets
        rest = counts
        if runs:
            if kind not in RUNS or min(counts[kind + 1], counts[kind + 2]) < runs:
                continue
            sets += (RUNS[kind],) * runs
            rest = counts.copy()
            rest[kind + 1] -= runs
            rest[kind + 2] -= runs
        found += [sets + later for later in _into_sets(rest, kind + 1)]
    return found
