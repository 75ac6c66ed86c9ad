"""Players who carry on through a server's faults, and the check that nothing was lost."""

import re
import time
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

from eastwind.game.events import Answered, Discarded, redact
from eastwind.records.reading import verify
from tests.support.client import idle_answer

SERVER_IS_DOWN = (OSError, WebSocketException, httpx.TransportError)


def play(visitor, table, think=lambda: None, seconds=1200, before_joining=lambda: None):
    """As a page does, to the end. Returns its seat, and what it sent at each prompt."""
    sent, seen, deadline = {}, {}, time.monotonic() + seconds
    while time.monotonic() < deadline:
        before_joining()
        with suppress(*SERVER_IS_DOWN), visitor.at(table, open_timeout=4) as seat:
            while True:
                update = seat.hear("update")
                prompt, me = update["prompt"], update["board"]["players"][0]
                assert prompt >= max(seen, default=0), "the table went back"
                assert seen.setdefault(prompt, update["board"]) == update["board"]
                if update["stage"] == "over":
                    return me["seat"], sent
                if answer := idle_answer(update):
                    sent[prompt] = answer.get("action")
                    think()
                    seat.send(**answer)
        time.sleep(0.1)
    raise AssertionError("the game did not finish")


def record_of(visitor, table):
    return verify(visitor.http.get(f"/api/tables/{table}/record").raise_for_status().text)


def check(visitor, table, players):
    """Each move that a person sent is in the record once, at its own place, and no other is."""
    record = record_of(visitor, table)
    assert record.is_over
    for seat, sent in players:
        stream = [seen for event in record.events if (seen := redact(event, seat))]
        made = {}
        for prompt, event in enumerate(stream):
            if isinstance(event, Answered | Discarded) and event.seat == seat:
                made[prompt] = (
                    str(event.action) if isinstance(event, Answered) else discarded(event)
                )
        # A win on one's own draw is no event of the seat's, and neither is Continue.
        moves = {
            at: move for at, move in sent.items() if move and not re.fullmatch("win .* drawn", move)
        }
        assert made == moves
    return sum(len(sent) for _, sent in players)


def discarded(event):
    return f"discard {event.tile}{' drawn' * event.drawn}"
