import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import func, insert, select
from sqlalchemy.exc import DBAPIError

from eastwind.i18n import current_locale, use_locale
from eastwind.server.db.database import Database
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.db.schema.games import servers

COUNT = select(func.count()).select_from(servers)


def add_row(db):
    db.execute(insert(servers).values(name="one", alive_until=0))


@pytest.mark.parametrize("way", [Database.read, Database.run])
def test_work_is_done_in_the_callers_locale(way):
    with closing(Database(":memory:")) as db, use_locale("ja"):
        assert asyncio.run(way(db, lambda _: current_locale())) == "ja"


def test_a_long_read_sees_one_moment_and_holds_up_no_write(address):
    has_begun, is_written = threading.Event(), threading.Event()

    def count_twice(db):
        first = db.scalar(COUNT)
        has_begun.set()
        assert is_written.wait(30)
        return first, db.scalar(COUNT)

    async def scenario(db):
        reading = asyncio.create_task(db.read(count_twice))
        await asyncio.to_thread(has_begun.wait)
        await db.write(rest=add_row)
        afterwards = await db.read(lambda db: db.scalar(COUNT))
        is_written.set()
        return await reading, afterwards

    with closing(Database(address)) as db:
        assert asyncio.run(scenario(db)) == ((0, 0), 1)


def test_a_read_cannot_write(address):
    with closing(Database(address)) as db:
        with pytest.raises((StorageTrouble, DBAPIError), match=r"read-?only"):
            asyncio.run(db.read(add_row))
        assert asyncio.run(db.read(lambda db: db.scalar(COUNT))) == 0


def test_a_database_in_memory_is_read_too():
    with closing(Database(":memory:")) as db:
        asyncio.run(db.run(add_row))
        assert asyncio.run(db.read(lambda db: db.scalar(COUNT))) == 1
