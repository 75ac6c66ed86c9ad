"""Bad requests to every route in the server's OpenAPI description, and for the page's files."""

import json

from eastwind.server.core.dependencies import COOKIE
from tests.records.material import EVERY_SAMPLE
from tests.server.nonsense.client import Request, browser
from tests.server.nonsense.damage import mutated, odd, odd_bytes, odd_text
from tests.server.nonsense.games import SHORTEST, any_rules, offered_presets
from tests.server.nonsense.hints import Study, hints_for
from tests.server.nonsense.records import bad_file
from tests.server.nonsense.rosters import bad_roster
from tests.server.nonsense.sampling import Sampler
from tests.server.nonsense.world import World

REQUESTS_A_WORLD = 750
FINAL = {
    ("DELETE", "/api/profile"),
    ("DELETE", "/api/profile/devices/{device_id}"),
    ("DELETE", "/api/clubs/{club_id}"),
    ("DELETE", "/api/leagues/{competition_id}"),
    ("DELETE", "/api/tournaments/{competition_id}"),
}
"""They would leave the other routes nothing to work on, so they come last in a world."""
WEIGHTS = {"/edits": 5, "/api/calculator": 3, "/position": 3, "/api/analysis": 0.1, "/compare": 0.1}
WEIGHTS |= dict.fromkeys(["/xlsx", "/export", "/guide", "/primer", "/payments", "/presets"], 0.15)
WEIGHTS |= dict.fromkeys(
    ["/hands/{hand}", "/decisions/{at}", "/review", "/answer", "/repeat"], 0.15
)
WEIGHTS |= dict.fromkeys(["/drills/{kind}", "/lessons/{name}", "/tournaments", "/leagues"], 0.2)
"""By the end of the route. Some have many kinds of body, and some answers are costly."""
UNLISTED = {
    "/": {},
    "/metrics": {},
    "/api/wording.js": {"lang": "ja", "version": "1"},
    "/{file}": {"file": "manifest.json"},
    "/assets/{file}": {"file": "none.js"},
    "/table/{id}": {"id": "x"},
    "/clubs/{id}": {"id": "x"},
}
"""Addresses that OpenAPI leaves out, with their parameters."""
HEADERS = {
    "Accept": "text/html,*/*;q=0.8",
    "Accept-Encoding": "gzip, br;q=0.5",
    "Accept-Language": "zh-Hant-TW,ja;q=0.9,*;q=0.1",
    "Content-Type": "application/json; charset=utf-8",
    "Cookie": f'{COOKIE}="a\\012b"; eastwind_locale=ja',
    "Host": "[::1]:8000",
    "If-Modified-Since": "Wed, 21 Oct 2026 07:28:00 GMT",
    "If-None-Match": 'W/"1"',
    "Origin": "http://127.0.0.1",
    "Range": "bytes=0-9,20-29",
    "User-Agent": "Mozilla/5.0 (iPhone) Safari/605.1",
    "X-Forwarded-For": "192.0.2.1, 2001:db8::1",
    "X-Forwarded-Proto": "https",
}


def send_requests(client, rng, count):
    api, presets = client.expect(Request("GET", "/openapi.json")), offered_presets(client)
    routes = {
        (how.upper(), path): it for path, by in api["paths"].items() for how, it in by.items()
    }
    routes |= {("GET", path): _unlisted(path) for path in UNLISTED}
    usual, study = [route for route in routes if route not in FINAL], Study(client, rng)
    weights = [_weight(path, routes[method, path]) for method, path in usual]
    for done in range(0, count, REQUESTS_A_WORLD):
        world = World(client, rng, SHORTEST if rng.random() < 0.1 else any_rules(presets, rng))
        world.attempt("PUT", "/api/puzzles/{game}/seats/1", game=study.games[0][0])
        sender = Sender(world, study, routes, api["components"]["schemas"])
        size = min(REQUESTS_A_WORLD, count - done) - len(FINAL)
        each_once = [] if done else usual[:size]
        chosen = each_once + rng.choices(usual, weights, k=size - len(each_once))
        for number, route in enumerate(chosen, 1):
            if route[0] != "GET" and rng.random() < 0.1:  # So that the world moves on.
                sender.send(route, is_bad=False)
            sender.send(route)
            if number % 250 == 0:
                world.next_round()
        world.read_back()
        for route in rng.sample(sorted(FINAL), len(FINAL)):
            sender.send(route)


