"""How soon four people in Chromium play on, after their table's server is killed or frozen.

    python -m benchmarks.failover [--trials 10]

It starts PostgreSQL, Redis, two servers and the nginx of `deploy/` on loopback, and stops them.
"""

import argparse
import os
import signal
import statistics
import time
from contextlib import ExitStack
from random import Random

from playwright.sync_api import sync_playwright

from eastwind.server.core.dependencies import COOKIE
from tests.browser import chromium
from tests.support.client import Friends
from tests.support.server import Server
from tests.support.services import Nginx, Postgres, Redis

# The real page keeps the connection. This only answers for its player, and notes the moves.
PLAYER = """
window.movedAt = new Map();
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      const { type, stage, prompt, choices, hand } = JSON.parse(data);
      if (type !== "update") return;
      if (!movedAt.has(prompt)) movedAt.set(prompt, Date.now() / 1000);
      const action = (choices.at(-1) ?? hand.findLast((tile) => tile.discard)?.discard)?.action;
      const answer = stage === "result" ? { type: "continue" } : action && { type: "act", action };
      if (answer) setTimeout(() => this.send(JSON.stringify({ ...answer, prompt })), 300);
    });
  }
};
"""
IN_FLIGHT_SECONDS = 0.2
"""A move that comes this soon after the fault was sent before it."""


def open_pages(browser, nginx):
    with Friends(nginx, preset="simple", changes={"hands": 16}) as friends:
        friends.start().seats[0].hear("update")
    pages = []
    for visitor in friends.visitors:
        context = browser.new_context(ignore_https_errors=True, reduced_motion="reduce")
        context.add_cookies([{"name": COOKIE, "value": visitor.secret, "url": nginx.url}])
        context.add_init_script(PLAYER)
        pages.append(context.new_page())
        pages[-1].goto(f"{nginx.url}/table/{friends.table}")
    return pages


def seconds_until_all_see_a_move(pages, since):
    first = "(since) => [...movedAt.values()].find((at) => at > since)"
    found = (
        page.wait_for_function(first, arg=since + IN_FLIGHT_SECONDS, polling=200) for page in pages
    )
    return max(each.json_value() for each in found) - since


def trial(fault, servers, pages):
    owner = max(servers, key=lambda server: server.metric('tables{state="playing"}'))
    began = time.time()
    os.kill(owner.process.pid, fault)
    try:
        return seconds_until_all_see_a_move(pages, began)
    finally:
        owner.kill()
        owner.start()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=10, help="Of each fault.")
    trials, rng = parser.parse_args().trials, Random(1)
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        database = postgres.new_database()
        servers = [stack.enter_context(Server(database, f"--bus={redis.url}")) for _ in range(2)]
        nginx = stack.enter_context(Nginx([server.port for server in servers]))
        playwright = stack.enter_context(sync_playwright())
        pages = open_pages(playwright.chromium.launch(executable_path=chromium.on_path()), nginx)
        for name, fault in (("Killed", signal.SIGKILL), ("Frozen", signal.SIGSTOP)):
            waits = []
            for _ in range(trials):
                for page in rng.sample(pages, 2):  # So that both servers have some of them.
                    page.reload()
                seconds_until_all_see_a_move(pages, time.time() + 3 + rng.random())
                waits.append(trial(fault, servers, pages))
            each = " ".join(f"{wait:.1f}" for wait in sorted(waits))
            print(f"{name}: median {statistics.median(waits):.1f} s, of {each}", flush=True)


if __name__ == "__main__":
    main()
