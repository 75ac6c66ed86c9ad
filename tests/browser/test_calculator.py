"""The calculator and the sheets, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.screen import UPRIGHT

pytestmark = pytest.mark.slow

FITS = "document.documentElement.scrollWidth <= innerWidth"


def status(screen):
    return screen.page.get_by_role("status", name="What the hand comes to")


def tap(screen, *names):
    for name in names:
        screen.group("Tiles to add").get_by_label(name, exact=True).first.click()


def test_a_hand_is_entered_scored_shared_and_compared(open_screen):
    screen = open_screen(UPRIGHT)
    page = screen.page
    page.goto("/calculator")
    page.get_by_label("Type the hand").fill("234m99p346s")
    expect(status(screen)).to_contain_text("5 more tiles")
    page.get_by_role("radio", name="Pon").click()
    tap(screen, "red dragon", "7 of bamboo", "8 of bamboo")
    screen.button("Dora indicator").click()
    tap(screen, "8 of dots")
    screen.button("Win on red 5 of bamboo").click()
    page.get_by_role("radio", name="Tsumo").check()
    expect(status(screen)).to_have_text("4 han 30 fu: 7,900 points")
    expect(page.get_by_role("list", name="Yaku")).to_contain_text("Red dragons")
    assert serious_faults(page) == []

    page.get_by_role("radio", name="Compare rules").check()
    expect(page).to_have_url(re.compile(r"hand=234m99p34678s\+0s,pon\+777z.*#compare"))
    page.reload()
    wrc = page.get_by_role("rowgroup").filter(has_text="WRC 2025")
    expect(wrc.get_by_role("cell")).to_have_text(["3 han 30 fu", "4,000 points"])
    expect(wrc).to_be_in_viewport()
    page.get_by_role("switch", name="why they differ").check()
    expect(wrc).to_contain_text("is read as a plain five")
    assert page.evaluate(FITS)
    assert serious_faults(page) == []
    screen.button("Open it under WRC 2025").click()
    expect(status(screen)).to_have_text("3 han 30 fu: 4,000 points")


def test_the_comparison_reads_across_a_desktop(screen):
    page = screen.page
    page.goto("/calculator?hand=234067m456p2388s%2B4s&flags=riichi&dora=1m#compare")
    table = page.get_by_role("table", name="Compare rules")
    expect(table.get_by_role("columnheader")).to_have_text(
        ["Rules", "Size", "Pays", "Patterns", "Why it differs"]
    )
    expect(table.get_by_role("row", name="EMA 2025").get_by_role("cell")).to_contain_text(
        ["4 han 30 fu", "8,000 points", "All simples", "Round up to mangan"]
    )
    assert table.bounding_box()["width"] > 0.9 * page.locator(".content").bounding_box()["width"]
    assert serious_faults(page) == []


def test_an_upright_phone_shows_the_hand_and_the_whole_pad(open_screen):
    screen = open_screen(UPRIGHT)
    screen.page.goto("/calculator")
    for group in ("The hand", "Tiles to add"):
        expect(screen.group(group)).to_be_in_viewport(ratio=1)


def test_a_bad_address_names_the_slip_and_leaves_a_working_page(screen):
    page = screen.page
    page.goto("/calculator?rules=wrc&set.red_fives=3&hand=12<b>")
    expect(page.get_by_role("alert")).to_contain_text("12<b>")
    screen.excuse("400")
    page.get_by_role("radio", name="Chi").check()
    tap(screen, "4 of dots")
    screen.button("4 of dots, red 5 of dots, 6 of dots").click()
    expect(page).to_have_url(re.compile(r"set\.red_fives=3&hand=chi\+406p"))
    assert serious_faults(page) == []


def test_the_sheets_print_on_three_pages_of_either_paper(open_screen):
    page = open_screen(UPRIGHT).page
    page.goto("/sheets?rules=majsoul&set.round_up_mangan=true")
    expect(page.get_by_role("region", name="Payments")).to_contain_text("Round up to mangan: On")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
    page.get_by_role("radio", name="Payments").check()
    assert page.evaluate(FITS)
    assert serious_faults(page) == []
