"""The greedy client's club, which is as full as its limits allow."""

import json
import time
from random import Random

from sqlalchemy import insert

from benchmarks.fairness.games import DRAW, NAMES, PLAYER
from eastwind import ruleset
from eastwind.competition.results import placings_from
from eastwind.competition.roster import MOST_MEMBERS
from eastwind.keeper.entries import EarlyEnd, TimeCall
from eastwind.keeper.session import Session, SessionGame
from eastwind.server.clubs import limits
from eastwind.server.clubs.log import person
from eastwind.server.core.dependencies import player_of
from eastwind.server.db.schema import clubs as schema
from eastwind.server.db.schema import tournaments as halls
from eastwind.server.db.schema.results import results
from eastwind.server.keeper.store import Scoresheet, insert_scoresheet
from eastwind.server.tournaments.edits.hands import MOST_ENTRIES
from eastwind.server.tournaments.edits.seating import MOST_GAMES
from eastwind.server.tournaments.schemas.requests import MOST_ENTRANTS
from eastwind.server.tournaments.sheet import Sheet

RULES = ruleset("wrc")
SPARE = 20
"""Of each limit, so that additions are taken and not refused."""
MEMBERS = [f"member{number}" for number in range(MOST_MEMBERS - SPARE)]
TABLES = MOST_ENTRANTS // 4
ROUNDS = MOST_GAMES // TABLES
LOG_LINES = 3000
HEIR = "heir"
"""The cookie of the other organiser, who outlasts the greedy client's profile."""


def store_club(db):
    db.execute(
        insert(schema.clubs), {"id": "club", "created": 0, "name": "Jade", "version": LOG_LINES}
    )
    _add_people(db)
    _add_source(db)
    leagues = [f"league{number}" for number in range(limits.MOST_COMPETITIONS - SPARE)]
    _add_competitions(db, "league", leagues, {"method": "best", "best": 10, "minimum": 0})
    _add_competitions(db, "tournament", ["played", "hall"], {"rounds": ROUNDS, "minutes": 90})
    add_games(db, "club", "league0", MEMBERS, limits.MOST_GAMES - MOST_GAMES - SPARE)
    _add_tournament(db, "played", started=ROUNDS - 1, sheet=Sheet())
    full = Sheet((*[DRAW] * (MOST_ENTRIES - 1), TimeCall()), time_was_called=True)
    _add_tournament(db, "hall", started=1, sheet=full)
    author, sentence = json.dumps(person("organiser0", "Olga")), '{"t": "club.log.founded"}'
    line = {"club_id": "club", "created": 0, "author": author, "sentence": sentence}
    _add(db, schema.changes, line | {"depth": 0, "undone": False}, number=range(1, LOG_LINES + 1))


def add_games(db, club_id, league_id, member_ids, count):
    """Every other game's figures are in `results`, as an online or kept game's are."""
    rng, rows = Random(1), {schema.games: [], schema.game_seats: [], results: []}
    for number in range(count):
        game_id, is_kept = f"{league_id}-{number}", number % 2 == 1
        own = {"id": game_id, "club_id": club_id, "competition_id": league_id, "sticks": 0}
        source, source_id = ("kept", game_id) if is_kept else ("scores", None)
        rows[schema.games].append(
            own | {"source": source, "source_id": source_id, "played": number}
        )
        for member, seat in zip(rng.sample(member_ids, 4), _seats(game_id, rng), strict=True):
            rows[schema.game_seats].append(seat | {"member_id": member})
            if is_kept:
                seat |= {"number": 0, "person": seat["seat"], "name": "", "ended": number}
                flags = dict.fromkeys(["is_bot", "has_bots", "practice"], False)
                rows[results].append(seat | flags | {"kept": True, "preset": "wrc"})
    for table, values in rows.items():
        db.execute(insert(table), values)


def _seats(game_id, rng):
    gains = [100 * rng.randint(-150, 150) for _ in range(3)]
    return [
        {
            "game_id": game_id,
            "seat": it.seat,
            "place": it.place,
            "score": it.score,
            "result": it.result,
        }
        for it in placings_from(RULES.variant, [30_000 + gain for gain in (*gains, -sum(gains))])
    ]


