"""The official fan list."""

from collections import Counter

import pytest

from eastwind import Hand, ImpossibleHand, NotAWin, ruleset, score
from eastwind.variants.mcr.scoring import FAN
from tests.support.described import patterns, scored

CHICKEN = "123m67p789s33z + 8p, pon 444s"


def test_there_are_81_and_the_mixed_pair_of_kongs():
    per_value = Counter(fan.value for fan in FAN if fan.code != "melded_and_concealed_kong")
    assert per_value == {
        88: 7,
        64: 6,
        48: 2,
        32: 3,
        24: 9,
        16: 6,
        12: 5,
        8: 10,
        6: 6,
        4: 4,
        2: 10,
        1: 13,
    }


@pytest.mark.parametrize("fan", FAN, ids=lambda fan: fan.code)
def test_each_fan_scores_in_its_example_without_those_that_it_implies(fan):
    win = scored(fan.example, "mcr")
    part = next(part for part in win.parts if part.code == fan.code)
    assert part.value == fan.value
    assert all((part.name, part.term, part.meaning))
    assert {part.code for part in win.parts}.isdisjoint(fan.excludes)


def test_every_exclusion_names_a_fan():
    assert {code for fan in FAN for code in fan.excludes} <= {fan.code for fan in FAN}


def test_a_fourth_chow_joins_three_linked_ones_only_once():
    found = patterns("123456789m23m55p + 1m", "mcr")
    assert found["pure_straight"] == 16
    assert len({"pure_double_chow", "short_straight", "two_terminal_chows"} & set(found)) == 1


def test_four_chows_make_at_most_three_links():
    win = scored("123789m12378p11z + 9p", "mcr")
    assert sum(part.code in ("mixed_double_chow", "two_terminal_chows") for part in win.parts) == 3


def test_tiles_are_not_regrouped_and_the_higher_reading_wins():
    found = patterns("222333444m67p11z + 8p", "mcr")
    assert {"pure_shifted_pungs", "three_concealed_pungs"} <= set(found)
    assert "pure_triple_chow" not in found


def test_a_fan_names_the_sets_that_make_it():
    (straight, *_) = scored("123m456p78s33344z + 9s", "mcr").parts
    assert straight.tiles == (("1m", "2m", "3m"), ("4p", "5p", "6p"), ("7s", "8s", "9s"))


@pytest.mark.parametrize(
    ("hand", "green_book", "mainland"),
    [
        ("123m67p55s + 8p, closed_kan 8888m, closed_kan 2222s", 11, 9),
        ("123m67p55s + 8p, open_kan 8888m, closed_kan 2222s", 7, 6),
        ("1166m3388p44s335z + 5z, self_drawn", 34, 31),
    ],
)
def test_where_the_two_readings_differ(hand, green_book, mainland):
    assert (scored(hand, "mcr").total, scored(hand, "mcr-mainland").total) == (green_book, mainland)


def test_flowers_add_to_the_total_but_not_toward_the_minimum():
    win = scored("123m67p444789s33z + 8p, flowers 1234567f", "mcr")
    assert (win.total, win.points) == (9, 0)
    assert str(win.shortfall).startswith("[8p] makes only 2 fan and you need 8. Flowers do not")


def test_a_chicken_hand_is_8_only_with_the_minimum():
    assert scored(CHICKEN, "chinese").total == 0
    assert scored(CHICKEN, ruleset("chinese", minimum=8)).total == 8


@pytest.mark.parametrize(
    ("hand", "waits"),
    [
        ("1111m3388p44s335z", "5z"),
        ("147m258p36s12345z", "9s 6z 7z"),
        ("147m258p369s1133z", "1z 3z"),
    ],
)
def test_the_special_shapes_are_ready_unless_switched_off(hand, waits):
    assert Hand.parse(hand, rules="mcr").waits() == tuple(waits.split())
    for rules in ("riichi", "simple", ruleset("chinese", special_hands=False)):
        assert Hand.parse(hand, rules=rules).waits() == ()
    with pytest.raises(NotAWin):
        score(hand, waits[:2], rules="simple")


@pytest.mark.parametrize(
    ("situation", "code"),
    [
        ({"dora": "1m"}, "no_dora"),
        ({"flowers": 9}, "flower_count"),
        ({"flowers": "11f"}, "too_many_copies"),
        ({"flowers": "1m"}, "not_a_flower"),
        ({"flags": "after_kong", "self_drawn": True}, "after_kan_needs_kan"),
        ({"flags": "robbed_kong", "self_drawn": True}, "robbed_kan_self_drawn"),
        ({"flags": "robbed_kong last_tile"}, "robbed_last_tile"),
        ({"flowers": 1, "rules": ruleset("mcr", flowers=False)}, "not_in_the_box"),
    ],
)
def test_what_cannot_happen_is_refused(situation, code):
    with pytest.raises(ImpossibleHand) as caught:
        score("123m67p444789s33z", "8p", **{"rules": "mcr"} | situation)
    assert caught.value.reason.code == code
