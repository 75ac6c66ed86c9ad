"""One decision: its best move, and the moves that a player would otherwise make."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from eastwind.analysis.danger import threats
from eastwind.analysis.unseen import unseen_by
from eastwind.bots.hard import Candidate, Difference, Evaluation, usual_win
from eastwind.bots.hard.placement import placement_value
from eastwind.coach.reasons import textbook
from eastwind.coach.reasons.margins import (
    A_PUSH,
    is_safer,
    wins_more,
)
from eastwind.coach.reasons.move import MELDS, Move
from eastwind.coach.reasons.shape import is_lone
from eastwind.coach.reasons.threat import threat_to
from eastwind.coach.useful import live_options
from eastwind.game.action import CALLS, DISCARDS, OWN_KANS, PASS, Action, ActionKind
from eastwind.game.events import Melded
from eastwind.game.moves import meld_made_by
from eastwind.game.view import SeatView
from eastwind.shapes.kinds import FIRST_HONOUR
from eastwind.tiles import Tile

CLOSE_IN_WINS = 0.006
CLOSE_IN_PROSPECTS = 0.015
"""Two moves are equal within the larger of these shares: of a usual win, and of playing on."""
SMALL_LOSS = 0.03
"""In usual wins."""
DOUBT = 0.08
"""The share of a hand's prospects by which the hard player's estimates may be out."""
MOST_CHANGES = 3
RUNNERS_UP = 4


class Weighing:
    """For a seat that owes one, other than whether to show a ready hand."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.unseen = unseen_by(view)
        self.usual_win = usual_win(view)
        """What an ordinary win would do for the seat's place now."""
        self.usual_points = placement_value(view.variant, view.public.standing, view.seat).usual_win
        self._evaluation = Evaluation(view)
        self._ways = self._evaluation.every_way()
        self._moves: dict[tuple[Action, Tile | None], Move] = {}
        self.first_choice = self._move(self._ways[0])
        """What the hard player plays."""

    @cached_property
    def best(self) -> Move:
        """The same, unless a move that it is compared with proves better once it is searched."""
        best = self.first_choice
        for _ in range(MOST_CHANGES):
            rival = max(self.alternatives(best), key=lambda one: one.value, default=best)
            if rival.value <= best.value or self.is_close(rival, best):
                break
            best = rival
        return self._least_honour(next(self._by_the_textbook(best), best))

    def _by_the_textbook(self, move: Move) -> Iterator[Move]:
        """The estimates are too rough to give something up, or run a risk, for a small gain."""
        rivals = self.alternatives(move)
        if move.kind is ActionKind.DISCARD and move.costs:
            speeds = _speeds(self.view, self)
            nearer = [way for way in self._discards if speeds[_kind(way)][0] < move.shanten]
            rivals += [self._move(way) for way in (nearer or self._discards)[:RUNNERS_UP]]
        elif move.is_meld and move.costs:
            sequels = [way for way in self._ways if way.action == move.action]
            rivals += [self._move(way) for way in sequels[1:RUNNERS_UP]]
        for rival in rivals:
            if (ties := textbook.allowance(rival, move)) is None:
                continue
            most = max(ties * self._near_tie(move), self.margin(rival, move))
            if textbook.risks_for_nothing(rival, move):  # Nobody deals in on purpose.
                most += max(0.0, self.split(move, rival).placing)
            is_level = move.value - rival.value <= most
            if is_level and all(it.value - rival.value <= most for it in self.alternatives(rival)):
                yield rival

    def _least_honour(self, move: Move) -> Move:
        """The hard player rates lone honours alike."""
        for tile in textbook.worth_less(move):
            for rival in (self._move(way) for way in self._discards if way.discard is tile):
                is_level = move.value - rival.value <= self._near_tie(move) / 2
                if is_level and is_lone(rival) and not rival.costs and not is_safer(move, rival):
                    return rival
        return move

    @property
    def near_tie(self) -> float:
        """A move that loses no more than this is no mistake."""
        return self._near_tie(self.best)

    def _near_tie(self, best: Move) -> float:
        return max(SMALL_LOSS * self.usual_win, DOUBT * abs(best.candidate.prospects))

    def is_close(self, one: Move, other: Move) -> bool:
        return abs(one.value - other.value) <= self.margin(one, other)

    def margin(self, one: Move, other: Move) -> float:
        prospects = max(one.candidate.prospects, other.candidate.prospects)
        return max(CLOSE_IN_WINS * self.usual_win, CLOSE_IN_PROSPECTS * prospects)

    def split(self, one: Move, other: Move) -> Difference:
        return self._evaluation.difference(one.figures.forecast, other.figures.forecast)

    def move(self, action: Action) -> Move:
        """A call comes with the discard that would naturally follow it."""
        return self._natural([way for way in self._ways if way.action == action])

    def value(self, action: Action) -> float:
        """A call is given the benefit of its best discard."""
        first = next(way for way in self._ways if way.action == action)
        return max(self._move(first).value, self.move(action).value)

    def alternatives(self, move: Move) -> list[Move]:
        """What a player would otherwise do, the likeliest first."""
        kind, found = move.kind, []
        if kind is ActionKind.WIN:
            return []
        found += self._first_of({ActionKind.WIN})
        if kind is ActionKind.PASS:
            calls = [way for way in self._ways if way.action.kind in CALLS]
            return found + ([self._natural(calls)] if calls else [])
        if kind in CALLS:
            return [*found, self.move(PASS)]
        if kind not in DISCARDS:
            return found + self._first_of(DISCARDS)
        twins = (way for way in self._discards if way.discard is move.discard)
        twin = [self._move(way) for way in twins if way.action.kind is not kind][:1]
        rival = self._other_discard(move)
        # Beside the choice of riichi, only another wait or a fold is worth a word.
        if rival and (not twin or not rival.shanten or move.risk >= A_PUSH):
            twin.append(rival)
        found += self._first_of({ActionKind.ABORT}) + twin
        return found + self._first_of({ActionKind.KITA}) + self._first_of(OWN_KANS)

    @cached_property
    def least_risk(self) -> float:
        return min((way.risk for way in self._discards), default=0.0)

    def _other_discard(self, move: Move) -> Move | None:
        assert move.discard is not None
        others = [way for way in self._discards if way.discard is not move.discard]
        others = [way for way in others if _kind(way) != move.discard.kind] or others
        if move.kind is ActionKind.RIICHI:  # Another wait would be declared too.
            declared = {way.discard for way in others if way.action.kind is move.kind}
            others = [w for w in others if w.action.kind is move.kind or w.discard not in declared]
        if not others:
            return None
        speeds = _speeds(self.view, self)
        quickest = min(others, key=lambda way: speeds[_kind(way)])
        is_quickest = speeds[move.discard.kind] <= speeds[_kind(quickest)]
        safe = [way for way in others if 3 * way.risk < move.risk]
        if safe and move.risk >= A_PUSH and (is_quickest or quickest.risk <= move.risk):
            is_push = threat_to(move, self._move(safe[0])) is not None
            if is_push or speeds[_kind(safe[0])][0] == move.shanten:
                return self._move(safe[0])
        is_ready = speeds[_kind(quickest)][0] == 0
        riskier = [way for way in others if way.risk >= 2 * move.risk + A_PUSH / 3]
        if is_quickest and speeds[move.discard.kind][0] and riskier and threats(self.view):
            return self._move(min(riskier, key=lambda way: speeds[_kind(way)]))
        # Most players would throw a spare honour before any tile of a suit.
        is_habit = _kind(quickest) >= FIRST_HONOUR > move.discard.kind
        if is_ready or is_habit or not is_quickest:
            return self._move(quickest)
        as_near = (way for way in others if speeds[_kind(way)][0] == move.shanten)
        return self._move(next(as_near, others[0]))

    def _natural(self, ways: list[Candidate]) -> Move:
        """The best of those that leave the hand nearest, unless a slower one wins more often."""
        if not (ways[0].action.kind in MELDS and ways[0].discard) or len(ways) == 1:
            return self._move(ways[0])
        speeds = {}
        for action in {way.action for way in ways if way.discard}:
            melded = self.view.after(Melded(self.view.seat, meld_made_by(self.view, action)))
            speeds[action] = _speeds(melded, self)
        ways = [way for way in ways if way.discard]
        quick = self._move(
            min(ways, key=lambda way: _with_dead_last(speeds[way.action][_kind(way)]))
        )
        first = self._move(ways[0])
        is_better = first.value > quick.value and wins_more(first, quick)
        return first if is_better and self.view.holding.shanten() > 0 else quick

    @cached_property
    def _discards(self) -> list[Candidate]:
        return [way for way in self._ways if way.action.kind in DISCARDS]

    def _first_of(self, kinds: Iterable[ActionKind]) -> list[Move]:
        return [self._move(way) for way in [w for w in self._ways if w.action.kind in kinds][:1]]

    def _move(self, way: Candidate) -> Move:
        key = way.action, way.discard
        if key not in self._moves:
            self._moves[key] = Move(self.view, self._evaluation, way, self.unseen)
        return self._moves[key]


def _with_dead_last(speed: tuple[int, int]) -> tuple[int, bool]:
    return speed[0], not speed[1]


def _kind(way: Candidate) -> int:
    assert way.discard is not None
    return way.discard.kind


def _speeds(view: SeatView, weighing: Weighing) -> dict[int, tuple[int, int]]:
    """For each kind that may be thrown. The least is the quickest."""
    options = live_options(view.holding, weighing.unseen)
    return {option.tile.kind: (option.shanten, -option.unseen) for option in options}
