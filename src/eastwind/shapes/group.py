"""The pieces into which a complete hand is split."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from eastwind.tiles import KINDS, Meld, MeldKind, Tile


class GroupKind(StrEnum):
    RUN = "run"
    TRIPLET = "triplet"
    KAN = "kan"
    PAIR = "pair"
    KNITTED = "knitted"
    SINGLES = "singles"


class Wait(StrEnum):
    TWO_SIDED = "two_sided"
    EDGE = "edge"
    MIDDLE = "middle"
    PAIR = "pair"
    TRIPLET = "triplet"
    SINGLE = "single"


@dataclass(frozen=True, slots=True)
class Group:
    kind: GroupKind
    tiles: tuple[Tile, ...]
    declared: bool = False
    """It lies on the table as a meld."""
    concealed: bool = True
    """No tile of it came from another player."""

    @classmethod
    def of(cls, meld: Meld) -> Group:
        kind = _MELD_GROUPS.get(meld.kind, GroupKind.KAN)
        return made_of(kind, meld.tiles, True, not meld.is_open)

    def wait_for(self, tile: Tile) -> Wait:
        """How the rest of the group waited for one of its tiles."""
        if self.kind in _WAITS_WITHOUT_RUN:
            return _WAITS_WITHOUT_RUN[self.kind]
        low, middle, high = self.tiles
        if tile.kind == middle.kind:
            return Wait.MIDDLE
        far_end = high if tile.kind == low.kind else low
        return Wait.EDGE if far_end.is_terminal else Wait.TWO_SIDED


_WAITS_WITHOUT_RUN = {
    GroupKind.PAIR: Wait.PAIR,
    GroupKind.TRIPLET: Wait.TRIPLET,
    **dict.fromkeys((GroupKind.KAN, GroupKind.KNITTED, GroupKind.SINGLES), Wait.SINGLE),
}
_MELD_GROUPS = {MeldKind.CHI: GroupKind.RUN, MeldKind.PON: GroupKind.TRIPLET}

PAIRS = [Group(GroupKind.PAIR, (tile,) * 2) for tile in KINDS]
TRIPLETS = [Group(GroupKind.TRIPLET, (tile,) * 3) for tile in KINDS]
RUNS = {
    tile.kind: Group(GroupKind.RUN, KINDS[tile.kind : tile.kind + 3])
    for tile in KINDS
    if not tile.is_honour and tile.rank <= 7
}


@lru_cache(maxsize=1024)
def made_of(kind: GroupKind, tiles: tuple[Tile, ...], declared: bool, concealed: bool) -> Group:
    """The same few groups recur, and are slow to build."""
    return Group(kind, tiles, declared, concealed)
