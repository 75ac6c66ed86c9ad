"""One way to understand a complete hand, for the Chinese games' patterns to judge."""

from enum import StrEnum

from eastwind.game.score import Situation
from eastwind.shapes import Group, GroupKind, Holding
from eastwind.tiles import Tile, Wind


class Flag(StrEnum):
    AFTER_KAN = "after_kan"
    AFTER_TWO_KANS = "after_two_kans"
    ROBBED_KAN = "robbed_kan"
    LAST_TILE = "last_tile"
    LAST_OF_KIND = "last_of_kind"
    FIRST_TURN = "first_turn"


class Reading:
    """Pungs include kongs. `holding` is without the winning tile."""

    def __init__(
        self,
        holding: Holding,
        groups: tuple[Group, ...],
        winning_group: int,
        tile: Tile,
        situation: Situation,
    ) -> None:
        self.holding = holding
        self.groups = groups
        self.winning_group = winning_group
        self.tile = tile
        self.flags = situation.flags
        self.flowers = situation.flowers
        self.self_drawn = situation.self_drawn
        self.seat_wind = situation.seat_wind.tile
        self.round_wind = situation.round_wind.tile
        self.is_dealer = situation.seat_wind is Wind.EAST

        self.tiles = [tile for group in groups for tile in group.tiles]
        self.chows = self.of_kind(GroupKind.RUN)
        self.pairs = self.of_kind(GroupKind.PAIR)
        self.kongs = self.of_kind(GroupKind.KAN)
        self.pungs = self.of_kind(GroupKind.TRIPLET) + self.kongs
        self.concealed_pungs = [pung for pung in self.pungs if pung.concealed]
        self.wind_pungs = [pung for pung in self.pungs if pung.tiles[0].is_wind]
        self.dragon_pungs = [pung for pung in self.pungs if pung.tiles[0].is_dragon]
        self.suits = {tile.suit for tile in self.tiles} - {"z"}
        self.has_honours = any(tile.is_honour for tile in self.tiles)

    def of_kind(self, kind: GroupKind) -> list[Group]:
        return [group for group in self.groups if group.kind is kind]

    def pung_of(self, tile: Tile) -> list[Group]:
        return [pung for pung in self.pungs if pung.tiles[0] is tile]

    @property
    def after_kong(self) -> bool:
        return Flag.AFTER_KAN in self.flags or Flag.AFTER_TWO_KANS in self.flags

    @property
    def is_thirteen_orphans(self) -> bool:
        return self.groups[0].kind is GroupKind.SINGLES and bool(self.pairs)

    @property
    def little_dragons(self) -> list[Group]:
        """Two dragon pungs and a pair of the third, or nothing."""
        has_both = len(self.dragon_pungs) == 2 and self.pairs[0].tiles[0].is_dragon
        return self.dragon_pungs + self.pairs if has_both else []

    @property
    def little_winds(self) -> list[Group]:
        """Three wind pungs and a pair of the fourth, or nothing."""
        has_both = len(self.wind_pungs) == 3 and self.pairs[0].tiles[0].is_wind
        return self.wind_pungs + self.pairs if has_both else []


def exactly(count: int, groups: list[Group]) -> list[Group]:
    return groups if len(groups) == count else []


def loose(*tiles: Tile) -> Group:
    """Tiles that make a pattern without being a set."""
    return Group(GroupKind.SINGLES, tiles)
