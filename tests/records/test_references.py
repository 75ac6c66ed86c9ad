"""A seeded share of the comparisons with other engines' games and cases."""

import re
from random import Random

import pytest

from eastwind import ruleset
from eastwind.records.reading import verify
from eastwind.records.record import Fault
from eastwind.records.text import read_text
from tests.records.compare import compare_game, differing_cases, game_names, lines_of
from tests.support.command import eastwind
from tests.support.shared import SHARED, generate, needs_shared

pytestmark = needs_shared

GAMES = SHARED / "games"
RULES = ["tenhou", "majsoul"]
slow = pytest.mark.slow


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("engine", ["jansou", "riichienv"])
@pytest.mark.parametrize("count", [3, pytest.param(25, marks=slow)])
def test_reference_games(rules, engine, count):
    names = [name for name in game_names(GAMES / rules) if name.startswith(engine)]
    for name in Random(count).sample(names, count):
        compared = compare_game(GAMES / rules, name, rules)
        assert bool(compared["decisions"]) == (engine == "riichienv")


def test_each_altered_game_is_refused_at_its_event():
    table = (GAMES / "altered" / "README.md").read_text()
    listed = re.findall(r"^\| (\S+\.gz) \| (\w+) \| (\d+) \|", table, re.M)
    assert len(listed) == 12
    for file, rules, event in listed:
        with pytest.raises(Fault) as caught:
            verify(read_text(GAMES / "altered" / file), ruleset(rules))
        assert caught.value.event == int(event), file


@slow
@pytest.mark.parametrize("rules", RULES)
def test_fresh_games(rules, tmp_path):
    wanted = f"--engine riichienv --rules {rules} --games 15 --seed 31"
    generate("play_games.py", f"{wanted} --formats mjai,tenhou-xml,tenhou-json --out {tmp_path}")
    compared = [compare_game(tmp_path, name, rules) for name in game_names(tmp_path)]
    assert sum(counts["games_with_legal_moves"] for counts in compared) == 15


@pytest.mark.parametrize(("kind", "command"), [("score", "score"), ("shape", "analyze")])
@pytest.mark.parametrize("count", [300, pytest.param(5000, marks=slow)])
def test_fresh_cases(kind, command, count, tmp_path):
    cases = generate("riichi_cases.py", f"--kind {kind} --count {count} --seed {count}")
    (tmp_path / "cases").write_text(cases)
    answers = eastwind(f"{command} --batch {tmp_path / 'cases'}").lines
    assert len(answers) == count
    assert differing_cases(lines_of(cases), answers) == []
