"""Plays at a server's table as its page would."""

import json
import secrets
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from eastwind.rules import DEFAULT_PRESET, ruleset
from eastwind.server.core.dependencies import COOKIE

NAMES = ("Ann", "Bo", "Cy", "Di")


class Visitor:
    """One browser, with its cookie. A `known` one has been to a table's page before."""

    def __init__(self, server, known=False):
        self.server = server
        # Plain HTTP needs no certificates, and loading them takes 40 ms.
        self.http = httpx.Client(
            base_url=server.url, trust_env=False, timeout=30, verify=server.tls or False
        )
        if known:
            self.http.cookies.set(COOKIE, secrets.token_hex(), domain="127.0.0.1")

    @property
    def secret(self):
        return self.http.cookies.get(COOKIE)

    def open_table(self, **wanted):
        return self.http.post("/api/tables", json=wanted).raise_for_status().json()["id"]

    def games(self, query=""):
        return self.http.get(f"/api/games?{query}").raise_for_status().json()

    def leave(self, table):
        self.http.delete(f"/api/games/{table}").raise_for_status()

    @contextmanager
    def at(self, table, query="", headers=(), **options):
        headers = {"Cookie": f"{COOKIE}={self.secret or ''}", **dict(headers)}
        address = f"{self.server.url.replace('http', 'ws')}/api/tables/{table}/socket?{query}"
        options = {
            "proxy": None,
            "max_queue": None,
            "close_timeout": 1,
            "ssl": self.server.tls,
        } | options
        with connect(address, additional_headers=headers, **options) as ws:
            yield Seat(ws)


class Seat:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def receive(self, seconds=30):
        self.heard.append(json.loads(self.socket.recv(seconds)))
        return self.heard[-1]

    def hear(self, kind, such_that=lambda _: True):
        """The next message of a kind. A refusal on the way to it fails the test."""
        while (message := self.receive())["type"] != kind or not such_that(message):
            assert message["type"] not in ("refused", "denied"), message
        return message

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def refusal(self, **message):
        self.send(**message)
        return self.hear("refused")["reason"]

    def next_decision(self):
        """Wait until the table waits for this seat, or the game is over."""
        return self.hear("update", lambda update: update["stage"] == "over" or idle_answer(update))

    def answer(self, update):
        self.send(**idle_answer(update))

    def play_until(self, stage):
        while (update := self.next_decision())["stage"] != stage:
            self.answer(update)
        return update


def idle_answer(update):
    """Continue, win, skip or throw the last tile. None if the update asks nothing."""
    if update["watching"] or update["stage"] == "over":
        return None
    if update["stage"] == "result":
        return {"type": "continue", "prompt": update["prompt"]}
    actions = [c["action"] for c in update["choices"] if c["kind"] in ("win", "pass", "ready")]
    if not update["board"]["players"][0]["riichi"]:
        actions += [tile["discard"]["action"] for tile in update["hand"][::-1] if tile["discard"]]
    return {"type": "act", "prompt": update["prompt"], "action": actions[0]} if actions else None


class Friends(ExitStack):
    """Some people who have sat down at a new table. The first is its host."""

    def __init__(self, server, count=4, room=(), **wanted):
        super().__init__()
        self.visitors = [Visitor(server, known=True) for _ in range(count)]
        self.table = self.visitors[0].open_table(room=dict(room), **wanted)
        self._players = ruleset(wanted.get("preset", DEFAULT_PRESET)).variant.layout.players
        self.seats = [self.enter_context(visitor.at(self.table)) for visitor in self.visitors]
        for seat, name in zip(self.seats, NAMES, strict=False):
            seat.send(type="sit", name=name)
            seat.hear("room", lambda room: room["you"] is not None)

    def start(self):
        """With easy bots in the empty seats."""
        for _ in range(self._players - len(self.seats)):
            self.seats[0].send(type="add_bot", level="easy")
        self.seats[0].send(type="start")
        return self


def play_together(seats, stage):
    """Everyone plays idly until they have all reached a stage. Returns their last updates."""
    reached = {}
    while len(reached) < len(seats):
        for seat in (seat for seat in seats if seat not in reached):
            try:
                message = seat.receive(0.002)
            except TimeoutError:
                continue
            assert message["type"] != "refused", message
            if message["type"] == "update" and message["stage"] == stage:
                reached[seat] = message
            elif message["type"] == "update" and idle_answer(message):
                seat.answer(message)
    return [reached[seat] for seat in seats]
