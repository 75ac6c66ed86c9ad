"""Tables of people who play as pages do, with clients light enough to leave the machine free."""

import asyncio
import json
import time
from random import Random

import picows
from pydantic_core import from_json

from eastwind import ruleset
from eastwind.analysis.efficiency import discard_options
from eastwind.analysis.unseen import Unseen
from eastwind.shapes import Holding
from eastwind.shapes.kinds import ALL_KINDS
from eastwind.tiles import parse_tiles

SHAPES = ruleset("riichi").variant.shapes
MOVE_SECONDS = 1.5
CLAIM_SECONDS = 0.3
MOST_WARM_UP = 60
"""Each table first plays up to this many quick discards, so that the hands are at every stage."""


class Measurements:
    def __init__(self):
        self.delays = []
        """From sending a discard to each socket at its table having its update."""
        self.waits = {"advice": [], "previews": []}
        self.moves = 0
        self.held = []
        """Answers of tables that have warmed up, until all have. Then it is None."""


class Seat(picows.WSListener):
    def __init__(self, table):
        self.table = table
        self.sent_at = self.prompt = None
        self.asked_at = {}
        self.has_left = False

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type != picows.WSMsgType.TEXT or self.has_left:
            return
        text, measurements = frame.get_payload_as_bytes(), self.table.measurements
        kind = text[9 : text.index(b'"', 9)].decode()
        if kind == "update":
            self.follow_game(text)
        elif kind == "room":
            self.table.follow_room(self, from_json(text))
        elif asked_at := self.asked_at.pop(kind, None):
            measurements.waits[kind].append(time.perf_counter() - asked_at)

    def follow_game(self, text):
        """An update is parsed only if it is to be answered."""
        table, ending = self.table, text[text.rfind(b'"cues":') :]
        if b'{"kind":"discard","seat"' in ending:
            if self.sent_at:
                table.measurements.delays.append(time.perf_counter() - self.sent_at)
            if self is table.seats[0]:
                table.measurements.moves += 1
                table.quick_moves = max(0, table.quick_moves - 1)
            self.sent_at = None
        if b'"discard":{' in text or b'"choices":[{' in text or b'"result":{' in ending:
            update = from_json(text)
            if update["prompt"] != self.prompt and asks_something(update):
                self.prompt = update["prompt"]
                table.answer(self, update)

    def send(self, **message):
        if not self.has_left:
            self.transport.send(picows.WSMsgType.TEXT, json.dumps(message).encode())

    def ask(self, question, answer):
        self.asked_at[answer] = time.perf_counter()
        self.send(type="ask", question=question)


