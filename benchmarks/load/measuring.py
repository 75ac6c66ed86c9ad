"""Starts servers on loopback, puts tables on them, and measures them."""

import asyncio
import gc
import re
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from itertools import cycle

import httpx
import psutil

from benchmarks.load import clients
from benchmarks.load.clients import Measurements, Table

MIXES = {"usual": (1, 4, 1, 4, 1, 2), "solo": (1,), "friends": (4,)}
"""How many people each table has, in rotation."""
HINTS, PREVIEWS = 0.05, 0.5
"""Shares of people's turns, in the usual mix."""


async def measure(python, asked):
    """Each run's figures, for the Eastwind that this interpreter has."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        flags = ["--no-browser", "--port=0", f"--db={asked.db or f'{folder}/load.db'}"]
        command = [python, "-m", "eastwind", *flags, *[f"--bus={asked.bus}"] * bool(asked.bus)]
        ports, servers = [], []
        for _ in range(asked.servers):
            server = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            running.callback(server.terminate)
            ports.append(int(re.search(rb":(\d+)", server.stdout.readline())[1]))
            servers.append(psutil.Process(server.pid))
        url, measurements = f"http://127.0.0.1:{ports[0]}", Measurements()
        coaching = (HINTS, PREVIEWS) if asked.mix == "usual" else ()
        tables = [
            Table(number, ports, measurements, people, *coaching)
            for number, people in zip(range(asked.tables), cycle(MIXES[asked.mix]))
        ]
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
            gc.disable()  # Its pauses would count against the server.
            await warm_up(tables, measurements, http)
            runs = [await run(servers, measurements, asked.seconds) for _ in range(asked.runs)]
            for table in tables:
                table.leave()
            gc.enable()
        return runs


async def warm_up(tables, measurements, http):
    for table in sorted(tables, key=lambda table: len(table.headers), reverse=True):
        await table.sit_down(http)
        table.set_pace("fast")
    for table in tables:
        table.start()
    async with asyncio.timeout(300):
        while any(table.quick_moves for table in tables):
            await asyncio.sleep(0.1)
    await asyncio.sleep(1)
    held, measurements.held = measurements.held, None
    later, lap = asyncio.get_running_loop().call_later, 2 * clients.MOVE_SECONDS
    for table in tables:
        table.set_pace("normal")
    for table, seat, update in held:  # So that the tables are out of step with each other.
        later(lap * table.rng.random(), table.answer, seat, update)
    await asyncio.sleep(lap + 6)  # By then the coach's workers have started too.


async def run(servers, measurements, seconds):
    measurements.delays, measurements.moves = [], 0
    measurements.waits = {kind: [] for kind in measurements.waits}
    began, own, total = time.perf_counter(), cpu_seconds(servers), cpu_seconds(family(servers))
    await asyncio.sleep(seconds)
    own, total = cpu_seconds(servers) - own, cpu_seconds(family(servers)) - total
    seconds, moves = time.perf_counter() - began, measurements.moves
    cuts = statistics.quantiles(measurements.delays, n=100, method="inclusive")
    figures = {
        "discards a second": moves / seconds,
        "ms of CPU a discard": 1000 * total / moves,
        "ms of it in the server": 1000 * own / moves,
        "% of a core in the server": 100 * own / seconds,
        "ms delay at p50": 1000 * cuts[49],
        "ms delay at p99": 1000 * cuts[98],
        "ms delay at most": 1000 * max(measurements.delays),
        "MB in the server": sum(server.memory_info().rss for server in servers) / 2**20,
    }
    for kind, name in (("advice", "a hint"), ("previews", "previews")):
        if waits := measurements.waits[kind]:
            figures[f"ms for {name} at p50"] = 1000 * statistics.median(waits)
    print("  " + ", ".join(f"{value:.1f} {name}" for name, value in figures.items()), flush=True)
    return figures


def family(servers):
    return [process for server in servers for process in (server, *server.children())]


def cpu_seconds(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
