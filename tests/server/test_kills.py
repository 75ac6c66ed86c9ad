"""`kill -9` at random moments of several games. `KILLS=200` runs it for longer."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import pytest
from websockets.exceptions import WebSocketException

from eastwind.game.events import Answered, Discarded, redact
from eastwind.records.reading import verify
from tests.support.client import Friends, idle_answer
from tests.support.server import Server

KILLS = int(os.environ.get("KILLS", "20"))
GAMES = [
    (4, {"preset": "tenhou", "changes": {"start_points": 500}}),
    (4, {"preset": "mcr", "changes": {"rounds": 1}}),
    (2, {"preset": "simple", "changes": {"hands": 2}}),
]
SERVER_IS_DOWN = (OSError, WebSocketException, httpx.TransportError)


def play(visitor, table):
    """As a page does, to the end. Returns its seat, and what it sent at each prompt."""
    sent, seen, deadline = {}, {}, time.monotonic() + 60 * KILLS
    while time.monotonic() < deadline:
        with suppress(*SERVER_IS_DOWN), visitor.at(table) as seat:
            while True:
                update = seat.hear("update")
                prompt, me = update["prompt"], update["board"]["players"][0]
                assert prompt >= max(seen, default=0), "the table went back"
                assert seen.setdefault(prompt, update["board"]) == update["board"]
                if update["stage"] == "over":
                    return me["seat"], sent
                if answer := idle_answer(update):
                    sent[prompt] = answer.get("action")
                    seat.send(**answer)
        time.sleep(0.1)
    raise AssertionError("the game did not finish")


def check(visitor, table, players):
    """Each move that a person sent is in the record once, at its own place, and no other is."""
    record = verify(visitor.http.get(f"/api/tables/{table}/record").raise_for_status().text)
    assert record.is_over
    for seat, sent in players:
        stream = [seen for event in record.events if (seen := redact(event, seat))]
        made = {}
        for prompt, event in enumerate(stream):
            if isinstance(event, Answered | Discarded) and event.seat == seat:
                made[prompt] = str(event.action) if isinstance(event, Answered) else thrown(event)
        # A win on one's own draw is no event of the seat's, and neither is Continue.
        moves = {
            at: move for at, move in sent.items() if move and not re.fullmatch("win .* drawn", move)
        }
        assert made == moves
    return sum(len(sent) for _, sent in players)


def thrown(event):
    return f"discard {event.tile}{' drawn' * event.drawn}"


def play_games(server, people, wanted, killing):
    """One after another, for as long as the server is being killed."""
    games = []
    while not games or killing:
        with suppress(*SERVER_IS_DOWN):
            with Friends(server, people, **wanted) as friends:
                friends.start().seats[0].hear("update")
            with ThreadPoolExecutor(people) as pool:
                players = list(pool.map(play, friends.visitors, [friends.table] * people))
            games.append((friends.visitors[0], friends.table, players))
        time.sleep(0.1)
    return games


@pytest.mark.slow
def test_no_move_is_lost_or_doubled_and_every_game_verifies(tmp_path):
    chance, killing = Random(1), [True]
    with Server(tmp_path / "games.db", "--pause=0") as server, ThreadPoolExecutor() as pool:
        tables = [pool.submit(play_games, server, *game, killing) for game in GAMES]
        try:
            for _ in range(KILLS):
                time.sleep(chance.uniform(0.2, 1.2))
                server.kill()
                server.start()
        finally:
            killing.clear()
        games = [game for table in tables for game in table.result()]
        print(f"{KILLS} kills, {len(games)} games, {sum(check(*game) for game in games)} answers")
        assert "Traceback" not in server.errors
