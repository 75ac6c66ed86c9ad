"""A club itself, its log and its ratings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, FastAPI, Path, Query, Request, Response
from pydantic_core import to_json

from eastwind.server.clubs.access import TheDatabase, TheOrganiser, TheResend, TheVisitor
from eastwind.server.clubs.competitions import title
from eastwind.server.clubs.deleting import delete_club, purge
from eastwind.server.clubs.log import Log, change
from eastwind.server.clubs.people import found_club
from eastwind.server.clubs.presenters import club_view, clubs_of
from eastwind.server.clubs.ratings import archive_of, ratings_json
from eastwind.server.clubs.roster import LONGEST_NAME
from eastwind.server.clubs.schemas import (
    ClubListing,
    ClubName,
    ClubView,
    Id,
    LogPage,
    Made,
    NewClub,
    PageNumber,
    RatingTable,
)
from eastwind.server.clubs.sentences import log_page
from eastwind.server.clubs.store import new_id
from eastwind.server.clubs.undo import undo
from eastwind.server.core.dependencies import (
    Player,
    TheWorkers,
    count_opening,
    player_of,
    set_cookie,
)
from eastwind.server.core.responses import RawJSON
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.db.schema.clubs import clubs


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    purging = asyncio.create_task(purge(app.state.db))
    yield
    purging.cancel()


router = APIRouter(prefix="/api/clubs", lifespan=_lifespan)


@router.get("")
async def list_my_clubs(database: TheDatabase, player: Player) -> list[ClubListing]:
    """Those that this player organises, or has claimed a name in."""
    return await database.read(lambda db: clubs_of(db, player)) if player else []


@router.post("", status_code=201)
async def start_club(
    wanted: NewClub, database: TheDatabase, resend: TheResend, request: Request, response: Response
) -> Made:
    name, founder = title(wanted.name), sanitize(wanted.organiser, "name", LONGEST_NAME)
    count_opening(request)
    player = await set_cookie(request, response)
    club_id = player_of(player + resend.key)[:16] if resend else new_id()
    await database.run(lambda db: found_club(db, club_id, name, player, founder))
    return Made(id=club_id)


@router.get("/{club_id}", response_model=ClubView)
async def read_club(club_id: str, visitor: TheVisitor, database: TheDatabase) -> Response:
    return RawJSON(await database.read(lambda db: to_json(club_view(db, visitor))))


@router.put("/{club_id}", status_code=204)
async def rename_club(
    club_id: str, wanted: ClubName, author: TheOrganiser, database: TheDatabase
) -> None:
    name = title(wanted.name)

    def work(log: Log) -> None:
        log.update(clubs, {"id": club_id}, name=name)
        log.say("club.log.renamed", name=name)

    await change(database, author, work)


@router.delete("/{club_id}", status_code=204)
async def close_club(club_id: str, author: TheOrganiser, database: TheDatabase) -> None:
    """With everything in it. This alone cannot be undone."""
    await delete_club(database, author)


@router.get("/{club_id}/log")
async def read_log(
    club_id: str,
    _: TheVisitor,
    database: TheDatabase,
    competition: Annotated[Id | None, Query()] = None,
    page: PageNumber = 0,
) -> LogPage:
    """The newest first."""
    return await database.read(lambda db: log_page(db, club_id, competition, page))


@router.post("/{club_id}/log/{number}/undo", status_code=204)
async def undo_change(
    club_id: str,
    number: Annotated[int, Path(ge=0, lt=2**31)],
    author: TheOrganiser,
    database: TheDatabase,
) -> None:
    await change(database, author, lambda log: undo(log, number))


@router.get("/{club_id}/ratings", response_model=list[RatingTable])
async def read_ratings(
    club_id: str, _: TheVisitor, database: TheDatabase, workers: TheWorkers
) -> Response:
    archive = await database.read(lambda db: archive_of(db, club_id))
    body = await workers.run(partial(ratings_json, archive), background=True)
    return RawJSON(body)
