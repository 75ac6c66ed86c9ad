import pytest

from tests.support.arranged import Table
from tests.variants.riichi.hands import MORE_SIMPLES, SIMPLES, YET_MORE_SIMPLES
from tests.variants.riichi.rule_sets import PRESETS, house, rulings, under

THREE_DORA = "5m"
"""This indicator names the triplet of SIMPLES."""

# One winner


@under(*PRESETS)
def test_the_dealer_self_draws_a_mangan_with_two_repeats(rules):
    table = Table(rules, east=SIMPLES, draws="5s", indicators=THREE_DORA, repeats=2)
    assert table.play("E win drawn").gains == (12_600, -4200, -4200, -4200)
    assert (table.dealer_stays, table.next.repeats) == (True, 3)


@under(*PRESETS)
def test_the_dealer_pays_a_double_share_of_a_self_draw(rules):
    table = Table(rules, south=SIMPLES, draws="- 5s", indicators=THREE_DORA).play("S win drawn")
    assert table.gains == (-4000, 8000, -2000, -2000)


@under(*PRESETS)
def test_the_dealer_pays_no_more_than_another_for_a_discard(rules):
    table = Table(rules, west=SIMPLES, draws="5s").play("E discard 5s, W win")
    assert table.gains == (-1300, 0, 1300, 0)


@under(*PRESETS)
def test_another_players_win_takes_repeats_and_stakes_and_passes_the_deal(rules):
    table = Table(rules, west=SIMPLES, south="5s", repeats=2, stakes=2000)
    assert table.play("S discard 5s, W win").gains == (0, -1900, 3900, 0)
    assert (table.next.repeats, table.next.stakes) == (0, 0)
    table.go_on()
    assert [table.view(wind).seat_wind for wind in "ESWN"] == ["N", "E", "S", "W"]


@under(*PRESETS)
@pytest.mark.parametrize(("deal", "patterns"), [(3, {}), (4, {"round_wind": 1})])
def test_the_round_wind_turns_after_four_deals(rules, deal, patterns):
    table = Table(rules, east="123m456p7899s222z", draws="6s", deal=deal).play("E win drawn")
    assert table.patterns == {"menzen_tsumo": 1, **patterns}


# Several winners

NEAREST_ONLY = (0, 0, -1600, 3600)


def dealer_is_the_farther_winner(rules):
    table = Table(rules, east=SIMPLES, west="5s", north=MORE_SIMPLES, repeats=1, stakes=2000)
    return table.play("W discard 5s, E win, N win")


@rulings(
    (2000, 0, -3600, 3600),
    house(NEAREST_ONLY, double_ron=False),
    house((2300, 0, -3900, 3600), repeats_to_every_winner=True),
    wrc=NEAREST_ONLY,
    mleague=NEAREST_ONLY,
    ema=(2300, 0, -3900, 3600),
)
def test_two_winners_with_a_repeat_and_stakes(rules, expected):
    assert dealer_is_the_farther_winner(rules).gains == expected


@rulings((True, 2), wrc=(False, 0), mleague=(False, 0))
def test_a_dealer_among_the_winners_and_the_deal(rules, expected):
    table = dealer_is_the_farther_winner(rules)
    assert (table.dealer_stays, table.next.repeats) == expected


@under(*PRESETS)
def test_the_farther_player_wins_alone_if_the_nearer_declines(rules):
    table = Table(rules, east=SIMPLES, west="5s", north=MORE_SIMPLES, stakes=1000)
    assert table.play("W discard 5s, N pass, E win").gains == (3000, 0, -2000, 0)


@rulings(
    {"S": 2000},
    house({"S": 1000, "W": 1000}, winners_keep_own_stakes=True),
    ema={"S": 1000, "W": 1000},
)
def test_the_stake_of_a_farther_winner(rules, expected):
    table = Table(rules, east="5s", south=SIMPLES, west=MORE_SIMPLES, stakes=1000)
    payments = table.play("W riichi, E discard 5s, S win, W win").result.settlement.payments
    taken = {table.winds([paid.payee]): paid.amount for paid in payments if paid.payer is None}
    assert taken == expected


@rulings(
    (-3900, 2300, 1300, 1300),
    house((0, 0, 0, 0), triple_ron_aborts=True),
    tenhou=(0, 0, 0, 0),
    wrc=(-1300, 2300, 0, 0),
    mleague=(-1300, 2300, 0, 0),
)
def test_three_winners(rules, expected):
    hands = {"south": SIMPLES, "west": MORE_SIMPLES, "north": YET_MORE_SIMPLES}
    table = Table(rules, east="5s", **hands, stakes=1000).play("E discard 5s, N win, W win, S win")
    assert table.gains == expected
    if not any(expected):
        assert (table.ending, table.dealer_stays) == ("triple_ron", True)
        assert (table.next.repeats, table.next.stakes) == (1, 1000)
