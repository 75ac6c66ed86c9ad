import pytest

import eastwind as ew
from eastwind.coach.drills import drill
from eastwind.coach.primer import primer

RIICHI = ew.ruleset("riichi").variant
SEEDS = range(12)


def test_the_right_discards_are_those_with_the_most_useful_tiles():
    for made in (drill("discard", RIICHI, seed) for seed in SEEDS):
        options = ew.Hand.parse(made.hand).discards()
        most = max(each.unseen for each in options if each.shanten == options[0].shanten)
        best = {o.tile for o in options if (o.shanten, o.unseen) == (options[0].shanten, most)}
        assert set(made.right) == best
        assert set(made.verdicts) == set(made.hand) - best


def test_the_waits_are_the_hands():
    made = [drill("waits", RIICHI, seed) for seed in SEEDS]
    for each in made:
        assert tuple(each.right) == ew.Hand.parse(each.hand).waits()
        assert set(each.right) <= set(each.options)
        assert len(each.notes) == len(each.right)
    assert max(len(each.right) for each in made) >= 3
    assert len({tuple(each.hand) for each in made}) == len(made)


@pytest.mark.parametrize("preset", ["riichi", "mcr", "hongkong", "chinese"])
def test_one_of_four_values_is_the_scorers(preset):
    for made in (drill("worth", ew.ruleset(preset).variant, seed) for seed in SEEDS[:3]):
        [right] = made.right
        assert len(set(made.options)) == 4
        assert right in made.options
        figure = made.score.points if preset == "riichi" else made.score.total
        assert right.startswith(f"{figure:,} ")


def test_a_safe_tile_is_one_that_is_shown_to_have_gone_by():
    for made in (drill("safe", RIICHI, seed) for seed in SEEDS):
        shown = " ".join(made.facts).replace("0", "5")
        assert set(made.right) == {tile for tile in made.hand if f"[{tile.plain}]" in shown}


def test_a_seed_gives_the_same_drill_again():
    assert drill("safe", RIICHI, 5) == drill("safe", RIICHI, 5)


@pytest.mark.parametrize(("kind", "why"), [("safe", "furiten"), ("worth", "too little to count")])
def test_a_drill_that_a_game_lacks_says_why(kind, why):
    with pytest.raises(ew.EastwindError, match=why):
        drill(kind, ew.ruleset("simple").variant, 0)


@pytest.mark.parametrize(
    ("preset", "changes", "phrases"),
    [
        ("wrc", {}, ["136 tiles", "leaves 70", "30,000 points", "2 rounds", "3,000 in all"]),
        ("riichi", {}, ["3 of the fives are red", "one round", "deals again", "Tsumo"]),
        ("mcr", {"minimum": 6}, ["144 tiles", "worth 6 fan", "After each hand", "Chow"]),
        ("hongkong", {"flowers": False, "minimum": 5}, ["136 tiles", "worth 5 faan"]),
        ("simple", {"hands": 3}, ["Any complete hand", "3 deals", "1 chip"]),
    ],
)
def test_how_to_play_takes_its_numbers_from_the_rules(preset, changes, phrases):
    sections = primer(ew.ruleset(preset, **changes).variant).sections
    text = " ".join(paragraph for section in sections for paragraph in section.paragraphs)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("preset", ew.presets())
def test_every_game_has_a_worked_example(preset):
    sections = {section.title: section for section in primer(ew.ruleset(preset).variant).sections}
    assert len(sections["The goal"].tiles) == 5
    assert all("It collects" in line for line in sections["Scoring"].paragraphs[1:3])
    assert len(sections["Scoring"].paragraphs) == 3
