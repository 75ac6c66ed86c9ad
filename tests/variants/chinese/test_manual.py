import pytest

from eastwind.variants.hongkong.variant import FAAN
from eastwind.variants.mcr.scoring import FAN
from tests.support.manual import options_table, page, patterns_table


@pytest.mark.parametrize(
    "presets", [["chinese"], ["mcr", "mcr-mainland"], ["hongkong"], ["simple"]]
)
def test_each_page_has_its_games_options(presets):
    assert options_table(presets) in page(presets[0])


@pytest.mark.parametrize(("name", "patterns"), [("mcr", FAN), ("hongkong", FAAN)])
def test_the_patterns_are_listed_with_their_values(name, patterns):
    assert patterns_table(patterns) in page(name)
