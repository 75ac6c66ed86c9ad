"""A seeded share of what `python -m tests.server.nonsense` sends."""

import pytest

from tests.server.nonsense.client import Tally
from tests.server.nonsense.messages import TYPES
from tests.server.nonsense.run import lenient_server, send


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    with lenient_server(tmp_path_factory.mktemp("nonsense") / "games.db", 1) as server:
        yield server


@pytest.fixture(scope="module")
def on_postgresql(postgres):
    """It cannot hold a NUL or a very large number, as SQLite can."""
    with lenient_server(postgres.new_database(), 1) as server:
        yield server


def counts_without_fault(server, kind, count):
    send(server, tally := Tally(), kind, count, seed=1)
    assert not tally.faults
    return tally.counts


def test_messages(on_sqlite):
    counts = counts_without_fault(on_sqlite, "messages", 600)
    assert set(counts["messages by type"]) >= set(TYPES) - {"close", "ask", "key"}
    assert {"lobby", "play", "result", "over"} <= set(counts["messages by stage"])


def test_records(on_sqlite):
    statuses = counts_without_fault(on_sqlite, "records", 60)["records"]
    assert set(statuses) == {201, 400}


@pytest.mark.slow
def test_messages_on_postgresql(on_postgresql):
    assert counts_without_fault(on_postgresql, "messages", 600)["heard"]["refused"] >= 600


@pytest.mark.slow
def test_requests_on_postgresql(on_postgresql):
    counts = counts_without_fault(on_postgresql, "requests", 600)
    assert len(counts["requests by route"]) > 100
    assert counts["accepted by route"].total() > 80, "they get past validation"
