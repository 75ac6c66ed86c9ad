"""Causes that lie in how the hand or the game will end."""

from collections.abc import Iterator

from eastwind.bots.hard import Difference
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import A_PUSH, CHANCE, deals_in_less, is_worth_more, wins_more
from eastwind.coach.reasons.move import A_CHANCE, Move
from eastwind.coach.reasons.patterns import larger_aim
from eastwind.game.action import ActionKind
from eastwind.game.match import Ending, Outcome, Win
from eastwind.game.score import Score
from eastwind.game.view import SeatView

LATE_TILES = 20
READIER = 0.03
FAR_READIER = 0.2
SAFER = 0.025
BIGGER = 1.25
A_HOPE = 0.05
DRAWS_A_TILE = 2.5
"""With no more draws than this for each tile that it lacks, a hand is out of reach."""
OUT_OF_SIGHT = 6
"""In usual wins. So large a lead is not at stake."""
LATE_SHARE = 0.4
"""With no more than this share of its deals left, a game is played for places."""


def place_of(view: SeatView) -> int:
    scores = view.public.standing.scores
    return 1 + sum(score > scores[view.seat] for score in scores)


def lead_of(view: SeatView) -> int:
    """Over the next player. It is 0 for the last, and for one who is level with another."""
    scores, own = view.public.standing.scores, view.public.standing.scores[view.seat]
    others = [scores[seat] for seat in view.public.standing.after(view.seat)]
    return min((own - score for score in others if score <= own), default=0)


def lag_of(view: SeatView) -> int:
    """Behind the next player. It is 0 for the first."""
    scores, own = view.public.standing.scores, view.public.standing.scores[view.seat]
    return min((score - own for score in scores if score > own), default=0)


def is_too_late(view: SeatView, lacking: int) -> bool:
    """For a hand that lacks so many tiles."""
    return view.public.tiles_left / view.variant.layout.players <= DRAWS_A_TILE * lacking


def deals_left(view: SeatView) -> int:
    """This one included. A dealer who stays adds more."""
    standing = view.public.standing
    deals = max(1, view.variant.deals - standing.deal)
    return deals if standing.hands_left is None else max(1, min(deals, standing.hands_left))


def ready_payment(move: Move, other: Move) -> Iterator[Cause]:
    readier = move.figures.forecast.ready - other.figures.forecast.ready
    is_plain = readier >= FAR_READIER or (not move.shanten and other.shanten and not move.winning)
    is_late = move.view.public.tiles_left <= LATE_TILES * (2 if is_plain else 1)
    if is_late and readier >= READIER:
        yield Cause(Kind.READY_PAYMENT)


def _is_late(view: SeatView) -> bool:
    return deals_left(view) <= max(1, LATE_SHARE * view.variant.deals)


def _is_played_for_places(view: SeatView, usual_win: float) -> bool:
    """Early in an even game the place is no reason that a player could use."""
    return _is_late(view) or max(lead_of(view), lag_of(view)) >= 3 * usual_win


def deciding_gap(move: Move, other: Move, split: Difference, usual_win: float) -> int:
    """The lead that the move protects, or below 0 the lag that it may close, if that decides."""
    parts = split.speed, split.value, split.danger, split.ready
    decides = sum(parts) <= 0 or split.placing >= max(parts)
    if ActionKind.ABORT in (move.kind, other.kind):
        return 0
    if not (decides and _is_played_for_places(move.view, usual_win)):
        return 0
    lead, lag = lead_of(move.view), lag_of(move.view)
    is_readier = move.figures.forecast.ready - other.figures.forecast.ready >= READIER
    is_larger = move.worth > other.worth and split.value == max(parts)
    is_likelier = wins_more(move, other) and move.win >= BIGGER * other.win
    is_better = is_larger or is_worth_more(move, other) or is_likelier or is_readier
    is_in_reach = sum(parts) <= 0 or lag <= 2 * move.worth * deals_left(move.view)
    # With more deals to come, a player would not see being behind as a reason for a small win.
    is_in_reach &= deals_left(move.view) == 1 or move.worth > other.worth
    if lag and is_better and split.danger < max(parts):
        return -lag if is_in_reach else 0
    if sum(parts) > 0 and lead > OUT_OF_SIGHT * usual_win:
        return 0
    return lead if deals_in_less(move, other) or (wins_more(move, other) and not lag) else 0


