"""Values with which a request would succeed, by the name of a parameter, a field or a model."""

import time

from tests.server.nonsense.client import Request
from tests.server.nonsense.games import (
    HANDS,
    SHORTEST,
    actions_in,
    any_action,
    any_position,
    badly_played,
)
from tests.server.nonsense.messages import Table
from tests.server.nonsense.world import CLUB, KEPT, LEAGUE

SEAT = "/api/replays/{game_id}/seats/{seat}"


class Study:
    """Finished games, their moments and a review. They are costly, so all worlds share them."""

    def __init__(self, client, rng):
        self.lessons = client.expect(Request("GET", "/api/lessons"))
        with Table(client, rng, SHORTEST, alone=False) as table:
            table.visit(bursts=0)
        self.table_id, self.games = table.id, []
        for preset in ("riichi", "sanma", "mcr"):
            replay = client.expect(Request("POST", "/api/replays", body=badly_played(preset)))
            where = {"game_id": replay["table"]["id"], "seat": 1}
            frames = client.expect(Request("GET", SEAT + "/hands/0", where))
            moments = [(it["at"], actions_in(it["update"])) for it in frames]
            self.games.append((where["game_id"], [it for it in moments if it[1]]))
        review = Request("POST", SEAT + "/review", where | {"game_id": self.games[0][0]})
        while not (progress := client.expect(review))["review"]:
            time.sleep(0.1)
        self.mistakes = {mistake["at"] for mistake in progress["review"]["mistakes"]}


def hints_for(route, world, study):
    rng, ids = world.rng, world.ids
    hints = {name: lambda it=it: it for name, it in ids.items()} | {
        "preset": lambda: world.rules.preset,
        "changes": lambda: world.rules.changes,
        "table_id": lambda: rng.choice([ids["table_id"], study.table_id]),
        "names": world.names,
        "scores": world.scores,
        "members": world.lineup,
        "member_id": lambda: rng.choice(world.members),
        "seat": lambda: rng.choice(world.seats),
        "bot": lambda: None,
        "level": lambda: "easy",
        "sticks": lambda: 0,
        "page": lambda: 0,
        "before": lambda: 2e9 + 0.5,
        "played": lambda: 1.7e9 + 0.5,
        "Keeper-Key": lambda: world.keeper_key,
        "Idempotency-Key": world.token,
        "tag": lambda: rng.choice(["en", "ja", "zh-Hans"]),
    }
    for prefixes, more in AREAS.items():
        if route.removeprefix("/api/").startswith(prefixes):
            hints |= more(route, world, study)
    return hints


def _rules(route, world, study):
    rng = world.rng
    dice = rng.choice([2, 2, 2, 3])

    def roll():
        return [rng.randint(1, 6) for _ in range(dice)]

    return {
        "name": lambda: world.rules.preset,
        "DealerRolls.rolls": lambda: [roll() for _ in world.seats],
        "WallRolls.rolls": lambda: [roll() for _ in range(rng.randrange(3))],
        "hand": lambda: rng.choice(HANDS),
        "seat_wind": lambda: rng.choice(["east", "S", "W", "north"]),
        "round_wind": lambda: rng.choice(["east", "S"]),
        "flags": lambda: rng.choice(["", "", "", "riichi", "riichi ippatsu", "last_tile"]),
        "known_flags": lambda: {rng.choice(["riichi", "last_tile", "ippatsu"]): rng.random() < 0.5},
        "dora": lambda: rng.choice(["", "", "", "3p", "9s1z"]),
        "ura": lambda: rng.choice(["", "", "", "", "1p"]),
        "flowers": lambda: rng.choice(["", "", "", "", "15f"]),
        "norths": lambda: int(world.rules.players == 3),
        "streak": lambda: rng.choice([0, 0, 0, 1]),
        "position": lambda: any_position(rng),
    }


def _lessons(route, world, study):
    rng = world.rng
    lesson = rng.choice(study.lessons)
    return {
        "name": lambda: lesson["name"],
        "scene": lambda: rng.randrange(lesson["scenes"]),
        "moves": lambda: [rng.choice(["next", any_action(rng)]) for _ in range(rng.randrange(3))],
    }


def _study(route, world, study):
    rng, is_reviewed = world.rng, "puzzles" in route or "review" in route
    game_id, moments = study.games[0] if is_reviewed else rng.choice(study.games)
    at, actions = rng.choice([it for it in moments if it[0] in study.mistakes or not is_reviewed])
    if route.endswith(("/repeat", "/answer")):  # Another request may have dropped it.
        puzzle = f"/api/puzzles/{game_id}/seats/1/decisions/{at}"
        world.attempt("PUT", puzzle)
        if route.endswith("/repeat"):
            world.attempt("POST", f"{puzzle}/answer", {"action": actions[0]})
    return {
        "game_id": lambda: game_id,
        "seat": lambda: 1,
        "hand": lambda: 0,
        "at": lambda: at,
        "action": lambda: rng.choice(actions),
        "move": lambda: rng.choice(actions),
    }


