import pytest

from tests.support.client import Visitor
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", "--pause=0", "--seed=1") as running:
        yield running
        assert running.errors == ""


@pytest.fixture
def visitor(server):
    return Visitor(server)


def test_a_game_is_played_to_its_standings(visitor):
    table = visitor.open_table()
    assert [game["id"] for game in visitor.http.get("/api/tables").json()] == [table]
    with visitor.at(table) as seat:
        final = seat.play_until("over")
    assert [line["place"] for line in final["standings"]] == [1, 2, 3, 4]
    assert sum(line["score"] for line in final["standings"]) == 100_000
    assert visitor.http.get("/api/tables").json() == []
