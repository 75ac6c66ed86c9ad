"""The value of a winning hand, and the circumstances on which it depends."""

from dataclasses import dataclass
from enum import StrEnum

from eastwind.shapes import Group
from eastwind.tiles import Tile, Wind, write_tiles
from eastwind.words import say


@dataclass(frozen=True, slots=True)
class Situation:
    """All that bears on a win's value besides the hand and the winning tile."""

    self_drawn: bool
    seat_wind: Wind
    round_wind: Wind
    flags: frozenset[str] = frozenset()
    indicators: tuple[Tile, ...] = ()
    hidden_indicators: tuple[Tile, ...] = ()


class Unit(StrEnum):
    HAN = "han"
    FU = "fu"
    YAKUMAN = "yakuman"


@dataclass(frozen=True, slots=True)
class Part:
    """One line of a score."""

    code: str
    value: int
    unit: Unit
    group: int | None = None
    """The index of the group that earns it, if one does."""

    @property
    def name(self) -> str:
        return say(f"pattern.{self.code}")

    @property
    def meaning(self) -> str:
        return say(f"pattern.{self.code}.meaning")


@dataclass(frozen=True, slots=True)
class Score:
    """A win's value, as named parts that add up. `print` shows the sum."""

    parts: tuple[Part, ...]
    groups: tuple[Group, ...]
    """The hand in its best reading."""
    winning_group: int
    winning_tile: Tile
    base: int
    """The figure from which the payments are worked out."""
    shares: tuple[int, ...]
    """What each payer owes, largest first."""
    limit: str | None = None

    @property
    def points(self) -> int:
        """All that the winner receives for the hand, without repeats or stakes."""
        return sum(self.shares)

    @property
    def han(self) -> int:
        return self.total(Unit.HAN)

    @property
    def fu(self) -> int:
        return self.total(Unit.FU)

    @property
    def yakuman(self) -> int:
        """The multiple of a true yakuman. One counted up from han has 0."""
        return self.total(Unit.YAKUMAN)

    def total(self, unit: Unit) -> int:
        return sum(part.value for part in self.parts if part.unit is unit)

    @property
    def size(self) -> str:
        """The totals in words: `5 han 30 fu, Mangan`."""
        totals = [say(f"score.{unit}", count=total) for unit in Unit if (total := self.total(unit))]
        limit = [say(f"score.limit.{self.limit}")] if self.limit else []
        return ", ".join([" ".join(totals), *limit])

    @property
    def payment(self) -> str:
        """The points in words, and how they are shared out."""
        if len(self.shares) == 1:
            return say("score.from_one", points=self.points)
        key = "from_each" if self.shares[0] == self.shares[-1] else "from_dealer_and_others"
        return say(f"score.{key}", points=self.points, most=self.shares[0], least=self.shares[-1])

    def __str__(self) -> str:
        lines = [" ".join(write_tiles(group.tiles) for group in self.groups)]
        for part in self.parts:
            tiles = "" if part.group is None else write_tiles(self.groups[part.group].tiles)
            lines.append(f"  {f'{part.name} {tiles}':<36}{part.value:>3} {part.unit}")
        return "\n".join([*lines, f"{self.size}: {self.payment}"])
