"""The table fits each window that it is designed for."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import positions

SIZES = [(1280, 720), (390, 664), (750, 342)]
PARTS = ".tile:not([role=status] *, button *, .secret *), button, [role=status], [aria-current]"
BOXES = """parts => parts
    .filter(part => part.checkVisibility())
    .map(part => ({ ...part.getBoundingClientRect().toJSON(), name: part.ariaLabel }))"""
OVERFLOW = (
    "part => Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth)"
)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_nothing_scrolls_overlaps_or_leaves_the_window(open_screen, width, height):
    screen = open_screen((width, height))
    for position in (
        positions.crowded,
        positions.may_call,
        positions.thirteen_waits,
        positions.chinese_may_win,
    ):
        screen.sit_at(position())
        assert screen.page.locator("html").evaluate(OVERFLOW) == 0
        assert screen.status.evaluate(OVERFLOW) <= 1
        boxes = screen.page.locator(PARTS).evaluate_all(BOXES)
        assert all(0 <= box["left"] <= box["right"] <= width for box in boxes)
        assert all(0 <= box["top"] <= box["bottom"] <= height for box in boxes)
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []

    screen.sit_at(positions.may_win().act(0, "win 4s"))
    expect(screen.button("Continue")).to_be_in_viewport(ratio=1)
