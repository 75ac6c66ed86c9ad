"""The server's addresses."""

import asyncio
import secrets
import time
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse

from eastwind.records.formats import FORMATS
from eastwind.records.record import Record
from eastwind.rules import presets, ruleset
from eastwind.server.hall import Hall
from eastwind.server.pages.rules import guide, preset_info, table_info
from eastwind.server.protocol import FormatName, Guide, NewTable, PresetInfo, Problem, TableInfo
from eastwind.server.seating import player_of
from eastwind.server.table_socket import serve_seat
from eastwind.words import say

COOKIE = "eastwind_player"
COOKIE_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.
MOST_TABLES_LISTED = 5

router = APIRouter()


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _secret(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(COOKIE) or None


TheHall = Annotated[Hall, Depends(_hall)]
Secret = Annotated[str | None, Depends(_secret)]
WantedFormat = Annotated[FormatName, Query(alias="format")]


@router.get("/healthz")
async def health(hall: TheHall) -> dict[str, str]:
    await hall.store.table("")
    return {"status": "ok"}


@router.get("/api/presets")
async def list_presets() -> list[PresetInfo]:
    return [preset_info(ruleset(name)) for name in presets()]


@router.get("/api/presets/{name}/guide")
async def read_guide(name: str, request: Request) -> Guide:
    """The rules, patterns and terms. Each query parameter is a house rule."""
    return await asyncio.to_thread(guide, ruleset(name, **request.query_params))


@router.get("/api/tables")
async def list_my_tables(hall: TheHall, secret: Secret) -> list[TableInfo]:
    """This browser's newest games that are still in play."""
    found = await hall.store.tables_in_play(player_of(secret), MOST_TABLES_LISTED) if secret else []
    return [table_info(table) for table in found]


@router.post("/api/tables", status_code=201)
async def open_table(
    wanted: NewTable, hall: TheHall, secret: Secret, response: Response
) -> TableInfo:
    rules = ruleset(wanted.preset, **wanted.changes)
    secret = secret or secrets.token_urlsafe()
    table = await hall.open_table(rules, player_of(secret), wanted.level)
    response.set_cookie(COOKIE, secret, max_age=COOKIE_LIFE, httponly=True, samesite="lax")
    return table_info(table)


@router.get("/api/tables/{table_id}/record")
async def download_record(
    table_id: str, hall: TheHall, wanted: WantedFormat = "eastwind"
) -> Response:
    """A finished game as a file."""
    table = await hall.store.table(table_id)
    if table is None:
        return _problem(404, say("record.no_such_table"))
    players = tuple(occupant.name for occupant in table.occupants)
    record = Record(table.rules, players, tuple(await hall.store.events(table_id)))
    if not record.is_over:
        return _problem(409, say("record.not_over"))
    form, day = FORMATS[wanted], time.strftime("%Y-%m-%d", time.gmtime(table.created))
    name = f"eastwind-{day}-{table.rules.name}-{table.id}{form.suffix}"
    return Response(
        await asyncio.to_thread(form.write, record),
        media_type=form.media_type,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _problem(status: int, reason: str) -> JSONResponse:
    return JSONResponse(Problem(reason=reason).model_dump(), status_code=status)


@router.websocket("/api/tables/{table_id}/socket")
async def sit(socket: WebSocket, table_id: str, hall: TheHall, secret: Secret) -> None:
    await serve_seat(socket, hall, table_id, secret and player_of(secret))