class Table:
    """Friends, with `medium` in any seats that they leave empty. One person alone has no room.

    `hints` and `previews` are the shares of their turns on which people ask for those.
    """

    def __init__(self, number, ports, measurements, people=4, hints=0, previews=0):
        self.number = number
        self.ports = ports
        self.rng = Random(number)
        self.measurements = measurements
        address = {"X-Forwarded-For": f"2001:db8:{number:x}::1"}  # As a proxy would give it.
        self.headers = [
            address | {"Cookie": f"eastwind_player=load-{number}-{n}"} for n in range(people)
        ]
        self.hints, self.previews = hints, previews
        self.seats = []
        self.rematch = None
        self.is_seated = asyncio.Event()
        self.quick_moves = 0

    def answer(self, seat, update):
        prompt, later = update["prompt"], asyncio.get_running_loop().call_later
        if self.measurements.held is not None and not self.quick_moves:
            self.measurements.held.append((self, seat, update))
        elif update["stage"] == "over":
            if len(self.seats) == 1:
                self.leave()
                self.rematch = asyncio.create_task(self.sit_down(self.http))
            elif seat is self.seats[0]:
                seat.send(type="rematch")
        elif update["stage"] == "result":
            later(CLAIM_SECONDS, lambda: seat.send(type="continue", prompt=prompt))
        else:
            action = choose(update, self.rng)
            discards = action.startswith(("discard", "riichi"))
            wait = 0 if self.quick_moves else MOVE_SECONDS if discards else CLAIM_SECONDS
            if wait and discards:
                self.ask_the_coach(seat, update)
            later(wait * self.rng.uniform(0.5, 1.5), self.act, seat, prompt, action, discards)

    def ask_the_coach(self, seat, update):
        """A server with few tables sends the previews unasked."""
        if self.rng.random() < self.previews and update["previews_on_request"]:
            seat.ask("previews", "previews")
        if self.rng.random() < self.hints:
            seat.ask("hint", "advice")

    def act(self, seat, prompt, action, discards):
        if discards:
            for each in self.seats:
                each.sent_at = time.perf_counter()
        seat.send(type="act", prompt=prompt, action=action)

    def follow_room(self, seat, room):
        if len(room["members"]) == len(self.seats):
            self.is_seated.set()
        if room["rematch"] and seat is self.seats[0]:
            self.leave()
            self.rematch = asyncio.create_task(self.play_again(room["rematch"]))

    async def play_again(self, name):
        await self.connect(name)
        self.seats[0].send(type="start")

    async def sit_down(self, http):
        """One person's game starts at once, and friends' waits for `start`."""
        self.http, is_solo = http, len(self.headers) == 1
        wanted = {"changes": {"length": "east_south", "bust": False}}  # It never ends early.
        room = {"room": {"clock": {"seconds": 300, "bank": 60}}}
        wanted |= {"level": "medium"} if is_solo else room
        opened = await http.post("/api/tables", json=wanted, headers=self.headers[0])
        if self.measurements.held is not None:
            self.quick_moves = self.rng.randrange(MOST_WARM_UP)
        await self.connect(opened.raise_for_status().json()["id"])
        if not is_solo:
            for index, seat in enumerate(self.seats):
                seat.send(type="sit", name=f"Player {index}")
            await asyncio.wait_for(self.is_seated.wait(), 60)
            for _ in range(4 - len(self.seats)):
                self.seats[0].send(type="add_bot", level="medium")

    def start(self):
        if len(self.seats) > 1:
            self.seats[0].send(type="start")

    def set_pace(self, pace):
        for seat in self.seats:
            seat.send(type="pace", pace=pace)

    async def connect(self, name):
        self.seats = [Seat(self) for _ in self.headers]
        for index, (seat, headers) in enumerate(zip(self.seats, self.headers, strict=True)):
            port = self.ports[(self.number + index) % len(self.ports)]
            address = f"ws://127.0.0.1:{port}/api/tables/{name}/socket"
            await picows.ws_connect(lambda seat=seat: seat, address, extra_headers=headers)

    def leave(self):
        for seat in self.seats:
            seat.has_left = True
            seat.transport.disconnect()


def asks_something(update):
    """A hand in riichi throws by itself, unless it has a choice."""
    if update["stage"] != "playing" or update["choices"]:
        return True
    may_discard = any(tile["discard"] for tile in update["hand"])
    return may_discard and not update["board"]["players"][0]["riichi"]


def choose(update, rng):
    """Wins, declares riichi, calls now and then, and throws for speed."""
    offered = {choice["kind"]: choice["action"] for choice in reversed(update["choices"])}
    calls = [offered[kind] for kind in ("pon", "chi") if kind in offered]
    if calls and "win" not in offered and rng.random() < 0.15:
        return calls[0]
    if given := offered.get("win") or offered.get("pass"):
        return given
    discards = {
        tile["tile"]: tile["riichi"] or tile["discard"]
        for tile in update["hand"]
        if tile["discard"]
    }
    tiles = parse_tiles(tile["tile"] for tile in update["hand"])
    ranked = discard_options(Holding(SHAPES, tiles), Unseen(ALL_KINDS, tiles))
    return next(discards[option.tile]["action"] for option in ranked if option.tile in discards)
