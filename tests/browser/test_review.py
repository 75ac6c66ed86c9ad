"""The whole review of a replay, by touch."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.screen import SIDEWAYS, UPRIGHT
from tests.support.client import Visitor
from tests.support.mistakes import broken_hand, missed_win, opened, reviewed


@pytest.mark.parametrize("size", [UPRIGHT, pytest.param(SIDEWAYS, marks=pytest.mark.slow)])
def test_a_review_leads_from_its_report_to_a_mistake_its_candidates_and_a_puzzle(
    open_screen, server, size
):
    http, screen = Visitor(server).http, open_screen(size, has_touch=True)
    page, panel = screen.page, screen.page.get_by_role("region", name="Review")
    page.goto(f"/replay/{reviewed(http, opened(http, missed_win()))}?seat=2")
    screen.button("Report").tap()
    report = page.get_by_role("dialog", name="Report")
    expect(report).to_contain_text("Rating")
    assert serious_faults(page) == []
    expect(report.get_by_role("button", name="Worst: ")).to_be_visible()
    report.get_by_role("button", name="Calls").tap()
    expect(panel).to_contain_text("Take the win")
    screen.button("Add to my puzzles").tap()
    expect(panel.get_by_role("link", name=re.compile("puzzles"))).to_be_visible()

    screen.button("Next decision").tap()
    moves = panel.get_by_role("table", name="Every move")
    expect(moves.get_by_role("row", name=re.compile("played"))).to_contain_text("\N{MINUS SIGN}")
    expect(screen.group("Your hand").locator(".bars")).to_have_count(14)
    moves.get_by_role("button").last.tap()
    expect(moves).to_contain_text(re.compile("Faster|Worth more"))
    screen.button("Read the opponents").tap()
    opponents = page.get_by_role("dialog", name="The opponents")
    expect(opponents).to_contain_text("This tile would have dealt in.")
    assert serious_faults(page) == []
    screen.button("Look at the table").tap()

    screen.button("Menu").tap()
    screen.button("Share").tap()
    link = page.get_by_role("textbox", name="Link to this move").input_value()
    page.goto(link[link.index("/replay") :])
    expect(moves).to_be_visible()
    screen.button("Menu").tap()
    page.get_by_role("link", name="Analyse this position").tap()
    expect(page.get_by_role("table", name="Every move")).to_be_visible()


@pytest.mark.slow
def test_the_report_takes_a_mouse(screen, server):
    http, page = Visitor(server).http, screen.page
    page.goto(f"/replay/{reviewed(http, opened(http, missed_win()))}?seat=2")
    page.get_by_role("list", name="Mistakes").get_by_role("button").first.click()
    expect(screen.group("Review")).to_contain_text("Worst of")
    screen.button("Report").click()
    screen.button("Look at the table").click()
    screen.button("Report").click()
    page.get_by_role("dialog", name="Report").get_by_role("button", name="Calls").click()
    expect(screen.group("Review")).to_contain_text("Take the win")


@pytest.mark.slow
def test_long_names_leave_the_way_home_in_reach(screen, server):
    record = replace(missed_win(), players=tuple(letter * 20 for letter in "ABCD"))
    screen.page.goto(f"/replay/{opened(Visitor(server).http, record)}")
    screen.menu_item("Home").click()
    expect(screen.button("Play now")).to_be_visible()


@pytest.mark.slow
def test_at_a_mistake_an_old_review_says_so_and_a_new_one_shows_its_progress(
    screen, server, database
):
    http, page, panel = Visitor(server).http, screen.page, screen.group("Review")
    game = reviewed(http, opened(http, broken_hand("ema")))
    old = http.get(f"/api/replays/{game}/seats/1/review").json()["review"] | {"faults": 9}
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("DELETE FROM findings WHERE game_id = ?", (game,))
        row = game, "review/1/0/1", json.dumps(old)
        db.execute("INSERT INTO findings (game_id, name, body) VALUES (?, ?, ?)", row)
    page.goto(f"/replay/{game}?seat=2")
    screen.button("Worst mistake").click()
    expect(panel).to_contain_text(re.compile("Worst of 9.*An older coach"))

    held = []
    page.route("**/review?redo=true", lambda route: held.append(route))
    screen.button("Review again").click()
    expect(panel).to_contain_text(re.compile("Reviewing this seat.*Worst of 9"))
    page.unroute("**/review?redo=true")
    expect(panel).to_contain_text("Mistake 1 of 1")
    expect(panel.get_by_role("progressbar")).to_have_count(0)
