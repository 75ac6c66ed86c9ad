"""Plays the Chinese games: it keeps the tiles that best serve a hand worth the minimum."""

from collections.abc import Sequence

from eastwind.analysis.unseen import unseen_by
from eastwind.bots.aims import CLAIMED_PUNG, Aim, aims_of, chance
from eastwind.bots.plans import value_tiles
from eastwind.game.action import CALLS, OWN_KANS, PASS, Action, ActionKind
from eastwind.game.events import Discarded, Melded
from eastwind.game.moves import meld_made_by
from eastwind.game.score import Score
from eastwind.game.view import View
from eastwind.shapes import Holding
from eastwind.tiles import DRAGONS, Tile
from eastwind.variants.chinese.variant import Chinese

AIMS_KEPT = 8
HOPELESS = 0.001
REBUILDING = 0.15
"""The chance that a hand which is ready, and worth too little, can still be put right."""
CALL_MUST_GAIN = 1.25


def choose(view: View, variant: Chinese) -> Action:
    legal, judge = view.legal_actions, _Judge(view, variant)
    for action in legal:
        if action.kind is ActionKind.WIN:
            return action
    if view.my_turn:
        promise, best = judge.best_discard(view)
        needed = 0.9 * promise  # A kong brings a fan and a free draw.
    else:
        best, needed = PASS, CALL_MUST_GAIN * judge.promise(view, judge.nearest(view.holding))
    for action in legal:
        if action.kind in CALLS | OWN_KANS and (promise := judge.after_meld(action)) > needed:
            best, needed = action, promise
    return best


class _Judge:
    def __init__(self, view: View, variant: Chinese) -> None:
        self.view = view
        self.variant = variant
        self.unseen = unseen_by(view)
        self.flowers = variant.flower_value(view)

    def after_meld(self, action: Action) -> float:
        after = self.view.after(Melded(self.view.seat, meld_made_by(self.view, action)))
        if after.holding.must_discard:
            return self.best_discard(after)[0]
        return self.promise(after, self.nearest(after.holding))

    def best_discard(self, view: View) -> tuple[float, Action]:
        aims = self.nearest(view.holding)
        promises = {
            tile: self.promise(view.after(Discarded(view.seat, tile)), aims)
            for tile in sorted(dict.fromkeys(view.holding.tiles), key=self._versatility)
        }
        tile = max(promises, key=promises.__getitem__)
        return promises[tile], Action(ActionKind.DISCARD, tile, drawn=tile is view.drawn)

    def nearest(self, holding: Holding) -> list[Aim]:
        sure = self._sure_value(holding)
        aims = sorted(aims_of(self.variant), key=lambda aim: -self._weigh(aim, holding, sure))
        return aims[:AIMS_KEPT]

    def promise(self, view: View, aims: Sequence[Aim]) -> float:
        """Roughly, the chance that a hand between turns wins, leaning toward the richer wins."""
        holding, sure = view.holding, self._sure_value(view.holding)
        by_aims = sum(self._weigh(aim, holding, sure) for aim in aims)
        return self._readiness(view) + REBUILDING * by_aims if holding.waits() else by_aims

    def _readiness(self, view: View) -> float:
        """Here the referee says what each wait is worth."""
        ways, most = 0.0, 0
        for wait in view.holding.waits():
            for self_drawn, sources in ((False, 1 + CLAIMED_PUNG), (True, 1)):
                if isinstance(win := self.variant.prospect(view, wait, self_drawn), Score):
                    ways, most = ways + sources * self.unseen[wait.kind], max(most, win.total)
                    break
        return 2 * chance([ways]) * _appeal(most)

    def _weigh(self, aim: Aim, holding: Holding, sure: int) -> float:
        needs = aim.needs(holding, self.unseen)
        if needs is None:
            return 0
        value, minimum = aim.value + sure, self.variant.minimum
        # Small fan often make up a quarter of the minimum on the way, and seldom half.
        enough = 1 if value >= minimum else max(HOPELESS, (value / minimum) ** 4)
        return chance(needs) * enough * _appeal(value)

    def _sure_value(self, holding: Holding) -> int:
        """What the hand has whatever it aims for."""
        values, tiles = self.variant.pattern_values, holding.all_tiles
        valued = (*DRAGONS, self.view.seat_wind.tile, self.view.round_wind.tile)
        pungs = sum(tiles.count(tile) >= 3 for tile in valued)
        concealed = 0 if holding.melds else values.get("concealed_hand", 0)
        return pungs * values.get("dragon_pung", 0) + concealed + self.flowers

    def _versatility(self, tile: Tile) -> int:
        """Between equal discards, the least goes."""
        if tile.is_honour:
            return self.unseen[tile.kind] - 3 + (tile in value_tiles(self.view))
        return min(tile.rank, 10 - tile.rank, 3) + 1


def _appeal(value: int) -> float:
    return 1 + min(value, 24) / 16
