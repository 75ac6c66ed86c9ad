from itertools import permutations

import pytest

from eastwind import Action
from eastwind.game.moves import judge
from tests.support.arranged import Table
from tests.variants.riichi.hands import ALL_RUNS
from tests.variants.riichi.rule_sets import PRESETS, WITH_RED_FIVES, house, rulings, under

# Who may call, and who gets the tile


@under(*PRESETS)
def test_every_run_that_the_tile_makes_is_offered_to_the_next_player_only(rules):
    table = Table(rules, east="3p", south="1245p123m11s1234z", west="12p").play("E discard 3p")
    assert table.offered("S") == {"chi 3p with 12p", "chi 3p with 24p", "chi 3p with 45p", "pass"}
    assert table.refusal("W chi with 12p") == "chi_from_left"


@under(*PRESETS)
@pytest.mark.parametrize(("tile", "using"), [("1p", "89p"), ("1p", "89m"), ("3z", "12z")])
def test_a_run_never_wraps_and_has_no_honours(rules, tile, using):
    table = Table(rules, east=tile, south=using).play(f"E discard {tile}")
    assert table.refusal(f"S chi with {using}") == "not_a_chi"


@under(*WITH_RED_FIVES)
def test_a_caller_chooses_whether_to_lay_down_the_red_five(rules):
    table = Table(rules, east="5p", west="055p").play("E discard 5p")
    calls = {"pon 5p with 05p", "pon 5p with 55p", "open_kan 5p with 055p"}
    assert table.offered("W") == {*calls, "pass"}


@under(*PRESETS)
@pytest.mark.parametrize("call", ["W pon", "W open_kan"])
@pytest.mark.parametrize("order", [list, reversed])
def test_pon_and_kan_beat_chi_whoever_speaks_first(rules, call, order):
    table = Table(rules, east="6p", south="45p", west="666p").play("E discard 6p")
    assert table.play(", ".join(order(["S chi with 45p", call]))).to_move == "W"
    assert not table.view("S").me.melds


@under(*PRESETS)
@pytest.mark.parametrize("answers", list(permutations(["S chi with 12p", "W pon", "N win"])))
def test_a_win_beats_every_call(rules, answers):
    table = Table(rules, east="3p", south="12p", west="33p", north=ALL_RUNS).play("E discard 3p")
    assert table.play(", ".join(answers)).gains == (-1000, 0, 0, 1000)
    assert not any(player.melds for player in table.public.players)


@under(*PRESETS)
def test_an_answer_is_final(rules):
    table = Table(rules, east="6p", south="45p", west="66p").play("E discard 6p, S pass")
    assert table.refusal("S chi with 45p") == "already_answered"


@under(*PRESETS)
@pytest.mark.parametrize(("caller", "follower"), [("south", "W"), ("west", "N"), ("north", "E")])
def test_a_caller_skips_the_draw_and_play_goes_on_from_their_right(rules, caller, follower):
    table = Table(rules, east="7z", **{caller: "677z"})
    wind, tiles_left = caller[0].upper(), table.public.tiles_left
    table.play(f"E discard 7z, {wind} pon, {wind} discard 6z")
    assert table.public.tiles_left == tiles_left
    assert table.to_move == follower


@under(*PRESETS)
def test_only_the_latest_discard_can_be_called(rules):
    table = Table(rules, east="7z", south="6z", north="77z").play("E discard 7z, S discard 6z")
    assert table.refusal("N pon 7z") == "other_tile"


@under(*PRESETS)
def test_the_last_discard_can_only_be_won_on(rules):
    table = Table(rules, west="12333m", north="12m456789p11199s", draws="3m", after_turns=69)
    table.play("S discard 3m")
    for call in ("chi with 12m", "pon", "open_kan"):
        assert table.refusal(f"W {call}") == "last_discard"
    assert table.offered("N") == {"win 3m", "pass"}
    assert table.play("N win").patterns == {"houtei": 1}


@rulings(None, house("no_yaku", open_tanyao=False))
def test_all_simples_in_an_open_hand(rules, expected):
    table = Table(rules, east="6m", south="23466m34588p67s1z", west="8s")
    table.play("E discard 6m, S pon, S discard 1z, W discard 8s")
    assert table.refusal("S win") == expected


# Swap calling


@under(*PRESETS)
def test_neither_end_of_a_called_run_may_be_thrown_that_turn(rules):
    table = Table(rules, east="2m", south="2345m99p").play("E discard 2m, S chi with 34m")
    assert table.refusal("S discard 2m") == table.refusal("S discard 5m") == "swap_call"
    table.play("S discard 9p")
    assert table.refusal("S discard 2m") is table.refusal("S discard 5m") is None


@under(*WITH_RED_FIVES)
def test_a_red_five_is_barred_like_a_plain_one(rules):
    table = Table(rules, east="2m", south="2340m").play("E discard 2m, S chi with 34m")
    assert table.refusal("S discard 0m") == "swap_call"


@under(*PRESETS)
def test_a_call_for_the_middle_of_a_run_bars_only_that_tile(rules):
    table = Table(rules, east="4m", south="134567m").play("E discard 4m, S chi with 35m")
    refusals = [table.refusal(f"S discard {tile}") for tile in ("1m", "4m", "6m", "7m")]
    assert refusals == [None, "swap_call", None, None]


@under(*PRESETS)
def test_the_fourth_tile_may_not_follow_a_pon(rules):
    table = Table(rules, east="7z", west="777z").play("E discard 7z, W pon")
    assert table.refusal("W discard 7z") == "swap_call"


@under(*PRESETS)
def test_a_call_that_would_bar_every_discard_is_not_offered(rules):
    table = Table(rules, east="5s123z", south="5678s112233567z")
    for wind, spare in (("1z", "5z"), ("2z", "6z"), ("3z", "7z")):
        table.play(f"E discard {wind}, S pon, S discard {spare}")
    table.play("E discard 5s")
    assert table.refusal("S chi with 67s") == "call_leaves_no_discard"
    assert not any(action.startswith("chi") for action in table.offered("S"))


def test_a_discard_cannot_be_claimed_as_a_self_draw():
    table = Table("riichi", east="3p", south=ALL_RUNS).play("E discard 3p")
    assert judge(table.view("S"), Action.parse("win 3p drawn")).code == "not_drawn"
