import json

import pytest

from eastwind import EastwindError, Game
from eastwind.records.files import load, save
from eastwind.records.formats import FORMATS
from eastwind.records.reading import verify
from eastwind.records.record import Fault, RecordError
from tests.records.material import FILES, SAMPLES, altered, own_game
from tests.support.command import eastwind


def test_a_game_in_play_is_saved_and_goes_on(tmp_path):
    game = Game("mcr", seed=1)
    game.act(0, game.legal_actions(0)[0])
    save(game, tmp_path / "game", players=["Ann"])
    record = load(tmp_path / "game", verify=True)
    assert record.players == ("Ann", "Seat 1", "Seat 2", "Seat 3")
    assert Game(record.rules, events=record.events).events == game.events


def test_what_cannot_be_saved_says_why(tmp_path):
    with pytest.raises(EastwindError, match="Did you mean mjai"):
        save(load(FILES["xml"]), tmp_path / "game", to="mjia")
    with pytest.raises(EastwindError, match="Cannot write"):
        save(load(FILES["xml"]), tmp_path)


@pytest.mark.parametrize(
    "wrong", [Game("wrc", 1).events, Game(seed=1).events[1:], [{"type": "drew"}]]
)
def test_a_game_refuses_events_that_are_not_its_own(wrong):
    with pytest.raises(EastwindError, match="event 0 does not fit"):
        Game("riichi", events=wrong)


@pytest.mark.parametrize("keeps_the_end", [True, False])
def test_hands_from_the_middle_are_an_excerpt_whatever_stands_around_them(keeps_the_end):
    lines = FORMATS["mjai"].write(own_game("tenhou", 1)).splitlines()
    deals = [at for at, line in enumerate(lines) if "start_kyoku" in line]
    kept = [lines[0], *lines[deals[2] : deals[4]], *lines[-1:] * keeps_the_end]
    assert len(verify("\n".join(kept)).hands) == 2


def test_two_games_in_one_file_are_refused():
    whole = FORMATS["tenhou-json"].write(own_game("tenhou", 1))
    for text in (whole, SAMPLES["xml"]):
        with pytest.raises(RecordError, match="one game a file"):
            verify(text * 2)


def test_an_address_in_angle_brackets():
    address = "https://tenhou.net/6/#json=" + json.dumps(json.loads(SAMPLES["json"]))
    assert verify(f"<{address}>") == verify(SAMPLES["json"])


def test_a_fault_says_when_the_rules_were_assumed():
    with pytest.raises(Fault, match="--rules majsoul"):
        verify(altered("xml", 'ten="30,', 'ten="40,'))


def test_a_file_of_house_rules_alone_keeps_the_records_preset(tmp_path):
    (tmp_path / "club.toml").write_text("time-limit = 60")
    (verdict,) = eastwind(f"verify {FILES['xml']} --json --rules {tmp_path / 'club.toml'}").lines
    assert verdict["rules"] == "tenhou"
