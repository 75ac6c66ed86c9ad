"""Sends generated bad input to a server on loopback. With no sizes, it sends a million in all."""

import argparse
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from tests.server.nonsense.client import Tally
from tests.server.nonsense.run import SENDERS, lenient_server, send
from tests.support.services import Postgres

MILLION = {"messages": 960_000, "requests": 30_000, "records": 10_000}

parser = argparse.ArgumentParser("python -m tests.server.nonsense", description=__doc__)
for kind in SENDERS:
    parser.add_argument(f"--{kind}", type=int, metavar="COUNT")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
options = parser.parse_args()
sizes = {kind: count for kind in SENDERS if (count := getattr(options, kind))} or MILLION

tally = Tally()
with ExitStack() as stack:
    if options.postgresql:
        database = stack.enter_context(Postgres()).new_database()
    else:
        database = f"{stack.enter_context(TemporaryDirectory())}/games.db"
    server = stack.enter_context(lenient_server(database, options.seed))
    for kind, count in sizes.items():
        send(server, tally, kind, count, options.seed)

accepted, routes = (tally.counts.pop(f"{it} by route", {}) for it in ("accepted", "requests"))
for route, count in sorted(routes.items()):
    print(f"{count:7} sent, {accepted[route]:6} accepted: {route}")
for title, counts in tally.counts.items():
    print(f"{title} ({counts.total()}):", ", ".join(f"{it} {n}" for it, n in counts.most_common()))
for what, examples in tally.faults.items():
    print(f"FAULT {what} ({len(examples)})", *examples[:3], sep="\n    ")
sys.exit(bool(tally.faults))
