"""One organiser's things on the server, so that a request can have real ids, keys and versions."""

from eastwind.keeper.checks import scoring_form
from tests.server.nonsense.client import Request, browser
from tests.support.client import NAMES

CLUB, LEAGUE = "/api/clubs/{club_id}", "/api/leagues/{league}"
HALL, KEPT = "/api/tournaments/{tournament}", "/api/kept/{scoresheet_id}"
TABLE = HALL + "/rounds/{round_number}/tables/{number}"


class World:
    def __init__(self, client, rng, rules):
        self.client, self.rng, self.rules = client, rng, rules
        self.organiser, self.ids, self._read = browser(rng), {}, {}
        self.seats = range(self.rules.players)
        self._open_profile()
        self._open_scoresheet()
        self._open_club()
        self._open_league()
        self._open_tournament()

    def request(self, method, route, body=None, **path):
        return Request(method, route, self.ids | path, headers=dict(self.organiser), body=body)

    def do(self, method, route, body=None, **path):
        return self.client.expect(self.request(method, route, body, **path))

    def attempt(self, method, route, body=None, **path):
        """Bad requests that were accepted may have made it impossible."""
        return self.client.send(self.request(method, route, body, **path))

    def read(self, route, **path):
        """As it was after the latest change to it."""
        if (key := (route, *path.values())) not in self._read:
            self._read[key] = self.attempt("GET", route, **path)
        return self._read[key].json if self._read[key].ok else None

    def changed(self, route):
        feature = "/api/" if route.endswith("/undo") else "/".join(route.split("/")[:3])
        self._read = {key: it for key, it in self._read.items() if not key[0].startswith(feature)}

    def token(self):
        return self.rng.randbytes(12).hex()

    def names(self):
        return list(NAMES[: len(self.seats)])

    def lineup(self):
        return self.rng.sample(self.members, len(self.seats))

    def scores(self):
        start, gain = (
            self.rules.variant.opening_standing().scores[0],
            self.rng.choice([0, 1000, 8000]),
        )
        scores = [start + gain, start - gain, *[start] * (len(self.seats) - 2)]
        return self.rng.sample(scores, len(scores))

    def penalty(self):
        return self.rng.choice(
            [it.code for it in scoring_form(self.rules.variant).penalties] or [""]
        )

    def invite(self):
        wanted = {"secret": self.token(), "member_id": self.rng.choice([None, *self.members[:3]])}
        self.attempt("POST", CLUB + "/invitations", wanted)
        return wanted["secret"]

    def _open_profile(self):
        self.do("PUT", "/api/profile/name", {"name": "Olga"})
        self.code = self.do("POST", "/api/profile/recovery", {})["code"]
        self.ids["device_id"] = self.do("GET", "/api/profile")["devices"][0]["id"]
        self.ids["table_id"] = self.do("POST", "/api/tables", self.rules.json | {"room": {}})["id"]

    def _open_scoresheet(self):
        link = self.do("POST", "/api/kept", self.rules.json | {"names": self.names()})
        self.ids["scoresheet_id"], self.keeper_key = link["id"], link["key"]

    def _open_club(self):
        club = self.do("POST", "/api/clubs", {"name": "Jade", "organiser": "Olga"})
        self.ids["club_id"] = club["id"]
        people = [{"name": f"P{number}"} for number in range(12)]
        self.members = self.do("POST", CLUB + "/members", {"members": people})
        self.ids["organiser_id"] = self.do("GET", CLUB)["organiser_id"]

    def _open_league(self):
        league = self.do("POST", CLUB + "/leagues", {"name": "Spring", "rules": self.rules.json})
        self.ids["league"] = league["id"]
        self.attempt("POST", LEAGUE + "/games", {"members": self.lineup(), "scores": self.scores()})
        sheet = self.do("POST", LEAGUE + "/sheets", {"members": self.lineup(), "key": self.token()})
        self.scoresheets = [self.ids["scoresheet_id"], sheet["id"]]
        for version, kind in enumerate(["draw", "stop"]):  # Only a finished game counts.
            change = {
                "version": version,
                "edit": {"type": "book", "game": 0, "entry": {"kind": kind}},
            }
            self.attempt("POST", KEPT + "/edits", change, scoresheet_id=sheet["id"])

    def _open_tournament(self):
        hall = self.do("POST", CLUB + "/tournaments", self.rules.json | {"name": "Open"})
        self.ids["tournament"] = hall["id"]
        self.edit_hall(type="enter", members=self.members[: self.rng.randint(3, 10)])
        self.table_keys = self.do("POST", HALL + "/codes", {})
        self.next_round()

    def edit_hall(self, **edit):
        self.attempt("POST", HALL + "/edits", {"edit": edit})
        self.changed(HALL)

    @property
    def hall(self):
        nothing = {"started": 0, "rounds": [], "standings": [], "penalties": []}
        return (self.read(HALL) or {"hall": nothing})["hall"]

    def table_version(self, round_number, number):
        sheet = self.read(TABLE, round_number=round_number, number=number)
        return sheet["session"]["version"] if sheet else 0

    def next_round(self):
        """Half of the time it stops with the round seated, when the desk can do the most."""
        now = self.hall["started"]
        for table in self.hall["rounds"][now - 1]["tables"] if now else ():
            where = {"round_number": now, "number": table["number"]}
            typed = {"version": self.table_version(**where), "scores": self.scores()}
            self.attempt("PUT", TABLE + "/scores", typed, **where)
        self.edit_hall(type="seat", round=now + 1, method="standing")
        if not now or self.rng.random() < 0.5:
            self.edit_hall(type="start", round=now + 1)

    def read_back(self):
        """Whatever was accepted, all that is still listed must open."""
        self.changed("/undo")
        for route in ("profile", "profile/export", "games", "tables", "puzzles", "listed"):
            self.do("GET", f"/api/{route}")
        for sheet in (self.do("GET", "/api/kept") or [])[:6]:
            self._open_all(KEPT, "", "/csv", scoresheet_id=sheet["id"])
        for club in self.do("GET", "/api/clubs") or []:
            self._read_club(club["id"])

    def _read_club(self, club_id):
        if not (club := self._open_all(CLUB, "", "/log", "/ratings", club_id=club_id)):
            return
        for member in self.rng.sample(club["members"], min(2, len(club["members"]))):
            self.do("GET", CLUB + "/members/{member}", club_id=club_id, member=member["id"])
        for each in club["competitions"]:
            if each["kind"] == "league":
                self._open_all(LEAGUE, "", "/games", "/xlsx", league=each["id"])
            elif news := self._open_all(HALL, "", "/xlsx", tournament=each["id"]):
                for it in news["hall"]["rounds"][: news["hall"]["started"]]:
                    for table in it["tables"]:
                        where = {"round_number": it["number"], "number": table["number"]}
                        self.do("GET", TABLE, tournament=each["id"], **where)

    def _open_all(self, route, *parts, **path):
        first, *_ = [self.do("GET", route + part, **path) for part in parts]
        return first
