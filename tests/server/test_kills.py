"""`kill -9` at random moments of play and booking. `KILLS=200 SEED=2` makes a longer run."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from sqlalchemy import select

from eastwind.server.db.engine import open_database
from eastwind.server.db.schema.results import results
from tests.server.tournaments.client import Hall
from tests.support.bookers import Gate, Keeper, Onlooker, Organiser, TableKeeper, Typist
from tests.support.client import Friends
from tests.support.server import Server
from tests.support.survivors import SERVER_IS_DOWN, check, play, record_of
from tests.support.waiting import wait_until

KILLS, SEED = int(os.environ.get("KILLS", "20")), int(os.environ.get("SEED", "1"))
MOST_EVENTS_BETWEEN_KILLS = 30
GAMES = [
    (4, {"preset": "tenhou", "changes": {"start_points": 500}}),
    (4, {"preset": "mcr", "changes": {"rounds": 1}}),
]
WITH_BOTS = 2, {"preset": "simple", "changes": {"hands": 2}}
ROTA = {0: "keeper", 5: "bots", 10: "keeper", 15: "hands"}
"""Who joins the others for which of every 20 kills. Sheets need a worker, which starts slowly."""


def play_games(server, people, wanted, gate, killing):
    """One after another, for as long as the server is being killed."""

    def think():
        gate.wait()
        gate.answered += 1

    games = []
    while not games or killing:
        with suppress(*SERVER_IS_DOWN):
            with Friends(server, people, **wanted) as friends:
                friends.start().seats[0].hear("update")
            to_the_end = partial(
                play,
                table=friends.table,
                think=think,
                seconds=600 + 10 * KILLS,
                before_joining=gate.wait,
            )
            with ThreadPoolExecutor(people) as pool:
                players = list(pool.map(to_the_end, friends.visitors))
            games.append((friends.visitors[0], friends.table, players))
        time.sleep(0.1)
    return games


def keep_booking(booker, killing):
    while killing:
        booker.step()
        time.sleep(booker.pause)


def wait_for_progress(server, events, booking, guest, others, tasks):
    """So that a kill comes in the midst of play and booking, however slow the machine."""

    def wait_for(condition):
        wait_until(lambda: condition() or any(task.result() for task in tasks if task.done()), 120)

    if guest:  # The others wait until it is under way.
        answers = guest.answered + 4
        guest.set()
        wait_for(lambda: guest.answered >= answers)
    events += server.metric("events_total")
    bookings = booking.answered + 2
    for gate in others:
        gate.set()
    wait_for(lambda: booking.answered >= bookings and server.metric("events_total") >= events)


def stored_results(address):
    engine = open_database(address)
    with engine.connect() as db:
        rows = db.execute(select(results.c["game_id", "number", "seat", "score", "place"])).all()
    engine.dispose()
    return sorted(map(tuple, rows))


@pytest.mark.slow
def test_no_move_or_booking_is_lost_or_doubled_and_every_game_verifies(address):
    rng, killing = Random(SEED), [True]
    playing, booking, reading = others = Gate(), Gate(), Gate()
    guests = {name: Gate() for name in ROTA.values()}
    gates = [*others, *guests.values()]
    with Server(address, "--pause=0") as server, ThreadPoolExecutor(8) as pool:
        hall = Hall(server)
        hall.begin()
        codes, organiser = hall.codes(), Organiser(booking, hall.club)
        keeper = Keeper(guests["keeper"], server, Random(SEED))
        bookers = {
            "league games": organiser,
            "typed results": Typist(booking, hall, 1, codes[0]),
            "lines seen": Onlooker(reading, organiser.league),
            "keeper's edits": keeper,
            "table's edits": TableKeeper(guests["hands"], hall, 2, codes[1], Random(SEED)),
        }
        tables = [pool.submit(play_games, server, *game, playing, killing) for game in GAMES]
        tables.append(pool.submit(play_games, server, *WITH_BOTS, guests["bots"], killing))
        tasks = [*tables, *(pool.submit(keep_booking, each, killing) for each in bookers.values())]
        try:
            for kill in range(KILLS):
                guest = guests.get(ROTA.get(kill % 20))
                events = rng.randrange(1, MOST_EVENTS_BETWEEN_KILLS)
                wait_for_progress(server, events, booking, guest, others, tasks)
                server.kill()
                for gate in gates if (kill + 1) % 20 in ROTA else guests.values():
                    gate.clear()
                server.start()
        finally:
            killing.clear()
            for gate in gates:
                gate.set()
        games = [game for task in tasks for game in task.result() or ()]
        counts = {"kills": KILLS, "games": len(games), "answers": sum(check(*g) for g in games)}
        counts |= {name: booker.check() for name, booker in bookers.items()}
        counts["requests cut short"] = sum(gate.cut_short for gate in gates)
        print(counts)
        played = [
            (table, 0, placing.seat, placing.score, placing.place)
            for visitor, table, _ in games
            for placing in record_of(visitor, table).events[-1].placings
        ]
        assert stored_results(address) == sorted(played + keeper.results())
        assert "Traceback" not in server.errors
