"""One way to understand a complete hand: its groups, and which of them the last tile finished."""

from enum import StrEnum

from eastwind.game.score import Situation
from eastwind.shapes import Group, GroupKind
from eastwind.tiles import Tile, Wind
from eastwind.variants.riichi.options import RiichiOptions


class Flag(StrEnum):
    RIICHI = "riichi"
    DOUBLE_RIICHI = "double_riichi"
    IPPATSU = "ippatsu"
    AFTER_KAN = "after_kan"
    ROBBED_KAN = "robbed_kan"
    LAST_TILE = "last_tile"
    FIRST_TURN = "first_turn"


def in_riichi(flags: frozenset[str]) -> bool:
    return Flag.RIICHI in flags or Flag.DOUBLE_RIICHI in flags


class Reading:
    """What a yaku or a fu is judged on. A run, triplet or pair is named by its lowest tile."""

    def __init__(
        self,
        groups: tuple[Group, ...],
        winning_group: int,
        tile: Tile,
        situation: Situation,
        options: RiichiOptions,
    ) -> None:
        self.groups = groups
        self.winning_group = winning_group
        self.tile = tile
        self.options = options
        self.flags = situation.flags
        self.self_drawn = situation.self_drawn
        self.seat_wind = situation.seat_wind.tile
        self.round_wind = situation.round_wind.tile
        self.is_dealer = situation.seat_wind is Wind.EAST

        self.tiles = [tile.plain for group in groups for tile in group.tiles]
        self.runs = self._named(GroupKind.RUN)
        self.pairs = self._named(GroupKind.PAIR)
        self.kans = self._named(GroupKind.KAN)
        self.triplets = self._named(GroupKind.TRIPLET) + self.kans
        self.concealed_triplets = sum(
            group.concealed and group.kind in (GroupKind.TRIPLET, GroupKind.KAN) for group in groups
        )
        self.is_closed = all(group.concealed or not group.declared for group in groups)
        self.suits = {tile.suit for tile in self.tiles} - {"z"}
        self.has_honours = any(tile.is_honour for tile in self.tiles)
        self.wait = groups[winning_group].wait_for(tile)

    def _named(self, kind: GroupKind) -> list[Tile]:
        return [group.tiles[0].plain for group in self.groups if group.kind is kind]

    def pair_fu(self, tile: Tile) -> int:
        if tile is self.seat_wind is self.round_wind:
            return self.options.double_wind_fu
        return 2 if tile.is_dragon or tile in (self.seat_wind, self.round_wind) else 0
