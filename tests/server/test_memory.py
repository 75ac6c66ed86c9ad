"""What a table leaves behind. A crowded server collects cycles seldom, so it must make none."""

import asyncio
import gc
import json
import sys
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from eastwind import ruleset
from eastwind.server.core.clock import SystemClock
from eastwind.server.core.settings import Settings
from eastwind.server.core.tuning import FEW_TABLES, MOST_NEW_BLOCKS, FullCollections
from eastwind.server.core.visitors import Visitor, use_visitor
from eastwind.server.db.database import Database
from eastwind.server.tables.live.connection import Connect, Connection, Disconnect, Request
from eastwind.server.tables.registry import TableRegistry
from eastwind.server.tables.schemas.listing import NewTable
from eastwind.server.tables.schemas.socket import read_client_message
from eastwind.server.tables.store import TableStore
from tests.support.client import NAMES, idle_answer


@asynccontextmanager
async def open_registry(folder, **settings):
    db = Database(str(folder / "games.db"))
    registry = TableRegistry(Settings(**settings), TableStore(db), SystemClock())
    try:
        async with asyncio.timeout(60):
            yield registry
    finally:
        await registry.close()
        db.close()


async def until_asleep(registry):
    while registry.awake:
        await asyncio.sleep(0.01)


async def play_a_hand_and_leave(registry, rules):
    wanted = NewTable(room={"clock": {"seconds": 300, "bank": 0}})
    stored = await registry.open_table(ruleset(rules), NAMES[0], wanted)
    heard = asyncio.Queue()
    pages = {
        name: Connection(lambda text, name=name: heard.put_nowait((name, text)), name)
        for name in NAMES
    }

    def send(name, /, **message):
        queue.put_nowait(Request(pages[name], read_client_message(json.dumps(message))))

    for name, page in pages.items():
        queue = registry.join(stored.id, Connect(page))
        send(name, type="sit", name=name)
    send(NAMES[0], type="start")
    while True:
        name, text = await heard.get()
        if (message := json.loads(text)).get("stage") == "result":
            break
        if message["type"] == "update" and (answer := idle_answer(message)):
            send(name, **answer)
    for page in pages.values():
        queue.put_nowait(Disconnect(page))
    await until_asleep(registry)


@pytest.fixture
def cycles():
    """Counts the objects of ours that only the garbage collector would free."""

    def count():
        gc.collect()
        kinds = (type(each) for each in gc.garbage)
        return Counter(kind for kind in kinds if kind.__module__.startswith("eastwind"))

    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield count
    gc.set_debug(0)
    gc.garbage.clear()


def test_a_table_leaves_memory_with_its_last_page_and_wakes_for_the_next(tmp_path):
    async def visit_twice():
        async with open_registry(tmp_path, pause=10) as registry:
            stored = await registry.open_table(ruleset("simple"), "player", NewTable())
            for _ in range(2):
                heard = asyncio.Queue()
                connection = Connection(heard.put_nowait, "player")
                queue = registry.join(stored.id, Connect(connection))
                assert '"update"' in await heard.get()
                queue.put_nowait(Disconnect(connection))
                await until_asleep(registry)

    asyncio.run(visit_twice())


@pytest.mark.parametrize("rules", ["riichi", "mcr"])
@pytest.mark.parametrize("previews_up_to", [0, 50])
def test_playing_and_leaving_makes_no_cycles(tmp_path, cycles, rules, previews_up_to):
    async def play():
        async with open_registry(
            tmp_path, pause=0, seed=1, previews_up_to=previews_up_to
        ) as registry:
            with use_visitor(Visitor("192.0.2.1", None)):
                await play_a_hand_and_leave(registry, rules)
            return cycles()

    assert asyncio.run(play()) == {}


def test_a_full_collection_waits_until_there_are_few_tables():
    schedule = FullCollections(0, sys.getallocatedblocks())
    assert not schedule.is_due(59, 0)
    assert not any(schedule.is_due(60 * minute, FEW_TABLES + 1) for minute in range(1, 100))
    assert schedule.is_due(6000, FEW_TABLES)
    schedule.note(6000, 6000.1, sys.getallocatedblocks())
    assert [schedule.is_due(6000 + rest, 0) for rest in (290, 310)] == [False, True]


def test_a_server_that_is_never_quiet_collects_before_it_runs_out_of_memory():
    schedule = FullCollections(0, sys.getallocatedblocks() - 2 * MOST_NEW_BLOCKS)
    assert schedule.is_due(60, 1000)
