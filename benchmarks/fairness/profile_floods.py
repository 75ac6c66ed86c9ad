"""Floods of the profile's routes, and then the deletion of all that the greedy client has."""

import secrets

from benchmarks.fairness.client import flood
from benchmarks.fairness.club import HEIR
from benchmarks.fairness.play_floods import SEAT
from eastwind.server.players.schemas import MOST_PREFERENCES

PROFILE = "/api/profile"
LINK, JOIN = f"POST {PROFILE}/link", f"POST {PROFILE}/join"
DEVICE = PROFILE + "/devices/{device_id}"


@flood(
    f"GET {PROFILE}",
    f"PUT {DEVICE}",
    f"PATCH {PROFILE}/preferences",
    f"POST {PROFILE}/recovery",
    f"POST {PROFILE}/preview",
)
async def profile(browser, read, rename, choose, recovery, preview):
    device = (await browser.ask(read)).json()["devices"][0]["id"]
    await browser.ask(rename, device_id=device, json={"name": "Phone"})
    chosen = {f"name{number}": secrets.token_hex(90) for number in range(MOST_PREFERENCES - 1)}
    await browser.ask(choose, json={"changed": chosen})
    other = {"cookie": f"stranger{browser.number}"}
    code = (await browser.ask(recovery, json={}, **other)).json()["code"]
    await browser.ask(preview, json={"secret": code})


@flood(LINK, JOIN, f"DELETE {DEVICE}")
async def device(browser, link, join, remove):
    """Every server looks through all of its tables and sockets after each."""
    first, second = secrets.token_hex(), secrets.token_hex()
    key = (await browser.ask(link, cookie=first, json={})).json()["key"]
    await browser.ask(join, cookie=second, json={"secret": key})
    added = (await browser.ask(f"GET {PROFILE}", cookie=first)).json()["devices"][-1]["id"]
    await browser.ask(remove, cookie=first, device_id=added)


@flood(f"GET {PROFILE}/export", once=True)
async def profile_download(browser, route):
    await browser.ask(route)


@flood(f"POST {SEAT}/review")
async def new_review(browser, route):
    """It comes late, since the reviews that it starts go on for the rest of the run."""
    await browser.ask(route, seat=1 + browser.number % 3)


@flood(LINK, JOIN, once=True)
async def profile_merge(browser, link, join):
    key = (await browser.ask(link, cookie="newcomer", json={})).json()["key"]
    await browser.ask(join, json={"secret": key, "merge": True})


@flood(f"DELETE {PROFILE}", once=True)
async def profile_delete(browser, route):
    await browser.ask(route)


@flood("DELETE /api/clubs/{club_id}", once=True)
async def club_delete(browser, route):
    await browser.ask(route, cookie=HEIR)
