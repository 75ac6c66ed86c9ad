"""Positions in which a true fact would mislead."""

from eastwind.analysis.nearest import nearest_patterns
from eastwind.analysis.unseen import unseen_by
from eastwind.coach.hint import hint
from eastwind.coach.reasons.explanation import Kind
from eastwind.coach.reasons.textbook import allowance
from eastwind.coach.reasons.weighing import Weighing
from eastwind.coach.safety import grounds_against
from eastwind.game.action import PASS
from eastwind.tiles import parse_tile
from tests.coach.seats import Position, text
from tests.coach.test_reasons import compared


def test_no_run_is_ruled_out_against_a_hand_of_triplets():
    def ground(melds):
        fields = {"melds.across": melds, "river.across": "1m2m9m1z2z", "river": "8888s"}
        view = Position("hongkong", hand="123m456m789p7s3444z", **fields).seen
        return grounds_against(view, (view.seat + 2) % 4).get(parse_tile("7s"))

    assert ground("open_kan 6666s") == "walled"
    assert ground("pon 666p, pon 444s, open_kan 6666s") is None
    assert ground("pon 666p, pon 444s, open_kan 6666s, pon 111s") is None


def test_against_a_single_tile_only_the_unseen_copies_count():
    fields = {
        "melds.across": "pon 666p, pon 444s, pon 222p, pon 111s",
        "river.across": "1m2m9m1z2z",
    }
    view = Position("hongkong", hand="555m7777s789p3444z", **fields).seen
    grounds = grounds_against(view, (view.seat + 2) % 4)
    found = [grounds.get(parse_tile(tile)) for tile in ("7s", "5m", "4z", "8p")]
    assert found == ["no_wait", "last_copy", "last_copy", None]


def test_a_long_shot_in_the_last_deal_is_put_down_to_the_score():
    fields = {"round": "N4", "seat_wind": "S", "scores": "-416,-160,96,480", "river.left": "9m"}
    position = Position("hongkong", hand="124m14p24s112356z+5m", **fields)
    _, said = compared(position, "S", "discard 2m", "discard 1p")
    assert said.startswith("You need a big hand: you are fourth, 256 points behind")
    assert "nearer to Thirteen Orphans" in said


def test_the_further_of_two_patterns_is_not_called_the_likelier():
    position = Position("mcr", hand="3m789p5667s66z+4m, chi 567s", wall="40")
    assert "likelier way" not in compared(position, "S", "discard 6s", "discard 3m")[1]


def test_size_is_not_dismissed_when_an_average_win_would_not_close_the_gap():
    rivers = {"river.right": "4z1m2z8s", "river.across": "4z3z9s1s", "river.left": "1p2z7z5z"}
    fields = {"round": "S4", "seat_wind": "N", "scores": "900,49600,35100,14400", "dora": "4s"}
    position = Position("tenhou", hand="239m26p234555s11z+4m", river="7z3z6z", **rivers | fields)
    said = compared(position, "N", "discard 6p", "discard 2p")[1]
    assert said.startswith("Better for Three-suit run")
    assert "you are fourth, 13,500 points behind" in said


def test_a_hand_that_could_riichi_is_not_told_that_it_needs_a_yaku():
    fields = {
        "river": "4z7z-c1p5s7s9m1p4m",
        "river.right": "1z2z9s2m2s1s8m6s",
        "river.across": "4z7z1z1s3z9p6z-c",
        "river.left": "9m9p2m3m5z2s3s",
        "melds.right": "pon 666z",
        "melds.left": "pon 777z",
        "from": "across",
        "round": "E3",
        "seat_wind": "E",
        "wall": "41",
        "scores": "25700,24000,26300,24000",
    }
    position = Position("tenhou", hand="446789p11s22233z", offer="3z", dora="6p", **fields)
    said = compared(position, "E", "pon 3z with 33z", "pass")[1]
    assert said.startswith("Take it: the pon plays for Half flush")


def test_a_flush_in_sight_makes_other_suits_safe_and_no_tile_of_its_own():
    fields = {
        "melds.right": "chi 345m, pon 333z, chi 789m",
        "river.right": "45z98p4z3p52s7p2m",
        "river.across": "22m",
    }
    view = Position("mcr", hand="123688m11p34s+8p, chi 234p", **fields).seen
    grounds = grounds_against(view, (view.seat + 1) % 4)
    assert [grounds.get(parse_tile(tile)) for tile in ("8p", "1m")] == ["other_suit", None]


def test_three_dragons_are_not_feared_once_too_few_are_left():
    def said(**river):
        fields = {"melds.left": "pon 555z, pon 666z", "river.left": "3z3s9p4z8m1z2p8s9p7m", **river}
        position = Position("tenhou", hand="345666m556p79s22z+7z", **fields)
        return compared(position, "S", "discard 9s", "discard 7z")[1]

    assert "Big three dragons" in said()
    assert "waiting on it for the pair" in said(**{"river.across": "77z"})


def test_all_types_is_out_once_no_wind_can_pair():
    def codes(**rivers):
        view = Position("mcr", hand="345m5p345s+7s, pon 666z, chi 123p", **rivers).seen
        return {near.part.code for near in nearest_patterns(view, unseen_by(view))}

    assert "all_types" in codes()
    assert "all_types" not in codes(**{"river.right": "111222z", "river.across": "333444z"})


def test_a_declared_hand_is_near_to_no_pattern_but_those_that_it_waits_for():
    position = Position("tenhou", hand="56678m24678p678s+9m", dora="6s", seat_wind="N")
    said = compared(position, "N", "discard 9m", "riichi 5m")[1]
    assert "riichi with [5m] would give up Three-suit run" in said


def test_a_wait_that_falls_short_is_not_one_tile_from_a_win():
    view = Position("mcr", hand="45m789p234s66z+8m, chi 345p").seen
    move = Weighing(view).move(next(it for it in view.legal_actions if it.tile == "8m"))
    assert (move.shanten, move.winning) == (0, 0)
    assert [plan.distance for plan in move.nearest_plans][:1] == [2]


def test_a_total_says_when_it_counts_flowers():
    view = Position("mcr", hand="234666m44p23488s+8m", flowers="1f").seen
    said = text(hint(view)[1][0].sentences)
    assert "fan without flowers" in said
    assert "with flowers, which wins" in said


def test_no_character_is_said_to_make_a_run_in_sanma():
    rivers = {"river": "1m2z", "river.right": "62z5p-t", "river.left": "9m2z9p"}
    fields = {"round": "S2", "seat_wind": "W", "scores": "55300,7600,42100", "dora": "6z"}
    position = Position(
        "sanma", hand="1m34p114456689s7z+2z", norths="4z after 0,4z after 1", **rivers | fields
    )
    kind, said = compared(position, "W", "discard 2z", "discard 1m")
    assert (kind, "make a run" in said) == (Kind.LOOSER, False)


def test_an_honour_of_which_none_is_left_is_not_said_to_pair():
    rivers = {"river.right": "25z", "river.across": "56z5m", "river.left": "4z8s5z"}
    position = Position("tenhou", hand="699m127p1569s125z+3m", river="3m4p", dora="1s", **rivers)
    assert "can only pair" not in compared(position, "S", "discard 5z", "discard 3m")[1]


def test_a_pon_that_gives_a_yaku_is_not_taken_for_an_idle_call():
    position = Position("tenhou", hand="266m1126p266s116z", offer="1z", dora="7s", seat_wind="N")
    weighing = Weighing(position.seen)
    assert allowance(weighing.move(PASS), weighing.alternatives(weighing.move(PASS))[0]) is None
