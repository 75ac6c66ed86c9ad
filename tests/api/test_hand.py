import pytest

import eastwind as ew


def test_discards_come_best_first():
    best, second, *_ = options = ew.Hand.parse("234m56799p34678s4z").discards()
    assert best == ew.DiscardOption("4z", 0, ("2s", "5s"), 8)
    assert second.shanten == 1
    assert len(options) == 13


def test_a_plain_five_is_thrown_before_a_red_one():
    options = ew.Hand.parse("123m405699p12789s").discards()
    order = [option.tile for option in options]
    assert order.index("5p") < order.index("0p")


def test_unseen_copies_leave_out_the_melds():
    hand = ew.Hand.parse("34m11p123789s1z", ["pon 222m"])
    assert hand.discards()[0].unseen == 5


@pytest.mark.parametrize(
    "melds",
    [
        ["pon 777z", "chi 123m"],
        "777z, 123m",
        [("pon", "777z"), ["chi", "123m"]],
        [{"kind": "pon", "tiles": "777z"}, ew.Meld.parse("123m")],
    ],
)
def test_ways_to_give_melds(melds):
    hand = ew.Hand.parse("9s1234p99s", melds)
    assert str(hand) == "1234p999s, pon 777z, chi 123m"
    assert hand == ew.Hand.parse("1234p999s", ["777z", "123m"])


@pytest.mark.parametrize(
    ("tiles", "melds", "cause"),
    [
        ("11111m23456789p", [], r"only 4 of \[1m\]"),
        ("11m23456789p", ["pon 111m"], r"only 4 of \[1m\]"),
        ("05555m23456789p", [], r"only 4 of \[5m\]"),
        ("00m123456789p11s", [], r"only one \[0m\]"),
        ("123m", [], "This one has 3"),
        ("", [], "This one has 0"),
        ("123456789m123456p", [], "This one has 15"),
        ("123456789m1234p", ["777z"], "This one has 16"),
        ("123456789m1p", ["chi 124s"], "not a run"),
        ("123456789m1p", ["chi 123z"], "not a run"),
        ("123456789m1p", ["chi 89p1s"], "not a run"),
        ("123456789m1p", ["pon 112s"], "not three alike"),
        ("123456789m1p", ["open_kan 111s"], "not four alike"),
        ("", ["111z", "222z", "333z", "444z", "555z"], "at most four melds"),
    ],
)
def test_a_hand_that_cannot_exist_is_refused(tiles, melds, cause):
    with pytest.raises(ew.ImpossibleHand, match=cause):
        ew.Hand.parse(tiles, melds)


@pytest.mark.parametrize("melds", [5, None, [5], [{"kind": "pon"}]])
def test_something_that_is_no_meld_is_refused(melds):
    with pytest.raises(ew.NotationError, match="is not a meld"):
        ew.Hand.parse("123456789m1p", melds)


def test_a_question_for_the_other_size_of_hand_says_so():
    with pytest.raises(ew.EastwindError, match="must discard"):
        ew.Hand.parse("234m56799p34678s4z").waits()
    with pytest.raises(ew.EastwindError, match="must draw"):
        ew.Hand.parse("234m56799p34678s").discards()
