"""One table's score sheet. Its printed code changes it in the round in play, and no more."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException
from sqlalchemy import Connection

from eastwind.i18n import t
from eastwind.server.clubs.access import TheDatabase, TheResend, TheVisitor
from eastwind.server.clubs.log import Author, Log, Resend, change, person
from eastwind.server.core.dependencies import TheWorkers
from eastwind.server.keeper.schemas.answers import EntryLine
from eastwind.server.keeper.schemas.requests import Change, RecordEntry
from eastwind.server.tournaments.edits.codes import table_opened_by
from eastwind.server.tournaments.edits.hands import book
from eastwind.server.tournaments.edits.results import type_scores
from eastwind.server.tournaments.presenters.table import preview_line, sheet_view
from eastwind.server.tournaments.schemas.answers import HallSheet
from eastwind.server.tournaments.schemas.requests import TableScores
from eastwind.server.tournaments.sheet import Sheet
from eastwind.server.tournaments.store import SeatedTable, Tournament

router = APIRouter(prefix="/tournaments/{competition_id}/rounds/{round_number}/tables/{number}")


@dataclass(frozen=True, slots=True)
class Caller:
    competition_id: str
    round_number: int
    number: int
    visitor: TheVisitor
    database: TheDatabase
    workers: TheWorkers
    key: Annotated[str, Header(alias="Table-Key")] = ""

    def find(self, db: Connection) -> tuple[Tournament, SeatedTable]:
        tournament = Tournament.load(db, self.competition_id)
        table = tournament.table(self.round_number, self.number)
        return tournament.at_table(table), table

    def stranger(self, db: Connection) -> str | None:
        """Why they may not change this table in any round."""
        if self.visitor.is_organiser:
            return None
        if table_opened_by(db, self.competition_id, self.key) == self.number:
            return None
        return t("tournament.locked.wrong_code" if self.key else "tournament.locked.no_code")

    def locked(self, tournament: Tournament, table: SeatedTable) -> str | None:
        """Why they may not change it now."""
        if table.round > tournament.started:
            return t("tournament.refused.not_started", round=table.round)
        if self.visitor.is_organiser:
            return None
        if why := self.stranger(tournament.db):
            return why
        if table.round < tournament.started or tournament.competition.finished:
            return t("tournament.locked.past")
        typed = Sheet.parse(table.sheet).typed
        return t("tournament.locked.by_organiser") if typed and typed.by == "organiser" else None

    def open(self, log: Log) -> tuple[Tournament, SeatedTable]:
        """For a change."""
        log.competition_id = self.competition_id
        tournament, table = self.find(log.db)
        if why := self.locked(tournament, table):
            raise HTTPException(403, why)
        return tournament, table

    def author(self, resend: Resend | None = None) -> Author:
        who = self.visitor
        if who.organiser_id is None:
            return Author(
                who.club_id, {"t": "tournament.table", "number": self.number}, None, resend
            )
        name = person(who.organiser_id, who.organiser_name)
        return Author(who.club_id, name, who.organiser_id, resend)

    async def look(self) -> tuple[Tournament, SeatedTable, str | None]:
        """For a worker."""

        def load(db: Connection) -> tuple[Tournament, SeatedTable, str | None]:
            tournament, table = self.find(db)
            return tournament, table, self.locked(tournament, table)

        return await self.database.read(load)

    async def view(self, known: str | None = None) -> HallSheet | None:
        (tournament, table, locked), now = await self.look(), time.time()
        is_up = (tournament.seconds_left(table, now) or 0) < 0
        stamp = f"{self.visitor.version}.{table.version}.{is_up:d}{not locked:d}"
        if stamp == known:
            return None
        return await self.workers.run(partial(sheet_view, tournament, table, now, locked, stamp))


TheCaller = Annotated[Caller, Depends()]


async def _keeper(caller: TheCaller) -> Caller:
    if why := await caller.database.read(caller.stranger):
        raise HTTPException(403, why)
    return caller


TheKeeper = Annotated[Caller, Depends(_keeper)]


@router.get("")
async def read_table_sheet(caller: TheCaller, known: str | None = None) -> HallSheet | None:
    """Null if its session's stamp is still the `known` one."""
    return await caller.view(known)


@router.post("/edits")
async def edit_table_sheet(wanted: Change, caller: TheKeeper) -> HallSheet | None:
    """Takes the score keeper's `book`, `correct` and `remove`."""

    def work(log: Log) -> None:
        if wanted.id not in caller.find(log.db)[1].edits.split():
            book(log, *caller.open(log), wanted, by_organiser=caller.visitor.is_organiser)

    await change(caller.database, caller.author(), work)
    return await caller.view()


@router.post("/preview")
async def preview_table_entry(edit: RecordEntry, caller: TheKeeper) -> EntryLine:
    """The line that this edit would make. Nothing is stored."""
    tournament, table, _ = await caller.look()
    return await caller.workers.run(partial(preview_line, tournament, table, time.time(), edit))


@router.put("/scores", status_code=204)
async def type_table_scores(typed: TableScores, caller: TheKeeper, resend: TheResend) -> None:
    def work(log: Log) -> None:
        by_organiser = caller.visitor.is_organiser
        type_scores(log, *caller.open(log), typed, "organiser" if by_organiser else "table")

    await change(caller.database, caller.author(resend), work)
