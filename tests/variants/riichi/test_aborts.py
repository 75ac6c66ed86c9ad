import pytest

from eastwind.game.events import Staked
from tests.support.arranged import Table
from tests.variants.riichi.hands import (
    ALL_RUNS,
    DECLARE_THREE_KANS,
    FOUR_READY,
    KAN_TO_COME,
    THREE_KANS,
)
from tests.variants.riichi.rule_sets import ONLINE, PRESETS, house, rulings, under

NINE_KINDS = "123459m19p19s123z"
EIGHT_KINDS = "1234569m19p19s12z"


def assert_dealt_again(table, *, stakes=0):
    assert table.gains == (0, 0, 0, 0)
    assert (table.dealer_stays, table.next.repeats, table.next.stakes) == (True, 1, stakes)


def assert_ends_on_the_riichi_discard(table, *, stakes):
    assert_dealt_again(table, stakes=stakes)
    assert isinstance(table.events[-2], Staked), "nothing is drawn after the stake is paid"
    assert sum(table.next.scores) == sum(table.opening.scores) - stakes


# Nine terminals


@rulings(
    None, house("not_in_these_rules", abort_nine_terminals=False), real_tables="not_in_these_rules"
)
def test_nine_kinds_on_the_first_draw(rules, expected):
    assert Table(rules, east=NINE_KINDS, after_turns=0).refusal("E abort") == expected


@under(*ONLINE)
def test_the_ninth_kind_may_be_the_drawn_tile_and_earlier_stakes_stay(rules):
    table = Table(rules, west=EIGHT_KINDS, draws="- - 7z", after_turns=0, stakes=1000)
    assert table.play("W abort").ending == "nine_terminals"
    assert_dealt_again(table, stakes=1000)


@under(*ONLINE)
def test_a_second_copy_is_not_a_ninth_kind(rules):
    table = Table(rules, east=EIGHT_KINDS, draws="1z", after_turns=0)
    assert table.refusal("E abort") == "abort_needs_nine"


@under(*ONLINE)
def test_it_is_a_choice_and_the_second_draw_is_too_late(rules):
    table = Table(rules, east=NINE_KINDS, after_turns=0).play("E discard 2m")
    assert table.refusal("E abort") == "abort_too_late"


@under(*ONLINE)
@pytest.mark.parametrize("opening", ["E closed_kan 7z", "E discard 6z, S pon, S discard 5z"])
def test_a_kan_or_a_call_rules_out_nine_terminals(rules, opening):
    table = Table(rules, east="67777z", south="566z", west=NINE_KINDS, after_turns=0)
    assert table.play(opening).refusal("W abort") == "abort_too_late"


# Four winds


@rulings("four_winds", house(None, abort_four_winds=False), real_tables=None)
def test_four_like_winds_as_the_first_discards(rules, expected):
    assert Table(rules, draws="4444z", after_turns=0).play("N discard").ending == expected


@under(*ONLINE)
@pytest.mark.parametrize(("draws", "turns"), [("7777z", 0), ("4443z", 0), ("4444z", 4)])
def test_dragons_mixed_winds_and_later_winds_do_not_abort(rules, draws, turns):
    assert Table(rules, draws=draws, after_turns=turns).play("N discard").ending is None


@under(*ONLINE)
def test_a_closed_kan_rules_out_four_winds(rules):
    table = Table(rules, east="7777z", draws="- 444z", replacements="4z", after_turns=0)
    assert table.play("E closed_kan 7z, N discard").ending is None


@under(*ONLINE)
def test_riichi_on_the_fourth_wind_is_staked(rules):
    table = Table(rules, north=ALL_RUNS, draws="4444z", after_turns=0).play("N riichi")
    assert table.ending == "four_winds"
    assert_ends_on_the_riichi_discard(table, stakes=1000)


# Four riichi

ALL_DECLARE = "E riichi, S riichi, W riichi, N riichi"


@rulings("four_riichi", house(None, abort_four_riichi=False), real_tables=None)
def test_four_players_in_riichi(rules, expected):
    table = Table(rules, **FOUR_READY).play(ALL_DECLARE)
    assert table.ending == expected
    if expected:
        assert_ends_on_the_riichi_discard(table, stakes=4000)


@under(*ONLINE)
def test_a_win_on_the_fourth_riichi_discard_stands_and_takes_three_stakes(rules):
    table = Table(rules, **FOUR_READY, draws="- - - 2z").play(f"{ALL_DECLARE}, S win")
    assert (table.ending, sum(table.gains)) == ("win", 3000)


# Four kans


def shared_fourth_kan(rules):
    hands = {"south": "1111m3p", "west": "1233p", "north": "234789m45678p22s"}
    table = Table(rules, east=THREE_KANS, **hands)
    return table.play(f"{DECLARE_THREE_KANS}, S closed_kan 1m, S discard 3p")


@rulings("four_kans", house(None, abort_four_kans=False), real_tables=None)
def test_four_kans_by_two_players(rules, expected):
    table = shared_fourth_kan(rules)
    no_call = "no_calls_after_four_kans" if expected else None
    assert table.refusal("W pon") == table.refusal("W chi with 12p") == no_call
    assert table.play("N pass").ending == expected
    if expected:
        assert_dealt_again(table)


@under(*PRESETS)
def test_a_win_on_the_discard_after_the_fourth_kan_stands(rules):
    assert shared_fourth_kan(rules).play("N win").ending == "win"


@under(*PRESETS)
def test_a_win_on_the_fourth_replacement_stands(rules):
    table = Table(rules, east=THREE_KANS, south=KAN_TO_COME, draws="- 1m", replacements="- - - 3p")
    assert table.play(f"{DECLARE_THREE_KANS}, S closed_kan 1m, S win drawn").ending == "win"


@under(*ONLINE)
def test_riichi_after_the_fourth_kan_is_staked(rules):
    table = Table(rules, east=THREE_KANS, south=KAN_TO_COME, draws="- 1m")
    assert table.play(f"{DECLARE_THREE_KANS}, S closed_kan 1m, S riichi").ending == "four_kans"
    assert_ends_on_the_riichi_discard(table, stakes=1000)


@under(*PRESETS)
def test_four_kans_by_one_player_do_not_abort(rules):
    table = Table(rules, east=f"{THREE_KANS} 4z", draws="4z", replacements="44z")
    assert table.play(f"{DECLARE_THREE_KANS}, E closed_kan 4z, E discard").to_move == "S"
