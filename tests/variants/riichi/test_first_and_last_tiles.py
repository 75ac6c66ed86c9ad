from collections import Counter

import pytest

from eastwind.game.events import Drew
from tests.support.arranged import Table
from tests.variants.riichi.hands import ALL_RUNS, KAN_TO_COME
from tests.variants.riichi.rule_sets import PRESETS, house, rulings, under


@under(*PRESETS)
def test_the_dealer_opens_with_fourteen_tiles_and_one_indicator(rules):
    table = Table(rules, after_turns=0)
    assert [len(table.view(wind).holding.tiles) for wind in "ESWN"] == [14, 13, 13, 13]
    assert (table.to_move, len(table.public.indicators)) == ("E", 1)
    assert table.offered("S") == set()


@under(*PRESETS)
def test_a_hand_without_calls_has_seventy_draws_in_turn(rules):
    drawers = [event.seat for event in Table(rules).run_out().events if isinstance(event, Drew)]
    assert drawers[:5] == [0, 1, 2, 3, 0]
    assert Counter(drawers) == {0: 18, 1: 18, 2: 17, 3: 17}


@under(*PRESETS)
def test_the_dealers_first_draw_is_a_heavenly_hand(rules):
    table = Table(rules, east=ALL_RUNS, draws="3p", after_turns=0).play("E win drawn")
    assert (table.patterns, table.gains) == ({"tenhou": 1}, (48_000, -16_000, -16_000, -16_000))


@rulings(2, house(3, "majsoul", heavenly_hand_doubles=True), ema=1)
def test_a_heavenly_hand_of_four_concealed_triplets(rules, expected):
    table = Table(rules, east="222m44488p666s33z", draws="8p", after_turns=0).play("E win drawn")
    assert table.gains[0] == expected * 48_000


@under(*PRESETS)
def test_another_players_first_draw_is_an_earthly_hand(rules):
    table = Table(rules, north=ALL_RUNS, draws="- - - 3p", after_turns=0).play("N win drawn")
    assert table.patterns == {"chiihou": 1}


@under(*PRESETS)
@pytest.mark.parametrize(
    ("opening", "draws"),
    [("E closed_kan 7z", "- - - 3p"), ("E discard 6z, S pon, S discard 5z", "- - 3p")],
)
def test_a_kan_or_a_call_rules_out_the_earthly_hand(rules, opening, draws):
    table = Table(rules, east="67777z", south="566z", north=ALL_RUNS, draws=draws, after_turns=0)
    assert table.play(f"{opening}, N win drawn").patterns == {"menzen_tsumo": 1, "pinfu": 1}


@under(*PRESETS)
def test_the_dealers_own_kan_rules_out_the_heavenly_hand(rules):
    table = Table(rules, east=KAN_TO_COME, draws="1m", replacements="3p", after_turns=0)
    assert table.play("E closed_kan 1m, E win drawn").patterns == {"menzen_tsumo": 1, "rinshan": 1}


@rulings(1000, house(8000, renhou=True), wrc=8000, ema=8000)
def test_a_win_on_a_discard_before_the_first_draw(rules, expected):
    table = Table(rules, east="3p", west=ALL_RUNS, after_turns=0).play("E discard 3p, W win")
    assert table.gains == (-expected, 0, expected, 0)


@under(*PRESETS)
def test_a_closed_kan_rules_out_the_human_hand(rules):
    table = Table(rules, east="3p7777z", west=ALL_RUNS, after_turns=0)
    assert table.play("E closed_kan 7z, E discard 3p, W win").patterns == {"pinfu": 1}


@under(*PRESETS)
@pytest.mark.parametrize(
    ("turns", "wind", "extra"), [(68, "east", {}), (69, "south", {"haitei": 1})]
)
def test_only_the_seventieth_draw_is_the_last_tile(rules, turns, wind, extra):
    table = Table(rules, **{wind: KAN_TO_COME}, draws="3p", after_turns=turns)
    assert table.play(f"{wind[0].upper()} win drawn").patterns == {"menzen_tsumo": 1, **extra}


@under(*PRESETS)
def test_the_discard_before_the_last_gives_no_yaku(rules):
    table = Table(rules, west=KAN_TO_COME, draws="3p", after_turns=68).play("E discard 3p")
    assert table.refusal("W win") == "no_yaku"
