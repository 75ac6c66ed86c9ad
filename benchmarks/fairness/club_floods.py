"""Floods of the routes for clubs, leagues and tournaments."""

import secrets

from benchmarks.fairness.client import flood, repeat
from benchmarks.fairness.club import MEMBERS, ROUNDS
from benchmarks.fairness.play_floods import DRAW
from eastwind.competition.roster import LARGEST_FILE
from eastwind.server.core.limits import MOST_VALUES

CLUB = "/api/clubs/{club_id}"
MEMBER = CLUB + "/members/{member_id}"
LOG, UNDO = f"GET {CLUB}/log", f"POST {CLUB}/log/{{number}}/undo"
LEAGUE = "/api/leagues/{competition_id}"
TOURNAMENT = "/api/tournaments/{competition_id}"
EDITS = f"POST {TOURNAMENT}/edits"
TABLE = TOURNAMENT + "/rounds/{round_number}/tables/{number}"
LINEUP = {"members": MEMBERS[:4]}
SCORES = {"scores": [30_000] * 4}


async def undo(browser):
    newest = (await browser.ask(LOG)).json()["lines"][0]
    await browser.ask(UNDO, number=newest["number"])


async def edit(browser, tournament, kind, **details):
    body = {"edit": {"type": kind, **details}}
    return await browser.ask(EDITS, competition_id=tournament, json=body)


async def there_and_back(browser):
    """Undoes the newest change, and then its undoing, until the time is up."""
    await undo(browser)
    while browser.has_time:
        await undo(browser)
        await undo(browser)


repeat("club", f"GET {CLUB}", "GET /api/clubs", LOG)
repeat("ratings", f"GET {CLUB}/ratings", f"GET {MEMBER}")
repeat("league", f"GET {LEAGUE}", f"GET {LEAGUE}/games")
repeat("tournament-download", f"GET {TOURNAMENT}/xlsx", competition_id="played")


@flood(f"GET {LEAGUE}/xlsx", once=True)
async def league_download(browser, route):
    await browser.ask(route)


@flood(f"POST {CLUB}/roster")
async def roster_file(browser, route):
    width = LARGEST_FILE // len(MEMBERS) - 20
    rows = "".join(f"{name}{',' * width}\n" for name in MEMBERS)
    await browser.ask(route, content=f"Name{',' * width}\n{rows}")


@flood(f"POST {CLUB}/members", LOG, UNDO, once=True)
async def roster(browser, add, *_):
    people = [{"name": name, "country": "FRA"} for name in MEMBERS[: MOST_VALUES // 2]]
    while True:
        await browser.ask(add, json={"members": people})
        await undo(browser)
        if not browser.has_time:
            break


@flood(
    f"POST {CLUB}/members",
    f"POST {CLUB}/invitations",
    f"GET {CLUB}/invitation",
    f"POST {CLUB}/invitation",
    f"PUT {MEMBER}",
    f"DELETE {MEMBER}/claim",
    f"DELETE {MEMBER}",
)
async def member(browser, add, invite, read, accept, rename, release, remove):
    name = secrets.token_hex(16)
    own = {"member_id": (await browser.ask(add, json={"members": [{"name": name}]})).json()[0]}
    await browser.ask(invite, json=own | {"secret": name})
    invited = {"cookie": name, "headers": {"Invitation-Key": name}}
    await browser.ask(read, **invited)
    await browser.ask(accept, json={}, **invited)
    await browser.ask(rename, json={"name": name, "active": False}, **own)
    await browser.ask(release, **own)
    await browser.ask(remove, **own)


@flood(f"DELETE {CLUB}/organisers/{{organiser_id}}", once=True)
async def organiser(browser, remove):
    """The one who made all the invitations."""
    await browser.ask(remove, organiser_id="organiser2")
    await there_and_back(browser)


@flood(
    "POST /api/clubs", f"PUT {CLUB}", f"POST {CLUB}/leagues", f"PUT {LEAGUE}", f"DELETE {LEAGUE}"
)
async def new_league(browser, found, rename, start, change, delete):
    await browser.ask(found, json={"name": "Jade", "organiser": "Olga"})
    await browser.ask(rename, json={"name": secrets.token_hex(4)})
    league = (await browser.ask(start, json={"name": "Spring", "rules": {}})).json()["id"]
    await browser.ask(change, competition_id=league, json={"name": "Summer"})
    await browser.ask(delete, competition_id=league)


@flood(
    f"POST {LEAGUE}/games",
    f"PUT {LEAGUE}/games/{{game_id}}",
    f"DELETE {LEAGUE}/games/{{game_id}}",
    f"POST {LEAGUE}/sheets",
    f"POST {LEAGUE}/sheets/{{game_id}}/keeper",
    f"GET {LEAGUE}/sources/{{source_id}}",
    f"POST {LEAGUE}/sources",
)
async def league_game(browser, enter, correct, remove, start, take, look, count):
    game = (await browser.ask(enter, json=LINEUP | SCORES)).json()["id"]
    await browser.ask(correct, game_id=game, json=LINEUP | SCORES | {"played": 1})
    await browser.ask(remove, game_id=game)
    game = (await browser.ask(start, json=LINEUP | {"key": secrets.token_hex(16)})).json()["id"]
    await browser.ask(take, game_id=game)
    await browser.ask(remove, game_id=game)
    await browser.ask(look, competition_id="league1", source_id="counted")
    source = LINEUP | {"source_id": "counted"}
    if counted := await browser.ask(count, competition_id="league1", json=source):
        await browser.ask(remove, competition_id="league1", game_id=counted.json()["id"])


@flood(EDITS, f"GET {TOURNAMENT}")
async def tournament(browser, _, read):
    """Each change has the whole view drawn again."""
    await edit(browser, "played", "clock", action="pause")
    await browser.ask(read, competition_id="played")
    await browser.ask(read, competition_id="hall")


@flood(EDITS)
async def swiss_round(browser, _):
    await edit(browser, "played", "seat", round=ROUNDS, method="swiss")


@flood(EDITS, once=True)
async def seating(browser, _):
    await edit(browser, "hall", "seat", round=2, method="fixed")
    await there_and_back(browser)


@flood(EDITS, once=True)
async def hall_clock(browser, _):
    """Time has been called at every table."""
    await edit(browser, "hall", "clock", action="restart")
    await there_and_back(browser)


@flood(f"POST {CLUB}/tournaments", f"POST {TOURNAMENT}/codes", f"DELETE {TOURNAMENT}", once=True)
async def tournament_delete(browser, start, codes, delete):
    await browser.ask(start, json={"name": "Open"})
    await browser.ask(codes, competition_id="hall", json={})
    await browser.ask(delete, competition_id="hall")
    await there_and_back(browser)


@flood(f"GET {TABLE}", f"POST {TABLE}/preview", f"POST {TABLE}/edits", f"PUT {TABLE}/scores")
async def table_sheet(browser, read, preview, book, type_scores):
    own = {"competition_id": "hall", "round_number": 1, "number": 1 + browser.number}
    version = (await browser.ask(read, **own)).json()["session"]["version"]
    await browser.ask(preview, json=DRAW, **own)
    await browser.ask(book, json={"version": version, "edit": DRAW}, **own)
    await browser.ask(type_scores, json=SCORES | {"version": version + 1}, **own)
    await edit(browser, "hall", "clear", round=1, table=own["number"])