def _add(db, table, common, **columns):
    """Each of the `columns` has a value for every row."""
    rows = zip(*columns.values(), strict=True)
    db.execute(insert(table), [common | dict(zip(columns, row, strict=True)) for row in rows])


def _add_people(db):
    own = {"club_id": "club"}
    details = dict.fromkeys(["first_name", "last_name", "ema_number", "country"], "")
    claims = [PLAYER, *map(player_of, MEMBERS[1:])]
    member = own | details | {"active": True}
    _add(db, schema.members, member, id=MEMBERS, name=MEMBERS, folded_name=MEMBERS, player=claims)
    organisers = [f"organiser{number}" for number in range(limits.MOST_ORGANISERS - SPARE)]
    players = [PLAYER, player_of(HEIR), *organisers[2:]]
    _add(db, schema.organisers, own | {"created": 0, "name": "Olga"}, id=organisers, player=players)
    link = own | {"organiser_id": "organiser2", "expires": time.time() + 3600, "used": False}
    _add(db, schema.invitations, link, key=map(str, range(limits.MOST_INVITATIONS - SPARE)))


def _add_competitions(db, kind, ids, settings):
    common = {"club_id": "club", "created": 0, "kind": kind, "finished": False}
    rules = {"preset": RULES.name, "options": RULES.options, "settings": settings}
    _add(db, schema.competitions, common | rules, id=ids, name=ids)


def _add_tournament(db, name, started, sheet):
    """Every round is seated. Those that have started are over, unless their sheets have hands."""
    rng, own, numbers = Random(1), {"competition_id": name}, range(1, MOST_ENTRANTS + 1)
    clock = {"ends": time.time() + 3600, "paused": None}
    about = {"started": started, "revision": "", "clock": clock, "cuts": []}
    db.execute(insert(halls.tournaments), own | about)
    ids, members = [f"{name}{number}" for number in numbers], MEMBERS[:MOST_ENTRANTS]
    _add(db, halls.entrants, own | {"status": "playing"}, id=ids, number=numbers, member_id=members)
    fine = {"created": 0, "round": 1, "kind": "other", "minutes": 0, "reason": "Noise", "points": 1}
    count = limits.MOST_PENALTIES - SPARE
    fined = rng.choices(ids, k=count)
    _add(
        db, halls.penalties, own | fine | {"score": 0}, id=map(str, range(count)), entrant_id=fined
    )
    keys = [f"old{number}" for number in range(limits.MOST_CODES - 2 * TABLES)]
    _add(db, halls.table_keys, own | {"number": 1}, key=keys)
    seating = {"method": "fixed", "uses_byes": False, "byes": []}
    _add(db, halls.rounds, own | seating, number=range(1, ROUNDS + 1))
    for number in range(1, ROUNDS + 1):
        order = rng.sample(numbers, MOST_ENTRANTS)
        seated = {at + 1: order[4 * at : 4 * at + 4] for at in range(TABLES)}
        table = own | {"round": number, "extra_minutes": 0, "revision": ""}
        table["sheet"] = sheet.stored() if number <= started else None
        _add(db, halls.hall_tables, table, number=seated, players=seated.values())
        if number <= started and not sheet.entries:
            _add_results(
                db, name, {f"{name}-{number:02}-{at:03}": seated[at] for at in seated}, rng
            )


def _add_results(db, name, seated, rng):
    game = {"club_id": "club", "competition_id": name, "played": 0, "source": "scores", "sticks": 0}
    _add(db, schema.games, game, id=seated)
    rows = [
        seat | {"member_id": MEMBERS[player - 1]}
        for game_id, players in seated.items()
        for seat, player in zip(_seats(game_id, rng), players, strict=True)
    ]
    db.execute(insert(schema.game_seats), rows)


def _add_source(db):
    """A finished scoresheet that a league may count."""
    game = SessionGame((0, 1, 2, 3), (DRAW, EarlyEnd()))
    insert_scoresheet(db, Scoresheet("counted", 0, RULES, "", "", 0, Session(NAMES, (game,))))
