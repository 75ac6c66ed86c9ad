"""A record with one thing wrong is refused at that event, in a player's words."""

import json

import pytest

from eastwind.game.events import HandEnded
from eastwind.records.formats import FORMATS
from eastwind.records.reading import verify
from eastwind.records.record import Fault
from tests.records.material import SAMPLES, altered, own_game


def fault_in(text):
    with pytest.raises(Fault) as caught:
        verify(text)
    return caught.value


def line(number):
    return SAMPLES["mjai"].splitlines(keepends=True)[number]


@pytest.mark.parametrize(
    ("name", "old", "new", "event", "words"),
    [
        ("mjai", '"oya":0', '"oya":1', 1, "seat 0 should deal"),
        ("mjai", '"2m","3m",', '"2m",', 1, "dealt 12 tiles"),
        ("mjai", '"2m","3m",', '"9m","3m",', 1, "one [9m] too many"),
        ("mjai", '"aka_flag":true', '"aka_flag":false', 1, "have no [0s]"),
        ("mjai", '"2m","3m",', '"2m","7m",', 3, "no discard leaves one"),
        ("mjai", line(2), line(2) + line(14), 3, "Seat 0 has to discard first"),
        ("mjai", line(4), "", 4, "stick that is not due"),
        ("mjai", line(5), line(5) * 2, 6, "stick that is not due"),
        ("mjai", '"target":0', '"target":2', 6, "from seat 0, not from seat 2"),
        ("mjai", line(7), line(7).replace("9p", "3s"), 7, "You do not hold [3s]"),
        ("mjai", '"chi","actor":2', '"chi","actor":3', 8, "player on your left"),
        ("mjai", line(11) + line(12), line(12) + line(11), 11, "none is due"),
        ("mjai", line(12), "", 12, "indicator is due"),
        ("mjai", '"actor":0,"pai":"N"}', '"actor":2,"pai":"N"}', 14, "seat 0's turn"),
        ("mjai", '"actor":0,"pai":"N"}', '"actor":0,"pai":"9m"}', 14, "one [9m] too many"),
        ("mjai", '"N","tsumogiri":true', '"2m","tsumogiri":false', 15, "locked by riichi"),
        ("mjai", line(21), "", 21, "indicator is due"),
        ("mjai", line(23), "", 23, "none is on offer"),
        ("mjai", '"hora","actor":0', '"hora","actor":2', 24, "does not complete"),
        ("mjai", '["9p","9s","C","S"]', '["9p"]', 24, "4, not 1"),
        ("mjai", '["9p","9s","C","S"]', '["3p","9s","C","S"]', 24, "5 han, not 4"),
        ("mjai", '["pinfu",1]', '["ipeko",1]', 24, "does not earn"),
        ("mjai", "[12600,-11600,0,0]", "[11600,-11600,0,0]", 24, "+12,600 / -11,600 / 0 / 0"),
        ("mjai", line(24), '{"type":"ryukyoku"}', 24, "the wall still has 64 tiles"),
        ("mjai", line(24), "", 25, "without a win or a draw"),
        ("mjai", line(25), line(14), 25, "after the hand has ended"),
        ("xml", 'ten="240,', 'ten="250,', 8, "scores should be 24,000"),
        ("xml", 'ten="30,', 'ten="40,', 29, "30 fu, not 40"),
        ("xml", 'yaku="21,2', 'yaku="21,1', 29, "2 han here, not 1"),
        ("xml", 'sc="240,', 'sc="250,', 29, "scores should be 36,600"),
        ("xml", 'doraHai="37,', 'doraHai="44,', 29, "dora indicators are [1p]"),
        ("xml", ' hai="4,8,', ' hai="4,5,', 29, "winner holds"),
        ("xml", 'fromWho="1"', 'fromWho="1" paoWho="2"', 29, "held liable"),
        ("json", "[21,43,45,46]", "[21,43,45]", 18, "indicator is due"),
        ("json", "[21,43,45,46]", "[21,43,45,46,12]", 18, "none is due"),
        ("json", "11600点", "12000点", 18, "worth 11,600 points, not 12,000"),
        ("json", '"c292728"', '"c262728"', 5, "The tile in play is [9p]"),
        ("ours", '"seat":1,"tile":"9p"', '"seat":1,"tile":"3s"', 9, "You do not hold [3s]"),
        ("ours", '"seat":0,"tile":"4z"', '"seat":0,"tile":"5z"', 18, "4z for drew.tile"),
        ("ours", '"amount":11600', '"amount":12000', 30, "should change by +12,600"),
        ("ours", '"wall":{"tiles":["2m"', '"wall":{"tiles":["1m"', 1, "not made of the tiles"),
    ],
)
def test_a_fault_in_a_hand(name, old, new, event, words):
    fault = fault_in(altered(name, old, new))
    assert words in fault.reason
    assert fault.event == event


@pytest.fixture
def game():
    text = FORMATS["mjai"].write(own_game("tenhou", 1, length="east"))
    return [json.loads(line) for line in text.splitlines()]


def places(game, kind):
    return [n for n, message in enumerate(game) if message["type"] == kind]


def text_of(game):
    return "\n".join(map(json.dumps, game))


@pytest.mark.parametrize(
    ("hand", "key", "value", "words"),
    [
        (0, "scores", [30_000] * 4, "scores should be 25,000"),
        (1, "scores", [0] * 4, "scores should be"),
        (1, "bakaze", "S", "next hand should be East"),
        (1, "oya", 3, "should deal, not seat 3"),
        (1, "honba", 9, "repeat counters"),
        (1, "kyotaku", 9, "riichi sticks"),
    ],
)
def test_a_fault_between_hands(game, hand, key, value, words):
    at = places(game, "start_kyoku")[hand]
    game[at][key] = value
    fault = fault_in(text_of(game))
    assert (fault.event, words in fault.reason) == (at, True)


def test_a_game_may_not_end_early(game):
    at = places(game, "start_kyoku")[2]
    fault = fault_in(text_of([*game[:at], game[-1]]))
    assert (fault.event, "ends too early" in fault.reason) == (at, True)


def test_a_game_may_not_go_on(game):
    fault = fault_in(text_of([*game[:-1], *game[1:]]))
    assert (fault.event, "the game is over" in fault.reason) == (len(game) - 1, True)


def test_the_final_scores_are_compared(game):
    game[-1]["scores"][0] += 100
    assert fault_in(text_of(game)).event == len(game) - 1


def test_a_missing_stick_is_noticed_where_the_others_are_written(game):
    at = places(game, "reach_accepted")[0]
    del game[at]
    assert "stick is not put down" in fault_in(text_of(game)).reason


def test_the_results_are_compared_and_may_be_rounded():
    game = json.loads(FORMATS["tenhou-json"].write(own_game("tenhou", 1, length="east")))
    rounded = [round(result) for result in game["sc"][1::2]]
    rounded[rounded.index(max(rounded))] -= sum(rounded)
    game["sc"][1::2] = rounded
    assert verify(json.dumps(game)).is_over
    game["sc"][1] += 5
    game["sc"][3] -= 5
    assert "With uma and oka" in fault_in(json.dumps(game)).reason


@pytest.mark.parametrize("length", ["east", "east_south"])
def test_a_length_that_is_not_named_is_found_from_the_game(length):
    record = own_game("tenhou", 1, length=length)
    messages = FORMATS["mjai"].write(record).splitlines()[1:]
    found = verify("\n".join(['{"type":"start_game"}', *messages]))
    assert found.rules == record.rules
    results = [[e for e in r.events if isinstance(e, HandEnded)] for r in (found, record)]
    assert results[0] == results[1]
