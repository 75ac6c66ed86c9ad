import asyncio
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

import eastwind as ew
from eastwind.server.cluster.leases import Leases
from eastwind.server.core.dependencies import player_of
from eastwind.server.db.database import MOST_GATHERINGS, Database
from eastwind.server.db.engine import (
    StorageError,
    StorageTrouble,
    engine_for,
    open_database,
    url_of,
)
from eastwind.server.db.schema import metadata
from eastwind.server.replays.store import AnalysisStore
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.store import TableStore
from eastwind.server.tables.stored_table import StoredTable
from tests.support.command import eastwind
from tests.support.services import Postgres
from tests.support.stored import open_store

TABLE = StoredTable(
    "t",
    1.5,
    ew.ruleset("wrc", bust=True),
    2**70,
    seat_against_bots(4, player_of("secret"), 1, "hard"),
)
SAMPLES = Path(__file__).with_name("samples")
EVENTS = list(ew.Game("wrc", seed=1).events)


def run_sql(address, statement):
    engine = engine_for(url_of(address))
    with engine.begin() as db:
        result = db.exec_driver_sql(statement)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows


@pytest.fixture
def store(address):
    with open_store(address) as opened:
        asyncio.run(opened.add_table(TABLE))
        asyncio.run(opened.append("t", 0, EVENTS))
        yield opened


def test_a_table_reads_back_whole(store, address):
    with open_store(address if "://" in address else f"sqlite:///{address}") as again:
        assert asyncio.run(again.table("t")) == TABLE
        assert asyncio.run(again.events("t")) == EVENTS


def test_a_second_writer_fails_and_stores_nothing(store):
    with pytest.raises(IntegrityError):
        asyncio.run(store.append("t", len(EVENTS) - 1, EVENTS))
    assert asyncio.run(store.events("t")) == EVENTS


def test_the_migrations_make_the_schema(address):
    engine = open_database(address)
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        if db.dialect.name == "sqlite":
            assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused_untouched(store, address):
    run_sql(address, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Eastwind") as raised:
        open_database(address)
    assert Postgres.PASSWORD not in str(raised.value)
    assert run_sql(address, "SELECT version_num FROM alembic_version") == [("9999",)]
    assert asyncio.run(store.events("t")) == EVENTS


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 100)
    with pytest.raises(StorageError, match="not a database"):
        open_database(str(notes))
    assert notes.read_text() == "shopping list\n" * 100


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(StorageError, match="unable to open"):
        open_database(str(tmp_path))


@pytest.mark.parametrize(
    ("schema", "level"), [("0001", "medium"), ("0002", "hard"), ("0003", "hard"), ("0004", "hard")]
)
def test_a_database_of_an_earlier_schema_opens_whole(tmp_path, address, schema, level):
    """An SQLite file opens as it is, and reaches PostgreSQL by `db copy`."""
    path = tmp_path / "kept.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((SAMPLES / f"schema-{schema}.sql").read_text(encoding="utf-8"))
    if "://" in address:
        before = path.read_bytes()
        assert eastwind(f"db copy {path} {address}").code == 0
        assert path.read_bytes() == before
    with open_store(address if "://" in address else str(path)) as store:
        table = asyncio.run(store.table("t"))
        assert table == replace(
            TABLE, occupants=seat_against_bots(4, player_of("secret"), 1, level)
        )
        assert asyncio.run(store.events("t")) == EVENTS
        if schema == "0003":
            [friends] = asyncio.run(store.listed_tables(0, 9))
            assert (friends.settings.clock.bank, friends.banks[0]) == (20, 1.5)
            assert asyncio.run(store.chat("friends"))[0].text == "東 wins"


@pytest.mark.slow
def test_processes_that_start_together_migrate_once(address):
    code = "import sys, eastwind.server.db.database as db; print(flush=True); input(); "
    command = [sys.executable, "-c", code + "db.Database(sys.argv[1]).close()", address]
    starters = [Popen(command, stdin=PIPE, stdout=PIPE) for _ in range(3)]
    for starter in starters:
        starter.stdout.readline()
    for starter in starters:
        starter.stdin.write(b"\n")
        starter.stdin.flush()
    assert [(starter.communicate(), starter.returncode)[1] for starter in starters] == [0] * 3
    assert len(run_sql(address, "SELECT * FROM alembic_version")) == 1


