import json
import sqlite3
from contextlib import closing
from random import Random

from tests.server.nonsense.damage import OTHERS, TEXTS, odd_bytes
from tests.server.nonsense.messages import TYPES
from tests.support.client import Friends, Visitor, idle_answer


def malformed(rng):
    """No message has a field of this name."""
    message = {"type": rng.choice(list(TYPES)), "extra": rng.choice(OTHERS + TEXTS)}
    return rng.choice([json.dumps(message), odd_bytes(json.dumps(message).encode(), rng)])


def untimely(rng, prompt, played, to_move):
    """A move that is stale, or early, or not this page's to make. Each comes many times."""
    wrong = "closed_kan 1z with 1234z" if to_move else rng.choice(["discard 1m", "pass", "pon"])
    return json.dumps(
        rng.choice(
            [
                played | {"prompt": prompt - 1},
                played | {"prompt": prompt + rng.randint(1, 9)},
                {"type": "act", "prompt": prompt, "action": wrong},
                {"type": "continue", "prompt": prompt},
                {"type": rng.choice(["start", "rematch"])},
            ]
        )
    )


def stored(database, table):
    with closing(sqlite3.connect(database)) as db:
        return [line for line in db.iterdump() if table in line]


def test_bad_messages_change_nothing(shared_server, shared_database):
    rng = Random(7)
    with Friends(shared_server, 4) as friends, Visitor(shared_server).at(friends.table) as watcher:
        pages = [*friends.start().seats, watcher]
        now = [
            page.hear("update", lambda update: update["board"]["tiles_left"] == 69)
            for page in pages
        ]
        [(mover, turn)] = [each for each in zip(pages, now, strict=True) if idle_answer(each[1])]
        played = idle_answer(turn)
        before = stored(shared_database, friends.table)
        for _ in range(4):
            for page, update in zip(pages, now, strict=True):
                to_move = bool(idle_answer(update))
                for _ in range(50):
                    page.socket.send(malformed(rng))
                    page.socket.send(untimely(rng, update["prompt"], played, to_move))
                assert all(page.hear("refused")["reason"] for _ in range(100))
        assert stored(shared_database, friends.table) == before
        assert not [
            said for page in pages for said in page.heard[-400:] if said["type"] != "refused"
        ]

        mover.answer(turn)
        assert "moved on" in mover.refusal(**played)
        assert watcher.hear("update")["cues"][0]["kind"] == "discard"
    assert shared_server.errors == ""
