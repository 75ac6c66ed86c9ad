import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Visitor
from tests.support.server import FRESH, Server
from tests.support.waiting import wait_until


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.db"


@pytest.mark.slow
def test_a_killed_server_returns_to_the_same_turn_and_the_same_result(database):
    with Server(database, "--pause=0") as server:
        visitor = Visitor(server)
        table = visitor.open_table()
        for stage in ("playing", "result", "over"):
            with visitor.at(table) as seat:
                before = seat.play_until(stage)
                server.kill()
            server.start()
            with visitor.at(table) as seat:
                assert seat.receive() == before | {"cues": []}
        assert "Traceback" not in server.errors


@pytest.mark.slow
def test_a_crash_between_others_moves_changes_nothing_about_the_game(tmp_path):
    results = []
    for crashes in (False, True):
        with Server(tmp_path / f"{crashes}.db", "--pause=0", "--seed=3", command=FRESH) as server:
            visitor = Visitor(server)
            table = visitor.open_table()
            with visitor.at(table) as seat:
                seat.answer(seat.next_decision())
                seat.receive()
                if crashes:
                    server.kill()
                    server.start()
            with visitor.at(table) as seat:
                results.append(seat.play_until("result")["result"])
    assert results[0] == results[1]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads /proc")
def test_no_worker_outlives_a_killed_server(database):
    with Server(database, "--pause=0") as server:
        visitor = Visitor(server)
        with visitor.at(visitor.open_table(level="hard")) as seat:  # The others need no worker.
            for _ in range(2):
                seat.answer(seat.next_decision())
            seat.next_decision()
        states = {path: _status(path) for path in Path("/proc").glob("[0-9]*/stat")}
        workers = [path for path, (_, parent) in states.items() if parent == server.process.pid]
        assert workers
        server.kill()
        wait_until(lambda: all(_status(path)[0] in "ZX" for path in workers))


def _status(path):
    try:
        state, parent, *_ = path.read_text().rpartition(")")[2].split()
    except OSError:
        return "X", 0
    return state, int(parent)


def test_time_is_called_by_the_servers_clock(database):
    with Server(database, "--pause=0") as server:
        visitor = Visitor(server)
        table = visitor.open_table(preset="wrc", changes={"time_limit": 60})
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE tables SET created = created - 3600")
        with visitor.at(table) as seat:
            final = seat.play_until("over")
    assert sum(update["stage"] == "result" for update in seat.heard) == 2
    assert final["result"]["next"].startswith("Time was called")


def test_settings_come_from_the_environment_too(tmp_path):
    hands = []
    for name, options, variables in (("a", ["--seed=7"], {}), ("b", [], {"EASTWIND_SEED": "7"})):
        command = FRESH if variables else None
        with Server(
            tmp_path / name, *options, command=command, env=os.environ | variables
        ) as server:
            visitor = Visitor(server)
            with visitor.at(visitor.open_table()) as seat:
                hands.append(seat.receive()["hand"])
    assert hands[0] == hands[1]
