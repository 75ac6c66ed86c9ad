"""Long changes go in batches and lose nothing, and what could grow without end has a limit."""

import asyncio
from contextlib import closing

import pytest
from fastapi import HTTPException
from sqlalchemy import func, insert, select, update

from benchmarks.fairness import club as largest
from eastwind.i18n import EastwindError
from eastwind.records.formats import FORMATS
from eastwind.server.clubs import limits
from eastwind.server.clubs.deleting import purge
from eastwind.server.clubs.log import Author, change
from eastwind.server.clubs.store import competition
from eastwind.server.clubs.undo import undo
from eastwind.server.core.limits import MOST_FIELDS, MOST_VALUES
from eastwind.server.db import batches
from eastwind.server.db.database import Database, insert_events
from eastwind.server.db.schema.base import metadata
from eastwind.server.db.schema.clubs import changes, clubs, organisers
from eastwind.server.db.schema.games import events, tables
from eastwind.server.db.schema.players import preferences
from eastwind.server.players import joining
from eastwind.server.players.deleting import _leave_table
from eastwind.server.players.schemas import MOST_PREFERENCES, Joining
from eastwind.server.players.store import change_preferences, holdings_of
from eastwind.server.replays import presenters
from eastwind.server.tables.rows import insert_table
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.stored_table import StoredTable
from eastwind.server.tournaments.edits.hands import MOST_ENTRIES
from tests.server.clubs.client import refusal
from tests.server.tournaments.client import Hall
from tests.support.client import Visitor
from tests.support.finished import finished_game


@pytest.fixture
def db(address, monkeypatch):
    """Each task gets a transaction of its own."""
    monkeypatch.setattr(batches, "BATCH_SECONDS", 0)
    with closing(Database(address)) as opened:
        yield opened


def run(db, work):
    return asyncio.run(db.run(work))


def count(db, table, *conditions):
    return run(db, lambda it: it.scalar(select(func.count()).select_from(table).where(*conditions)))


def add_table(db, name, player, length=0):
    seated = seat_against_bots(4, player, 1, "easy")
    insert_table(db, StoredTable(name, 0, largest.RULES, 1, seated))
    insert_events(db, [(name, number, "{}") for number in range(length)])


@pytest.fixture
def club(db, monkeypatch):
    for name, most in {"MOST_GAMES": 1400, "MOST_COMPETITIONS": 22}.items():
        monkeypatch.setattr(limits, name, most)
    monkeypatch.setattr(largest, "LOG_LINES", 12)
    monkeypatch.setattr(largest, "ROUNDS", 2)
    run(db, largest.store_club)


def test_a_club_that_was_hidden_before_a_crash_is_not_found_and_then_goes_whole(db, club):
    run(db, lambda it: it.execute(update(clubs).values(deleted=True)))
    with pytest.raises(HTTPException):
        run(db, lambda it: competition(it, "league0", "league"))
    asyncio.run(purge(db))
    assert {table.name for table in metadata.sorted_tables if count(db, table)} == {
        "kept",
        "results",
    }


def test_undo_cannot_take_a_club_over_a_limit(db, club):
    def make(work):
        def said(log):
            work(log)
            log.say("club.log.founded")

        asyncio.run(change(db, Author("club", "Olga"), said))

    own = {"club_id": "club", "created": 0, "name": ""}
    make(lambda log: log.delete(organisers, id="organiser3"))
    removal = run(db, lambda it: it.scalar(select(func.max(changes.c.number))))
    others = [own | {"id": str(n), "player": str(n)} for n in range(largest.SPARE + 1)]
    make(lambda log: log.insert(organisers, *others))
    with pytest.raises(EastwindError, match="at most 50 organisers"):
        make(lambda log: undo(log, removal))
    assert count(db, organisers) == limits.MOST_ORGANISERS


def test_a_long_game_is_closed_while_it_is_deleted(db):
    run(db, lambda it: add_table(it, "long", "ann", 2500))
    seen = []
    while run(db, lambda it: _leave_table(it, "ann", "long")):
        seen.append((count(db, events), count(db, tables, tables.c.closed)))
    assert (seen, count(db, tables), count(db, events)) == ([(1500, 1), (500, 1)], 0, 0)


def test_a_merge_that_is_cut_short_is_finished_by_joining_again(db, monkeypatch):
    def fill(it):
        for number in range(3):
            add_table(it, str(number), "old")
        change_preferences(it, "new", {f"own{n}": "" for n in range(MOST_PREFERENCES - 1)}, {})
        it.execute(insert(preferences), [{"player": "old", "name": n, "value": ""} for n in "ab"])
        return Joining(secret=joining.new_link(it, "new", None), merge=True)

    def holdings():
        both = run(db, lambda it: [holdings_of(it, each) for each in ("old", "new")])
        return [(each.games, each.devices) for each in both]

    wanted = run(db, fill)
    with monkeypatch.context() as broken:
        broken.setattr(joining, "merge", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            asyncio.run(joining.join(db, "old", wanted, "new"))
    assert holdings() == [(0, 1), (3, 1)]
    assert asyncio.run(joining.join(db, "old", wanted, "new"))
    assert (holdings()[1], count(db, preferences)) == ((3, 2), MOST_PREFERENCES)


def test_a_tournament_is_told_of_its_size_before_it_starts(shared_server):
    hall = Hall(shared_server, players=120, spare=1, rounds=40)
    status, reason = refusal(hall.send("enter", members=[hall.club.members["P121"]]))
    assert (status, "1,240 games" in reason, "at most 1,200" in reason) == (400, True, True)
    assert len(hall.view()["standings"]) == 120


@pytest.mark.slow
def test_a_tables_sheet_has_a_limit(shared_server):
    hall = Hall(shared_server, players=4)
    hall.begin()
    edit = {"type": "book", "game": 0, "entry": {"kind": "draw", "ready": [0, 1, 2, 3]}}
    replies = [
        hall.http.post(f"{hall.table(1)}/edits", json={"version": version, "edit": edit})
        for version in range(MOST_ENTRIES + 1)
    ]
    assert replies[-2].is_success
    assert refusal(replies[-1]) == (400, "A game may have at most 60 entries.")


def test_a_request_with_too_many_parts_is_refused_unread(shared_server):
    http, dealer = Visitor(shared_server).http, "/api/setup/dealer"
    many = http.post(dealer, json={"rolls": [0] * (MOST_VALUES + 1)})
    assert refusal(many) == (413, "A request may have at most 1,000 values.")
    in_text = http.post(dealer, json={"method": '\\",' * 2 * MOST_VALUES})
    assert "method" in refusal(in_text)[1]
    assert http.get("/api/server?" + "a&" * MOST_FIELDS).status_code == 431
    assert http.get("/api/server", headers={"Cookie": "a=b;" * MOST_FIELDS}).status_code == 431


def test_an_upload_is_limited_by_the_size_at_which_it_is_stored(monkeypatch):
    compact = FORMATS["tenhou-json"].write(finished_game()).encode()
    monkeypatch.setattr(presenters, "LARGEST_RECORD", len(compact))
    with pytest.raises(EastwindError, match="too long"):
        presenters.take_in(compact, None)
