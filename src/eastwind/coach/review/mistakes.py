"""Whether a move lost enough to be called a mistake, and what to say of it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from typing import Literal

from eastwind.analysis.danger import telling_melds
from eastwind.coach.candidates import same_move
from eastwind.coach.comparison import compare
from eastwind.coach.reasons.endings import deals_left, place_of
from eastwind.coach.reasons.explain import ENDS_THE_HAND, explain
from eastwind.coach.reasons.explanation import FINE, GIVING_UP, Explanation, Kind
from eastwind.coach.reasons.margins import A_PUSH, is_safer
from eastwind.coach.reasons.move import FURTHEST, Move
from eastwind.coach.reasons.patterns import counting_favours, is_remote
from eastwind.coach.reasons.textbook import feeds_a_riichi
from eastwind.coach.reasons.weighing import Weighing
from eastwind.coach.reasons.wording import amount, details, in_words
from eastwind.coach.sentence import Grid, Note
from eastwind.game.action import DISCARDS, OWN_KANS, Action, ActionKind
from eastwind.game.events import Answered, Event, HandEnded, Melded
from eastwind.game.view import SeatView
from eastwind.records.timeline import Decision

Topic = Literal["efficiency", "calls", "riichi", "defence"]

CLEARLY_WIDER = 1.2
FOR_A_DORA = 1.3
"""Players give up a dora for no fewer than this many times the useful tiles."""
FAR_LIKELIER = 1.5
LONG_SHOT = 0.03
"""A hand that wins less often than this has no speed to lose."""
BEYOND_DOUBT = 1.0
"""In usual wins. A smaller loss counts only if the coach can name a cause that would explain it."""
DEBATABLE = {
    *FINE,
    *(Kind.LIKELIER_NEARER, Kind.RICHER_NEARER, Kind.KEEPS_SAFE_TILE, Kind.SHEDS_DORA),
    *(Kind.OUTER_WAIT, Kind.BETTER_PATTERN, Kind.LIKELIER_KEPT, Kind.SAFER),
    *(Kind.STAYS_CLOSED, Kind.STAYS_CONCEALED, Kind.MORE_GOOD_DRAWS, Kind.FREE_KAN),
}
"""Strong players differ over these, so such a loss must be twice a near tie."""
PUSH_OR_FOLD = {
    *GIVING_UP,
    Kind.BIG_HAND,
    Kind.PUSH,
    Kind.PUSH_READY,
    Kind.STAYS_IN,
    Kind.PLACE_SAFETY,
    Kind.PLACE_LAST,
}


@dataclass(frozen=True, slots=True)
class Mistake:
    """It is stored, so a new field needs a default."""

    hand: int
    """From 0."""
    at: int
    """How many of the game's events came before the decision."""
    event: int
    """The index of the event that shows the move, or of the tile that was let go."""
    played: str
    better: str
    loss: float
    cost: str
    """The loss in words."""
    headline: str
    notes: list[Note]
    """On the better move, and then on the one played."""
    costs: dict[str, str | None]
    """For each legal action. None for one that is as good as the best."""
    details: list[Grid] = field(default_factory=list)
    """The figures of both moves."""
    topic: Topic | None = None
    """None in a review from the first release."""


def is_the_coachs(weighing: Weighing, action: Action) -> bool:
    choices = weighing.first_choice.action, weighing.best.action
    return same_move(action) in map(same_move, choices)


def loss_by(weighing: Weighing, action: Action) -> float:
    """Nothing for a move that is about as good as the best, or that the hard player would make."""
    if is_the_coachs(weighing, action):
        return 0.0
    loss = weighing.best.value - weighing.value(action)
    if loss <= weighing.near_tie:
        return 0.0
    best, played = weighing.best, weighing.move(action)
    why = explain(weighing, best, played)
    if _is_debatable(best, why) and loss <= 2 * weighing.near_tie:
        return 0.0
    is_doubtful = _is_in_doubt(best, played, why) or feeds_a_riichi(best)
    # Where a win hardly moves the place, a loss that is a usual win's may still be noise.
    usual_win = max(weighing.usual_win, weighing.usual_points)
    return 0.0 if is_doubtful and loss < BEYOND_DOUBT * usual_win else loss


def _is_debatable(best: Move, why: Explanation) -> bool:
    """Strong players also differ over a call, and over a threat that is only suspected."""
    is_call = best.is_meld and best.shanten > 0
    return why.cause.kind in DEBATABLE or is_call or _is_only_suspected(best, why)


def _is_only_suspected(best: Move, why: Explanation) -> bool:
    threat, telling = why.cause.threat, telling_melds(best.view.variant)
    return threat is not None and not threat.riichi and threat.melds < telling


