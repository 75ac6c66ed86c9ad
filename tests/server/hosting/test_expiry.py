import asyncio
import time
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import insert, select, update

from eastwind.game.events import Discarded, Drew
from eastwind.server.core.settings import Settings
from eastwind.server.db.database import Database
from eastwind.server.db.expiry import DAY, expire, keep_expiring
from eastwind.server.db.schema import clubs
from eastwind.server.db.schema.games import imports, leases, tables
from eastwind.server.replays.store import AnalysisStore
from eastwind.server.tables.schemas.room import ChatLine
from eastwind.server.tables.store import TableStore
from eastwind.tiles import Tile
from tests.server.test_storage import EVENTS, TABLE

[PERSON] = TABLE.people
BOTS_MOVE, OWN_DRAW = Discarded((PERSON + 1) % 4, Tile("1m")), Drew(PERSON, Tile("2m"))
OWN_MOVE = Discarded(PERSON, Tile("2m"))
UNUSED = {"empty", "only dealt", "only forked", "unopened"}
USED = {"played", "played on", "chatted", "of a club", "opened", "open here", "open elsewhere"}
USED |= {"taken back"}
OLD = {"old table", "old upload"}


def mark(db):
    for table in (tables, imports):
        db.execute(update(table).where(table.c.id.in_(OLD)).values(may_expire=None))
    db.execute(insert(leases).values(table_id="open elsewhere", owner="other"))
    common = {"id": "c", "created": 0, "name": "Club"}
    db.execute(insert(clubs.clubs).values(**common, version=0))
    league = {"kind": "league", "preset": "wrc", "options": {}, "settings": {}, "finished": False}
    db.execute(insert(clubs.competitions).values(**common, **league, club_id="c"))
    game = {"id": "g", "played": 0, "source": "online", "source_id": "of a club", "sticks": 0}
    db.execute(insert(clubs.games).values(**game, club_id="c", competition_id="c"))


async def fill(db):
    store, uploads, now = TableStore(db), AnalysisStore(db), time.time()
    dealt = [*EVENTS[:1], BOTS_MOVE, OWN_DRAW]
    played = [*dealt, OWN_MOVE]
    empty = "empty", "chatted", "of a club", "open here", "open elsewhere", "old table"
    for name, events, forked_at in (
        *((name, [], 0) for name in empty),
        ("only dealt", dealt, 0),
        ("only forked", played, 4),
        ("played", played, 0),
        ("played on", played, 3),
        ("taken back", played, 0),
    ):
        await store.add_table(replace(TABLE, id=name, created=now, forked_at=forked_at), events)
    await store.cut_back("taken back", len(dealt))
    await store.add_chat("chatted", ChatLine(number=0, name="Ann", text="Friday?"))
    for name in ("unopened", "opened", "old upload"):
        await uploads.add_import(name, "a record")
    await uploads.add_analysis("opened", "contents", "{}")
    await db.run(mark)


def test_only_what_was_never_used_expires(address):
    async def left_after(db, days, **settings):
        await expire(db, Settings(**settings), {"open here"}, time.time() + days * DAY)
        ids = select(tables.c.id).union(select(imports.c.id))
        return await db.read(lambda db: set(db.scalars(ids)))

    async def scenario(db):
        await fill(db)
        assert await left_after(db, 29) == UNUSED | USED | OLD
        assert await left_after(db, 31) == USED | OLD
        assert await left_after(db, 31, expire_old=True) == USED

    with closing(Database(address)) as db:
        asyncio.run(scenario(db))


@pytest.mark.parametrize(("days", "goes_on"), [(0, False), (1, True)])
def test_zero_days_turns_it_off(days, goes_on):
    async def scenario():
        expiring = asyncio.create_task(keep_expiring(None, Settings(expire_days=days), ()))
        await asyncio.sleep(0)
        return not expiring.done()

    assert asyncio.run(scenario()) is goes_on
