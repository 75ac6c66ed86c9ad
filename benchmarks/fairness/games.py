"""The greedy client's games: the longest of each kind, and a profile with thousands."""

import time
from dataclasses import replace

from pydantic_core import to_json
from sqlalchemy import insert, select, update

from eastwind import Game, ruleset
from eastwind.bots.hard import VERSION
from eastwind.bots.plain import plain_move
from eastwind.game import referee
from eastwind.game.events import HandEnded
from eastwind.game.state import State
from eastwind.keeper.entries import DrawnHand
from eastwind.keeper.session import MOST_ENTRIES, MOST_GAMES, Session, SessionGame
from eastwind.records.codec import write_event
from eastwind.records.native import write_native
from eastwind.records.record import Record
from eastwind.records.timeline import hand_spans
from eastwind.server.core.dependencies import player_of
from eastwind.server.core.limits import MOST_PUZZLES
from eastwind.server.db.database import insert_events
from eastwind.server.db.schema.games import analyses, events, puzzles, scoresheets, seats, tables
from eastwind.server.db.schema.players import devices, players
from eastwind.server.db.schema.results import results
from eastwind.server.keeper.store import Scoresheet, insert_scoresheet
from eastwind.server.replays.figures import stats_of
from eastwind.server.replays.routes import MOST_STATS
from eastwind.server.reviews.presenters import reviewed_hand
from eastwind.server.tables.results import insert_results
from eastwind.server.tables.rows import insert_table
from eastwind.server.tables.schemas.room import RoomSettings
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.stored_table import Room, StoredTable

PLAYER = player_of("greedy")
NAMES = "Ann", "Bo", "Cy", "Di"
HANDS = 328
PROFILE_GAMES = 2000
REVIEWED_HANDS = 12
EVENINGS = 20
DRAW = DrawnHand(ready=(0, 1, 2, 3))
"""The dealer keeps the deal, so a kept game of these never ends."""


def played(rules, most_hands):
    """The dealer keeps the deal after a drawn hand, and these players seldom win."""
    so_far, hands = [], 0
    state, walls = State.opening(rules.variant), referee.ShuffledWalls(rules.variant, 1)
    while not state.public.final and (hands < most_hands or rules.name == "simple"):
        news = referee.advance(state, walls)
        if not news:
            seat = next(iter(state.choices))
            news = referee.decide(state, seat, plain_move(state.views[seat]))
        for event in news:
            state.apply(event)
            hands += isinstance(event, HandEnded)
        so_far += news
    return Record(rules, NAMES, tuple(so_far))


def long_game():
    return played(ruleset("taiwanese"), HANDS)


def store_games(db, record, browsers):
    """Returns the place of a mistake in the long game, which is a puzzle."""
    db.execute(insert(players), {"player": PLAYER, "created": 0})
    db.execute(insert(devices), [{"id": player_of(each), "player": PLAYER} for each in browsers])
    lines = list(map(write_event, record.events))
    _add_table(db, "long", record.rules, lines)
    _add_table(db, "over", record.rules, lines, finished=True, practice=True)
    for number in range(len(browsers)):
        _add_table(db, f"turn{number}", ruleset(), map(write_event, Game(seed=number).events))
    _add_evenings(db)
    first_hand = replace(record, events=record.events[: hand_spans(record.events)[0].stop])
    hand, moves = reviewed_hand(write_native(first_hand), 0, 0, 0)
    _add_review(db, "over", HANDS, hand, moves)
    _add_past_games(db, hand)
    mistake = next(mark.at for mark in hand.report.marks if mark.topic)
    puzzle = {"player": PLAYER, "game_id": "over", "created": 0, "box": 0, "due": 0}
    db.execute(
        insert(puzzles).values(puzzle | {"finished": True}),
        [{"seat": 1, "at": at} for at in range(MOST_PUZZLES)],
    )
    return mistake


def _add_table(db, name, rules, lines, *, finished=False, **rest):
    seated = seat_against_bots(4, PLAYER, 1, "hard", 0)
    insert_table(db, StoredTable(name, time.time(), rules, 1, seated, salt="salt", **rest))
    insert_events(db, [(name, number, line) for number, line in enumerate(lines)])
    db.execute(update(tables).where(tables.c.id == name).values(finished=finished))


def _add_evenings(db):
    game = SessionGame((0, 1, 2, 3), (DRAW,) * MOST_ENTRIES)
    session = Session(NAMES, (game,) * MOST_GAMES)
    insert_scoresheet(db, Scoresheet("evening", 0, ruleset(), PLAYER, "", 0, session))
    _copy(db, scoresheets, "id", "evening", EVENINGS - 1)


def _add_review(db, game_id, hands, hand, moves):
    """One hand's review stands for them all, since making it takes seconds."""
    body = to_json(hand).decode()
    rows = [{"name": f"review/0/v{VERSION}/{n}/{hands}", "body": body} for n in range(hands)]
    rows += [{"name": f"moves/0/v{VERSION}/{n}/", "body": moves} for n in range(hands) if moves]
    db.execute(insert(analyses).values(game_id=game_id), rows)


def _add_past_games(db, reviewed):
    """Each is a room of the player's own, with one hand."""
    record = played(ruleset("simple", hands=1), 1)
    room = Room(host=PLAYER, settings=RoomSettings(listed=True), started=1)
    _add_table(db, "past", record.rules, map(write_event, record.events), finished=True, room=room)
    insert_results(db, "past", record.events[-1])
    _add_review(db, "past", REVIEWED_HANDS, reviewed, None)
    stats = stats_of(write_native(record), ())
    db.execute(insert(analyses), {"game_id": "past", "name": "figures", "body": stats})
    for table, column in (tables, "id"), (seats, "table_id"), (results, "game_id"):
        _copy(db, table, column, "past", PROFILE_GAMES)
    for table, column in (events, "table_id"), (analyses, "game_id"):
        _copy(db, table, column, "past", MOST_STATS)
    unlisted = tables.c.id.startswith("past") & tables.c.id.not_in(_copies("past", MOST_STATS))
    db.execute(update(tables).where(unlisted).values(created=0))


def _copies(name, count):
    return [f"{name}{number}" for number in range(count)]


def _copy(db, table, column, name, count):
    rows = [row._asdict() for row in db.execute(select(table).where(table.c[column] == name))]
    db.execute(insert(table), [row | {column: it} for it in _copies(name, count) for row in rows])
