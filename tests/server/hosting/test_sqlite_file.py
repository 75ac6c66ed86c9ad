import asyncio
import shutil
from contextlib import closing

import pytest

from eastwind.server.db.database import Database
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.tables.store import TableStore
from tests.server.test_storage import EVENTS, TABLE
from tests.support.client import Visitor
from tests.support.command import eastwind
from tests.support.server import Server
from tests.support.stored import open_store
from tests.support.waiting import wait_until


@pytest.mark.parametrize(
    "delete",
    [
        lambda path: path.unlink(),
        lambda path: path.with_name("games.db-wal").unlink(),
        lambda path: shutil.rmtree(path.parent),
    ],
    ids=["file", "log", "folder"],
)
def test_a_deleted_file_takes_no_more_moves_and_its_games_are_rescued(tmp_path, delete, caplog):
    path = tmp_path / "data" / "games.db"
    with closing(Database(str(path))) as db:
        store = TableStore(db)
        asyncio.run(store.add_table(TABLE, EVENTS[:1]))
        delete(path)
        for work in (store.table("t"), store.append("t", 1, EVENTS[1:])):
            with pytest.raises(StorageTrouble, match="deleted or moved"):
                asyncio.run(work)
    [rescued] = path.parent.glob("games-rescued-*.db")
    assert str(rescued) in caplog.text
    with open_store(str(rescued)) as store:
        assert asyncio.run(store.events("t")) == EVENTS[:1]


def test_each_loss_has_a_copy_of_its_own(tmp_path):
    path = tmp_path / "games.db"
    with closing(Database(str(path))) as db:
        store = TableStore(db)
        asyncio.run(store.add_table(TABLE))
        for number, event in enumerate(EVENTS[:2]):
            asyncio.run(store.append("t", number, [event]))
            moved = path.rename(tmp_path / "elsewhere")
            with pytest.raises(StorageTrouble):
                asyncio.run(store.table("t"))
            moved.rename(path)
    _, latest = sorted(tmp_path.glob("games-rescued-*.db"))
    with open_store(str(latest)) as store:
        assert asyncio.run(store.events("t")) == EVENTS[:2]


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_an_idle_server_rescues_its_games_and_is_not_started_without_them(tmp_path, ending):
    path = tmp_path / "games[1].db"
    with Server(path) as server:
        table = Visitor(server).open_table()
        path.unlink()
        if ending == "kill":
            wait_until(lambda: "has been copied" in server.errors)
        getattr(server, ending)()
    [rescued] = tmp_path.glob("*-rescued-*.db")
    with open_store(str(rescued)) as store:
        assert asyncio.run(store.table(table))
    ran = eastwind(f"serve --no-browser --port 0 --db {path}")
    assert (ran.code, str(rescued) in ran.err, path.exists()) == (2, True, False)


@pytest.mark.slow
def test_play_pauses_while_the_file_is_elsewhere(tmp_path):
    path = tmp_path / "games.db"
    with Server(path, "--pause=0") as server:
        visitor = Visitor(server)
        with visitor.at(visitor.open_table()) as seat:
            turn = seat.next_decision()
            moved = path.rename(tmp_path / "elsewhere")
            assert visitor.http.get("/healthz").status_code == 503
            seat.answer(turn)
            assert "deleted or moved" in seat.receive()["reason"]
            moved.rename(path)
            assert seat.next_decision()["prompt"] > turn["prompt"]
        assert visitor.http.get("/healthz").status_code == 200


def test_a_second_server_on_the_file_is_refused(shared_server, shared_database, tmp_path):
    (link := tmp_path / "link.db").symlink_to(shared_database)
    for path in (shared_database, link):
        ran = eastwind(f"serve --no-browser --port 0 --db {path}")
        assert (ran.code, f"Another server is using {path}" in ran.err) == (2, True)
    assert Visitor(shared_server).open_table()
