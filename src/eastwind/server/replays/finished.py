"""Finished games, from a table here or from a file, and quick work on them in other processes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import HTTPException
from pydantic import TypeAdapter

from eastwind.i18n import EastwindError, t
from eastwind.records.native import from_lines
from eastwind.server.core.dependencies import from_app
from eastwind.server.core.fair_queue import FairQueue
from eastwind.server.core.workers import WorkerPool
from eastwind.server.replays.contents import Contents, StoredHand, contents_of
from eastwind.server.replays.figures import stats_of
from eastwind.server.replays.presenters import ID_LENGTH, outline, read_stored, take_in
from eastwind.server.replays.schemas import Replay
from eastwind.server.replays.store import AnalysisStore
from eastwind.server.tables.registry import TableRegistry
from eastwind.server.tables.routes import finished_table
from eastwind.server.tables.stored_table import StoredTable

P = ParamSpec("P")
T = TypeVar("T")

LONG_RECORD = 500_000
"""Characters, which hold some thirty hands. Work on more is done in the background."""
RECORDS_AT_ONCE = 6
SECONDS_TO_WAIT = 30

_CONTENTS = TypeAdapter(Contents)


def _taken_in(upload: bytes, preset: str | None) -> tuple[str, str, Replay]:
    game_id, record = take_in(upload, preset)
    return game_id, record, outline(record, game_id, None)


def _check_seen(record: str, seat: int) -> None:
    read_stored(record).check_seen(seat)


def _as_record(table: StoredTable, events: Sequence[str]) -> str:
    return from_lines(table.rules, [occupant.shown_name for occupant in table.occupants], events)


class FinishedGames:
    def __init__(self, tables: TableRegistry, store: AnalysisStore, workers: WorkerPool) -> None:
        self.store = store
        self._tables = tables
        self._workers = workers
        self._turns = FairQueue(range(RECORDS_AT_ONCE))

    async def run(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """For an answer that a page is waiting for."""
        size = sum(len(each) for each in arguments if isinstance(each, str))
        job = partial(work, *arguments, **named)
        return await self._workers.run(job, background=size > LONG_RECORD)

    async def take_in(self, upload: bytes, preset: str | None) -> Replay:
        game_id, record, replay = await self._workers.run(
            partial(_taken_in, upload, preset), background=True
        )
        await self.store.add_import(game_id, record)
        return replay

    async def on_record(self, game_id: str, work: Callable[[str], T]) -> T:
        """A record may be megabytes, so it is fetched only once its turn has come."""

        async def fetch_and_run(_: int) -> T:
            return await self.run(work, await self.record(game_id))

        return await self._turns.run(fetch_and_run, SECONDS_TO_WAIT)

    async def table(self, game_id: str) -> StoredTable | None:
        """None for the id of an opened record. Refuses a table that is unknown or still in play."""
        return None if len(game_id) == ID_LENGTH else await finished_table(self._tables, game_id)

    async def record(self, game_id: str) -> str:
        """In our own format. It is cheaper to hand to another process than its events are."""
        if table := await self.table(game_id):
            return await self._record_of(table)
        if record := await self.store.imported(game_id):
            return record
        raise HTTPException(404, t("record.no_such_game"))

    async def _record_of(self, table: StoredTable) -> str:
        lines = await self._tables.store.event_lines(table.id)
        return await self._workers.run_in_thread(partial(_as_record, table, lines))

    async def check_seen(self, game_id: str, seat: int) -> None:
        """Refuses a game that is unknown or still in play, and a seat that it lacks or hides."""
        if not (table := await self.table(game_id)):
            await self.run(_check_seen, (await self.hand(game_id, 0)).text, seat)
        elif seat >= len(table.occupants):
            raise EastwindError(t("record.no_such_seat"))

    async def hand(self, game_id: str, number: int) -> StoredHand:
        """The rest of the game stays in the database."""
        table, contents = await self.table(game_id), await self._contents(game_id)
        if number not in range(len(contents.events) - 1):
            raise EastwindError(t("record.no_such_hand"))
        return await self._hand(game_id, table, contents, number)

    async def hand_at(self, game_id: str, event: int) -> StoredHand:
        """The same for the hand that has an event."""
        table, contents = await self.table(game_id), await self._contents(game_id)
        return await self._hand(game_id, table, contents, contents.hand_at(event))

    async def _hand(
        self, game_id: str, table: StoredTable | None, contents: Contents, number: int
    ) -> StoredHand:
        start, stop = contents.events[number : number + 2]
        if table:  # Its names can change, so the header is made afresh.
            text = _as_record(table, ()) + await self.store.table_part(game_id, start, stop)
        else:
            characters = contents.characters[number : number + 2]
            text = contents.header + await self.store.imported_part(game_id, *characters)
        return StoredHand(text, number, start)

    async def _contents(self, game_id: str) -> Contents:
        for _, _, body in await self.store.analyses([game_id], "contents"):
            return _CONTENTS.validate_json(body)
        contents = await self.on_record(game_id, contents_of)
        await self.store.add_analysis(game_id, "contents", _CONTENTS.dump_json(contents).decode())
        return contents

    async def game_stats(self, tables: Sequence[StoredTable]) -> dict[str, str]:
        """From `stats_of`, by finished table."""
        found = await self.store.analyses((table.id for table in tables), "figures")
        known = {game_id: body for game_id, _, body in found}
        for table in tables:
            if table.id not in known:
                stood_in = table.room.stood_in_hands if table.room else ()
                known[table.id] = await self.run(stats_of, await self._record_of(table), stood_in)
                await self.store.add_analysis(table.id, "figures", known[table.id])
        return known


TheFinishedGames = Annotated[FinishedGames, from_app("finished")]
