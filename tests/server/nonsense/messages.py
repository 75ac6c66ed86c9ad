"""Bad socket messages, from the host, a player and a watcher, at each stage of a game."""

import json
from contextlib import ExitStack
from select import select

from pydantic import TypeAdapter, ValidationError

from eastwind.server.tables.schemas.socket import ClientMessage, read_client_message
from tests.server.nonsense.client import Page, Request, browser, escaped
from tests.server.nonsense.damage import mutated, odd_bytes, odd_text
from tests.server.nonsense.games import SHORTEST, actions_in, any_action, any_rules, offered_presets
from tests.server.nonsense.sampling import Sampler
from tests.support.client import NAMES, idle_answer

SCHEMA = TypeAdapter(ClientMessage).json_schema()
TYPES = SCHEMA["discriminator"]["mapping"]
SELDOM = {"close": 0.02, "ask": 0.1, "key": 0.2, "settings": 0.5, "act": 8, "say": 2, "sit": 2}
"""Weights. A closed table takes no more messages, and advice costs as much as hundreds."""
BURST = 50
MOST_STEPS = 1500


def send_messages(client, rng, count):
    """Until `count` have been refused. One that happens to be valid does not count."""
    presets, heard = offered_presets(client), client.tally.counts["heard"]
    goal, number = heard["refused"] + count, 0
    while heard["refused"] < goal and len(client.tally.faults) < 20:
        number += 1
        rules = SHORTEST if number % 2 else any_rules(presets, rng)
        with Table(client, rng, rules, alone=number % 5 in (3, 4)) as table:
            table.visit(bursts=min(60, max(3, count // (30 * BURST))))
        client.check_log(rules)


class Table(ExitStack):
    def __init__(self, client, rng, rules, alone):
        super().__init__()
        self.client, self.rng, self.rules, self.alone = client, rng, rules, alone
        self.browsers = [browser(rng) for _ in range(1 if alone else rules.players + 1)]
        how = {"practice": rng.random() < 0.7, "level": "easy"} if alone else {"room": {}}
        opening = Request("POST", "/api/tables", headers=self.browsers[0], body=rules.json | how)
        self.id = client.expect(opening)["id"]
        self.pages = [self.connect(each) for each in self.browsers]
        self.roles = ["alone"] if alone else ["host", *["player"] * (rules.players - 1), "watcher"]

    def connect(self, headers, query=""):
        page = Page(self.client, self.id, headers, query)
        self.callback(page.socket.close)
        return page

    def visit(self, bursts):
        """It plays to the end of the first hand, with so many bursts at each stage."""
        if not self.alone:
            for _ in range(bursts):
                self.burst("lobby", self.rng.choice(self.pages))
            self.start()
        left = dict.fromkeys(["play", "claim", "result", "over"], bursts)
        for _ in range(MOST_STEPS):
            if not self.wait():
                break
            stage, page = self.moment()
            while left[stage] and (stage in ("result", "over") or self.rng.random() < 0.6):
                left[stage] -= 1
                self.burst(stage, self.rng.choice([page, *self.pages]))
            if stage == "over" or not (left["result"] or self.rules is SHORTEST):
                break
            if page.is_open and (answer := idle_answer(page.latest["update"])):
                self.play(page, answer)
        self.check()

    def start(self):
        """Whatever the bursts did to the lobby is put right first."""
        host = self.pages[0]
        self.settle()
        if host.is_open and not host.latest["room"]["started"]:
            seated = host.latest["room"]["members"]
            host.send(*({"type": "free", "name": it["name"]} for it in seated if it["level"]))
            for page, name in zip(self.pages[:-1], NAMES, strict=False):
                if page.is_open:
                    page.send({"type": "sit", "name": f"{name}!"})
            host.send(*[{"type": "add_bot", "level": "easy"}] * 3, {"type": "start"})

    def play(self, page, answer):
        update = page.latest["update"]
        if update["choices"] and self.rng.random() < 0.5:
            answer["action"] = self.rng.choice(update["choices"])["action"]
        page.answered = update
        page.send(answer)

    def listen(self, seconds):
        pages = {page.socket: page for page in self.pages if page.is_open}
        ready = select(pages, [], [], seconds)[0] if pages else []
        for each in ready:
            pages[each].receive()
        return bool(ready)

    def settle(self):
        while self.listen(0.02):
            pass

    def wait(self):
        """For a page that has something to do. False if the table is closed or has not begun."""
        while self.listen(0):
            pass
        while not self.moment():
            is_playing = any(page.is_open and "update" in page.latest for page in self.pages)
            if not self.listen(30 if is_playing else 0.3):
                if is_playing:
                    self.client.tally.fault("socket: stopped", (self.id, self.rules.json))
                return False
        return True

    def moment(self):
        for page in self.pages:
            update = page.latest.get("update")
            if page.is_open and update and update is not getattr(page, "answered", None):
                if update["stage"] != "playing" and not update["watching"]:
                    return update["stage"], page
                if idle_answer(update):
                    may_pass = any(choice["kind"] == "pass" for choice in update["choices"])
                    return "claim" if may_pass else "play", page
        return None

    def burst(self, stage, page):
        if not page.is_open:
            return
        rng, counts, update = self.rng, self.client.tally.counts, page.latest.get("update")
        actions = [*(actions_in(update) if update else ()), *(any_action(rng) for _ in range(30))]
        hints = {
            "prompt": lambda: update["prompt"] if update else 0,
            "action": lambda: rng.choice(actions),
            "name": lambda: rng.choice(NAMES),
            "bot": lambda: None,
            "Clock.seconds": lambda: 300,
        }
        sampler, messages = Sampler(SCHEMA["$defs"], rng, hints), []
        for kind in rng.choices(list(TYPES), [SELDOM.get(it, 1) for it in TYPES], k=BURST):
            message = sampler.sample({"$ref": TYPES[kind]})
            if kind in ("act", "continue") or rng.random() < 0.7:  # The others are only untimely.
                message = mutated(message, rng, [*TYPES, *actions])
            if rng.random() < 0.05:
                message = odd_bytes(json.dumps(message).encode(), rng)
            messages.append(message)
            counts["messages by type"][kind] += 1
            counts["messages by form"][_form(message)] += 1
        counts["messages by stage"][stage] += BURST
        counts["messages by sender"][self.roles[self.pages.index(page)]] += BURST
        page.send(*messages)

    def check(self):
        """The table still greets a newcomer, whatever their link says, and can be listed."""
        key = self.pages[0].latest.get("key", {"key": "none"})["key"]
        query = f"key={escaped(odd_text(key, self.rng))}&page={escaped(odd_text('a1', self.rng))}"
        self.connect(browser(self.rng), query)
        last = self.connect(self.browsers[0]).latest.get("update")
        routes = ["/api/games", "/api/tables", "/api/listed"]
        if last and last["stage"] == "over":
            routes += ["/api/tables/{id}/record", "/api/replays/{id}", "/api/figures"]
        for route in routes:
            self.client.expect(Request("GET", route, {"id": self.id}, headers=self.browsers[0]))


def _form(message):
    try:
        read_client_message(message if isinstance(message, bytes) else json.dumps(message))
    except ValidationError:
        return "malformed"
    return "fits the schema"
