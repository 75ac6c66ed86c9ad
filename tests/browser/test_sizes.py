"""The table fits each window that it is designed for."""

from functools import cache
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screen import DESKTOP, SIDEWAYS, UPRIGHT

LONG_NAMES = ("Maximiliana Wolfesch", "W" * 20, "Bartholomew Cubbins", "Wolfgang Amadeus Moz")
PARTS = ".tile:not([role=status] *, button *, .secret *), button, [role=status], [aria-current]"
BOXES = """parts => parts
    .filter(part => part.checkVisibility())
    .map(part => ({
        ...part.getBoundingClientRect().toJSON(),
        name: part.ariaLabel,
        within: part.closest("[data-seat]")?.getBoundingClientRect().toJSON(),
    }))"""
OVERFLOW = (
    "part => Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth)"
)

full_table = cache(positions.full_table)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


def inside(box, frame):
    before = all(box[edge] >= frame[edge] - 1 for edge in ("left", "top"))
    return before and all(box[edge] <= frame[edge] + 1 for edge in ("right", "bottom"))


def check_fit(screen, size):
    window = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
    screen.page.wait_for_load_state("networkidle")
    assert screen.page.locator("html").evaluate(OVERFLOW) == 0
    assert screen.status.evaluate(OVERFLOW) <= 1
    boxes = screen.page.locator(PARTS).evaluate_all(BOXES)
    assert [box for box in boxes if not inside(box, window)] == []
    if size != DESKTOP:
        assert [box for box in boxes if not inside(box, box["within"] or window)] == []
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


@pytest.mark.slow
@pytest.mark.parametrize("large", ["false", "true"])
@pytest.mark.parametrize("size", [DESKTOP, UPRIGHT, SIDEWAYS], ids=str)
def test_nothing_scrolls_overlaps_or_leaves_its_place(open_screen, size, large):
    screen = open_screen(size)
    screen.prefer(large=large)
    for position in (
        full_table("mcr"),
        full_table("wrc"),
        positions.crowded(),
        positions.may_call(),
        positions.thirteen_waits(),
        positions.chinese_may_win(),
    ):
        screen.sit_at(position, names=LONG_NAMES)
        check_fit(screen, size)

    screen.sit_at(positions.may_win().act(0, "win 4s"))
    expect(screen.button("Continue")).to_be_in_viewport(ratio=1)
