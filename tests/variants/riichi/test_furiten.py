import pytest

from tests.support.arranged import Table
from tests.variants.riichi.hands import ALL_RUNS, ROBBER, SIMPLES
from tests.variants.riichi.rule_sets import PRESETS, under

pytestmark = under(*PRESETS)


@pytest.mark.parametrize("wait", ["3p", "6p", "9p"])
def test_a_hand_that_threw_none_of_its_waits_wins_on_any(rules, wait):
    table = Table(rules, south=ALL_RUNS, west=wait).play(f"W discard {wait}, S win")
    assert table.patterns == {"pinfu": 1}


@pytest.mark.parametrize("wait", ["3p", "6p", "9p"])
def test_one_wait_among_own_discards_bars_them_all(rules, wait):
    table = Table(rules, south=ALL_RUNS, west=wait, draws="- 9p")
    table.play(f"S discard 9p, S discard, W discard {wait}")
    assert table.refusal("S win") == "furiten_own_discard"


def test_a_furiten_hand_wins_on_its_own_draw(rules):
    table = Table(rules, south=ALL_RUNS, draws="- 9p - - - 3p").play("S discard 9p, S win drawn")
    assert table.patterns == {"menzen_tsumo": 1, "pinfu": 1}


def test_a_discard_that_was_called_away_still_counts(rules):
    table = Table(rules, south=ALL_RUNS, west="99p1z", north="3p", draws="- 9p")
    table.play("S discard 9p, W pon, W discard 1z, N discard 3p")
    assert table.refusal("S win") == "furiten_own_discard"


def test_a_thrown_red_five_counts_as_any_five(rules):
    five = "0s" if rules.options["red_fives"] else "5s"
    table = Table(rules, south=SIMPLES, west="5s", draws=f"- {five}")
    assert table.play("S discard, W discard 5s").refusal("S win") == "furiten_own_discard"


def test_changing_the_wait_ends_it(rules):
    table = Table(rules, south="234666m345678p2s", west="3s", draws="- 2s - - - 3s")
    table.play("S discard, S discard 2s, W discard 3s, S win")
    assert table.patterns == {"tanyao": 1}


def test_a_tile_that_completes_the_hand_without_a_yaku_counts_as_let_go(rules):
    table = Table(rules, east="6m", south="23466m34588p78s1z", west="69s", north="6s")
    table.play("E discard 6m, S pon, S discard 1z, W discard 9s")
    assert table.refusal("S win") == "no_yaku"
    assert table.play("N discard 6s").refusal("S win") == "furiten_this_turn"
    assert table.play("S discard, W discard 6s, S win").patterns == {"tanyao": 1}


def test_another_players_call_does_not_end_it(rules):
    table = Table(rules, south=ALL_RUNS, west="36p11z", north="1z")
    table.play("W discard 3p, S pass, N discard 1z, W pon, W discard 6p")
    assert table.refusal("S win") == "furiten_this_turn"


def test_ones_own_draw_ends_it(rules):
    table = Table(rules, south=ALL_RUNS, west="36p")
    assert table.play("W discard 3p, S pass, S discard, W discard 6p").refusal("S win") is None


def test_ones_own_call_ends_it(rules):
    table = Table(rules, south=SIMPLES, west="58s", north="8p")
    table.play("W discard 5s, S pass, N discard 8p, S pon, S discard 6m, W discard 8s")
    assert table.refusal("S win") is None


def test_a_win_let_go_in_riichi_bars_the_rest_of_the_hand(rules):
    table = Table(rules, south=ALL_RUNS, west="36p")
    table.play("S riichi, W discard 3p, S pass, S discard, S discard, W discard 6p")
    assert table.refusal("S win") == "furiten_in_riichi"


def test_a_win_let_go_before_riichi_does_not(rules):
    table = Table(rules, east="3p", south=ALL_RUNS, west="6p")
    assert table.play("E discard 3p, S pass, S riichi, W discard 6p").refusal("S win") is None


def pon_of_the_robbers_wait(rules):
    table = Table(rules, east="4m", south=ROBBER, west="7m", north="4447m1z")
    return table.play("E discard 4m, N pon, N discard 1z")


def test_declining_to_rob_a_kan_counts_until_the_next_turn(rules):
    table = pon_of_the_robbers_wait(rules).play("N added_kan 4m")
    assert table.offered("S") == {"win 4m", "pass"}
    assert table.play("S pass, N discard 7m").refusal("S win") == "furiten_this_turn"
    assert table.play("S discard, W discard 7m").refusal("S win") is None


def test_declining_to_rob_a_kan_in_riichi_counts_for_the_hand(rules):
    table = pon_of_the_robbers_wait(rules)
    table.play("S riichi, N added_kan 4m, S pass, S discard, W discard 7m")
    assert table.refusal("S win") == "furiten_in_riichi"


def test_a_closed_kan_of_a_wait_is_not_a_win_let_go(rules):
    table = Table(rules, south=ROBBER, west="44447m").play("W closed_kan 4m, W discard 7m")
    assert table.refusal("S win") is None
