"""Plays riichi: efficient, calls only with a yaku in sight, and folds against a clear threat."""

from collections.abc import Sequence

from eastwind.analysis.danger import danger, safe_kinds, threats
from eastwind.analysis.unseen import unseen_by
from eastwind.bots.medium.plans import Plans
from eastwind.game.action import OWN_KANS, PASS, Action, ActionKind
from eastwind.game.events import Discarded, Melded
from eastwind.game.moves import meld_made_by
from eastwind.game.view import SeatView
from eastwind.shapes import Holding
from eastwind.tiles import Tile

FURTHEST_CALL = 2
"""A hand is not opened further than this from ready, unless for a value triplet."""
BONUS_WORTH_PUSHING = 2
"""One tile from ready, a hand with this many dora plays on against a threat."""
HURRIED_DRAWS = 10
"""With fewer left for each player, a hand runs short of time."""


def choose(view: SeatView) -> Action:
    return _Decision(view).action()


class _Decision:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.legal = view.legal_actions
        self.unseen = unseen_by(view)
        self.dora = view.variant.bonus_tiles(view.public.indicators)
        self.safe = [safe_kinds(view, seat) for seat in threats(view)]
        self.plans = Plans(view)
        self.distance = self.plans.distance(view.holding)
        self.folding = self._should_fold()

    def action(self) -> Action:
        for action in self._of_kind(ActionKind.WIN, ActionKind.READY):
            return action
        if not self.view.my_turn:
            return self._call() or PASS
        if self.distance > 2:  # Nearer than that, the hand is worth a try at thirteen orphans.
            for action in self._of_kind(ActionKind.ABORT):
                return action
        for action in self._of_kind(ActionKind.KITA):
            if self._can_spare_north(action):
                return action
        discards = self._of_kind(ActionKind.DISCARD)
        if self.folding:
            least = min(map(self._danger, discards))
            return self._cheapest([each for each in discards if self._danger(each) == least])
        best = self._cheapest(discards)
        return self._kan() or self._riichi(best) or best

    def _should_fold(self) -> bool:
        if not self.safe or self.distance <= 0:
            return False
        bonus = sum(map(self._bonus, self.view.holding.all_tiles))
        bonus += sum(1 + self._bonus(north) for north in self.view.me.set_aside)
        return self.distance > 1 or bonus < BONUS_WORTH_PUSHING

    def _can_spare_north(self, kita: Action) -> bool:
        """A pair of them is broken for its two han, unless the hand is nearly ready."""
        if self.folding:
            return self._danger(kita) <= min(map(self._danger, self._of_kind(ActionKind.DISCARD)))
        holding = self.view.holding
        if self.distance > 1 and len(holding.alike(Tile.NORTH)) == 2:
            return True
        return self.plans.distance(holding.without(Tile.NORTH)) <= self.distance

    def _of_kind(self, *kinds: ActionKind) -> Sequence[Action]:
        return [action for action in self.legal if action.kind in kinds]

    def _bonus(self, tile: Tile) -> int:
        return self.dora.count(tile.plain) + tile.is_red

    def _danger(self, discard: Action) -> int:
        assert discard.tile is not None
        return sum(danger(discard.tile.kind, safe, self.unseen) for safe in self.safe)

    def _cheapest(self, discards: Sequence[Action]) -> Action:
        """Only those that leave the hand nearest are weighed any further."""
        rests = [(each, self.view.holding.without(each.tile)) for each in discards if each.tile]
        distances = [self.plans.distance(rest) for _, rest in rests]
        least = min(distances)
        nearest = [each for each, far in zip(rests, distances, strict=True) if far == least]
        return min(nearest, key=lambda each: self._cost(each[0], each[1], least))[0]

    def _cost(self, discard: Action, rest: Holding, distance: int) -> tuple[int, int, int, bool]:
        """What a discard gives up. The least is best."""
        tile = discard.tile
        assert tile is not None
        chances = self.unseen.among(rest.useful()) if distance else self._winning_copies(discard)
        # A dora is worth keeping at the price of a few useful tiles.
        chances -= chances * self._bonus(tile) // 4
        return -chances, self._danger(discard), self._promise(tile), not discard.drawn

    def _winning_copies(self, discard: Action) -> int:
        assert discard.tile is not None
        after = self.view.after(Discarded(self.view.seat, discard.tile))
        unseen = self.unseen.copies(after.holding.waits())
        return unseen // 3 if after.variant.ron_restriction(after) else unseen

    def _promise(self, tile: Tile) -> int:
        """What a lone tile might yet become."""
        if tile.is_honour:
            worth = 3 if tile in self.plans.value_tiles and self.unseen[tile.kind] >= 2 else 0
        else:
            worth = 2 * min(tile.rank, 10 - tile.rank, 3)
        return worth + 3 * self._bonus(tile)

    def _riichi(self, discard: Action) -> Action | None:
        riichi = Action(ActionKind.RIICHI, discard.tile, drawn=discard.drawn)
        return riichi if riichi in self.legal and self._winning_copies(discard) else None

    def _kan(self) -> Action | None:
        if not self.view.me.riichi and (self.safe or self.distance > 1):
            return None
        for action in self._of_kind(*OWN_KANS):
            after = self.view.holding.declaring(meld_made_by(self.view, action))
            if self.plans.distance(after) <= self.distance:
                return action
        return None

    def _call(self) -> Action | None:
        calls = self._of_kind(ActionKind.PON, ActionKind.CHI)
        if self.folding or self.distance <= 0 or not calls:
            return None
        distances = {call: self._distance_after(call) for call in calls}
        distance, holding = min(distances.values()), self.view.holding
        call = next(call for call in calls if distances[call] == distance)
        has_yaku = self.plans.has_value_set(holding)
        if call.tile in self.plans.value_tiles:
            return call if distance <= self.distance - has_yaku else None
        if holding.is_closed and not has_yaku:
            # Riichi is worth more than a call, until the hand runs short of time.
            draws = self.view.public.tiles_left / self.view.variant.layout.players
            hurried = draws < HURRIED_DRAWS or self.distance > 1
            if distance > FURTHEST_CALL or not hurried:
                return None
        return call if distance < self.distance else None

    def _distance_after(self, call: Action) -> int:
        after = self.view.after(Melded(self.view.seat, meld_made_by(self.view, call)))
        discards = {action.tile for action in after.legal_actions}
        return min(self.plans.distance(after.holding.without(tile)) for tile in discards if tile)