def _profile(route, world, study):
    return {
        "secret": lambda: world.code,
        "changed": lambda: {world.rng.choice(["name", "felt", "lesson.first.done"]): "true"},
        "defaults": lambda: {"name": "Olga"},
    }


def _entries(route, world, study):
    rng = world.rng
    winner, source, other = rng.sample(world.seats, 3)
    size = {"total": rng.choice([1, 3, 5, 8, 13, 20, 88])}
    if world.rules.variant.has_riichi:
        size = rng.choice([{"total": rng.randint(1, 13), "fu": 40}, {"total": 5}, {"yakuman": 1}])
    more = [{}] * 6 + [{"liable": [{"seat": other}]}, {"exact": True}]

    def some_seats():
        return rng.sample(world.seats, rng.choice([0, 0, 1, 3]) * world.rules.variant.has_riichi)

    return {
        "winners": lambda: [
            {"seat": seat, **size, **rng.choice(more)}
            for seat in (winner, other)[: rng.choice([1, 1, 1, 2])]
        ],
        "source": lambda: source,
        "staked": some_seats,
        "ready": some_seats,
        "nagashi": lambda: some_seats()[:1] * (rng.random() < 0.3),
        "penalty": world.penalty,
        "RecordEntry.type": lambda: rng.choice(["book", "book", "correct"]),
        "game": lambda: 0,
        "at": lambda: rng.choice([None, None, 0, 0, 1]),
    }


def _kept(route, world, study):
    rng = world.rng
    sheet = rng.choice(world.scoresheets)

    def now():
        return world.read(KEPT, scoresheet_id=sheet) or {"version": 0, "games": [0]}

    return {
        "scoresheet_id": lambda: sheet,
        "Keeper-Key": lambda: world.keeper_key * (sheet == world.scoresheets[0]),
        "version": lambda: now()["version"],
        "game": lambda: len(now()["games"]) - 1,
        "players": lambda: rng.sample(world.seats, len(world.seats)),
        "value": lambda: rng.choice(["0.10", "1,5", "€2", "100"]),
    }


def _clubs(route, world, study):
    rng = world.rng

    def latest_change():
        world.changed(CLUB)
        lines = (world.read(CLUB + "/log") or {}).get("lines") or [{"number": 0}]
        return rng.choice(lines[:3])["number"]

    def game():
        return rng.choice((world.read(LEAGUE + "/games") or {}).get("games") or [{"id": "x"}])["id"]

    def source():
        return rng.choice([world.ids["table_id"], study.table_id, *world.scoresheets])

    return {
        "competition_id": lambda: world.ids["league"],
        "competition": lambda: world.ids["league"],
        "number": latest_change,
        "game_id": game,
        "Invitation-Key": world.invite,
        "source_id": source,
        "NewMembers.members": lambda: [{"name": f"Q{rng.randrange(30)}", "ema_number": "4090001"}],
        "ema_number": lambda: "04090001",
        "finished": lambda: rng.random() < 0.1,
    }


def _tournament(route, world, study):
    rng, hall = world.rng, world.hall
    now = hall["started"]
    playing = [it["number"] for it in hall["standings"] if it["is_active"]] or [1]
    table = rng.randint(1, len(hall["rounds"][now - 1]["tables"])) if now else 1
    hints = dict.fromkeys(["SeatRounds.round", "StartRound.round"], lambda: now + 1)
    hints |= dict.fromkeys(["round_number", "after"], lambda: now)
    hints |= dict.fromkeys(["number", "table"], lambda: table)
    return hints | {
        "competition_id": lambda: world.ids["tournament"],
        "round": lambda: now + rng.choice([0, 0, 0, 1, -1]),
        "version": lambda: world.table_version(now, table),
        "player": lambda: rng.choice(playing),
        "players": lambda: playing[: rng.randint(2, 8)],
        "replacement": lambda: rng.choice([None, *world.members[-3:]]),
        "CancelPenalty.id": lambda: rng.choice(hall["penalties"] or [{"id": "x"}])["id"],
        "Penalise.points": lambda: rng.choice([0.5, 20.0, 20.0, 999_999.99]),
        "rounds": lambda: rng.randint(1, 6),
        "Table-Key": lambda: world.table_keys[min(table, len(world.table_keys)) - 1],
        "keys": lambda: world.table_keys,
    }


AREAS = {
    ("presets", "setup", "calculator", "analysis"): _rules,
    ("lessons",): _lessons,
    ("replays", "puzzles"): _study,
    ("profile",): _profile,
    ("kept", "tournaments"): _entries,
    ("kept",): _kept,
    ("clubs", "leagues"): _clubs,
    ("tournaments",): _tournament,
}
