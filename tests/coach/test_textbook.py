"""The coach names what a teacher would, and shows the textbook move where little is at stake."""

import pytest

from eastwind.coach.reasons.weighing import Weighing
from tests.coach.seats import Position
from tests.coach.test_reasons import compared

RIICHI_ON_THE_LEFT = {"river.left": "1m5z498m2p6z3s-r 7p"}
LAST_IN_THE_LAST_DEAL = {"round": "S4", "seat_wind": "E", "scores": "12900,27800,28100,31200"}


@pytest.mark.parametrize(
    ("hand", "fields", "better", "worse", "words"),
    [
        ("4m17p169s1235577z+7z", {}, "3z", "7z", "Keep your triplet [7z] [7z] [7z]"),
        (
            "3m134567p2406s77z+3p",
            {"dora": "1m", "repeats": "1"},
            "2s",
            "3m",
            "[3m] can make a run with the dora",
        ),
        (
            "5566m68p23457s55z+4m",
            {"dora": "5p", "river": "19p8238m67z"},
            "7s",
            "8p",
            "keeps the dora [6p] joined to your hand",
        ),
        (
            "55799m34499p566s+4p",
            {"river.across": "1m5z6s-r", **LAST_IN_THE_LAST_DEAL},
            "4p",
            "6s",
            "Little to lose: you are last",
        ),
    ],
)
def test_the_reason_for_a_discard(hand, fields, better, worse, words):
    position = Position("tenhou", hand=hand, **fields)
    assert words in compared(position, "S", f"discard {better}", f"discard {worse}")[1]


@pytest.mark.parametrize(
    ("hand", "fields", "call", "words"),
    [
        ("1m1458889p48s223z", {"offer": "2z", "seat_wind": "N"}, "pon", "is no yaku in itself"),
        ("136m245779p3s, pon 555z", {"offer": "7p"}, "pon", "keeps your only pair"),
        ("2355p055s333z, pon 111s", {"offer": "5s", **RIICHI_ON_THE_LEFT}, "open_kan", "new dora"),
    ],
)
def test_the_reason_for_a_skip(hand, fields, call, words):
    assert words in compared(Position("tenhou", hand=hand, **fields), "S", "pass", call)[1]


def test_for_seven_pairs_a_tile_is_kept_for_its_wait_and_not_for_its_neighbours():
    position = Position("mcr", hand="226677m4889p168s+8s", **{"melds.left": "pon 111z"})
    said = compared(position, "S", "discard 4p", "discard 9p")[1]
    assert said.startswith("For Seven Pairs, [9p] is the better tile to keep")


def test_a_call_for_a_pattern_names_it_and_then_the_dora_that_it_brings():
    position = Position("tenhou", hand="1246889m678p466s", offer="8m", dora="7m")
    said = compared(position, "S", "pon", "pass")[1]
    assert said.startswith("Take it: the pon plays for All simples")
    assert said.endswith("Besides, the pon brings the dora [8m] into your hand.")


def test_a_double_wind_is_said_to_score_twice():
    position = Position("tenhou", hand="5569m16p1405s112z", offer="1z", seat_wind="E")
    assert "score twice" in compared(position, "E", "pon", "pass")[1]


def test_a_ready_hand_that_is_given_up_for_a_larger_one_has_its_price_named():
    position = Position(
        "hongkong",
        hand="34599m55z+5m, chi 456m, chi 789m",
        flowers="458f",
        **{"melds.across": "chi 567m, pon 333m"},
    )
    said = compared(position, "S", "discard 5z", "discard 5m")[1]
    assert "Full Flush" in said
    assert "The price is speed" in said


def test_riichi_is_called_the_yaku_of_a_hand_that_has_no_other():
    rivers = {"river": "3115z24s", "river.right": "4z9s1z1m67z", "river.across": "6174z9m3z"}
    position = Position("tenhou", hand="405m1130p234789s+3m", **rivers)
    assert compared(position, "S", "riichi 5m", "discard 5m")[1].startswith("Riichi is your yaku")


@pytest.mark.parametrize(
    ("preset", "hand", "fields", "kept"),
    [
        ("tenhou", "7788m1568p147s17z+4z", {"seat_wind": "E", "dora": "5m"}, "1z"),
        ("tenhou", "4499m12456p112s6z+3z", {"river.left": "3z9s"}, "6z"),
        (
            "mcr",
            "77m1p12366s477z, chi 678p on 8p after 2",
            {"river.right": "9s28m", "river.across": "2z1m7p-c", "melds.left": "chi 789p on 7p"},
            "4z",
        ),
    ],
    ids=["a double wind", "a dragon", "the only wind, for All Types"],
)
def test_an_honour_that_is_worth_something_is_not_the_first_to_go(preset, hand, fields, kept):
    assert Weighing(Position(preset, hand=hand, **fields).seen).best.discard != kept
