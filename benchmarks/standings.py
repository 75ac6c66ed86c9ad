"""The time to read a large league's standings, and what reading them does to a live table.

python -m benchmarks.standings [--players 200] [--games 5000] [--db URL]
"""

import argparse
import os
import statistics
import tempfile
import threading
import time
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.fairness.club import add_games
from eastwind.server.db.engine import open_database
from eastwind.server.db.schema.clubs import game_seats
from tests.server.clubs.client import Club, League
from tests.support.client import Visitor, idle_answer
from tests.support.server import Server

READS = 21
MOVES = 60


def milliseconds(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def median_of(work):
    return statistics.median(milliseconds(work) for _ in range(READS))


def move_delays(server):
    """From a player's move to the server's first answer, which comes after the commit."""
    visitor, delays = Visitor(server), []
    with visitor.at(visitor.open_table(level="easy")) as seat:
        update = seat.next_decision()
        while len(delays) < MOVES:
            start = time.perf_counter()
            seat.answer(update)
            update = seat.hear("update")
            delays.append(1000 * (time.perf_counter() - start))
            update = update if idle_answer(update) else seat.next_decision()
    slow = sorted(delays)[MOVES * 95 // 100]
    return f"{statistics.median(delays):.1f} ms, and {slow:.1f} at the 95th percentile"


def measure(server, address, players, count):
    league = League(Club(server, [f"Player {number}" for number in range(players)]), "wrc")
    engine, club = open_database(address), league.club
    with engine.begin() as db:
        add_games(db, club.id, league.id, list(club.members.values()), count)
    sums = select(game_seats.c.member_id, func.sum(game_seats.c.result)).group_by("member_id")
    with engine.begin() as db:
        plain, wanted = median_of(lambda: db.execute(sums).all()), dict(db.execute(sums).all())
    for row in club.get(league.path)["standings"]:
        assert abs(row["points"] - wanted[row["member_id"]]) < 1e-6
    took = median_of(lambda: club.get(league.path))
    print(f"Standings: {took:.0f} ms, {took / plain:.1f} times a bare SUM in SQL")
    first = milliseconds(club.ratings)
    print(f"Ratings: {first:.0f} ms at first, and then {median_of(club.ratings):.0f}")

    print(f"A move, alone: {move_delays(server)}")
    done = threading.Event()

    def keep_reading():
        while not done.is_set():
            club.get(league.path)

    reader = threading.Thread(target=keep_reading)
    reader.start()
    try:
        print(f"A move, while standings are read without a pause: {move_delays(server)}")
    finally:
        done.set()
        reader.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    asked = parser.parse_args()
    unlimited = os.environ | {"EASTWIND_MESSAGES_A_SECOND": "100000"}
    with tempfile.TemporaryDirectory() as folder:
        address = asked.db or str(Path(folder, "games.db"))
        with Server(address, "--pause=0", "--seed=1", env=unlimited) as server:
            measure(server, address, asked.players, asked.games)


if __name__ == "__main__":
    main()
