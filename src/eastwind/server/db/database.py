"""Runs transactions off the event loop. Writes that come together share a commit."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import Context, copy_context
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TypeVar

from sqlalchemy import Connection

from eastwind.server.core import metrics
from eastwind.server.core.fair_queue import FairQueue
from eastwind.server.db.cooldown import with_cooldown
from eastwind.server.db.engine import (
    StorageTrouble,
    engine_for,
    file_of,
    is_in_memory,
    open_database,
    url_of,
)
from eastwind.server.db.schema.games import events
from eastwind.server.db.sqlite_file import FileGone, FileWatch
from eastwind.server.db.threads import DatabaseThread

T = TypeVar("T")
EventRow = tuple[str, int, str]
"""The table, the number and the body."""

READERS = 3
WRITE_SECONDS, READ_SECONDS = 4, 10
"""How long work waits for its turn, and then again for PostgreSQL's answer."""
WATCH_SECONDS = 2
ROWS_A_STATEMENT = 128
_INSERT = f"INSERT INTO {events.name} ({', '.join(events.columns.keys())}) VALUES"

GATHER_SECONDS = 0.025
"""How long a busy server lets writes collect. A commit costs far more than a row."""
MOST_GATHERINGS = 4
"""So many times as long, if nobody is waiting for any of them."""
COMMITS_RECALLED = 3
"""A server counts as busy until so many commits in a row have had one write each."""


@dataclass(slots=True)
class Write:
    events: Sequence[EventRow]
    """Rows, which are inserted together with those of other tables."""
    rest: Callable[[Connection], object] | None
    done: asyncio.Future[None]
    secret: int
    can_wait: bool


class Database:
    def __init__(self, address: str) -> None:
        """Raises `StorageError` if it cannot be used."""
        # SQLite has one writer at a time, and leases count on work being done in order.
        self._in_order = FairQueue([DatabaseThread(partial(open_database, address), WRITE_SECONDS)])
        self._urgent = self._readers = self._background = self._in_order
        url = url_of(address)
        if not is_in_memory(url):  # Such a database is its one connection's alone.
            self._urgent = FairQueue([DatabaseThread(partial(engine_for, url), WRITE_SECONDS)])
            self._readers = FairQueue(
                DatabaseThread(partial(engine_for, url, read_only=True), READ_SECONDS)
                for _ in range(READERS)
            )
        if url.get_backend_name() == "postgresql":
            self._background = FairQueue([DatabaseThread(partial(engine_for, url), WRITE_SECONDS)])
        queues = self._readers, self._background, self._urgent, self._in_order
        self._threads = [thread for queue in dict.fromkeys(queues) for thread in queue.workers]
        self._file = file_of(url)
        if self._file:
            watch = FileWatch(self._file)
            for thread in self._threads:
                thread.watch = watch
        self.fence: Callable[[Connection], None] | None = None
        """Called before each `write`, which it may stop by raising `StorageTrouble`."""
        self._waiting: list[Write] = []
        self._writer: asyncio.Task[None] | None = None

    def close(self) -> None:
        for thread in self._threads:
            thread.hang_up()
        for thread in self._threads:
            thread.close()

    async def watch_file(self) -> None:
        """Until it is cancelled, and once more then. An idle server would not notice its loss."""
        try:
            while self._file:
                await asyncio.sleep(WATCH_SECONDS)
                await self._check_file()
        finally:
            if self._file:
                await self._check_file()

    async def _check_file(self) -> None:
        with suppress(StorageTrouble):
            await self.run(lambda _: None)

    async def run(self, work: Callable[[Connection], T], *, urgent: bool = False) -> T:
        """A short transaction that may write. Urgent work does not wait its turn."""
        return await self._take_turn(
            self._urgent if urgent else self._in_order, work, WRITE_SECONDS
        )

    async def run_in_background(self, work: Callable[[Connection], T]) -> T:
        """For a write of many rows that no live table has. On PostgreSQL no move waits for it."""
        run = partial(self._take_turn, self._background, patience=WRITE_SECONDS)
        return await with_cooldown(run, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """It sees one moment, with all that was committed before it, and holds up no write."""
        return await self._take_turn(self._readers, work, READ_SECONDS)

    async def _take_turn(
        self, queue: FairQueue[DatabaseThread], work: Callable[[Connection], T], patience: float
    ) -> T:
        context = copy_context()

        def in_callers_locale(db: Connection) -> T:
            return context.run(work, db)

        try:
            return await queue.run(lambda thread: thread.run(in_callers_locale), patience)
        except TimeoutError:
            metrics.DATABASE_TROUBLES.inc()
            raise StorageTrouble("hosting.database_silent") from None
        except FileGone:
            metrics.DATABASE_TROUBLES.inc()
            await self._in_order.workers[0].rescue()
            raise

    async def write(
        self,
        rows: Sequence[EventRow] = (),
        rest: Callable[[Connection], object] | None = None,
        *,
        secret: int = 0,
        can_wait: bool = False,
    ) -> None:
        """When this returns, all of it is on disk. If it raises, all of it is or none.

        `secret` of the rows are private answers to a discard. They leave no mark on the metrics,
        which would show that somebody had a choice.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(Write(rows, rest, done, secret, can_wait))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all(), context=Context())
        await done

    async def _write_all(self) -> None:
        sizes = deque[int](maxlen=COMMITS_RECALLED)
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            sizes.append(len(batch))
            if max(sizes) > 1 or self._waiting:
                await self._gather()

    async def _gather(self) -> None:
        for _ in range(MOST_GATHERINGS):
            await asyncio.sleep(GATHER_SECONDS)
            if not all(write.can_wait for write in self._waiting):
                return

    async def _commit(self, batch: list[Write]) -> None:
        batch = [write for write in batch if not write.done.cancelled()]
        rows, fence = [row for write in batch for row in write.events], self.fence

        def work(db: Connection) -> None:
            if fence:
                fence(db)
            insert_events(db, rows)
            for write in batch:
                if write.rest:
                    write.rest(db)

        began = time.perf_counter()
        try:
            await self.run(work)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, StorageTrouble):
                _settle(batch, error)
                return
            for write in batch:  # One table's fault must not fail another's move.
                await self._commit([write])
        else:
            metrics.EVENTS.inc(len(rows) - sum(write.secret for write in batch))
            if any(len(write.events) > write.secret or not write.events for write in batch):
                metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
            _settle(batch, None)


def insert_events(db: Connection, rows: Sequence[EventRow]) -> None:
    """Many to a statement, since each statement makes this thread wait for the interpreter.

    It goes straight to the driver, because SQLAlchemy would compile it afresh for every batch.
    """
    blanks = "(?, ?, ?)" if db.dialect.paramstyle == "qmark" else "(%s, %s, %s)"
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        values = tuple(chain.from_iterable(some))
        db.exec_driver_sql(f"{_INSERT} {', '.join([blanks] * len(some))}", values)


def _settle(batch: list[Write], error: Exception | None) -> None:
    for done in (write.done for write in batch if not write.done.cancelled()):
        if error:
            done.set_exception(error)
        else:
            done.set_result(None)
