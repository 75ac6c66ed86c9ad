"""Finished games, from a table here or from a file."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from eastwind.server.core.dependencies import Player, StoredId, count_opening, set_cookie
from eastwind.server.core.limits import LARGEST_RECORD
from eastwind.server.core.middleware import read_large_body
from eastwind.server.core.responses import RawJSON
from eastwind.server.replays import presenters
from eastwind.server.replays.figures import figures
from eastwind.server.replays.finished import TheFinishedGames
from eastwind.server.replays.schemas import Frame, GameStats, PlayOn, Replay
from eastwind.server.tables.presenters.listing import table_info
from eastwind.server.tables.registry import TheTables
from eastwind.server.tables.schemas.listing import TableInfo

MOST_STATS = 200
FILE_AS_BODY = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}

router = APIRouter()

Seat = Annotated[int, Path(ge=0, le=3)]


@router.post("/api/replays", status_code=201, openapi_extra={"requestBody": FILE_AS_BODY})
async def import_record(
    request: Request, games: TheFinishedGames, preset: str | None = None
) -> Replay:
    """The body is a record in any format. `preset` takes the place of its own rules."""
    count_opening(request)
    return await games.take_in(await read_large_body(request, LARGEST_RECORD), preset)


@router.get("/api/replays/{game_id}")
async def read_replay(
    game_id: StoredId, registry: TheTables, games: TheFinishedGames, player: Player
) -> Replay:
    table = await registry.store.table(game_id)
    own_seat = table.seat_of(player) if table else None
    outline = partial(presenters.outline, game_id=game_id, own_seat=own_seat)
    return await games.on_record(game_id, outline)


@router.get("/api/replays/{game_id}/seats/{seat}/hands/{hand}", response_model=list[Frame])
async def read_hand(game_id: StoredId, seat: Seat, hand: int, games: TheFinishedGames) -> Response:
    stored = await games.hand(game_id, hand)
    frames = await games.run(presenters.frames, stored.text, game_id, 0, seat, stored.start)
    return RawJSON(frames)


@router.post("/api/replays/{game_id}/tables", status_code=201)
async def play_on(
    game_id: StoredId,
    wanted: PlayOn,
    registry: TheTables,
    games: TheFinishedGames,
    request: Request,
    response: Response,
) -> TableInfo:
    count_opening(request)
    rules, events = await games.on_record(game_id, partial(presenters.fork_of, at=wanted.at))
    await games.check_seen(game_id, wanted.seat)
    player = await set_cookie(request, response)
    level = registry.services.roster.opponent(rules, wanted.level, wanted.bot)
    return table_info(await registry.play_on(rules, events, player, wanted.seat, level))


@router.get("/api/figures", response_model=list[GameStats])
async def list_my_stats(registry: TheTables, games: TheFinishedGames, player: Player) -> Response:
    """Of this browser's latest games, the oldest first. Only the player's own play counts."""
    found = await registry.store.tables_of(player, MOST_STATS, counted=True) if player else []
    if not (player and found):
        return RawJSON("[]")
    return RawJSON(await games.run(figures, player, found[::-1], await games.game_stats(found)))
