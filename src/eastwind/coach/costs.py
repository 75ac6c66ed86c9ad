"""What a move gives up. A preview warns of it, and a hint for that move owns up to it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from eastwind.analysis.efficiency import discard_options
from eastwind.analysis.nearest import Near, nearest_patterns
from eastwind.analysis.unseen import Unseen, unseen_by
from eastwind.coach.needs import equally_nearest, is_begun, large_patterns, needs_a_pattern
from eastwind.coach.useful import lost_orphans, other_shapes
from eastwind.game.score import Part
from eastwind.game.view import SeatView
from eastwind.tiles import Tile

TOO_FAR = 5
"""A pattern that lacks more tiles than this is no loss."""


class Cost(NamedTuple):
    kind: Literal["step_back", "gives_up", "no_nearer", "none_yet"]
    pattern: Part | None = None


class DiscardCosts:
    def __init__(self, view: SeatView) -> None:
        self._view = view

    def of(self, tile: Tile, shanten: int) -> Iterator[Cost]:
        """`shanten` is the hand's once the tile has gone."""
        steps_back = shanten > max(0, self._view.holding.shanten())
        if steps_back and not (self._only_for_the_pattern(tile) or self._only_for_orphans(tile)):
            yield Cost("step_back")
        if shanten and (pattern := self._given_up(tile, steps_back)):
            yield Cost("gives_up", pattern)

    @cached_property
    def _nearest(self) -> list[tuple[Near, int]]:
        """The patterns that the hand depends on, each with the kinds that it can spare."""
        tile_counts = self._view.holding.tile_counts
        found = equally_nearest(large_patterns(self._view))
        return [(near, near.aim.spare(tile_counts.copy())) for near in found]

    def _is_spare(self, tile: Tile) -> bool:
        return any(spare >> tile.kind & 1 for _, spare in self._nearest)

    def _only_for_the_pattern(self, tile: Tile) -> bool:
        """A hand that is not ready loses nothing by a tile that its pattern can spare."""
        return self._view.holding.shanten() > 0 and self._is_spare(tile)

    def _only_for_orphans(self, tile: Tile) -> bool:
        """Nor by one that served only a Thirteen Orphans which can no longer be made."""
        holding = self._view.holding
        if holding.shanten() <= 0 or not lost_orphans(holding, self._unseen):
            return False
        shanten = other_shapes(holding).shanten
        return shanten(holding.without(tile).tile_counts) == shanten(holding.tile_counts)

    @cached_property
    def _unseen(self) -> Unseen:
        return unseen_by(self._view)

    def _given_up(self, tile: Tile, steps_back: bool) -> Part | None:
        """The nearest pattern, if the discard costs more of it than of the hand's shape."""
        if not self._nearest or self._nearest[0][0].distance > TOO_FAR or self._is_spare(tile):
            return None
        before, after = self._view.holding.tile_counts, self._view.holding.without(tile).tile_counts
        loses_its_own = all(
            len(near.aim.named(after)) > len(near.aim.named(before)) for near, _ in self._nearest
        )
        return self._nearest[0][0].part if loses_its_own or not steps_back else None


class MeldCosts:
    """`after` has the set laid down, and any discard still to make."""

    def __init__(self, before: SeatView, after: SeatView) -> None:
        self._before = before
        self._after = after
        self.opens = before.holding.is_closed and not after.holding.is_closed
        self._large = large_patterns(after)
        self.nearest = equally_nearest(self._large)

    def __iter__(self) -> Iterator[Cost]:
        before, after = self._before, self._after
        is_no_nearer = after.my_turn and after.holding.shanten() >= before.holding.shanten()
        is_no_nearer = is_no_nearer and not lost_orphans(before.holding, unseen_by(before))
        if is_no_nearer and not (self.advanced or self._widens_the_wait()):
            yield Cost("no_nearer")
        lacks = after.holding.shanten() > 0 and needs_a_pattern(after) and not self.on_the_way
        if lacks and not (self.advanced and after.variant.minimum):
            yield Cost("none_yet")

    def _widens_the_wait(self) -> bool:
        if self._after.holding.shanten() > 0:
            return False
        unseen = unseen_by(self._after)
        widest = discard_options(self._after.holding, unseen)[0]
        return widest.unseen > unseen.among(self._before.holding.useful())

    @cached_property
    def held(self) -> Near | None:
        tile_counts = self._after.holding.tile_counts
        given = (near for near in self.nearest if near.aim.has_given_sets)
        return next((near for near in given if not near.aim.named(tile_counts)), None)

    @cached_property
    def on_the_way(self) -> Near | None:
        """A pattern that takes no more tiles than any complete hand would."""
        holding = self._after.holding
        quick = (near for near in self.nearest if near.distance <= holding.shanten() + 1)
        return self.held or next((near for near in quick if is_begun(near, holding)), None)

    @cached_property
    def advanced(self) -> Near | None:
        """A pattern that the hand may win by, which the set brings nearer and at no cost."""
        if not self.nearest:
            return None
        before, least = self._before, self.nearest[0].distance
        had = large_patterns(before)
        if least > (had[0].distance if had else before.holding.shanten() + 1):
            return None
        earlier = had or nearest_patterns(before, unseen_by(before))
        was = {near.part.code: near.distance for near in reversed(earlier)}
        for near in self._large:
            is_near = near.distance <= least + bool(had) and is_begun(near, self._after.holding)
            if is_near and near.distance < was.get(near.part.code, 0):
                return near
        return None
