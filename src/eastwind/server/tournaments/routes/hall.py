"""The tournament as a whole."""

import time
from collections import OrderedDict
from dataclasses import replace
from functools import partial

import msgspec
from fastapi import APIRouter, Response

from eastwind.i18n import current_locale
from eastwind.server.clubs.access import TheDatabase, TheOrganiser, TheVisitor
from eastwind.server.clubs.log import Log, change
from eastwind.server.clubs.schemas import Made
from eastwind.server.clubs.workbook import workbook_response
from eastwind.server.core.dependencies import TheWorkers
from eastwind.server.core.responses import RawJSON
from eastwind.server.tournaments.edits import codes, running
from eastwind.server.tournaments.edits.dispatch import make_edit
from eastwind.server.tournaments.presenters.hall import hall_json
from eastwind.server.tournaments.presenters.workbook import results_workbook
from eastwind.server.tournaments.schemas.answers import HallNews
from eastwind.server.tournaments.schemas.requests import KnownCodes, NewTournament, TournamentChange
from eastwind.server.tournaments.store import Tournament

TOURNAMENT = "/tournaments/{competition_id}"
VIEWS_KEPT = 32

router = APIRouter()

_views = OrderedDict[tuple[str, str], tuple[int, msgspec.Raw]]()
"""The latest, by tournament and locale. After each change a hall full of phones asks for one."""


@router.post("/clubs/{club_id}/tournaments", status_code=201)
async def start_tournament(
    club_id: str, wanted: NewTournament, author: TheOrganiser, database: TheDatabase
) -> Made:
    return Made(id=await change(database, author, lambda log: running.create(log, wanted)))


@router.get(TOURNAMENT, response_model=HallNews)
async def read_tournament(
    competition_id: str,
    visitor: TheVisitor,
    database: TheDatabase,
    workers: TheWorkers,
    known: int | None = None,
) -> Response:
    hall, key = None, (competition_id, current_locale())
    if known != visitor.version:
        version, hall = _views.get(key, (None, None))
        if version != visitor.version:
            tournament = await _whole(database, competition_id)
            hall = msgspec.Raw(await workers.run(partial(hall_json, tournament, visitor.club_name)))
            _views[key] = visitor.version, hall
        _views.move_to_end(key)
        if len(_views) > VIEWS_KEPT:
            _views.popitem(last=False)
    news = {
        "now": time.time(),
        "stamp": visitor.version,
        "is_organiser": visitor.is_organiser,
        "member": visitor.member_id,
        "hall": hall,
    }
    return RawJSON(msgspec.json.encode(news))


@router.delete(TOURNAMENT, status_code=204)
async def delete_tournament(
    competition_id: str, author: TheOrganiser, database: TheDatabase
) -> None:
    """Only while it has no finished games."""
    await change(database, author, lambda log: running.delete(log, competition_id))


@router.post(f"{TOURNAMENT}/edits", status_code=204)
async def edit_tournament(
    competition_id: str,
    wanted: TournamentChange,
    author: TheOrganiser,
    database: TheDatabase,
    workers: TheWorkers,
) -> None:
    await make_edit(database, workers, author, competition_id, wanted)


@router.post(f"{TOURNAMENT}/codes")
async def make_table_codes(
    competition_id: str, known: KnownCodes, author: TheOrganiser, database: TheDatabase
) -> list[str]:
    """Each table's `Table-Key`, from table 1."""
    keys: list[str] = []

    def work(log: Log) -> None:
        # They are not returned, because the log stores what a change returns.
        log.competition_id = competition_id
        keys[:] = codes.codes_for(log, Tournament.load(log.db, competition_id), known.keys)

    await change(database, replace(author, request=None), work)
    return keys


@router.get(f"{TOURNAMENT}/xlsx")
async def download_tournament(
    competition_id: str, _: TheVisitor, database: TheDatabase, workers: TheWorkers
) -> Response:
    tournament = await _whole(database, competition_id)
    content = await workers.run(partial(results_workbook, tournament), background=True)
    return workbook_response(tournament.competition.name, content)


async def _whole(database: TheDatabase, competition_id: str) -> Tournament:
    return await database.read(lambda db: Tournament.load(db, competition_id).for_a_worker())
