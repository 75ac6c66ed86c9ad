import asyncio
import csv
import io
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from eastwind.server.db.database import Database
from eastwind.server.keeper.store import ScoresheetStore, revision_of
from tests.server.keeper.client import MANGAN, Keeper
from tests.support.client import Visitor


@pytest.fixture(scope="module")
def http(shared_server):
    return Visitor(shared_server).http


@pytest.fixture
def keeper(http):
    return Keeper(http, preset="wrc")


def test_a_follower_sees_each_hand_and_is_sent_nothing_twice(keeper, shared_server):
    keeper.http = Visitor(shared_server, known=True).http
    before = keeper.read()
    assert (before["may_edit"], keeper.read(known=before["stamp"])) == (False, None)
    keeper.record_entry(MANGAN)
    [game] = keeper.read(known=before["stamp"])["games"]
    assert game["standing"]["scores"] == [30000, 38000, 22000, 30000]
    assert game["lines"][0]["headline"] == "Bo won by ron from Cy"


def test_a_preview_stores_nothing_and_is_what_booking_does(keeper):
    edit = {"type": "book", "game": 0, "entry": MANGAN | {"staked": [0]}}
    preview = keeper.http.post(f"{keeper.path}/preview", json=edit).json()
    assert keeper.read()["games"][0]["lines"] == []
    assert preview["effect"]["changes"] == [-1000, 9000, -8000, 0]
    assert keeper.edit(**edit)["games"][0]["lines"] == [preview]


def test_only_the_keepers_link_edits_and_it_is_not_stored(keeper, shared_server, shared_database):
    keeper.http = Visitor(shared_server, known=True).http
    with closing(sqlite3.connect(shared_database)) as db:
        row = db.execute("SELECT key, * FROM kept WHERE id = ?", [keeper.id]).fetchone()
    assert keeper.key not in f"{row} {keeper.read()}"
    edit = {"type": "book", "game": 0, "entry": MANGAN}
    assert [keeper.send(edit, key=key).status_code for key in ("", "x", row[0])] == [403] * 3
    assert keeper.read()["version"] == 0


def test_a_repeated_request_changes_nothing(keeper):
    edit = {"type": "book", "game": 0, "entry": MANGAN}
    assert [keeper.send(edit, version=0).status_code for _ in range(2)] == [200, 409]
    assert len(keeper.read()["games"][0]["lines"]) == 1


def test_another_process_reads_it_and_cannot_write_over_a_newer_version(keeper, shared_database):
    with closing(Database(str(shared_database))) as db:
        other = ScoresheetStore(db)
        seen = asyncio.run(other.find(keeper.id)).read()
        keeper.record_entry(MANGAN)
        assert not asyncio.run(other.save(revision_of(replace(seen, version=1))))
        assert asyncio.run(other.find(keeper.id)).read().session.games[0].entries[0].source == 2


def test_time_is_called_when_the_limit_has_passed(http, shared_database):
    keeper = Keeper(http, preset="wrc", changes={"time_limit": 60})
    before = keeper.read()
    assert 3500 < before["games"][0]["seconds_left"] <= 3600
    with closing(sqlite3.connect(shared_database)) as db, db:
        long_ago = "json_set(body, '$.games[0].clock_started', 1)"
        db.execute(f"UPDATE kept SET body = {long_ago} WHERE id = ?", [keeper.id])
    assert keeper.read(known=before["stamp"])["games"][0]["standing"]["hands_left"] == 2
    keeper.record_entry(MANGAN)
    assert (
        "Time was called" in keeper.record_entry(MANGAN)["games"][0]["lines"][-1]["effect"]["next"]
    )


def test_a_browser_lists_only_its_own(keeper, shared_server):
    assert keeper.http.get("/api/kept").json()[0]["id"] == keeper.id
    assert Visitor(shared_server, known=True).http.get("/api/kept").json() == []


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"type": "book", "game": 1, "entry": MANGAN}, "no such game"),
        ({"type": "book", "game": 0, "at": -1, "entry": MANGAN}, "no such entry"),
        ({"type": "correct", "game": 0, "entry": MANGAN}, "no such entry"),
        ({"type": "book", "game": 0, "entry": MANGAN | {"source": 10**30}}, "from 0 to 3"),
        ({"type": "book", "game": 0, "entry": {"kind": "luck"}}, "luck"),
        ({"type": "remove", "game": 0, "at": 0}, "no such entry"),
        ({"type": "next_game", "players": [0, 1, 2, 3]}, "Finish or end"),
        ({"type": "next_game", "players": [0, 0, 2, 3]}, "one seat"),
        ({"type": "drop_game"}, "later game"),
        ({"type": "restart_clock", "game": 0}, "no time limit"),
        ({"type": "rename", "names": ["a", "A", "b", "c"]}, "Two players"),
        ({"type": "rename", "names": ["a", "b", "c"]}, "four players"),
        ({"type": "rename", "names": ["a", "b", "c", " "]}, "Type a name"),
        ({"type": "chip_value", "value": "NaN"}, "such as 2"),
        ({"type": "chip_value", "value": "1,000"}, "such as 2"),
    ],
)
def test_a_bad_edit_names_its_cause(keeper, edit, cause):
    answer = keeper.send(edit, version=0)
    assert (answer.status_code, keeper.read()["version"]) == (400, 0)
    assert cause in answer.json()["reason"]


def test_an_unknown_address_is_not_found(http):
    assert [http.get(f"/api/kept/{name}").status_code for name in ("nope", "%00")] == [404, 404]


def test_the_spreadsheet_keeps_names_as_text_and_figures_as_numbers(http):
    names = ["=1+1", "007", '東, "風"', "-2"]
    keeper = Keeper(http, names, preset="wrc")
    keeper.record_entry(MANGAN | {"winners": [{"seat": 0, "total": 5}]})
    keeper.record_entry({"kind": "stop"})
    keeper.edit(type="chip_value", value="0,5")
    keeper.edit(type="next_game", players=[3, 2, 1, 0])
    keeper.record_entry(MANGAN, game=1)
    body = http.get(f"{keeper.path}/csv").content
    assert body.startswith(b"\xef\xbb\xbf")
    heading, *rows = csv.reader(io.StringIO(body.decode("utf-8-sig")))
    assert heading[5:9] == ["Change: '=1+1", "Change: 007", 'Change: 東, "風"', "Change: '-2"]
    assert {len(row) for row in rows} == {len(heading)}
    assert all(row[4][0].isalpha() for row in rows)
    figures = {row[4]: [float(cell or 0) for cell in row[5:]] for row in rows}
    assert figures['Booked: 東, "風" won by ron from 007. 5 han, Mangan'][:4] == [0, -8000, 8000, 0]
    assert figures["Result"][4:] == [27, 0, -27, 0]
    assert figures['Owed: 東, "風" to \'=1+1'][:4] == [13.5, 0, -13.5, 0]
