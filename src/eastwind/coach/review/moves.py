"""Goes through a seat's decisions as the hard player would, seeing only what the seat saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from eastwind.bots.hard.placement import Payoff, placement_value
from eastwind.coach.candidates import CandidateMove, same_move, weigh_every_move
from eastwind.coach.review.mistakes import Mistake, mistake_in, was_outranked
from eastwind.game.action import PASS
from eastwind.game.events import Answered, Event
from eastwind.game.public import Phase
from eastwind.records.record import Record
from eastwind.records.timeline import Decision, decisions, hand_spans

Verdict = Literal["best", "close", "mistake", "unknown"]


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """It is stored, so a new field needs a default."""

    hand: int
    """From 0."""
    at: int
    """How many of the game's events came before the decision."""
    event: int
    """The index of the event that shows the move, or of the tile that was let go."""
    played: str
    """The action of one of the candidates."""
    verdict: Verdict
    """`unknown` is for a tile that another player took, when the seat may have claimed it too."""
    place: float
    """The final place that is expected after the move."""
    candidates: list[CandidateMove]
    """The best first."""
    mistake: Mistake | None


def review_moves(record: Record, seat: int, hand: int, since: int = 0) -> list[ReviewedMove]:
    """Decisions that came before `since` events had happened are left out."""
    span = hand_spans(record.events)[hand]
    return [
        _reviewed(decision, hand, record.events)
        for decision in decisions(record.rules.variant, record.events, seat, span)
        if decision.at >= since and decision.view.public.phase is not Phase.SHOWDOWN
    ]


def _reviewed(decision: Decision, hand: int, events: Sequence[Event]) -> ReviewedMove:
    view, action, event = decision.view, decision.played, decision.event
    while action == PASS and isinstance(events[event], Answered):
        event -= 1
    weighing, candidates = weigh_every_move(view)
    played, mistake = same_move(action), None
    verdict: Verdict
    if played == candidates[0].action or weighing.move(action).value >= weighing.best.value:
        verdict = "best"
    elif action == PASS and was_outranked(view, weighing.best.action, events, decision):
        verdict = "unknown"
    elif mistake := mistake_in(weighing, decision, hand, event):
        verdict = "mistake"
    else:
        verdict = "best" if weighing.is_close(weighing.best, weighing.move(action)) else "close"
    forecast = weighing.move(action).figures.forecast
    placement = placement_value(view.variant, view.public.standing, view.seat)
    place = round(placement.expected_place(Payoff(forecast.value, forecast.points)), 3)
    return ReviewedMove(hand, decision.at, event, played, verdict, place, candidates, mistake)
