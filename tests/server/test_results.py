"""The rows of `results`: written with a game's end, and filled in for games stored before them."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

import eastwind as ew
from eastwind.keeper.entries import EarlyEnd, Winner, WonHand
from eastwind.keeper.session import Session, SessionGame
from eastwind.server.db.copying import _copy_rows
from eastwind.server.db.database import Database
from eastwind.server.db.engine import open_database
from eastwind.server.db.schema.results import results
from eastwind.server.keeper.store import Scoresheet, ScoresheetStore, revision_of
from eastwind.server.tables.seating import Occupant
from eastwind.server.tables.store import TableStore
from eastwind.server.tables.stored_table import StoredTable
from tests.release.releases import RELEASES, frozen
from tests.support.finished import finished_game

OCCUPANTS = (Occupant("Ann", "ann"), Occupant("Koi"), Occupant("Cy", "cy"), Occupant("Crane"))


@pytest.fixture
def db(address):
    with closing(Database(address)) as opened:
        yield opened


def stored(db, *columns):
    query = select(*(results.c[name] for name in columns)).order_by(*results.primary_key)
    return [tuple(row) for row in asyncio.run(db.run(lambda it: it.execute(query).all()))]


def test_a_tables_results_come_and_go_with_its_last_event(db):
    game, store = finished_game("simple"), TableStore(db)
    table, last = StoredTable("t", 1, game.rules, 1, OCCUPANTS), len(game.events) - 1
    asyncio.run(store.add_table(table, game.events[:last]))
    with pytest.raises(IntegrityError):
        asyncio.run(store.append("t", last - 1, game.events[last:]))
    assert stored(db, "seat") == []

    asyncio.run(store.append("t", last, game.events[last:]))
    placings = sorted((it.seat, it.place, it.score, it.result) for it in game.events[-1].placings)
    assert stored(db, "seat", "place", "score", "result") == placings
    assert stored(db, "name", "player", "is_bot", "has_bots")[:2] == [
        ("Ann", "ann", False, True),
        ("Koi", None, True, True),
    ]

    moved = (Occupant("Ann", "phone"), *OCCUPANTS[1:])
    asyncio.run(store.save(replace(table, occupants=moved, finished=True)))
    assert stored(db, "player") == [("phone",), (None,), ("cy",), (None,)]

    asyncio.run(store.cut_back("t", last))
    assert (stored(db, "seat"), asyncio.run(store.table("t")).finished) == ([], False)


def test_a_kept_games_results_follow_every_edit(db):
    store, names = ScoresheetStore(db), ("Ann", "Bo", "Cy", "Di")

    def sheet(version, *entries):
        session = Session(names, (SessionGame((3, 2, 1, 0), entries),))
        return Scoresheet("k", 1, ew.ruleset("wrc"), "ann", "key", version, session)

    def save(*edit):
        return asyncio.run(store.save(revision_of(sheet(*edit))))

    def mangan(seat):
        return WonHand((Winner(seat, 5, 30),), source=3)

    asyncio.run(store.add(sheet(0)))
    assert save(1, mangan(1), EarlyEnd())
    assert stored(db, "name", "person", "score", "place", "result") == [
        ("Di", 3, 30_000, 2, 0),
        ("Cy", 2, 38_000, 1, 23),
        ("Bo", 1, 30_000, 2, 0),
        ("Ann", 0, 22_000, 4, -23),
    ]
    ended = stored(db, "ended")
    assert not save(1)
    assert save(2, mangan(2), EarlyEnd())
    assert (stored(db, "place"), stored(db, "ended")) == ([(2,), (2,), (1,), (4,)], ended)
    assert save(3, mangan(2))
    assert stored(db, "seat") == []


def test_the_released_database_gets_the_rows_that_would_be_written_today(address, tmp_path):
    release, path = RELEASES[0], tmp_path / "released.db"
    with closing(sqlite3.connect(path)) as file:
        file.executescript(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())
    engines = [open_database(each, "0008") for each in (str(path), address)]
    with engines[0].begin() as old, engines[1].begin() as new:
        _copy_rows(old, new)
    for engine in engines:
        engine.dispose()

    with closing(Database(address)) as db:
        columns = [name for name in results.c.keys() if name != "ended"]  # noqa: SIM118
        filled, scores = stored(db, *columns), stored(db, "game_id", "number", "score")
        asyncio.run(db.run(lambda it: it.execute(results.delete())))
        asyncio.run(write_again(db, {row[0] for row in filled}))
        assert stored(db, *columns) == filled
    for each in frozen(release, "stored")["presets"].values():
        at_table = [row[2] for row in scores if row[0] == each["finished"]]
        assert sorted(at_table, reverse=True) == each["scores"]
        kept = [row[1:] for row in scores if row[0] == each["kept"]["id"]]
        assert kept == [(0, score) for score in each["evening"][2][0][1]]
        assert each["in_play"] not in {row[0] for row in scores}


async def write_again(db, game_ids):
    tables, scoresheets = TableStore(db), ScoresheetStore(db)
    for game_id in game_ids:
        if sheet := await scoresheets.find(game_id):
            await scoresheets.save(revision_of(replace(sheet.read(), version=sheet.version + 1)))
        else:
            events = await tables.events(game_id)
            await tables.cut_back(game_id, len(events) - 1)
            await tables.append(game_id, len(events) - 1, events[-1:])
