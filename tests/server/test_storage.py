import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

import eastwind as ew
from eastwind.server.seating import player_of, seat_against_bots
from eastwind.server.storage import StorageError, Store, StoredTable
from eastwind.server.storage.database import open_database
from eastwind.server.storage.schema import metadata

TABLE = StoredTable(
    "t", 1.5, ew.ruleset("wrc", bust=True), 2**70, seat_against_bots(player_of("secret"), 1, "hard")
)
SAMPLES = Path(__file__).with_name("samples")
EVENTS = list(ew.Game("wrc", seed=1).events)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.db"


@pytest.fixture
def store(path):
    with closing(Store(str(path))) as opened:
        asyncio.run(opened.add_table(TABLE))
        asyncio.run(opened.append("t", 0, EVENTS))
        yield opened


def test_a_table_reads_back_whole(store, path):
    with closing(Store(f"sqlite:///{path}")) as again:
        assert asyncio.run(again.table("t")) == TABLE
        assert asyncio.run(again.events("t")) == EVENTS


def test_a_second_writer_fails_and_stores_nothing(store):
    with pytest.raises(IntegrityError):
        asyncio.run(store.append("t", len(EVENTS) - 1, EVENTS))
    assert asyncio.run(store.events("t")) == EVENTS


def test_the_migrations_make_the_schema(path):
    engine = open_database(str(path))
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(store, path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Eastwind"):
        open_database(str(path))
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
    ("schema", "level"), [("0001", "medium"), ("0002", "hard"), ("0003", "hard")]
)
def test_a_database_of_an_earlier_schema_opens_whole(tmp_path, schema, level):
    path = tmp_path / "games.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((SAMPLES / f"schema-{schema}.sql").read_text(encoding="utf-8"))
    with closing(Store(str(path))) as store:
        table = asyncio.run(store.table("t"))
        assert table == replace(TABLE, occupants=seat_against_bots(player_of("secret"), 1, level))
        assert asyncio.run(store.events("t")) == EVENTS


def test_one_tables_fault_does_not_fail_a_write_that_shares_its_commit(store):
    async def together():
        await store.add_table(replace(TABLE, id="other"))
        writes = store.append("t", 0, EVENTS), store.append("other", 0, EVENTS)
        return await asyncio.gather(*writes, return_exceptions=True)

    failed, stored = asyncio.run(together())
    assert (type(failed), stored) == (IntegrityError, None)
    assert asyncio.run(store.events("other")) == EVENTS