def test_a_backup_holds_all_and_never_overwrites(store, address, tmp_path):
    with closing(Database(address)) as db:
        asyncio.run(AnalysisStore(db).add_analysis("t", "figures", "[]"))
    backup = f"db backup {tmp_path / 'copy.db'} --db '{address}'"
    assert eastwind(backup).code == 0
    assert "exists already" in eastwind(backup).err
    assert "holds games already" in eastwind(f"db copy {tmp_path / 'copy.db'} '{address}'").err
    with open_store(str(tmp_path / "copy.db")) as copy:
        assert (asyncio.run(copy.table("t")), asyncio.run(copy.events("t"))) == (TABLE, EVENTS)
    with closing(Database(str(tmp_path / "copy.db"))) as db:
        assert asyncio.run(AnalysisStore(db).analyses(["t"], "fig")) == [("t", "figures", "[]")]


def test_there_is_nothing_to_back_up_in_a_database_that_was_never_used(address, tmp_path):
    assert "no Eastwind database" in eastwind(f"db backup {tmp_path / 'b'} --db '{address}'").err
    assert not (tmp_path / "b").exists()


def test_a_lease_has_one_holder_and_fences_off_a_lapsed_one(postgres):
    async def scenario(*databases):
        (one, other), (ones, others) = map(TableStore, databases), map(Leases, databases)
        await ones.enlist("one")
        await others.enlist("other")
        await one.add_table(TABLE)
        assert await ones.take("t", "one") == await others.take("t", "other") == "one"
        await one.append("t", 0, EVENTS[:1])
        run_sql(address, "UPDATE servers SET alive_until = 0 WHERE name = 'one'")
        assert await others.take("t", "other") == "other"
        assert await ones.renew("one") == {"other"}
        with pytest.raises(StorageTrouble):
            await one.append("t", 1, EVENTS[1:])
        assert await other.events("t") == EVENTS[:1]

    address = postgres.new_database()
    with closing(Database(address)) as one, closing(Database(address)) as other:
        asyncio.run(scenario(one, other))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--db mysql://me:hidden@127.0.0.1/games", "only SQLite and PostgreSQL"),
        ("--db postgresql://me:hidden@127.0.0.1:port/games", "not a URL"),
        ("--db postgresql:/me:hidden@127.0.0.1/games", "not a URL"),
        ("--db postgresql://me:so@hidden@127.0.0.1/games", "%40"),
        ("--db games.db --bus redis://127.0.0.1", "need a PostgreSQL"),
        ("--set most_tabels=3", "most_tables"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(flags, cause):
    ran = eastwind(f"serve --no-browser --port 0 {flags}")
    assert (ran.code, cause in ran.err, "hidden" in ran.err) == (2, True, False)


def test_a_missing_driver_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"psycopg.*pip install 'eastwind\[server]'"):
        open_database("postgresql://127.0.0.1/games")


def test_one_tables_fault_does_not_fail_a_write_that_shares_its_commit(store):
    async def together():
        await store.add_table(replace(TABLE, id="other"))
        writes = store.append("t", 0, EVENTS), store.append("other", 0, EVENTS)
        return await asyncio.gather(*writes, return_exceptions=True)

    failed, stored = asyncio.run(together())
    assert (type(failed), stored) == (IntegrityError, None)
    assert asyncio.run(store.events("other")) == EVENTS


@pytest.mark.parametrize(("can_wait", "gatherings"), [(False, 1), (True, MOST_GATHERINGS)])
def test_a_busy_server_gathers_for_longer_if_nobody_is_waiting(monkeypatch, can_wait, gatherings):
    steps, sleep = [], asyncio.sleep

    async def rest(_):
        steps.append("rest")
        await sleep(0)

    async def scenario(db):
        first = asyncio.gather(db.write(), db.write())
        await sleep(0)
        await sleep(0)  # Their commit has begun.
        await db.write(rest=lambda _: steps.append("commit"), can_wait=can_wait)
        await first

    monkeypatch.setattr(asyncio, "sleep", rest)
    with closing(Database(":memory:")) as db:
        asyncio.run(scenario(db))
    assert steps.index("commit") == gatherings