def _is_in_doubt(best: Move, played: Move, why: Explanation) -> bool:
    """The cause is too slight to bear the estimates out, or a count of the tiles is against it."""
    kind = why.cause.kind
    has_pushed = played.shanten <= 1 and played.shanten < best.shanten and kind is not Kind.BIG_HAND
    if has_pushed and _is_only_suspected(best, why) and best.view.variant.has_riichi:
        return True
    if played.kind in OWN_KANS and played.shanten <= best.shanten and why.cause.own > 2:
        return why.cause.pattern is not None or why.is_slight  # It also brings a draw at once.
    if kind in GIVING_UP:
        is_last = (
            deals_left(best.view) == 1 and place_of(best.view) == best.view.variant.layout.players
        )
        return (is_last and played.shanten <= 1) or not (is_safer(best, played) or played.is_meld)
    is_for_speed = why.part == "speed" or why.split.speed == max(astuple(why.split))
    if kind is Kind.WIN_ENDS_GAME:
        return False
    if played.kind in ENDS_THE_HAND or (is_for_speed and counting_favours(played, best)):
        return True
    is_wider = played.shanten == best.shanten and played.useful >= CLEARLY_WIDER * best.useful
    if is_wider and why.part == "danger" and not why.cause.threat:
        return True
    if why.part == "value" and deals_left(best.view) == place_of(best.view) == 1:
        return True  # A leader in the last deal needs no larger win.
    if why.part == "speed" and best.win < LONG_SHOT:
        return True
    return _is_too_fine(best, played, why)


def _is_too_fine(best: Move, played: Move, why: Explanation) -> bool:
    match kind := why.cause.kind:
        case Kind.FLOATER:
            is_level = best.shanten == played.shanten and best.useful <= played.useful
            return (is_level or best.dora < played.dora) and why.second is None
        case Kind.WIDER if best.dora < played.dora:
            return best.useful < FOR_A_DORA * played.useful
        case Kind.PUSH:
            return best.shanten > 2 or why.is_narrow
        case Kind.BETTER_PATTERN:
            is_level = why.cause.own == why.cause.other and best.win < FAR_LIKELIER * played.win
            return is_level or why.cause.own > FURTHEST
        case Kind.OUTER_WAIT:
            return best.winning < played.winning or best.risk >= played.risk + A_PUSH
        case Kind.STAYS_CLOSED:  # Few would fault a call that gives a yaku, and is as quick.
            return played.meld_costs.held is not None and played.shanten <= best.shanten
        case Kind.SECOND_WAY:
            return is_remote(why.cause.own, best)
        case Kind.RICHER_NEARER | Kind.RICHER_KEPT:
            return why.cause.own >= FURTHEST and played.winning > 0
    return why.is_slight or kind is Kind.STEP_BACK


def mistake_in(weighing: Weighing, decision: Decision, hand: int, event: int) -> Mistake | None:
    view, action = decision.view, decision.played
    if not (loss := loss_by(weighing, action)):
        return None
    best, played = weighing.best, weighing.move(action)
    why = explain(weighing, best, played)
    losses = {str(each): loss_by(weighing, each) for each in view.legal_actions}
    return Mistake(
        hand,
        decision.at,
        event,
        str(action),
        str(best.action),
        round(loss, 2),
        amount(view, loss),
        in_words(view, why),
        compare(best, played, why),
        {each: amount(view, lost) if lost else None for each, lost in losses.items()},
        details(view, why),
        topic_of(view, why),
    )


def topic_of(view: SeatView, why: Explanation) -> Topic:
    kinds = {why.move.action.kind, why.other.action.kind}
    if not kinds <= DISCARDS:
        return "calls"
    declaring: Topic = "riichi" if view.variant.has_riichi else "calls"
    if len(kinds) > 1 and why.move.discard is why.other.discard:
        return declaring
    if why.cause.kind in PUSH_OR_FOLD or why.part == "danger":
        return "defence"
    return declaring if why.cause.kind.startswith(("riichi_", "quiet_")) else "efficiency"


def was_outranked(view: SeatView, claim: Action, events: Sequence[Event], made: Decision) -> bool:
    """Other programs' records leave out a claim that lost, so it reads as a pass."""
    sequel = next((e for e in events[made.at :] if not isinstance(e, Answered)), None)
    if isinstance(sequel, HandEnded) and sequel.outcome.wins:
        order = view.public.standing.after(view.public.turn)
        is_nearer = order.index(view.seat) < order.index(sequel.outcome.wins[0].seat)
        form = view.variant.scoring_form()
        is_paid = is_nearer or (form.most_winners > 1 and form.two_winners)
        return not (claim.kind is ActionKind.WIN and is_paid)
    return isinstance(sequel, Melded) and claim.kind is ActionKind.CHI
