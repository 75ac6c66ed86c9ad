"""Sends one seeded part to a server of its own."""

import os
from contextlib import closing, contextmanager
from random import Random

from tests.server.nonsense.client import Client
from tests.server.nonsense.messages import send_messages
from tests.server.nonsense.records import send_records
from tests.server.nonsense.requests import send_requests
from tests.support.server import Server

SENDERS = {"messages": send_messages, "requests": send_requests, "records": send_records}
LIMITS = {"EASTWIND_MESSAGES_A_SECOND": "1000000", "EASTWIND_TABLES_AN_HOUR": "1000000"}


@contextmanager
def lenient_server(database, seed):
    with Server(database, "--pause=0", f"--seed={seed}", env=os.environ | LIMITS) as server:
        yield server


def send(server, tally, kind, count, seed):
    """The server's ids and timing vary, so a seed repeats a run closely but not exactly."""
    with closing(Client(server, tally)) as client:
        SENDERS[kind](client, Random(f"{kind}/{seed}"), count)
        client.check_log(kind)
