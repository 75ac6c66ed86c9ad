"""Our own format: old files keep opening, and opening is not judging."""

import json

import pytest

from eastwind import Game, ruleset
from eastwind.records.formats import FORMATS
from eastwind.records.reading import read_record, verify
from eastwind.records.record import Fault, RecordError
from tests.records.material import PLAYERS, SAMPLES, altered


def test_a_record_of_version_1_opens_and_verifies():
    """The stored file is never rewritten: if this fails, users' records have stopped reading."""
    record = read_record(SAMPLES["ours"])
    assert (record.rules, record.players) == (ruleset("tenhou", start_points=10_000), PLAYERS)
    assert Game(record.rules, events=record.events).scores == (21_600, -1_600, 10_000, 10_000)
    assert verify(SAMPLES["ours"]) == record
    assert not record.is_excerpt


def test_the_header_names_every_option():
    record = read_record(SAMPLES["ours"])
    header = json.loads(FORMATS["eastwind"].write(record).splitlines()[0])
    assert header.pop("options").keys() == record.rules.options.keys()
    assert header == {"format": "eastwind", "version": 1, "preset": "tenhou", "players": [*PLAYERS]}


def test_a_record_opens_though_the_referee_would_now_rule_otherwise():
    text = altered("ours", '"round_up_mangan":false', '"round_up_mangan":true')
    assert read_record(text).events == read_record(SAMPLES["ours"]).events
    with pytest.raises(Fault, match="should change by"):
        verify(text)


def test_events_that_cannot_be_laid_out_do_not_open():
    with pytest.raises(RecordError, match="damaged at event 9"):
        read_record(altered("ours", '"seat":1,"tile":"9p"', '"seat":1,"tile":"3s"'))


def test_a_whole_game_must_start_as_its_rules_say():
    with pytest.raises(Fault, match=r"25000 for hand_started\.standing\.scores\.0, not 10000"):
        verify(SAMPLES["ours"], ruleset("tenhou"))
