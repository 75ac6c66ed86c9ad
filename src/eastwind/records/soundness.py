"""Whether stored events can be laid out on a table at all. No rule is consulted."""

from eastwind.game.events import Drew, Event, GameEnded, HandEnded, HandStarted, Melded
from eastwind.game.match import SEATS, Payment, Standing
from eastwind.game.state import State
from eastwind.records.record import Record, unusable


def check_sound(record: Record, first_index: int) -> None:
    state = State.opening(record.rules.variant)
    for at, event in enumerate(record.events, first_index):
        check_nothing_hidden(event, at)
        if not (_is_sound(event) and state.take_up(event)):
            raise unusable("unsound", event=at)


def check_nothing_hidden(event: Event, at: int) -> None:
    match event:
        case Drew(tile=None) | HandStarted(wall=None):
            raise unusable("hidden", event=at)


def is_sound_standing(standing: Standing) -> bool:
    return len(standing.scores) == len(SEATS) and tuple(sorted(standing.seats)) == SEATS


def _is_sound(event: Event) -> bool:
    match event:
        case HandStarted():
            return is_sound_standing(event.standing) and len(event.hands) == len(SEATS)
        case Melded(meld=meld):
            named = {meld.called, meld.added} - {None}
            return (
                meld.kind.fits(meld.tiles)
                and named <= set(meld.tiles)
                and (meld.called is not None) == (meld.source is not None) == meld.is_open
                and _are_seats(event.seat, meld.source)
                and meld.source != event.seat
            )
        case HandEnded():
            return _is_sound_result(event)
        case GameEnded():
            placed = tuple(sorted(placing.seat for placing in event.placings))
            return placed == SEATS and are_between_seats(event.payments)
    return _are_seats(getattr(event, "seat", None))


def _is_sound_result(event: HandEnded) -> bool:
    wins = event.outcome.wins
    return (
        len(event.scores) == len(wins)
        and all(score.shares for score in event.scores)
        and all(_are_seats(win.seat, win.source) for win in wins)
        and {win.seat for win in wins} <= {hand.seat for hand in event.shown}
        and is_sound_standing(event.settlement.standing)
        and are_between_seats(event.settlement.payments)
    )


def are_between_seats(payments: tuple[Payment, ...]) -> bool:
    return all(_are_seats(payment.payer, payment.payee) for payment in payments)


def _are_seats(*seats: int | None) -> bool:
    return all(seat is None or seat in SEATS for seat in seats)