def _unlisted(path):
    place = "path" if "{" in path else "query"
    return {
        "parameters": [
            {"name": name, "in": place, "schema": {"const": value}}
            for name, value in UNLISTED[path].items()
        ]
    }


def _weight(path, operation):
    own = next((weight for end, weight in WEIGHTS.items() if path.endswith(end)), 1)
    return own * (4 if "requestBody" in operation else 1 if operation.get("parameters") else 0.3)


class Sender:
    def __init__(self, world, study, routes, models):
        self.world, self.study, self.routes, self.models = world, study, routes, models
        self.rng = world.rng
        self.words = [*world.ids.values(), *world.members[:3], *(it[0] for it in study.games)]
        self.words += ["sanma", "mcr", "taiwanese", "riichi", "red_fives", "uma"]

    def send(self, route, is_bad=True):
        request, client = self.valid(*route), self.world.client
        if is_bad:
            self.spoil(request, self.rng.choice([1, 1, 1, 2]))
        answer = client.send(request, "requests" if is_bad else "other requests")
        client.check_log(request)
        if is_bad:
            client.tally.counts["accepted by route"][" ".join(route)] += answer.ok
            client.tally.counts["requests by route"][" ".join(route)] += 1
        if answer.ok and request.method != "GET":
            self.world.changed(request.route)
            if request.route == "/api/profile/recovery" and self._is_own(request):
                self.world.code = (answer.json or {}).get("code", "")

    def _is_own(self, request):
        return request.headers.get("Cookie") == self.world.organiser["Cookie"]

    def valid(self, method, route):
        operation, request = self.routes[method, route], Request(method, route)
        sampler = Sampler(self.models, self.rng, hints_for(route, self.world, self.study))
        request.headers = self.world.organiser | {
            "X-Forwarded-For": browser(self.rng)["X-Forwarded-For"]
        }
        if route.endswith(("/join", "/invitation")) or self.rng.random() < 0.03:
            request.headers = browser(self.rng)
        places = {"path": request.path, "query": request.query, "header": request.headers}
        for it in operation.get("parameters", ()):
            value = sampler.sample(it["schema"], it["name"])
            if isinstance(value, dict):
                request.query |= value
            elif value is not None and (it["in"] != "query" or it.get("required") or self._coin()):
                places[it["in"]][it["name"]] = value
        if content := operation.get("requestBody", {}).get("content"):
            model = content.get("application/json")
            request.body = sampler.sample(model["schema"]) if model else self._file(route)
        return request

    def _file(self, route):
        if route.endswith("/roster"):
            return bad_roster(self.rng)
        return bad_file(self.rng.choice(list(EVERY_SAMPLE.values())), self.rng)

    def _coin(self):
        return self.rng.random() < 0.7

    def spoil(self, request, changes):
        ways = {
            self._body: 20 * isinstance(request.body, dict),
            self._bytes: isinstance(request.body, dict),
            self._path: len(request.path) * 1.5,
            self._query: 0.3 + 5 * bool(request.query),
            self._header: 1.5,
            self._method: 0.1,
        }
        if isinstance(request.body, bytes):  # A file is bad already.
            changes -= 1
        before = bytes(request)
        for way in self.rng.choices(list(ways), list(ways.values()), k=changes):
            way(request)
        if changes and bytes(request) == before:
            self.spoil(request, 1 + isinstance(request.body, bytes))

    def _body(self, request):
        if not isinstance(request.body, bytes):
            request.body = mutated(request.body, self.rng, self.words)

    def _bytes(self, request):
        if not isinstance(request.body, bytes):
            request.headers["Content-Type"] = "application/json"
            request.body = odd_bytes(json.dumps(request.body).encode(), self.rng)

    def _path(self, request):
        name = self.rng.choice(list(request.path))
        request.path[name] = self._short(odd(request.path[name], self.rng, self.words))

    def _query(self, request):
        name = self.rng.choice([*request.query] * 5 + [odd_text("preset", self.rng, self.words)])
        request.query[name[:99]] = self._short(
            odd(request.query.get(name, "1"), self.rng, self.words)
        )

    def _header(self, request):
        known = HEADERS | {name: it for name, it in request.headers.items() if self._coin()}
        name = self.rng.choice(list(known))
        request.headers[name] = self._short(odd_text(str(known[name]), self.rng, self.words))

    def _method(self, request):
        request.method = self.rng.choice(["HEAD", "OPTIONS", "PATCH", "POST", "TRACE"])

    def _short(self, value):
        """A head of more than 64 KB is refused by the HTTP parser, before the app sees it."""
        return value[:5100] if isinstance(value, str) else value
