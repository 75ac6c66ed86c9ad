"""Two servers on real PostgreSQL and Redis, and behind nginx."""

import asyncio
import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from threading import Event
from types import SimpleNamespace

import psycopg
import pytest

from eastwind.server.cluster.leases import FROZEN_SECONDS, LEASE_SECONDS, Leases
from eastwind.server.db.database import Database
from eastwind.server.db.schema import games as schema
from tests.support.client import Friends, Visitor, idle_answer
from tests.support.pseudo_locale import PSEUDO_HEADERS, is_marked, unmarked
from tests.support.server import Server
from tests.support.services import Nginx, Postgres, Redis
from tests.support.survivors import SERVER_IS_DOWN, check, play
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

CLOCK = {"seconds": 60, "bank": 60}


@pytest.fixture
def site():
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        flags = "--pause=0", "--log=json", f"--bus={redis.url}", "--set=messages_a_second=1000"
        database = postgres.new_database()
        servers = [stack.enter_context(Server(database, *flags)) for _ in range(2)]
        yield SimpleNamespace(postgres=postgres, database=database, redis=redis, servers=servers)


def count_alive(site, at):
    """How many servers have leases that last beyond a Unix time."""
    with psycopg.connect(site.database) as db:
        return db.execute("SELECT count(*) FROM servers WHERE alive_until > %s", [at]).fetchone()[0]


@contextmanager
def until_all_meet_trouble(servers):
    """Leaves the block once the database has failed each of them since it began."""
    troubles = "database_troubles_total"
    before = {server: server.metric(troubles) for server in servers}
    yield
    wait_until(lambda: all(server.metric(troubles) > before[server] for server in servers))


def set_read_only(site, setting):
    with psycopg.connect(site.postgres.url("postgres"), autocommit=True) as db:
        db.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        db.execute("SELECT pg_reload_conf()")


def owner_first(servers):
    return sorted(servers, key=lambda server: -server.metric('tables{state="playing"}'))


def moved(visitor, server):
    twin = Visitor(server)
    twin.http.cookies = visitor.http.cookies
    return twin


def seconds_until_play(visitor, table):
    """Reconnects as a page does. Returns the wait, and the update that ends it."""
    start = time.monotonic()
    while time.monotonic() < start + 60:
        with suppress(*SERVER_IS_DOWN), visitor.at(table) as seat:
            update = seat.hear("update")
            return time.monotonic() - start, update
        time.sleep(0.25)
    raise AssertionError("the table never came back")


def test_a_relayed_page_is_answered_in_its_own_locale(site):
    owner, other = site.servers
    with Friends(owner, 2) as friends:
        guest = moved(friends.visitors[1], other)
        with guest.at(friends.table, headers=PSEUDO_HEADERS) as seat:
            marked = seat.refusal(type="start")
        assert is_marked(marked)
        assert friends.seats[1].refusal(type="start") == unmarked(marked)


def test_a_game_is_left_through_a_server_that_does_not_play_it(site):
    owner, other = site.servers
    with Friends(owner, 2) as friends:
        guest = friends.start().seats[1]
        guest.hear("update")
        moved(friends.visitors[0], other).leave(friends.table)
        assert "Ann has left" in guest.hear("notice")["text"]


@pytest.mark.parametrize(("ending", "limit"), [("stop", 2), ("kill", 3)])
def test_a_table_goes_on_elsewhere_with_its_clock(site, ending, limit):
    owner, other = site.servers
    with Friends(owner, 1, room={"clock": CLOCK}, preset="simple") as friends:
        before = friends.start().seats[0].next_decision()
        visitor = moved(friends.visitors[0], other)
        with visitor.at(friends.table) as relayed:
            assert relayed.hear("update")["hand"] == before["hand"]
            assert other.metric('tables{state="relaying"}') == 1
            relayed.send(type="say", text="two\u2028lines")
            assert friends.seats[0].hear("chat")["lines"][0]["text"] == "two lines"
        getattr(owner, ending)()
        waited, after = seconds_until_play(visitor, friends.table)
    print(f"{ending}: {waited:.1f} s")
    assert waited < limit
    assert (after["prompt"], after["clock"]) == (before["prompt"], CLOCK)
    with visitor.at(friends.table) as seat:
        seat.send(**idle_answer(seat.next_decision()))
        assert seat.hear("update")["prompt"] > before["prompt"]
    assert visitor.http.get("/api/tables/%00/record").status_code == 404


def test_a_frozen_server_is_evicted_by_one_that_is_awake(site):
    frozen, awake = site.servers
    with psycopg.connect(site.database, autocommit=True) as db:
        leases = "SELECT count(*) FROM servers"
        os.kill(frozen.process.pid, signal.SIGSTOP)
        try:
            # By itself, a lease that has ended stays in the table.
            wait_until(lambda: db.execute(leases).fetchone()[0] == 1)
        finally:
            os.kill(frozen.process.pid, signal.SIGCONT)
    wait_until(lambda: frozen.metric("leases_lost_total") == 1)
    assert awake.metric("leases_lost_total") == 0


