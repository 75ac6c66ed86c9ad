"""What one move leaves a hand: the hard player's figures, and what can be counted."""

from functools import cached_property
from typing import NamedTuple

from eastwind.analysis.aims import honour_codes, values_in
from eastwind.analysis.nearest import Near, nearest_patterns
from eastwind.analysis.unseen import Unseen
from eastwind.bots.hard import Candidate, Evaluation, Exposure
from eastwind.coach.costs import Cost, DiscardCosts, MeldCosts
from eastwind.coach.needs import is_begun, large_value, needs_a_pattern
from eastwind.coach.reasons.explanation import Figures
from eastwind.coach.status import after_discarding, after_kita
from eastwind.coach.useful import live_options, useful_kinds
from eastwind.coach.waits import Wait, waits_of
from eastwind.game.action import CALLS, DISCARDS, OWN_KANS, Action, ActionKind
from eastwind.game.events import Discarded, Drew, Melded
from eastwind.game.moves import meld_made_by
from eastwind.game.score import Part, Score
from eastwind.game.view import SeatView
from eastwind.shapes import tiles_in
from eastwind.shapes.kinds import ALL_KINDS
from eastwind.tiles import Tile

MELDS = CALLS | OWN_KANS
A_CHANCE = 0.01
"""Below this a hand is not winning, and its average win means nothing."""
FURTHEST = 4
"""A pattern that lacks more tiles than this is hardly in play, unless the hand needs it."""
NO_PLAN = 6
"""Nor is one that lacks more than this, even then."""
WORTH_A_DETOUR = 2
"""How many more tiles than the quickest hand a pattern may take, if the hand can win without."""
OFTEN = 0.25
"""No hand wins this often by a pattern that is hardly in play."""
PAIRS = {"chiitoitsu", "seven_pairs"}


class Plan(NamedTuple):
    """The nearest ways to one pattern."""

    part: Part
    distance: int
    ways: list[Near]

    @property
    def has_given_sets(self) -> bool:
        return any(way.aim.has_given_sets for way in self.ways)

    @property
    def is_of_pairs(self) -> bool:
        return self.part.code in PAIRS

    @property
    def effort(self) -> int:
        """A shape that cannot be called for is further off than it looks."""
        return self.distance + all(way.aim.calls == "nothing" for way in self.ways)

    @property
    def is_of_sets(self) -> bool:
        return any(way.aim.calls != "nothing" or way.aim.has_given_sets for way in self.ways)

    @property
    def is_of_triplets(self) -> bool:
        return all(way.aim.calls == "pon" and not way.aim.has_given_sets for way in self.ways)

    @property
    def is_of_runs(self) -> bool:
        return any(way.aim.calls == "chi" for way in self.ways)

    @property
    def is_plain_to_see(self) -> bool:
        """It is near, or it shows from afar in the kinds that a hand keeps, as a flush does."""
        aims = (way.aim for way in self.ways)
        by_kinds = any(aim.allowed != ALL_KINDS or aim.calls == "nothing" for aim in aims)
        return by_kinds or self.distance <= FURTHEST

    def allows(self, tile: Tile) -> bool:
        return any(way.aim.allowed >> tile.kind & 1 for way in self.ways)


