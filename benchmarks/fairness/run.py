"""A friends' table's delay, while one other client does its worst through each route in turn.

    python -m benchmarks.fairness [--seconds 3] [--at-once 6] [--only NAME ...] [--db URL]

It stores the largest things that the limits allow, starts a server on loopback, and stops it.
The greedy client has one address, which it gives in `X-Forwarded-For` as a proxy would, and a
cookie for each connection. A delay runs from sending a discard to each of the four sockets
having its update. Another visitor asks for drills.
"""

import argparse
import asyncio
import multiprocessing
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import httpx
import uvloop

from benchmarks.fairness.client import cookies, do_worst
from benchmarks.fairness.club import store_club
from benchmarks.fairness.floods import FLOODS
from benchmarks.fairness.games import long_game, store_games
from benchmarks.load import clients as load
from eastwind.records.native import write_native
from eastwind.server.db.engine import lift_timeouts, open_database

DRILL = "/api/drills/discard?seed=2"
load.MOVE_SECONDS, load.CLAIM_SECONDS, load.MOST_WARM_UP = 0.03, 0, 1


def store(address, at_once):
    """Returns what the greedy client needs to know of it."""
    record, engine = long_game(), open_database(address)
    with engine.begin() as db:
        if db.dialect.name == "postgresql":
            lift_timeouts(db)
        mistake = store_games(db, record, cookies(at_once))
        store_club(db)
        if db.dialect.name == "postgresql":  # As it would have done by itself while they grew.
            db.exec_driver_sql("ANALYZE")
    engine.dispose()
    return {
        "record": write_native(record),
        "length": len(record.events),
        "table_id": "over",
        "game_id": "over",
        "seat": 0,
        "at": mistake,
        "scoresheet_id": "evening",
        "club_id": "club",
        "member_id": "member0",
        "competition_id": "league0",
    }


def greedy_client(*arguments):
    return uvloop.run(do_worst(*arguments))


async def time_drills(http, until):
    waits = []
    while not until.done():
        began = time.perf_counter()
        (await http.get(DRILL)).raise_for_status()
        waits.append(time.perf_counter() - began)
        await asyncio.wait([until], timeout=0.25)
    return waits


def report(name, delays, drills, statuses, missed):
    """A flood that is over before the table's next discard has no figures."""
    figures = "no discard"
    if len(delays) > 1:
        cuts = statistics.quantiles(delays, n=100, method="inclusive")
        shown = {"p50": cuts[49], "p99": cuts[98], "most": max(delays), "drill": max(drills)}
        figures = ", ".join(f"{label} {1000 * value:4.0f}" for label, value in shown.items())
    refused = f" Always refused: {', '.join(sorted(missed))}" if missed else ""
    print(f"{name:20}{figures} ms; {len(delays) // 4:4} discards; {statuses}{refused}", flush=True)


async def measure(port, about, asked, pool):
    url, measurements = f"http://127.0.0.1:{port}", load.Measurements()
    measurements.held, everything = None, []
    run = partial(asyncio.get_running_loop().run_in_executor, pool, greedy_client, url)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        await run("drill", 0, asked.at_once, about)  # Now both sides' processes have started.
        table = load.Table(0, [port], measurements)
        await table.sit_down(http)
        table.start()
        for name in ["nothing", *(it for it in FLOODS if it in (asked.only or FLOODS))]:
            measurements.delays = delays = []
            worst = asyncio.ensure_future(
                run(name, asked.seconds, asked.at_once, about)
                if name in FLOODS
                else asyncio.sleep(asked.seconds, ({}, ()))
            )
            drills = await time_drills(http, worst)
            report(name, delays, drills, *await worst)
            everything += delays
        table.leave()
    report("all", everything, [0], "", ())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3, help="For each flood.")
    parser.add_argument(
        "--at-once",
        type=int,
        default=6,
        choices=range(1, 17),
        metavar="1..16",
        help="Its connections.",
    )
    parser.add_argument("--only", nargs="+", choices=FLOODS, metavar="NAME")
    parser.add_argument("--db", help="An empty database. By default, a temporary SQLite file.")
    asked, spawn = parser.parse_args(), multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as pool:
        address = asked.db or f"{folder}/games.db"
        # In the other process, whose garbage then costs the table's clients no time.
        about = pool.submit(store, address, asked.at_once).result()
        flags = "--no-browser", "--port=0", "--pause=0", f"--db={address}"
        command = [sys.executable, "-m", "eastwind", *flags, "--set=tables_an_hour=1000000"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                port = int(re.search(rb":(\d+)", server.stdout.readline())[1])
                uvloop.run(measure(port, about, asked, pool))
            finally:
                server.terminate()
