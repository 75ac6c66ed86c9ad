import pytest

from eastwind.bots import club
from tests.bots.self_play import hand_results
from tests.support.arranged import Table
from tests.variants.riichi.hands import ALL_RUNS


def choice(table, wind):
    return str(club.choose(table.view(wind)))


def test_it_throws_the_tile_that_helps_least():
    assert choice(Table("riichi", east="234m567p3478s99p3z", draws="1m"), "E") == "discard 3z"


def test_it_declares_riichi_and_takes_its_win():
    table = Table("riichi", east=ALL_RUNS, south="3p", draws="1z")
    assert choice(table, "E") == "riichi 1z drawn"
    assert choice(table.play("E riichi, S discard 3p"), "E") == "win 3p"


@pytest.mark.parametrize(("pair", "answer"), [("77z", "pon 7z with 77z"), ("44z", "pass")])
def test_it_calls_only_with_a_yaku_in_sight(pair, answer):
    table = Table("riichi", east=pair[1:], west=f"123m569p2399s1z{pair}")
    assert choice(table.play(f"E discard {pair[1:]}"), "W") == answer


def test_it_folds_a_poor_hand_against_riichi():
    table = Table("riichi", east=ALL_RUNS, south="1456m259p1459s23z", draws="5m 9m")
    assert choice(table.play("E riichi").turn_of("S"), "S") == "discard 5m"


def test_most_hands_of_self_play_end_in_a_win():
    assert sum(bool(ended.scores) for ended in hand_results("riichi", 30)) > 15
