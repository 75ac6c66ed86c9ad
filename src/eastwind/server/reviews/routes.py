"""The review of one seat in a finished game."""

from fastapi import APIRouter, HTTPException, Response

from eastwind.coach.review.moves import ReviewedMove
from eastwind.i18n import t
from eastwind.server.core.dependencies import StoredId
from eastwind.server.core.responses import RawJSON
from eastwind.server.replays.finished import FinishedGames, TheFinishedGames
from eastwind.server.replays.routes import Seat
from eastwind.server.reviews import presenters
from eastwind.server.reviews.schemas import DecisionDetails, ReviewProgress
from eastwind.server.reviews.service import TheReviews
from eastwind.server.reviews.store import StoredReview

router = APIRouter(prefix="/api/replays/{game_id}/seats/{seat}")


@router.get("/review", response_model=ReviewProgress)
async def read_review(
    game_id: StoredId, seat: Seat, games: TheFinishedGames, reviews: TheReviews
) -> Response | ReviewProgress:
    if found := await reviews.store.review(game_id, seat):
        return await _progress(games, found)
    await games.check_seen(game_id, seat)
    has_any = await reviews.store.has_any(game_id, seat)
    return ReviewProgress(done=0, hands=None, review=None, in_other_locale=has_any)


@router.post("/review", response_model=ReviewProgress)
async def continue_review(
    game_id: StoredId, seat: Seat, games: TheFinishedGames, reviews: TheReviews, redo: bool = False
) -> Response | ReviewProgress:
    """Starts it, unless it is done or under way. Ask again until it has a `review`.

    With `redo`, a review by an older player does not count as done.
    """
    found = await reviews.store.review(game_id, seat)
    if found and redo and found.is_outdated:
        found = None
    if not ((found and found.is_whole) or reviews.is_reviewing(game_id, seat)):
        await games.check_seen(game_id, seat)
        reviews.start(game_id, seat, await games.record(game_id), await games.table(game_id))
    if found:
        return await _progress(games, found)
    return ReviewProgress(done=0, hands=None, review=None)


async def _progress(games: FinishedGames, found: StoredReview) -> Response:
    return RawJSON(await games.run(presenters.progress, found))


@router.get("/review/hands/{hand}", response_model=list[ReviewedMove])
async def read_reviewed_moves(
    game_id: StoredId, seat: Seat, hand: int, reviews: TheReviews
) -> Response:
    moves = await reviews.store.moves(game_id, seat, hand)
    if not moves:
        raise HTTPException(404, t("review.not_yet"))
    return RawJSON(moves)


@router.get("/decisions/{at}")
async def read_decision(
    game_id: StoredId, seat: Seat, at: int, games: TheFinishedGames, move: str | None = None
) -> DecisionDetails:
    """The reasons and the reading of the opponents, by today's player.

    `move` is set against the best one, in place of the move that was played.
    """
    hand = await games.hand_at(game_id, at)
    return await games.run(presenters.details, hand.text, seat, at - hand.start, move)
