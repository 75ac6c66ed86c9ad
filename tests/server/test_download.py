import re

import pytest

from eastwind import Game
from eastwind.records.reading import verify
from tests.support.client import Visitor
from tests.support.server import Server


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", "--pause=0", "--seed=1") as server:
        yield Visitor(server)
        assert server.errors == ""


@pytest.fixture(scope="module")
def finished(visitor):
    """A table and its standings. With so few points, the first payment ends the game."""
    table = visitor.open_table(preset="tenhou", changes={"start_points": 500})
    with visitor.at(table) as seat:
        return table, seat.play_until("over")["standings"]


@pytest.mark.parametrize(
    ("query", "suffix"),
    [("", ".jsonl"), ("?format=mjai", ".mjai.jsonl"), ("?format=tenhou-json", ".tenhou.json")],
)
def test_a_finished_game_downloads_and_verifies(visitor, finished, query, suffix):
    table, standings = finished
    response = visitor.http.get(f"/api/tables/{table}/record{query}").raise_for_status()
    name = rf"eastwind-\d{{4}}-\d\d-\d\d-tenhou-{table}{re.escape(suffix)}"
    assert re.fullmatch(f'attachment; filename="{name}"', response.headers["content-disposition"])
    record = verify(response.content.decode())
    placings = Game(record.rules, events=record.events).placings
    assert sorted(record.players) == ["Crane", "Koi", "Tanuki", "You"]
    assert [(placing.seat, placing.score) for placing in placings] == [
        (line["seat"], line["score"]) for line in standings
    ]


def test_a_game_in_play_is_not_given_away(visitor):
    table = visitor.open_table()
    with visitor.at(table) as seat:
        seat.next_decision()
        response = visitor.http.get(f"/api/tables/{table}/record")
    assert response.status_code == 409
    assert "once it is over" in response.json()["reason"]


def test_an_unknown_table_or_format_is_named(visitor, finished):
    response = visitor.http.get("/api/tables/nowhere/record")
    assert (response.status_code, response.json()) == (404, {"reason": "There is no such table."})
    response = visitor.http.get(f"/api/tables/{finished[0]}/record?format=xml")
    assert response.status_code == 400
    assert "tenhou-json" in response.json()["reason"]
