"""What a win would be worth: by the referee's scorer for a ready hand, and roughly for an aim."""

from functools import lru_cache
from math import exp
from typing import Final

from eastwind.analysis.aim import Aim
from eastwind.analysis.aims import honour_codes, values_in
from eastwind.bots.expert.placing import Placing
from eastwind.bots.expert.trial import SALTS, WINNING, Trial
from eastwind.game.score import Situation
from eastwind.game.variant import Variant
from eastwind.game.view import View
from eastwind.shapes.kinds import ALL_KINDS
from eastwind.tiles import KINDS
from eastwind.variants.chinese.variant import Chinese
from eastwind.variants.riichi.flag import Flag
from eastwind.variants.riichi.payments import STAKE
from eastwind.variants.riichi.points import base_points
from eastwind.variants.riichi.scoring import best_valuation
from eastwind.variants.riichi.variant import Riichi

NO_WIN: Final = -1e18
MOST_REMEMBERED: Final = 20_000
LUCKY_HAN: Final = [0.55, 0.33, 0.12]
"""How often ura dora and ippatsu add none, one or two to a riichi."""
LATE_TILES: Final = 24
"""With so few left, a hand is worth opening only to be ready when they run out."""
LIKELY_HAN: Final = 0.3
"""What a closed hand picks up on the way besides its aim."""
MADE_UP: Final = 0.38
"""The share of a minimum that small fan make up on the way about one time in three."""


class Price:
    """Of one wait, on a discard and on a self-draw. Any of them may be `NO_WIN`."""

    def __init__(self, claimed: float, drawn: float) -> None:
        self.claimed = claimed
        self.drawn = drawn


class Prices:
    def __init__(self, view: View, placing: Placing) -> None:
        self.placing = placing
        self.values = values_in(view.variant)
        self.honours = [(tile.kind, self.values[code][1]) for tile, code in honour_codes(view)]
        self.stake = 0.0
        """What declaring riichi costs, if the hand does not then win."""
        self.may_declare = False
        self.readiness_alone = 0.0
        """What being ready with no win is worth, roughly, as a share of a win."""
        self.chi_claims = 1.3
        """How much faster tiles come for a hand of runs that calls."""
        self.overlap = 0.28
        """What each way to win counts for, against the one before."""
        self.furthest = 3
        """An aim that lacks no more than this is considered, however near another is."""
        self.effort = 1
        """How many nodes it counts for to score a wait."""

    def of_wait(self, trial: Trial, kind: int, declared: bool) -> Price:
        raise NotImplementedError

    def of_aim(self, trial: Trial, aim: Aim, opened: bool) -> tuple[float, Price]:
        """The chance that reaching the aim makes a win, and the likely price of that."""
        raise NotImplementedError

    def is_worth_opening(self, trial: Trial, aim: Aim) -> bool:
        raise NotImplementedError

    def honour_value(self, trial: Trial) -> int:
        return sum(value for kind, value in self.honours if trial.count(kind) >= 3)


@lru_cache(maxsize=16)
def _scores_under(variant: Variant, situation: Situation) -> dict[int, list[int]]:
    """A hand changes little from turn to turn, so the same waits are scored again and again."""
    return {}


def _remember(scores: dict[int, list[int]], key: int, score: list[int]) -> None:
    if len(scores) >= MOST_REMEMBERED:
        scores.clear()
    scores[key] = score


