"""Fu, and from han and fu to points."""

import pytest

import eastwind as ew
from tests.support.described import scored
from tests.support.shared import needs_shared, shared_cases
from tests.variants.riichi.rule_sets import house, rulings

FU = {
    "123789m45678p22s + 3p": (30, "base 20, closed_ron 10"),
    "123789m45678p22s + 3p, self_drawn": (20, "base 20"),
    "2244m3366p22779s + 9s, self_drawn": (25, "seven_pairs 25"),
    "34m88p345678s + 2m, chi 234p": (30, "base 20, open_minimum 10"),
    "34m88p345678s + 2m, chi 234p, self_drawn": (30, "base 20, self_draw 2, rounding 8"),
    "12m45699p345678s + 3m, riichi": (40, "base 20, edge_wait 2, closed_ron 10, rounding 8"),
    "13m45699p345678s + 2m, riichi": (40, "base 20, middle_wait 2, closed_ron 10, rounding 8"),
    "234m456p345678s7z + 7z, self_drawn": (
        30,
        "base 20, value_pair 2, pair_wait 2, self_draw 2, rounding 4",
    ),
    "22m456p345678s33z + 2m, riichi": (40, "base 20, open_triplet 2, closed_ron 10, rounding 8"),
    "22m456p345678s33z + 2m, self_drawn": (
        30,
        "base 20, concealed_triplet 4, self_draw 2, rounding 4",
    ),
    "23m99p + 4m, closed_kan 1111s, open_kan 2222p, pon 777z": (
        70,
        "base 20, concealed_kan 32, open_kan 8, open_triplet 4, rounding 6",
    ),
    "7m555z + 7m, added_kan 9999m, closed_kan 3333s, pon 444p": (
        70,
        "base 20, concealed_triplet 8, open_kan 16, concealed_kan 16, open_triplet 2, "
        "pair_wait 2, rounding 6",
    ),
    "23m456p789s33z + 4m, open_kan 6666s, self_drawn, after_kan": (
        30,
        "base 20, open_kan 8, self_draw 2",
    ),
    # With all runs out of reach, the edge is the better reading of the wait.
    "12345m999p789s33z + 3m, self_drawn": (
        40,
        "base 20, concealed_triplet 8, edge_wait 2, self_draw 2, rounding 8",
    ),
}


@pytest.mark.parametrize("text", FU)
def test_the_pieces_of_the_fu_add_up(text):
    total, pieces = FU[text]
    win = scored(text)
    parts = [part for part in win.parts if part.unit == "fu"]
    named = [f"{part.code.removeprefix('fu_')} {part.value}" for part in parts]
    assert (win.fu, sorted(named)) == (total, sorted(pieces.split(", ")))
    assert all(part.name in str(win) and part.meaning for part in parts)


@rulings(50, house(40, double_wind_fu=2), real_tables=40)
def test_a_pair_of_the_seats_and_the_rounds_wind(rules, expected):
    assert scored("23999m456p789s11z + 4m, riichi, dealer", rules).fu == expected


def thirty_fu(han, *details, rules="riichi"):
    """Riichi and all runs, made up with dora. It is 20 fu if self-drawn."""
    missing = han - 2 - ("self_drawn" in details)
    twos = min(4, missing // 2)
    shown = ["1s"] * twos + ["9m"] * (missing - 2 * twos)
    text = ", ".join(["123789m45678p22s + 3p", "riichi", *details])
    win = scored(text, rules, dora=shown[:5], ura=shown[5:])
    assert win.han == han
    return win


@pytest.mark.parametrize(
    ("han", "limit", "points", "dealers"),
    [
        (2, None, 2000, 2900),
        (3, None, 3900, 5800),
        (4, None, 7700, 11_600),
        (5, "mangan", 8000, 12_000),
        (6, "haneman", 12_000, 18_000),
        (7, "haneman", 12_000, 18_000),
        (8, "baiman", 16_000, 24_000),
        (10, "baiman", 16_000, 24_000),
        (11, "sanbaiman", 24_000, 36_000),
        (12, "sanbaiman", 24_000, 36_000),
        (13, "counted_yakuman", 32_000, 48_000),
    ],
)
def test_the_price_of_a_discard(han, limit, points, dealers):
    assert (thirty_fu(han).limit, thirty_fu(han).points) == (limit, points)
    assert thirty_fu(han, "dealer").points == dealers


@pytest.mark.parametrize(
    ("han", "shares", "dealers"),
    [(3, (1300, 700, 700), 1300), (4, (2600, 1300, 1300), 2600), (5, (4000, 2000, 2000), 4000)],
)
def test_each_share_of_a_self_draw_is_rounded_up_by_itself(han, shares, dealers):
    assert thirty_fu(han, "self_drawn").shares == shares
    assert thirty_fu(han, "self_drawn", "dealer").shares == (dealers,) * 3


@rulings(7700, house(8000, round_up_mangan=True), real_tables=8000)
def test_four_han_30_fu_and_three_han_60_fu(rules, expected):
    sixty = scored("23m99p456s777z + 4m, closed_kan 2222s, riichi", rules, dora="1m")
    assert (sixty.han, sixty.fu, sixty.points) == (3, 60, expected)
    assert thirty_fu(4, rules=rules).points == expected


@pytest.mark.parametrize(
    ("text", "dora", "size"),
    [
        ("234666m34588p67s + 8s", "5m", (4, 40)),
        ("23m99p456s777z + 4m, closed_kan 1111s, riichi", "1m", (3, 70)),
    ],
)
def test_enough_fu_make_a_mangan(text, dora, size):
    win = scored(text, dora=dora)
    assert ((win.han, win.fu), win.limit, win.points) == (size, "mangan", 8000)


@rulings(32_000, house(24_000, counted_yakuman=False), ema=24_000, mleague=24_000)
def test_thirteen_han(rules, expected):
    assert thirty_fu(13, rules=rules).points == expected


@needs_shared
@pytest.mark.parametrize("case", shared_cases("riichi-scores.jsonl"), ids=lambda case: case["id"])
def test_reference_case(case):
    situation = ("self_drawn", "seat_wind", "round_wind", "dora", "ura", "flags")
    try:
        hand = ew.Hand.parse(case["hand"], case["melds"], rules=case["rules"])
        win = ew.score(hand, case["win"], **{key: case[key] for key in situation})
        answer = {"han": win.han, "fu": win.fu, "yakuman": win.yakuman, "points": win.points}
    except ew.NotAWin as refusal:
        answer = {"error": refusal.reason.code}
    except ew.ImpossibleHand:
        answer = {"error": "impossible"}
    assert answer == case["expect"]
