"""What this browser's mistakes have cost."""

from fastapi import APIRouter, Response

from eastwind.server.core.dependencies import Player
from eastwind.server.core.responses import RawJSON
from eastwind.server.mistakes import presenters
from eastwind.server.mistakes.schemas import MistakeCosts
from eastwind.server.replays.finished import TheFinishedGames
from eastwind.server.replays.routes import MOST_STATS
from eastwind.server.reviews.service import TheReviews
from eastwind.server.tables.registry import TheTables

router = APIRouter()


@router.get("/api/mistakes", response_model=list[MistakeCosts])
async def list_my_mistake_costs(
    registry: TheTables, games: TheFinishedGames, reviews: TheReviews, player: Player
) -> Response:
    """For each kind of game, over the same games as the figures."""
    costs = "[]"
    if player and (tables := await registry.store.tables_of(player, MOST_STATS, counted=True)):
        seats = {it.id: seat for it in tables if (seat := it.seat_of(player)) is not None}
        # Reviews by an older player are left out: a change of judge would look like a trend.
        tallies: presenters.Tallies = {}
        for part in await reviews.store.in_parts(seats):
            tallies |= await games.run(presenters.tally, await reviews.store.todays_hands(part))
        costs = await games.run(presenters.mistake_costs, player, tables, tallies)
    return RawJSON(costs)