def placing(move: Move, other: Move, usual_win: float) -> Iterator[Cause]:
    view = move.view
    if not _is_played_for_places(view, usual_win):
        return
    lead, lag, is_late = lead_of(view), lag_of(view), _is_late(view)
    # A dealer who wins deals again, and so can close a gap in steps.
    stays = view.variant.has_riichi and view.seat == view.public.standing.dealer
    is_bigger = move.worth >= BIGGER * other.worth and move.win >= A_HOPE and not stays
    is_pressing = deals_left(view) <= 2 or lag >= 3 * usual_win
    if (
        lag
        and is_pressing
        and is_worth_more(move, other)
        and is_bigger
        and move.win < 2 * other.win
    ):
        yield Cause(Kind.PLACE_SIZE, lag)
    # A long shot has no average win to quote.
    is_better = move.win > other.win or move.worth >= BIGGER * other.worth
    is_long_shot = is_better and not stays and move.win < A_HOPE and move.worth >= lag / 2
    if lag and is_late and is_long_shot and (aim := larger_aim(move, other)):
        yield Cause(Kind.PLACE_SIZE, lag, pattern=aim.part)
    # The place can only tip a balance, so the other move must have something for it too.
    if lead and other.deal_in - move.deal_in >= max(SAFER, move.win - other.win):
        yield Cause(Kind.PLACE_SAFETY, lead)
    yield from little_to_lose(move, other) if is_late else ()
    is_enough = lag <= deals_left(view) * move.worth  # Otherwise size does count.
    is_smaller = is_worth_more(other, move) and not (move.winning and other.winning)
    if wins_more(move, other) and is_smaller and (lag or lead) and is_enough:
        yield Cause(Kind.PLACE_SPEED_BEHIND if lag else Kind.PLACE_SPEED_AHEAD, lag or lead)


def little_to_lose(move: Move, other: Move) -> Iterator[Cause]:
    is_last = place_of(move.view) == move.view.variant.layout.players
    is_push = move.discard and move.risk >= other.risk + A_PUSH
    if is_last and is_push and move.win >= max(A_CHANCE, other.win - CHANCE):
        yield Cause(Kind.PLACE_LAST, lag_of(move.view))


def closing_the_gap(move: Move) -> Iterator[Cause]:
    """For when the place decides, and nothing in the tiles shows how."""
    if deals_left(move.view) == 1 and (lag := lag_of(move.view)) and move.win >= A_CHANCE:
        yield Cause(Kind.PLACE_GAP, lag)


def ready_for_little(move: Move, other: Move) -> Iterator[Cause]:
    if other.winning and move.win >= A_HOPE:
        most = max(win.points for win in (*_drawn_wins(other), *other.claimed_wins))
        yield from [Cause(Kind.READY_FOR_LITTLE, most)] if move.worth >= BIGGER * most else []


def _drawn_wins(move: Move) -> list[Score]:
    return [wait.drawn for wait in move.live_waits if isinstance(wait.drawn, Score)]


def win_is_no_use(move: Move, other: Move) -> Iterator[Cause]:
    """The hard player would give that ready hand up, so its chance to win must not be quoted."""
    if not other.winning or other.win >= A_CHANCE or (move.winning and move.win <= other.win):
        return
    view, scores = move.view, move.view.public.standing.scores
    lag = sorted(scores)[1] - scores[view.seat]
    if (
        deals_left(view) == 1
        and lag > 0
        and stays_last(view, _drawn_wins(other), other.claimed_wins)
    ):
        yield Cause(Kind.WIN_IS_NO_USE, lag)
    else:
        yield from ready_for_little(move, other)


def stays_last(view: SeatView, drawn: list[Score], claimed: list[Score]) -> bool:
    """Whoever pays. A direct hit closes twice its points, and stakes on the table add to it."""
    standing = view.public.standing
    wins = [Win(view.seat, None, score.base) for score in drawn]
    wins += [Win(view.seat, seat, s.base) for s in claimed for seat in standing.after(view.seat)]
    settled = (view.variant.settle(standing, Outcome(Ending.WIN, (win,))) for win in wins)
    return all(one.standing.scores[view.seat] < sorted(one.standing.scores)[1] for one in settled)


def of_ending_now(move: Move, other: Move) -> Iterator[Cause]:
    """One of the moves is a win or an abort."""
    if move.kind is ActionKind.WIN:
        yield Cause(Kind.TAKE_WIN)
    elif move.kind is ActionKind.ABORT:
        yield Cause(Kind.NEW_DEAL)
    elif other.kind is ActionKind.ABORT:
        yield Cause(Kind.PLAY_ON)
    elif (place := _place_after_winning(move.view)) > 1:
        yield Cause(Kind.WIN_ENDS_GAME, place)
    elif is_worth_more(move, other):
        near = [plan.part for plan in move.plans.values() if plan.distance == 2]
        best = max(near, key=lambda part: part.value, default=None)
        score = move.view.variant.score_win(move.view)
        is_larger = best and isinstance(score, Score) and best.value > score.parts[0].value
        yield Cause(Kind.WIN_TOO_SMALL, pattern=best if is_larger else None)


def _place_after_winning(view: SeatView) -> int:
    """0 if the game would go on."""
    variant, score = view.variant, view.variant.score_win(view)
    assert isinstance(score, Score)
    win = Win(view.seat, None if view.my_turn else view.public.turn, score.base)
    settled = variant.settle(view.public.standing, Outcome(Ending.WIN, (win,)))
    if settled.game_over is None:
        return 0
    placings = variant.conclude(settled.standing).placings
    return next(one.place for one in placings if one.seat == view.seat)
