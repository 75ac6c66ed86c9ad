"""A friends' table's delay, while one other client does its worst through each route in turn.

    python -m benchmarks.fairness [--seconds 10] [--at-once 6] [--only NAME ...]

It starts a server on loopback, and stops it. The greedy client has one address, which it gives
in `X-Forwarded-For` as a proxy would, and a new cookie for each connection. A delay runs from
sending a discard to each of the four sockets having its update. Another visitor asks for drills.
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count

import httpx
import uvloop
from websockets.asyncio.client import connect

from benchmarks.load import clients as load
from eastwind import Game, ruleset
from eastwind.bots.plain import plain_move
from eastwind.game import referee
from eastwind.game.events import HandEnded
from eastwind.game.state import State
from eastwind.keeper.entries import DrawnHand
from eastwind.keeper.session import MOST_ENTRIES, MOST_GAMES, Session, SessionGame
from eastwind.records.native import write_native
from eastwind.records.record import Record
from eastwind.server.core.dependencies import player_of
from eastwind.server.db.database import Database
from eastwind.server.keeper.store import Scoresheet, ScoresheetStore
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.store import TableStore
from eastwind.server.tables.stored_table import StoredTable

NAMES = "Ann", "Bo", "Cy", "Di"
HANDS = 328
HAND = "1112345678999m + 5m"
load.MOVE_SECONDS, load.CLAIM_SECONDS, load.MOST_WARM_UP = 0.05, 0, 1


def long_game():
    """The dealer keeps the deal after a drawn hand, and these players seldom win."""
    rules, events, hands = ruleset("taiwanese"), [], 0
    state, walls = State.opening(rules.variant), referee.ShuffledWalls(rules.variant, 1)
    while hands < HANDS and not state.public.final:
        news = referee.advance(state, walls)
        if not news:
            seat = next(iter(state.choices))
            news = referee.decide(state, seat, plain_move(state.views[seat]))
        for event in news:
            state.apply(event)
            hands += isinstance(event, HandEnded)
        events += news
    return Record(rules, NAMES, tuple(events))


async def store_long_things(path, record, at_once):
    """The longest evening, a long game in play, and a game at its first turn for each cookie."""
    game = SessionGame((0, 1, 2, 3), (DrawnHand(ready=(0, 1, 2, 3)),) * MOST_ENTRIES)
    session, key = Session(NAMES, (game,) * MOST_GAMES), player_of("key")
    with closing(Database(path)) as db:
        await ScoresheetStore(db).add(Scoresheet("long", 0, ruleset(), "", key, 0, session))
        for name, cookie, rules, events in (
            ("long", "0", record.rules, record.events),
            *((f"turn{n}", str(n), ruleset(), Game(seed=n).events) for n in range(at_once)),
        ):
            seats = seat_against_bots(4, player_of(cookie), 1, "hard", 0)
            await TableStore(db).add_table(StoredTable(name, time.time(), rules, 1, seats), events)


def requests(text, game, length):
    """By name: the method, the path, and what makes the rest of the request."""
    replay, serial = f"/api/replays/{game}", count()
    entry = {"type": "correct", "game": 0, "at": 0, "entry": {"kind": "draw", "ready": [0]}}

    def upload():
        return {"content": text.replace("Ann", f"Ann{next(serial)}", 1)}

    def body(**fields):
        return partial(dict, json=fields)

    return {
        "evening": ("GET", "/api/kept/long", dict),
        "evening-preview": ("POST", "/api/kept/long/preview", body(**entry)),
        "evening-csv": ("GET", "/api/kept/long/csv", dict),
        "replay": ("GET", replay, dict),
        "replay-hand": ("GET", f"{replay}/seats/0/hands/{HANDS // 2}", dict),
        "fork": ("POST", f"{replay}/tables", body(at=length - 50, seat=0)),
        "new-table": ("POST", "/api/tables", body()),
        "calculator": ("POST", "/api/calculator/compare", body(hand=HAND)),
        "guide": ("GET", "/api/presets/mcr/guide", dict),
        "presets": ("GET", "/api/presets", dict),
        "wording": ("GET", "/api/wording.js", dict),
        "drill": ("GET", "/api/drills/discard?seed=1", dict),
        "review": ("POST", f"{replay}/seats/0/review", dict),
        "upload": ("POST", "/api/replays", upload),
    }


MESSAGES = {
    "hints": {"type": "ask", "question": "hint"},
    "redraws": {"type": "back"},
    "reopening": None,
}


async def keep_asking(url, headers, statuses, end, method, path, rest):
    async with httpx.AsyncClient(
        base_url=url, headers=headers, trust_env=False, verify=False
    ) as http:
        while time.monotonic() < end:
            statuses[(await http.request(method, path, timeout=60, **rest())).status_code] += 1


async def keep_sending(url, headers, statuses, end, table, message):
    """With no message it only opens the table, and closes it again."""
    address = f"{url.replace('http', 'ws')}/api/tables/{table}/socket"
    while time.monotonic() < end:
        async with connect(address, additional_headers=headers, proxy=None) as socket:
            await socket.recv()
            statuses["opened"] += 1
            while message and time.monotonic() < end:
                await socket.send(json.dumps(message))
                statuses[json.loads(await socket.recv())["type"]] += 1


async def do_worst(url, name, seconds, at_once, *about):
    statuses, clients, end = Counter(), [], time.monotonic() + seconds
    for n in range(1 if name == "reopening" else at_once):
        client = url, {"X-Forwarded-For": "192.0.2.1", "Cookie": f"eastwind_player={n}"}, statuses
        if name in MESSAGES:
            table = "long" if name == "reopening" else f"turn{n}"
            clients.append(keep_sending(*client, end, table, MESSAGES[name]))
        else:
            clients.append(keep_asking(*client, end, *requests(*about)[name]))
    await asyncio.gather(*clients)
    return dict(statuses)


def greedy_client(*arguments):
    return uvloop.run(do_worst(*arguments))


async def time_drills(http, until):
    waits = []
    while not until.done():
        began = time.perf_counter()
        (await http.get("/api/drills/discard?seed=2")).raise_for_status()
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.25)
    return waits


async def measure(port, record, asked, pool):
    url, text = f"http://127.0.0.1:{port}", write_native(record)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        opened = (await http.post("/api/replays", content=text)).raise_for_status().json()
        about = text, opened["table"]["id"], len(record.events)
        await http.get("/api/drills/discard?seed=2")
        print(f"A record of {len(record.hands)} hands and {len(text) / 1e6:.1f} MB")
        measurements = load.Measurements()
        measurements.held = None
        table = load.Table(0, [port], measurements)
        await table.sit_down(http)
        table.seats[0].send(type="start")
        run = partial(asyncio.get_running_loop().run_in_executor, pool)
        await run(greedy_client, url, "presets", 0.1, 1, *about)
        for name in ["nothing", *(asked.only or [*MESSAGES, *requests(*about)])]:
            measurements.delays = []
            worst = asyncio.ensure_future(
                asyncio.sleep(asked.seconds, "")
                if name == "nothing"
                else run(greedy_client, url, name, asked.seconds, asked.at_once, *about)
            )
            drills = await time_drills(http, worst)
            cuts = statistics.quantiles(measurements.delays, n=100, method="inclusive")
            print(
                f"{name:16} p50 {1000 * cuts[49]:4.0f} ms, p99 {1000 * cuts[98]:4.0f} ms of "
                f"{len(measurements.delays)}; slowest drill {1000 * max(drills):4.0f} ms",
                await worst,
                flush=True,
            )
        table.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="For each route.")
    parser.add_argument("--at-once", type=int, default=6, help="The greedy client's connections.")
    parser.add_argument("--only", nargs="+", choices=[*MESSAGES, *requests("", "", 0)])
    asked, record = parser.parse_args(), long_game()
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as pool:
        asyncio.run(store_long_things(f"{folder}/games.db", record, asked.at_once))
        flags = "--no-browser", "--port=0", "--pause=0", f"--db={folder}/games.db"
        command = [sys.executable, "-m", "eastwind", *flags, "--set=tables_an_hour=1000000"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                port = int(re.search(rb":(\d+)", server.stdout.readline())[1])
                uvloop.run(measure(port, record, asked, pool))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
