import io
import os
import subprocess
import sys
from urllib.parse import quote

import pytest

from eastwind.records.reading import read_record
from tests.records.material import FILES, SAMPLES, altered
from tests.support.command import eastwind

ADDRESS = "https://tenhou.net/6/#json=" + quote(SAMPLES["json"])


@pytest.fixture
def wrong(tmp_path):
    path = tmp_path / "wrong.txt"
    path.write_text(altered("mjai", '"fu":30', '"fu":40'), encoding="utf-8")
    return path


@pytest.fixture
def junk(tmp_path):
    path = tmp_path / "junk.mjlog"
    path.write_text("Dear diary")
    return path


def test_right_games_exit_0():
    ran = eastwind(f"verify {FILES['xml']} {FILES['ours']}")
    assert (ran.code, ran.err) == (0, "")
    assert ran.out.splitlines() == [
        f"{FILES['xml']}: ok, an excerpt of 1 hand under tenhou rules.",
        f"{FILES['ours']}: ok, 1 hand under tenhou rules.",
    ]


def test_a_wrong_game_exits_1_with_its_event_and_reason(wrong):
    ran = eastwind(f"verify {wrong} {FILES['json']} --json")
    reason = (
        "East 1: The hand has 30 fu, not 40. "
        "(Tenhou's rules were assumed. For Mahjong Soul's give --rules majsoul.)"
    )
    assert (ran.code, ran.err) == (1, "")
    assert ran.lines[0] == {"file": str(wrong), "ok": False, "event": 24, "reason": reason}
    assert ran.lines[1]["ok"] is True
    assert eastwind(f"verify {wrong}").out == f"{wrong}: Event 24 is wrong. {reason}\n"


def test_an_unusable_file_exits_2_and_the_others_are_still_checked(junk, wrong):
    ran = eastwind(f"verify {junk} {wrong} {FILES['json']} --json")
    assert ran.code == 2
    assert [line["ok"] for line in ran.lines] == [False, False, True]
    assert ran.err.startswith(f"eastwind: {junk}: It is not a game record")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("verify", "Missing argument"),
        ("verify no-such-file", "Cannot read no-such-file"),
        ("verify {junk} --rules tenho", "Did you mean tenhou?"),
        ("verify {wrong} --set red_five=0", "Did you mean red_fives?"),
        ("convert {wrong}", "--to"),
        ("convert {wrong} --to xml", "tenhou-json"),
        ("convert {junk} --to mjai", "not a game record"),
        ("convert {wrong} --to mjai", "Event 24 is wrong"),
    ],
)
def test_unusable_input_gets_one_line(arguments, words, junk, wrong):
    ran = eastwind(arguments.format(junk=junk, wrong=wrong))
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_rules_and_house_rules_reach_the_referee():
    assert eastwind(f"verify {FILES['xml']} --rules majsoul --json").lines[0]["rules"] == "majsoul"
    assert eastwind(f"verify {FILES['xml']} --set round_up_mangan=true").code == 1


def test_an_address_is_read_as_the_argument_and_on_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(ADDRESS.encode())))
    ran = eastwind(f"verify '{ADDRESS}' -")
    assert ran.code == 0
    assert [line.split(":")[0] for line in ran.out.splitlines()] == [
        "the pasted address",
        "standard input",
    ]


@pytest.mark.parametrize("to", ["eastwind", "mjai", "tenhou-json"])
def test_convert_writes_the_same_game(to):
    ran = eastwind(f"convert {FILES['xml']} --to {to}")
    assert ran.code == 0
    assert read_record(ran.out) == read_record(SAMPLES["xml"])


def test_convert_writes_decisions():
    assert eastwind(f"convert {FILES['mjai']} --to decisions").lines[0]["after"] == 2


def test_a_record_is_utf_8_in_any_terminal():
    command = [sys.executable, "-m", "eastwind", "convert", FILES["xml"], "--to", "tenhou-json"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    written = subprocess.run(command, env=ascii_only, capture_output=True, check=True).stdout
    assert "両立直" in written.decode()


def test_other_commands_do_not_load_the_readers():
    check = "import sys, eastwind.cli; sys.exit('eastwind.records.reading' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
