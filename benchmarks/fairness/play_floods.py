"""Floods of the routes for playing, learning, replays and the score keeper."""

import asyncio
import json
import secrets

from benchmarks.fairness.client import SOCKET, flood, repeat
from benchmarks.fairness.games import HANDS, NAMES
from eastwind.server.core.limits import LARGEST_BODY, MOST_FIELDS, MOST_VALUES
from tests.support.client import idle_answer

TABLES_A_BROWSER = 24
HAND = "1112345678999m + 5m"
POSITION = {"position": "rules=wrc&hand=234m99p34678s377z4p"}
DRAW = {"type": "correct", "game": 0, "at": 0, "entry": {"kind": "draw", "ready": [0, 1, 2, 3]}}
SEAT = "/api/replays/{game_id}/seats/{seat}"
PUZZLES = "/api/puzzles/{game_id}/seats/{seat}"
PUZZLE = PUZZLES + "/decisions/{at}"
KEPT = "/api/kept/{scoresheet_id}"


@flood(SOCKET)
async def hints(browser, _):
    await browser.send(f"turn{browser.number}", {"type": "ask", "question": "hint"})


@flood(SOCKET)
async def redraws(browser, _):
    await browser.send(f"turn{browser.number}", {"type": "back"})


@flood("POST /api/tables")
async def many_tables(browser, route):
    """With no pauses, under the rules on which `medium` thinks longest."""

    async def play(table_id):
        async with browser.connect(table_id) as socket:
            while browser.has_time:
                text = await socket.recv()
                if '"discard":{' in text or '"choices":[{' in text or '"stage":"result"' in text:
                    await socket.send(json.dumps(idle_answer(json.loads(text))))
                    browser.statuses["moves"] += 1

    wanted = {"preset": "mcr", "level": "medium"}
    tables = [await browser.ask(route, json=wanted) for _ in range(TABLES_A_BROWSER)]
    await asyncio.gather(*(play(table.json()["id"]) for table in tables))


@flood(SOCKET, once=True)
async def reopening(browser, _):
    """From one browser, since a table stays in memory while another has it open."""
    while browser.has_time:
        await browser.send("long")


@flood("POST /api/clubs/{club_id}/members", "POST /api/setup/dealer", "GET /api/server")
async def junk(browser, members, dealer, server):
    """Bodies, queries and headers with as many parts as fit, and as many as are taken."""
    most = LARGEST_BODY // 3 - 200
    for values, fields in (most, most), (MOST_VALUES - 10, MOST_FIELDS - 20):
        await browser.ask(members, json={"members": [{"a": 0}] * min(values, LARGEST_BODY // 9)})
        await browser.ask(dealer, json={"method": "count", "rolls": [""] * values})
        await browser.ask(dealer + "?" + "a=&" * fields, json={})
        await browser.ask(server, cookie="a=;" * fields)
    await browser.ask(members, json={"members": []})
    await browser.ask(dealer, json={"method": "count", "rolls": [[1, 2], None, None, None]})
    await browser.ask(server)


repeat("files", "GET /api/wording.js", "GET /api/presets", "GET /api/lessons", "GET /metrics")
repeat(
    "guide",
    *(f"GET /api/presets/{{name}}/{part}" for part in ("guide", "primer", "payments")),
    name="mcr",
)
repeat("calculator", "POST /api/calculator", "POST /api/calculator/compare", json={"hand": HAND})
repeat("drill", "GET /api/drills/{kind}", kind="discard", params={"seed": 1})
repeat("lesson", "POST /api/lessons/{name}", name="first", json={"moves": ["next", "next"]})
repeat("analysis", "POST /api/analysis/position", "POST /api/analysis", json=POSITION)
repeat("games", "GET /api/games", "GET /api/tables", "GET /api/listed")
repeat("figures", "GET /api/figures", "GET /api/mistakes")
repeat("record", "GET /api/tables/{table_id}/record", "GET /api/tables/{table_id}/walls")
repeat("replay", "GET /api/replays/{game_id}")
repeat(
    "replay-hand",
    f"GET {SEAT}/hands/{{hand}}",
    f"GET {SEAT}/decisions/{{at}}",
    f"GET {SEAT}/positions/{{at}}",
    hand=HANDS // 2,
)
repeat("review", f"GET {SEAT}/review", f"GET {SEAT}/review/hands/{{hand}}", hand=HANDS // 2)
repeat("evening", f"GET {KEPT}", f"GET {KEPT}/csv", "GET /api/kept")


@flood(f"POST {KEPT}/preview", f"POST {KEPT}/edits")
async def evening_edit(browser, preview, edit):
    own = {"scoresheet_id": f"evening{browser.number}"}
    await browser.ask(preview, json=DRAW, **own)
    if await browser.ask(edit, json={"version": browser.edits, "edit": DRAW}, **own):
        browser.edits += 1


@flood(
    f"PUT {PUZZLES}",
    f"POST {PUZZLE}/answer",
    f"PUT {PUZZLE}/repeat",
    f"GET {PUZZLE}",
    "GET /api/puzzles",
    f"GET {PUZZLES}",
    f"DELETE {PUZZLE}",
    f"DELETE {PUZZLES}",
    f"PUT {PUZZLE}",
)
async def puzzles(browser, add, answer, repeat, *others):
    """Each browser but the first is a stranger, so that none drops another's puzzles."""
    own = {"cookie": f"stranger{browser.number}"} if browser.number else {}
    await browser.ask(add, **own)
    await browser.ask(answer, json={"action": None}, **own)
    await browser.ask(repeat, json={"comes_back": True}, **own)
    for route in others:
        await browser.ask(route, **own)


@flood(
    "POST /api/tables",
    "DELETE /api/games/{table_id}",
    "POST /api/analysis/tables",
    "POST /api/kept",
)
async def new_table(browser, start, leave, from_position, evening):
    if table := await browser.ask(start, json={}):
        await browser.ask(leave, table_id=table.json()["id"])
    await browser.ask(from_position, json=POSITION)
    await browser.ask(evening, json={"names": NAMES})


@flood("POST /api/replays/{game_id}/tables")
async def fork(browser, route):
    await browser.ask(route, json={"at": browser.about["length"] - 50, "seat": 0})


@flood("POST /api/replays")
async def upload(browser, route):
    await browser.ask(
        route, content=browser.about["record"].replace("Ann", secrets.token_hex(4), 1)
    )