class RiichiPrices(Prices):
    def __init__(self, view: View, placing: Placing, variant: Riichi) -> None:
        super().__init__(view, placing)
        self._options = variant.options
        indicators = view.public.indicators
        self._situations = [
            Situation(self_drawn, view.seat_wind, view.round_wind, flags, indicators)
            for flags in (frozenset[str](), frozenset[str]([Flag.RIICHI]))
            for self_drawn in (False, True)
        ]
        self._scores = _scores_under(variant, self._situations[0])
        self._dora = [tile.kind for tile in variant.bonus_tiles(indicators)]
        self._is_late = view.public.tiles_left <= LATE_TILES
        self.readiness_alone = 0.3 if self._is_late else 0.0
        self._worths: dict[int, float] = {}
        has_stake = view.public.standing.scores[view.seat] >= STAKE
        self.may_declare = view.me.riichi or has_stake or not self._options.riichi_needs_points
        self.stake = 0.0 if view.me.riichi else placing.losing(STAKE)

    def of_wait(self, trial: Trial, kind: int, declared: bool) -> Price:
        key = trial.key + SALTS[WINNING + kind]
        score = self._scores.get(key)
        if score is None:
            score = self._score(trial, kind, False) + self._score(trial, kind, True)
            _remember(self._scores, key, score)
        # A closed hand is scored with riichi, which is one han and one yaku.
        undeclared = 0 if declared or trial.open_melds else 1
        reds = trial.reds(ALL_KINDS)
        worths = [
            self._worth(han + reds - undeclared, fu, drawn, declared)
            if yaku > undeclared
            else NO_WIN
            for drawn, yaku, han, fu in (
                (False, score[0], score[1], score[2]),
                (True, score[3], score[4], score[5]),
            )
        ]
        return Price(worths[0], worths[1])

    def _score(self, trial: Trial, kind: int, self_drawn: bool) -> list[int]:
        situation = self._situations[(0 if trial.open_melds else 2) + self_drawn]
        best = best_valuation(trial.holding(), KINDS[kind], situation, self._options)
        if best is None:
            return [0, 0, 0]
        return [14, 14, 0] if best.yakuman else [best.yaku, best.han, best.fu]

    def _worth(self, han: int, fu: int, self_drawn: bool, declared: bool) -> float:
        key = ((han * 256 + fu) * 2 + self_drawn) * 2 + declared
        if key not in self._worths:
            worth = 0.0
            for lucky, chance in enumerate(LUCKY_HAN if declared else [1.0]):
                base = base_points(han + lucky, fu, self._options)[0]
                worth += chance * self.placing.own_win(base, self_drawn)
            self._worths[key] = worth
        return self._worths[key]

    def of_aim(self, trial: Trial, aim: Aim, opened: bool) -> tuple[float, Price]:
        closed_value, open_value = self.values[aim.code]
        yaku = (open_value if opened else closed_value + 1) + self.honour_value(trial)
        han = yaku + trial.reds(aim.allowed) + (0.0 if opened else LIKELY_HAN)
        for kind in self._dora:
            if aim.allowed >> kind & 1:  # A lone one may have to go.
                count = trial.count(kind)
                han += count if count != 1 else 0.7 if kind < 27 else 0.25
        claimed = self._between(han, 30 if opened else 40, False, not opened)
        drawn = self._between(han if opened else han + 1, 30, True, not opened)
        return 1.0 if yaku else 0.0, Price(claimed, drawn)

    def _between(self, han: float, fu: int, self_drawn: bool, declared: bool) -> float:
        whole = int(han)
        low = self._worth(whole, fu, self_drawn, declared)
        return low + (han - whole) * (self._worth(whole + 1, fu, self_drawn, declared) - low)

    def is_worth_opening(self, trial: Trial, aim: Aim) -> bool:
        if self.values[aim.code][1]:
            return True
        return not aim.code and (self._is_late or self.honour_value(trial) > 0)


class ChinesePrices(Prices):
    def __init__(self, view: View, placing: Placing, variant: Chinese) -> None:
        super().__init__(view, placing)
        self._variant = variant
        self._situations = [
            Situation(self_drawn, view.seat_wind, view.round_wind, flowers=view.me.flowers)
            for self_drawn in (False, True)
        ]
        self._scores = _scores_under(variant, self._situations[0])
        self._flowers = variant.flower_value(view)
        self._concealed = variant.pattern_values.get("concealed_hand", 0)
        self._minimum = variant.minimum
        self._was_open = not view.holding.is_closed
        self._best = max([1, *variant.pattern_values.values()])
        self.effort = 3
        self.furthest = 8 if variant.minimum else 3
        self.chi_claims, self.overlap = 1.55, 0.42

    def of_wait(self, trial: Trial, kind: int, declared: bool) -> Price:
        key = trial.key + SALTS[WINNING + kind]
        bases = self._scores.get(key)
        if bases is None:
            holding = trial.holding()
            found = [self._variant.base(holding, KINDS[kind], one) for one in self._situations]
            bases = [-1 if base is None else base for base in found]
            _remember(self._scores, key, bases)
        claimed = self.placing.own_win(bases[0], False) if bases[0] >= 0 else NO_WIN
        return Price(claimed, self.placing.own_win(bases[1], True) if bases[1] >= 0 else NO_WIN)

    def of_aim(self, trial: Trial, aim: Aim, opened: bool) -> tuple[float, Price]:
        value = self._sure(trial, aim) + (0 if opened else self._concealed)
        short = max(0, self._minimum - value) / (MADE_UP * max(1, self._minimum))
        enough = exp(-short * short)
        base = min(self._best, max(value + self._minimum // 4, self._minimum, 1))
        drawn = self.placing.own_win(min(self._best, base + 1), True)
        return enough, Price(self.placing.own_win(base, False), drawn)

    def is_worth_opening(self, trial: Trial, aim: Aim) -> bool:
        return self._was_open or 3 * self._sure(trial, aim) >= self._minimum

    def _sure(self, trial: Trial, aim: Aim) -> int:
        honours = sum(
            value
            for kind, value in self.honours
            if trial.count(kind) >= 3 and aim.allowed >> kind & 1
        )
        return self.values[aim.code][1] + honours + self._flowers


def prices_for(view: View, placing: Placing) -> Prices:
    variant = view.variant
    if isinstance(variant, Riichi):
        return RiichiPrices(view, placing, variant)
    assert isinstance(variant, Chinese)
    return ChinesePrices(view, placing, variant)
