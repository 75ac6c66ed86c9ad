"""Puts a game that has reached a position into a server's database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

from eastwind.server.db.database import Database
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.tables.store import TableStore

TRIES = 100


@contextmanager
def open_store(address):
    with closing(Database(address)) as db:
        yield TableStore(db)


async def between_commits(write):
    """SQLite refuses at once a transaction that has read, if the server has written meanwhile."""
    for _ in range(TRIES - 1):
        with suppress(StorageTrouble):
            return await write()
        await asyncio.sleep(0.05)
    return await write()


def store_game(database, table, events):
    async def store():
        with open_store(str(database)) as opened:
            await between_commits(lambda: opened.add_table(table))
            await between_commits(lambda: opened.append(table.id, 0, events))

    # This thread's event loop may be Playwright's.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, store()).result()
