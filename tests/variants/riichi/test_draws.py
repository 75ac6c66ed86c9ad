"""When the wall runs out."""

import pytest

from tests.support.arranged import Table
from tests.variants.riichi.hands import FOUR_READY
from tests.variants.riichi.rule_sets import ONLINE, PRESETS, REAL_TABLES, house, rulings, under


def ready(*winds):
    return {wind: FOUR_READY[wind] for wind in winds}


@under(*PRESETS)
@pytest.mark.parametrize(
    ("winds", "gains"),
    [
        ((), (0, 0, 0, 0)),
        (("north",), (-1000, -1000, -1000, 3000)),
        (("east", "west"), (1500, -1500, 1500, -1500)),
        (("south", "west", "north"), (-3000, 1000, 1000, 1000)),
        (tuple(FOUR_READY), (0, 0, 0, 0)),
    ],
)
def test_the_ready_are_paid_3000_between_them_with_or_without_a_yaku(rules, winds, gains):
    table = Table(rules, **ready(*winds)).run_out()
    assert table.gains == gains
    assert table.dealer_stays == ("east" in winds)
    assert len(table.result.shown) == len(winds)


@under(*PRESETS)
def test_the_deal_passes_and_a_repeat_is_added_when_the_dealer_is_not_ready(rules):
    table = Table(rules, repeats=2, stakes=1000).run_out()
    assert (table.next.seats, table.next.repeats, table.next.stakes) == ((1, 2, 3, 0), 3, 1000)


@rulings("S", house("", ready_on_melded_tile=False), real_tables="")
def test_waiting_only_on_the_tile_of_ones_own_kan(rules, expected):
    table = Table(rules, south="34445m12399p789s", draws="- 4m").play("S closed_kan 4m").run_out()
    assert table.winds(table.result.outcome.ready) == expected


@rulings("S", real_tables="")
def test_waiting_only_on_the_fourth_tile_of_ones_own_pon(rules, expected):
    table = Table(rules, east="4m", south="444m123456p789s1z")
    table.play("E discard 4m, S pon, S discard 1z").run_out()
    assert table.winds(table.result.outcome.ready) == expected


@under(*PRESETS)
def test_waiting_on_a_fifth_copy_of_four_concealed_tiles_is_not_ready(rules):
    assert Table(rules, south="1111m234567p789s").run_out().result.outcome.ready == ()


# Declaring


@rulings("not_in_these_rules", house(None, declare_noten=True), real_tables=None)
def test_a_ready_player_and_declaring_not_ready(rules, expected):
    assert Table(rules, **ready("east")).run_out().refusal("E not_ready") == expected


@under(*REAL_TABLES)
def test_a_dealer_who_declares_not_ready_pays_shows_nothing_and_loses_the_deal(rules):
    table = Table(rules, **ready("east", "west")).run_out()
    assert table.offered("E") == table.offered("W") == {"ready", "not_ready"}
    assert table.play("E not_ready, W ready").gains == (-1000, -1000, 3000, -1000)
    assert table.winds(hand.seat for hand in table.result.shown) == "W"
    assert not table.dealer_stays


@under(*REAL_TABLES)
def test_only_a_ready_hand_outside_riichi_has_the_choice_and_only_at_the_end(rules):
    table = Table(rules, **ready("east"))
    assert table.refusal("E ready") == "wall_not_empty"
    table.play("E riichi").run_out()
    assert table.refusal("E not_ready") == "riichi_must_show"
    assert table.refusal("S ready") == "not_ready"
    assert table.gains == (3000, -1000, -1000, -1000)


# Nagashi mangan


def only_ends_for(wind, *, also=None):
    """A whole wall, of which this player draws nothing but honours and 9s."""
    draws = dict.fromkeys(range(70), "-")
    ends = [f"{rank}z" for rank in "4567" * 4] + ["9s", "9s"]
    draws.update(zip(range("ESWN".index(wind), 70, 4), ends, strict=False))
    return {"draws": " ".join((draws | (also or {})).values()), "after_turns": 0}


NOTEN_PAYMENTS = (3000, -1000, -1000, -1000)


@rulings(
    (-4000, -2000, 8000, -2000),
    house(NOTEN_PAYMENTS, nagashi_mangan=False),
    real_tables=NOTEN_PAYMENTS,
)
def test_nagashi_with_the_dealer_ready(rules, expected):
    table = Table(rules, **ready("east"), **only_ends_for("W"), repeats=1, stakes=1000).run_out()
    assert table.gains == expected
    assert (table.dealer_stays, table.next.repeats, table.next.stakes) == (True, 2, 1000)


@under(*ONLINE)
def test_a_dealers_nagashi_does_not_keep_the_deal(rules):
    table = Table(rules, **ready("south"), **only_ends_for("E"), repeats=1, stakes=1000).run_out()
    assert table.gains == (12_000, -4000, -4000, -4000)
    assert (table.dealer_stays, table.next.repeats, table.next.stakes) == (False, 2, 1000)


@under(*ONLINE)
def test_one_simple_spoils_nagashi(rules):
    assert Table(rules, **only_ends_for("W", also={66: "2p"})).run_out().gains == (0, 0, 0, 0)


@under(*ONLINE)
def test_a_called_discard_spoils_nagashi(rules):
    table = Table(rules, north="2m99s", **only_ends_for("W", also={69: "1s"}))
    table.run_until(tiles_left=3).play("W discard 9s, N pon, N discard 2m").run_out()
    assert not any(discard.tile.is_simple for discard in table.view("W").me.river)
    assert table.result.outcome.nagashi == ()


@under(*ONLINE)
def test_calling_another_players_tile_does_not(rules):
    table = Table(rules, south="3m", west="12m1p", **only_ends_for("W", also={69: "1s"}))
    table.run_until(tiles_left=4).play("S discard 3m, W chi with 12m, W discard 1p").run_out()
    assert table.gains == (-4000, -2000, 8000, -2000)
