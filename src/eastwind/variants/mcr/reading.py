"""A reading, with what only the official fan ask of it."""

from functools import cached_property

from eastwind.shapes import FourSets, Group, GroupKind, Wait
from eastwind.tiles import COPIES, KINDS
from eastwind.variants.chinese.reading import Reading


class McrReading(Reading):
    mainland = False

    @cached_property
    def ranks(self) -> set[int]:
        """The numbers in the hand, with 0 for any honour."""
        return {0 if tile.is_honour else tile.rank for tile in self.tiles}

    @property
    def has_four_sets(self) -> bool:
        return len(self.chows) + len(self.pungs) == 4

    @property
    def is_honours_and_knitted(self) -> bool:
        return len(self.groups) == 1

    def sole_wait(self, wait: Wait) -> list[Group]:
        """The winning group, if it waited in this way and no other tile would have done."""
        group = self.groups[self.winning_group]
        if len(self.groups) != 5 or group.wait_for(self.tile) is not wait:
            return []
        return [group] if self._has_one_wait else []

    @cached_property
    def _has_one_wait(self) -> bool:
        """A wait of which the winner holds all four still counts as another."""
        knitted = [tile for group in self.of_kind(GroupKind.KNITTED) for tile in group.tiles]
        holding = self.holding.without(*knitted)  # Beside a knit, only the rest is looked at.
        if len(holding.waits()) > 1:
            return False
        used_up = [tile for tile in KINDS if holding.tally.counts[tile.kind] == COPIES]
        return not any(FourSets().splits(holding.plus(tile).tally) for tile in used_up)
