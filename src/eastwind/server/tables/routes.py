"""Opening, finding and leaving tables, and their sockets."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response, WebSocket

from eastwind.i18n import t
from eastwind.records.formats import FORMATS
from eastwind.rules import ruleset
from eastwind.server.core.dependencies import (
    Player,
    StoredId,
    TheLimiter,
    TheWorkers,
    count_opening,
    set_cookie,
)
from eastwind.server.core.responses import RawJSON
from eastwind.server.tables.exports import LONG_GAME, record_file, wall_proofs
from eastwind.server.tables.presenters.listing import game_line, table_info
from eastwind.server.tables.registry import TableRegistry, TheTables
from eastwind.server.tables.schemas.listing import (
    BotInfo,
    FormatName,
    GameLine,
    NewTable,
    TableInfo,
    WallProof,
)
from eastwind.server.tables.socket import serve_client
from eastwind.server.tables.stored_table import StoredTable

MOST_IN_PLAY = 5
MOST_LISTED = 20
LISTED_SECONDS = 3 * 60 * 60

router = APIRouter()

WantedFormat = Annotated[FormatName, Query(alias="format")]


@router.get("/api/tables")
async def list_my_tables(registry: TheTables, player: Player) -> list[TableInfo]:
    """This browser's newest games that are still in play."""
    found = await registry.store.tables_of(player, MOST_IN_PLAY, in_play=True) if player else []
    return [table_info(table) for table in found]


@router.get("/api/games")
async def list_my_games(
    registry: TheTables, player: Player, before: float | None = None, in_play: bool = False
) -> list[GameLine]:
    """This browser's games, the newest first. For more, ask for those `before` the last."""
    if player is None:
        return []
    store = registry.store
    return [
        game_line(table, player, await store.ending(table))
        if table.finished
        else game_line(table, player, None, await store.latest_hand(table))
        for table in await store.tables_of(player, MOST_LISTED, in_play=in_play, before=before)
    ]


@router.delete("/api/games/{table_id}", status_code=204)
async def leave_game(table_id: StoredId, registry: TheTables, player: Player) -> None:
    """Gives up this browser's part in a game, at any stage. Asking again changes nothing."""
    if (await _table(registry, table_id)).belongs_to(player):
        await registry.leave(table_id, player)
        if (await _table(registry, table_id)).belongs_to(player):
            raise HTTPException(503, t("table.refused.busy"))


@router.get("/api/listed")
async def list_open_tables(registry: TheTables) -> list[GameLine]:
    found = await registry.store.listed_tables(time.time() - LISTED_SECONDS, MOST_LISTED)
    return [game_line(table, None, None) for table in found]


@router.get("/api/bots")
async def list_bots(registry: TheTables) -> list[BotInfo]:
    """The outside bots that can be chosen in the place of a level."""
    return registry.services.roster.listed()


@router.post("/api/tables", status_code=201)
async def open_table(
    wanted: NewTable, registry: TheTables, request: Request, response: Response
) -> TableInfo:
    rules = ruleset(wanted.preset, **wanted.changes)
    count_opening(request)
    player = await set_cookie(request, response)
    return table_info(await registry.open_table(rules, player, wanted))


@router.get("/api/tables/{table_id}/record")
async def download_record(
    table_id: StoredId, registry: TheTables, workers: TheWorkers, wanted: WantedFormat = "eastwind"
) -> Response:
    """A finished game as a file."""
    table = await finished_table(registry, table_id)
    form, day = FORMATS[wanted], time.strftime("%Y-%m-%d", time.gmtime(table.created))
    name = f"eastwind-{day}-{table.rules.name}-{table.id}{form.suffix}"
    lines = await registry.store.event_lines(table_id)
    write = partial(record_file, table, lines, wanted)
    return Response(
        await workers.run(write, background=len(lines) > LONG_GAME),
        media_type=form.media_type,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.get("/api/tables/{table_id}/walls", response_model=list[WallProof])
async def prove_walls(table_id: StoredId, registry: TheTables, workers: TheWorkers) -> Response:
    table = await finished_table(registry, table_id)
    lines = await registry.store.event_lines(table_id)
    prove = partial(wall_proofs, table, lines)
    proofs = await workers.run(prove, background=len(lines) > LONG_GAME)
    return RawJSON(proofs)


async def _table(registry: TableRegistry, table_id: str) -> StoredTable:
    table = await registry.store.table(table_id)
    if table is None:
        raise HTTPException(404, t("record.no_such_table"))
    return table


async def finished_table(registry: TableRegistry, table_id: str) -> StoredTable:
    table = await _table(registry, table_id)
    if not table.finished:
        raise HTTPException(409, t("record.not_over"))
    return table


@router.websocket("/api/tables/{table_id}/socket")
async def sit(
    socket: WebSocket,
    table_id: StoredId,
    registry: TheTables,
    limiter: TheLimiter,
    player: Player,
    page: str | None = None,
    key: str | None = None,
) -> None:
    await serve_client(socket, registry, limiter, table_id, player=player, page=page, key=key)
