"""People who book results through a server's faults, and the checks that nothing was lost.

Each has a `step`, which is taken again after each `pause`, and a `check` for the end.
"""

import re
import secrets
import threading
import time
from itertools import count

import httpx

from tests.server.clubs.client import League, once
from tests.server.keeper.client import win
from tests.support.client import NAMES, Visitor


class Gate(threading.Event):
    """Those behind it send only while it is set."""

    answered = cut_short = 0

    def send(self, http, method, path, **request):
        """As a page does: the same request again, until it is answered."""
        for _ in range(2000):
            self.wait()
            try:
                reply = http.request(method, path, **request)
            except httpx.TransportError as error:
                self.cut_short += not isinstance(error, httpx.ConnectError)
                time.sleep(0.05)
                continue
            assert reply.is_success, (path, request, reply.text)
            self.answered += 1
            return reply.json() if reply.content else None
        raise AssertionError("the server did not come back")


def every_page(club, path, name):
    for page in count():
        found = club.get(path, page=page)
        yield from found[name]
        if not found["has_more"]:
            return


class Organiser:
    """Enters a league's games, each with scores of its own."""

    pause = 0.02

    def __init__(self, gate, club):
        self.gate, self.league, self.made = gate, League(club), {}

    def step(self):
        score = len(self.made) + 1
        body = self.league.body(P1=score, P2=-score, P3=0, P4=0)
        path = f"{self.league.path}/games"
        game = self.gate.send(self.league.http, "POST", path, json=body, headers=once())
        self.made[game["id"]] = body["scores"]

    def check(self):
        games = every_page(self.league.club, f"{self.league.path}/games", "games")
        stored = [(game["id"], [seat["score"] for seat in game["results"][0]]) for game in games]
        assert sorted(stored) == sorted(self.made.items())
        return len(self.made)


class Typist:
    """Types a tournament table's final scores with its code, and corrects them."""

    pause = 0.03

    def __init__(self, gate, hall, number, key):
        self.gate, self.hall, self.number, self.made = gate, hall, number, []
        self.http = Visitor(hall.club.server).http
        self.http.headers["Table-Key"] = key

    def step(self):
        version = len(self.made)
        scores = [40_000 + 100 * version, 32_000, 28_000, 20_000 - 100 * version]
        body, path = {"version": version, "scores": scores}, self.hall.table(self.number)
        self.gate.send(self.http, "PUT", f"{path}/scores", json=body, headers=once())
        self.made.append(scores)

    def check(self):
        club = self.hall.club
        lines = every_page(club, f"{club.path}/log", "lines")
        texts = [line["text"] for line in lines if line["author"] == f"Table {self.number}"]
        logged = [re.findall(r"-?[\d,]+", text.replace(",", ""))[-4:] for text in texts]
        assert logged[::-1] == [list(map(str, scores)) for scores in self.made]
        assert self.hall.version(self.number) == len(self.made)
        seats = self.hall.view()["rounds"][0]["tables"][self.number - 1]["seats"]
        assert [seat["score"] for seat in seats] == self.made[-1]
        return len(self.made)


class Onlooker:
    """Reads the club's log and the league, and so sees changes whose answers never arrive."""

    pause = 0.1

    def __init__(self, gate, league):
        self.gate, self.club, self.seen = gate, league.club, set()
        self.http = Visitor(self.club.server).http
        self.lists = {"lines": f"{self.club.path}/log", "games": f"{league.path}/games"}

    def step(self):
        for name, path in self.lists.items():
            self.seen.update(map(_facts, self.gate.send(self.http, "GET", path)[name]))

    def check(self):
        lists = (every_page(self.club, path, name) for name, path in self.lists.items())
        assert self.seen <= {_facts(item) for items in lists for item in items}
        return len(self.seen)


def _facts(item):
    """Its time tells it from the same change made again."""
    return repr(
        [item.get(name) for name in ("number", "created", "text", "id", "played", "results")]
    )


class Sheet:
    """What a scoresheet should hold. Every answer is compared with it."""

    def __init__(self, gate, http, path):
        self.gate, self.http, self.path = gate, http, path
        self.games, self.version, self.is_over = [[]], 0, False

    def book(self, rng):
        entry = {"kind": "stop"} if rng.random() < 0.2 else win(*rng.sample(range(4), 2), 5)
        self.games[-1].append(_gist(entry))
        self._edit(type="book", game=len(self.games) - 1, entry=entry)

    def undo(self):
        self.games[-1].pop()
        self._edit(type="remove", game=len(self.games) - 1, at=len(self.games[-1]))

    def next_game(self):
        self.games.append([])
        self._edit(type="next_game", players=[0, 1, 2, 3])

    def _edit(self, **edit):
        change = {"id": secrets.token_hex(), "version": self.version, "edit": edit}
        self.version += 1
        self._compare(self.gate.send(self.http, "POST", f"{self.path}/edits", json=change))

    def read(self):
        return self._compare(self.gate.send(self.http, "GET", self.path))

    def _compare(self, view):
        session = view.get("session", view)
        games = [[_gist(line["entry"]) for line in game["lines"]] for game in session["games"]]
        assert (session["version"], games) == (self.version, self.games)
        self.is_over = session["games"][-1]["placings"] is not None
        return session


def _gist(entry):
    return entry["kind"], entry.get("source"), [each["seat"] for each in entry.get("winners", ())]


class Keeper:
    """Keeps evenings of three games."""

    pause = 0

    def __init__(self, gate, server, rng):
        self.gate, self.http, self.rng, self.sheets = (
            gate,
            Visitor(server, known=True).http,
            rng,
            {},
        )
        self.sheet = None

    def step(self):
        if not self.sheet or (self.sheet.is_over and len(self.sheet.games) == 3):
            wanted = {"names": NAMES, "key": secrets.token_hex(16)}
            made = self.gate.send(self.http, "POST", "/api/kept", json=wanted)["id"]
            self.sheet = self.sheets[made] = Sheet(self.gate, self.http, f"/api/kept/{made}")
        elif self.sheet.games[-1] and self.rng.random() < 0.2:
            self.sheet.undo()
        elif self.sheet.is_over:
            self.sheet.next_game()
        else:
            self.sheet.book(self.rng)

    def results(self):
        return [
            (sheet_id, number, placing["seat"], placing["score"], placing["place"])
            for sheet_id, sheet in self.sheets.items()
            for number, game in enumerate(sheet.read()["games"])
            for placing in game["placings"] or ()
        ]

    def check(self):
        return sum(sheet.read()["version"] for sheet in self.sheets.values())


class TableKeeper:
    """Books a tournament table's hands with its code, and takes back each that ends the game."""

    pause = 0

    def __init__(self, gate, hall, number, key, rng):
        http = Visitor(hall.club.server).http
        http.headers["Table-Key"] = key
        self.sheet, self.rng = Sheet(gate, http, hall.table(number)), rng

    def step(self):
        if self.sheet.is_over:
            self.sheet.undo()
        else:
            self.sheet.book(self.rng)

    def check(self):
        return self.sheet.read()["version"]
