"""Plays at a server's table as its page would."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect


class Visitor:
    """One browser, with its cookie."""

    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=30)

    def open_table(self, **wanted):
        return self.http.post("/api/tables", json=wanted).raise_for_status().json()["id"]

    @contextmanager
    def at(self, table, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/socket"
        with connect(address, additional_headers={"Cookie": cookies}, proxy=None, **options) as ws:
            yield Seat(ws)


class Seat:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def receive(self):
        self.heard.append(json.loads(self.socket.recv(30)))
        return self.heard[-1]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next_decision(self):
        """Wait until the table waits for this seat, or the game is over."""
        while True:
            update = self.receive()
            assert update["type"] == "update", update
            may_throw = any(tile["discard"] for tile in update["hand"])
            throws_itself = update["board"]["players"][0]["riichi"]
            if update["stage"] != "playing" or update["choices"] or may_throw > throws_itself:
                return update

    def answer(self, update):
        """Continue, win, skip or throw the last tile."""
        if update["stage"] == "result":
            self.send(type="continue", prompt=update["prompt"])
            return
        actions = [c["action"] for c in update["choices"] if c["kind"] in ("win", "pass", "ready")]
        actions += [tile["discard"]["action"] for tile in update["hand"][::-1] if tile["discard"]]
        self.send(type="act", prompt=update["prompt"], action=actions[0])

    def play_until(self, stage):
        while (update := self.next_decision())["stage"] != stage:
            self.answer(update)
        return update