class Move:
    def __init__(
        self, view: SeatView, evaluation: Evaluation, candidate: Candidate, unseen: Unseen
    ) -> None:
        self.view = view
        self.unseen = unseen
        self._evaluation = evaluation
        self.candidate = candidate = evaluation.searched(candidate)
        self.action, self.discard = candidate.action, candidate.discard
        self.value, self.risk = candidate.value, candidate.risk
        self.kind = self.action.kind
        self.is_meld = self.kind in MELDS

    @cached_property
    def figures(self) -> Figures:
        forecast = self._evaluation.forecast(self.candidate)
        is_given_up = forecast.win < A_CHANCE and (self.candidate.folds or self.winning > 0)
        return Figures(self.action, self.discard, self.risk, forecast, is_given_up)

    @property
    def win(self) -> float:
        return self.figures.forecast.win

    @property
    def worth(self) -> float:
        return self.figures.forecast.win_points

    @property
    def deal_in(self) -> float:
        return max(self.figures.forecast.deal_in, self.risk)

    @cached_property
    def exposures(self) -> list[Exposure]:
        return self._evaluation.exposures(self.candidate)

    @cached_property
    def melded(self) -> SeatView:
        """With any set laid down, before the discard."""
        if not self.is_meld:
            return self.view
        return self.view.after(Melded(self.view.seat, meld_made_by(self.view, self.action)))

    @cached_property
    def after(self) -> SeatView:
        if self.kind in DISCARDS:
            return after_discarding(self.view, self.action)
        if self.kind is ActionKind.KITA:
            return after_kita(self.view)
        if self.discard:
            return after_discarding(self.melded, Action(ActionKind.DISCARD, self.discard))
        return self.melded

    @cached_property
    def meld_costs(self) -> MeldCosts:
        return MeldCosts(self.view, self.melded)

    @cached_property
    def costs(self) -> list[Cost]:
        """All that the previews of the move, and of the discard after it, warn of."""
        costs = list(self.meld_costs) if self.is_meld else []
        if tile := self.action.tile if self.kind is ActionKind.KITA else self.discard:
            costs += DiscardCosts(self.melded).of(tile, self.shanten)
        return costs

    @property
    def shanten(self) -> int:
        return self.after.holding.shanten()

    @cached_property
    def useful_kinds(self) -> int:
        return useful_kinds(self.after.holding, self.unseen) & self.unseen.kinds

    @cached_property
    def useful(self) -> int:
        """The unseen tiles that bring the hand nearer, or complete it."""
        return self.unseen.among(self.useful_kinds)

    @cached_property
    def live_waits(self) -> list[Wait]:
        return [wait for wait in waits_of(self.after) if wait.unseen]

    @cached_property
    def is_furiten(self) -> bool:
        return not self.shanten and bool(self.after.variant.ron_restriction(self.after))

    @cached_property
    def winning(self) -> int:
        """The unseen tiles that win in some way."""
        return _winning(self.live_waits)

    @cached_property
    def on_a_discard(self) -> int:
        """Those that win when another player throws them."""
        claimed = [wait.unseen for wait in self.live_waits if isinstance(wait.claimed, Score)]
        return 0 if self.is_furiten else sum(claimed)

    @cached_property
    def claimed_wins(self) -> list[Score]:
        """What each live wait scores on a discard, the least first."""
        wins = [wait.claimed for wait in self.live_waits if isinstance(wait.claimed, Score)]
        return sorted(wins, key=lambda score: score.points)

    @cached_property
    def dora(self) -> int:
        return sum(map(self.dora_on, self.after.holding.all_tiles))

    def dora_on(self, tile: Tile) -> int:
        named = self.view.variant.bonus_tiles(self.view.public.indicators)
        return named.count(tile.plain) + tile.is_red

    def triplet_value(self, tile: Tile) -> int:
        """What three of an honour would add to a win."""
        values = values_in(self.view.variant)
        return sum(values[code][1] for one, code in honour_codes(self.view) if one is tile)

    @cached_property
    def plans(self) -> dict[str, Plan]:
        """By the patterns' codes, nearest first. A declared hand has only those it waits for."""
        found = _plans(self.after, self.unseen).items()
        return {code: it for code, it in found if it.distance <= 1 or not self.after.me.riichi}

    @cached_property
    def plans_at_best(self) -> dict[str, Plan]:
        """A call is not blamed for a pattern that another discard after it would keep."""
        return self.plans_before if self.is_meld and self.discard else self.plans

    @cached_property
    def plans_before(self) -> dict[str, Plan]:
        return _plans(self.melded, self.unseen)

    def keeps(self, plan: Plan) -> bool:
        """The pattern is as near as it was before the discard."""
        return self.plans_before[plan.part.code].distance == plan.distance

    def useful_for(self, *plans: Plan) -> int:
        """The unseen tiles that bring one of the patterns nearer."""
        kinds = 0
        for near in (near for plan in plans for near in plan.ways):
            kinds |= near.aim.useful(self.after.holding.tile_counts.copy())
        return self.unseen.among(kinds)

    @cached_property
    def large_plans(self) -> list[Plan]:
        """Those that go most of the way to any minimum, nearest first."""
        least = large_value(self.view.variant)
        live = (it for it in self.plans.values() if not self._leads_nowhere(it))
        return [it for it in live if it.part.value >= least and self.is_begun(it)]

    def _leads_nowhere(self, plan: Plan) -> bool:
        """It is near enough to be counted out, and its waits are dead or fall short."""
        if plan.distance == 2 and self.shanten == 1 and self.needs_a_pattern:
            return not self.good_draws
        return plan.distance <= 1 and not self.winning

    @cached_property
    def nearest_plans(self) -> list[Plan]:
        return [it for it in self.large_plans if it.distance == self.large_plans[0].distance]

    @cached_property
    def good_draws(self) -> int:
        """The unseen tiles that make the hand ready for a wait that can win."""
        if self.shanten != 1:
            return 0
        return sum(copies for copies, width in self.next_steps if width)

    @cached_property
    def needs_a_pattern(self) -> bool:
        """It has nothing yet with which to win."""
        if not needs_a_pattern(self.after):
            return False
        return bool(self.view.variant.minimum) or not any(map(self.holds, self.plans.values()))

    def holds(self, plan: Plan) -> bool:
        """The pattern's own sets are complete."""
        tile_counts = self.after.holding.tile_counts
        return any(way.aim.has_given_sets and not way.aim.named(tile_counts) for way in plan.ways)

    @cached_property
    def aim(self) -> Plan | None:
        """The pattern that it plays for, if the hand is near enough for that to be said."""
        plan = self._only_shape() or self.plans.get(self.candidate.aim)
        if self.needs_a_pattern and (plan or not self.shanten):
            nearer = (it for it in self.large_plans if plan is None or _outdoes(it, plan))
            plan = next((it for it in nearer if it.distance > 1 and self.keeps(it)), plan)
        if plan is None or self.winning or not self.is_begun(plan) or self.gives_up(plan):
            return None
        if self._leads_nowhere(plan) or not self.is_within_reach(plan):
            return None
        is_flush = not plan.has_given_sets and plan.part.value > 1
        detour = plan.distance - self.shanten - 1
        most = WORTH_A_DETOUR + is_flush if plan.part.value > 1 and not plan.is_of_pairs else 1
        is_near = detour < most and plan.distance <= FURTHEST + is_flush
        # A hand that wins so often from so far has a quicker way, such as small patterns.
        has_another_way = plan.distance > FURTHEST and detour > 1 and self.win >= OFTEN
        is_in_sight = plan.distance < NO_PLAN + plan.is_plain_to_see and not has_another_way
        return plan if is_near or (self.needs_a_pattern and is_in_sight) else None

    def _only_shape(self) -> Plan | None:
        """Seven pairs or Thirteen Orphans, if it is the one quickest way and nothing is needed."""
        if self.needs_a_pattern or self.shanten >= FURTHEST:
            return None
        near = (it for it in self.plans.values() if it.distance == self.shanten + 1)
        shapes = (
            it for it in near if not it.is_of_sets and it.effort <= FURTHEST + (not it.is_of_pairs)
        )
        return next((it for it in shapes if self.useful_for(it) == self.useful), None)

    def is_within_reach(self, plan: Plan) -> bool:
        """A hand that has a quicker way to win does not go far for a few given tiles."""
        detour = plan.distance - self.shanten - 1
        is_loose = not plan.has_given_sets
        if self.needs_a_pattern:
            return not self.good_draws or plan.distance < FURTHEST + is_loose
        return is_loose or not detour or (plan.part.value > 1 and plan.distance < FURTHEST)

    def gives_up(self, plan: Plan) -> bool:
        return any(cost.pattern and cost.pattern.code == plan.part.code for cost in self.costs)

    def is_begun(self, plan: Plan) -> bool:
        """It has a start on the pattern, and that goes a good way toward any minimum."""
        if plan.is_of_pairs and plan.effort > FURTHEST + (plan.part.code == self.candidate.aim):
            return False
        has_a_start = any(is_begun(way, self.after.holding) for way in plan.ways)
        return has_a_start and 2 * plan.part.value >= large_value(self.view.variant)

    @cached_property
    def next_steps(self) -> list[tuple[int, int]]:
        """For each useful kind, its copies, and the useful tiles after the best discard.

        Once the hand is ready, only tiles that can win are counted.
        """
        after, steps = self.after, []
        for tile in tiles_in(self.useful_kinds):
            options = live_options(after.holding.plus(tile), self.unseen)
            best = (one for one in options if one.shanten == options[0].shanten)
            width = max(one.unseen - (tile in one.useful) for one in best)
            if self.shanten == 1 and self.needs_a_pattern:
                drawn = after.after(Drew(after.seat, tile))
                ready = [Discarded(after.seat, o.tile) for o in options if not o.shanten]
                width = max((_winning(waits_of(drawn.after(one))) for one in ready), default=0)
            steps.append((self.unseen[tile.kind], width))
        return steps


def _outdoes(plan: Plan, aim: Plan) -> bool:
    """A player would think of this pattern first, though the hard player rates the aim higher."""
    is_far = aim.distance > min(FURTHEST + 1, plan.distance + 1)
    is_as_good = is_far or 2 * plan.part.value > aim.part.value
    return plan.distance < aim.distance and plan.effort < aim.effort and is_as_good


def _plans(view: SeatView, unseen: Unseen) -> dict[str, Plan]:
    plans: dict[str, Plan] = {}
    for near in nearest_patterns(view, unseen) if view.variant.has_patterns else ():
        plan = plans.setdefault(near.part.code, Plan(near.part, near.distance, []))
        if near.distance == plan.distance:
            plan.ways.append(near)
    return plans


def _winning(waits: list[Wait]) -> int:
    return sum(
        wait.unseen
        for wait in waits
        if isinstance(wait.drawn, Score) or isinstance(wait.claimed, Score)
    )