def test_the_proxy_serves_on_after_both_servers_were_too_slow_for_a_probe(site):
    with Nginx([server.port for server in site.servers]) as nginx:
        for server in site.servers:
            os.kill(server.process.pid, signal.SIGSTOP)
        try:
            assert Visitor(nginx).http.get("/api/server").status_code == 504
        finally:
            for server in site.servers:
                os.kill(server.process.pid, signal.SIGCONT)
        assert Visitor(nginx).http.get("/api/games").status_code == 200


def test_a_stalled_database_makes_no_server_evict_another(postgres):
    async def scenario(db):
        leases = Leases(db)
        for name in "ab":
            await leases.enlist(name)
        earlier = schema.servers.c.alive_until - FROZEN_SECONDS - 0.1
        await db.run(lambda db: db.execute(schema.servers.update().values(alive_until=earlier)))
        return [await leases.renew("a", evicts=True) for _ in range(2)]

    with closing(Database(postgres.new_database())) as db:
        assert asyncio.run(scenario(db)) == [{"a", "b"}, {"a"}]


def test_clocks_wait_for_the_bus_and_servers_rejoin_after_a_read_only_spell(site):
    owner, other = site.servers
    clock = {"seconds": 2, "bank": 0}
    with Friends(owner, 1, room={"clock": clock}, preset="simple") as friends:
        with moved(guest := Visitor(owner, known=True), other).at(friends.table) as relayed:
            relayed.send(type="sit", name="Bo")
            relayed.hear("room", lambda room: room["you"] is not None)
            site.redis.stop()
        host = friends.seats[0]
        for message in ("add_bot", "add_bot", "start"):
            host.send(type=message, **{"level": "easy"} if message == "add_bot" else {})
        with suppress(TimeoutError):
            while True:  # Until the table has waited for Bo for longer than the clock allows.
                if (heard := host.receive(4))["type"] == "update" and idle_answer(heard):
                    host.answer(heard)
        with guest.at(friends.table) as returned:
            assert returned.next_decision()["board"]["players"][0]["river"] == []
    site.redis.start()

    with until_all_meet_trouble(site.servers):
        set_read_only(site, "on")
    beyond_old_leases = time.time() + LEASE_SECONDS
    set_read_only(site, "off")
    wait_until(lambda: count_alive(site, beyond_old_leases) == 2)
    assert seconds_until_play(guest, friends.table)[0] < 10
    assert Visitor(other).open_table()


def test_games_finish_through_a_kill_a_freeze_and_two_restarts(site):
    servers, calm = site.servers, Event()
    with Nginx([server.port for server in servers]) as nginx, ThreadPoolExecutor(8) as pool:
        games = []
        for wanted in (
            {"preset": "simple", "changes": {"hands": 3}},
            {"preset": "tenhou", "changes": {"start_points": 2000}},
        ):
            with Friends(nginx, **wanted) as friends:
                friends.start().seats[0].hear("update")
            players = [
                pool.submit(play, visitor, friends.table, lambda: calm.wait(0.3), 300)
                for visitor in friends.visitors
            ]
            games.append((friends, players))

        def play_goes_on(*watched):
            start = sum(server.metric("events_total") for server in watched)
            deadline = time.monotonic() + 60
            while sum(server.metric("events_total") for server in watched) < start + 12:
                assert time.monotonic() < deadline, [server.errors for server in servers]
                time.sleep(0.2)

        try:
            play_goes_on(*servers)
            assert all(server.metric("connections") for server in servers)

            victim, survivor = owner_first(servers)
            victim.kill()
            play_goes_on(survivor)
            victim.start()

            frozen, awake = owner_first(servers)
            visitor, table = games[0][0].visitors[0], games[0][0].table
            os.kill(frozen.process.pid, signal.SIGSTOP)
            try:
                waited, _ = seconds_until_play(moved(visitor, awake), table)
                wait_until(lambda: count_alive(site, time.time()) == 1)
            finally:
                os.kill(frozen.process.pid, signal.SIGCONT)
            assert waited < 10
            play_goes_on(*servers)
            assert frozen.metric("leases_lost_total") >= 1

            site.redis.stop()
            site.redis.start()
            play_goes_on(*servers)

            with until_all_meet_trouble(servers):
                site.postgres.stop()
            site.postgres.start()
            play_goes_on(*servers)
            assert not any(player.done() for player in games[0][1])
        finally:
            calm.set()
        for friends, players in games:
            assert check(friends.visitors[0], friends.table, [each.result() for each in players])
        assert Visitor(nginx).http.get("/metrics").status_code == 404

    secrets = [Postgres.PASSWORD, *(friends.table for friends, _ in games)]
    secrets += [visitor.secret for friends, _ in games for visitor in friends.visitors]
    for server in servers:
        assert all(json.loads(line)["level"] for line in server.errors.splitlines())
        assert [secret for secret in secrets if secret in server.errors] == []
