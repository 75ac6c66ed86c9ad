import pickle

import pytest

import eastwind as ew
from eastwind.rules.option import write_value


def test_house_rules_change_a_copy_of_the_preset():
    rules = ew.ruleset("wrc", red_fives=3)
    assert (rules.name, rules.changes) == ("wrc", {"red_fives": 3})
    assert repr(rules) == "ruleset('wrc', red_fives=3)"
    assert ew.ruleset("wrc").options["red_fives"] == 0
    assert ew.ruleset(rules, red_fives=0) == ew.ruleset(" WRC ")
    assert pickle.loads(pickle.dumps(rules)) == rules


@pytest.mark.parametrize("preset", ew.presets())
def test_every_option_is_described_and_reads_back_from_text(preset):
    rules = ew.ruleset(preset)
    assert rules.title
    assert rules.summary
    for name, option in rules.describe().items():
        assert option.label
        assert option.meaning.endswith(".")
        assert option.read(write_value(rules.options[name])) == rules.options[name]


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("bust", "No", False),
        ("start_points", "30,000", 30_000),
        ("length", "East-South", "east_south"),
        ("uma", "+20 +10 -10 -20", (20, 10, -10, -20)),
        ("uma", [20, 10, -10, -20], (20, 10, -10, -20)),
        ("red_fives", "4", 4),
    ],
)
def test_values_as_people_type_them(name, typed, value):
    assert ew.ruleset("riichi", **{name: typed}).options[name] == value


@pytest.mark.parametrize(
    ("preset", "changes", "cause"),
    [
        ("tenho", {}, "no rules called 'tenho'. Did you mean tenhou"),
        ("../presets/wrc", {}, "no rules called"),
        ("riichi", {"red_five": 0}, "no option 'red_five'. Did you mean red_fives"),
        ("riichi", {"name": 0}, "no option 'name'"),
        ("riichi", {"red_fives": 2}, "red_fives cannot be 2: it takes one of 0, 3, 4"),
        ("riichi", {"red_fives": False}, "red_fives cannot be False"),
        ("riichi", {"red_fives": 3.0}, "red_fives cannot be 3.0"),
        ("riichi", {"length": "eastsouth"}, "Did you mean east_south"),
        ("riichi", {"bust": 1}, "true or false"),
        ("riichi", {"start_points": 25_050}, "multiple of 100"),
        ("riichi", {"start_points": -100}, "from 0"),
        ("riichi", {"uma": [10, -10]}, "4 whole numbers"),
        ("riichi", {"uma": [10, 5, 0, 0]}, "add up to 0"),
        ("riichi", {"oka": True}, "oka needs return_points"),
        ("riichi", {"start_points": 1000}, "target_points"),
        ("riichi", {"heavenly_hand_doubles": True}, "needs double_yakuman"),
        ("wrc", {"triple_ron_aborts": "maybe"}, "cannot be 'maybe'"),
    ],
)
def test_bad_rules_are_refused_by_name(preset, changes, cause):
    with pytest.raises(ew.RuleError, match=cause):
        ew.ruleset(preset, **changes)
