"""In every test South wins, West feeds South's last call, and any winning discard is North's."""

import pytest

from eastwind import ruleset
from tests.support.arranged import Table
from tests.variants.riichi.rule_sets import PRESETS, house, rulings

NORTH_PAYS_ALL = (0, 32_000, 0, -32_000)
HALF_EACH = (0, 32_000, -16_000, -16_000)

with_liability = pytest.mark.parametrize(
    "rules", [ruleset(name, liability=True) for name in PRESETS], ids=PRESETS
)


def three_dragon_pons(rules, *, rest="23m88p", next_draw="-", **standing):
    hands = {"east": "56z", "south": f"{rest} 119s 556677z", "west": "14m7z", "north": "4m"}
    table = Table(rules, **hands, draws="- " * 8 + next_draw, **standing)
    table.play("E discard 5z, S pon, S discard 1s, E discard 6z, S pon, S discard 1s")
    return table.play("W discard 7z, S pon, S discard 9s")


LIABLE_PAYS_THE_REPEAT = (0, 32_300, -16_300, -16_000)
DISCARDER_PAYS_THE_REPEAT = (0, 32_300, -16_000, -16_300)


@rulings(
    LIABLE_PAYS_THE_REPEAT,
    house(LIABLE_PAYS_THE_REPEAT, liability=True),
    house(DISCARDER_PAYS_THE_REPEAT, "tenhou", liability_repeats="discarder"),
    riichi=(0, 32_300, 0, -32_300),
    wrc=DISCARDER_PAYS_THE_REPEAT,
    ema=DISCARDER_PAYS_THE_REPEAT,
)
def test_a_third_player_deals_in_with_one_repeat(rules, expected):
    assert three_dragon_pons(rules, repeats=1).play("N discard 4m, S win").gains == expected


@with_liability
def test_the_liable_player_who_also_deals_in_pays_it_all(rules):
    table = three_dragon_pons(rules, repeats=1).play("W discard 1m, S win")
    assert table.gains == (0, 32_300, -32_300, 0)


@with_liability
def test_the_liable_player_pays_all_of_a_self_draw_and_its_repeats(rules):
    table = three_dragon_pons(rules, next_draw="1m", repeats=1).play("S win drawn")
    assert table.gains == (0, 32_300, -32_300, 0)


WHOLE_HAND = (0, 64_000, -64_000, 0)
OWN_YAKUMAN = (-16_000, 64_000, -40_000, -8000)


@rulings(
    OWN_YAKUMAN,
    house(WHOLE_HAND, liability=True),
    house(OWN_YAKUMAN, "tenhou", liability_covers="own_yakuman"),
    riichi=(-32_000, 64_000, -16_000, -16_000),
    tenhou=WHOLE_HAND,
    ema=(0, 32_000, -32_000, 0),
)
def test_a_self_draw_with_a_second_yakuman(rules, expected):
    table = three_dragon_pons(rules, rest="1122z", next_draw="1z").play("S win drawn")
    assert table.gains == expected


@with_liability
@pytest.mark.parametrize("dragon", ["5z", "7z"])
def test_adding_to_a_pon_leaves_the_same_player_liable(rules, dragon):
    table = three_dragon_pons(rules, next_draw=dragon)
    assert table.play(f"S added_kan {dragon}, N discard 4m, S win").gains == HALF_EACH


TWO_CALLS = "E discard 5z, S pon, S discard 1s, W discard 6z, S pon, S discard 9s"
FEEDERS = {"east": "5z", "west": "6z", "north": "4m"}


@with_liability
def test_nobody_is_liable_while_a_dragon_set_is_concealed(rules):
    table = Table(rules, south="23m88p19s5566777z", **FEEDERS)
    assert table.play(f"{TWO_CALLS}, N discard 4m, S win").gains == NORTH_PAYS_ALL


@with_liability
def test_nobody_is_liable_when_the_last_set_is_a_closed_kan(rules):
    table = Table(rules, south="23m88p19s5566777z", **FEEDERS, draws="- - - - - 7z")
    assert table.play(f"{TWO_CALLS}, S closed_kan 7z, N discard 4m, S win").gains == NORTH_PAYS_ALL


@with_liability
def test_a_closed_kan_declared_earlier_counts_as_shown(rules):
    table = Table(rules, south="23m88p19s5566777z", **FEEDERS, draws="- 7z")
    assert table.play(f"S closed_kan 7z, {TWO_CALLS}, N discard 4m, S win").gains == HALF_EACH


@rulings(HALF_EACH, riichi=NORTH_PAYS_ALL, majsoul=(0, 64_000, -32_000, -32_000))
def test_feeding_the_fourth_wind(rules, expected):
    table = Table(rules, east="123z", south="8p1111s11223344z", west="4z", north="8p")
    for feeder, wind in zip("EEEW", ("1z", "2z", "3z", "4z"), strict=True):
        table.play(f"{feeder} discard {wind}, S pon, S discard 1s")
    assert table.play("N discard 8p, S win").gains == expected


@rulings(
    NORTH_PAYS_ALL,
    house(HALF_EACH, "tenhou", liability_four_kans=True),
    wrc=HALF_EACH,
    mleague=HALF_EACH,
)
def test_feeding_the_fourth_kan(rules, expected):
    table = Table(rules, east="2m3p4s", south="2229m333p444666s", west="6s", north="9m")
    for feeder, tile in zip("EEEW", ("2m", "3p", "4s", "6s"), strict=True):
        table.play(f"{feeder} discard {tile}, S open_kan, S discard")
    assert table.play("N discard 9m, S win").gains == expected


@with_liability
def test_nobody_is_liable_when_the_fourth_kan_is_an_added_one(rules):
    hands = {"east": "2m3p4s", "south": "2229m333p444666s", "west": "6s", "north": "7z"}
    table = Table(rules, **hands, replacements="- - 7z").play("W discard 6s, S pon, S discard 9m")
    table.play("E discard 2m, S open_kan, S discard, E discard 3p, S open_kan, S discard")
    table.play("E discard 4s, S open_kan, S added_kan 6s, S discard")
    assert table.play("N discard 7z, S win").gains == NORTH_PAYS_ALL


@with_liability
def test_feeding_a_kan_whose_replacement_wins_makes_nobody_liable(rules):
    table = Table(rules, south="234666m34588p67s", west="6m", replacements="8s")
    table.play("W discard 6m, S open_kan, S win drawn")
    assert table.gains == (-1000, 2000, -500, -500)
