"""Rule sets and tables, described for the page."""

from functools import lru_cache
from typing import get_args

from eastwind.bots.level import Level
from eastwind.coach.examples import Example, patterns_in_play
from eastwind.coach.sentence import value_of
from eastwind.coach.terms import glossary, in_terms
from eastwind.game.events import GameEnded
from eastwind.game.score import Listing, Score, Unit
from eastwind.records.formats import FORMATS
from eastwind.rules import RuleSet
from eastwind.rules.option import value_label
from eastwind.rules.ruleset import game_of
from eastwind.server.protocol.rules import Guide, OptionInfo, PatternInfo, PresetInfo, RuleInfo
from eastwind.server.protocol.tables import FormatName, GameLine, NewTable, TableInfo
from eastwind.server.storage import StoredTable
from eastwind.words import say, topic


def preset_info(rules: RuleSet) -> PresetInfo:
    values = rules.options
    options = [
        OptionInfo(
            name=name,
            section=topic("option").get(f"{name}.section"),
            label=option.label,
            meaning=option.meaning,
            kind=option.kind,
            choices=[(choice, value_label(choice)) for choice in option.choices],
            least=option.least,
            most=option.most,
            step=option.step,
            value=values[name],
        )
        for name, option in rules.describe().items()
    ]
    game = game_of(rules.name)
    return PresetInfo(
        name=rules.name,
        title=rules.title,
        summary=rules.summary,
        game=game,
        hint=say(f"preset.{game}.hint"),
        options=options,
    )


@lru_cache(maxsize=32)
def guide(rules: RuleSet) -> Guide:
    variant, values = rules.variant, rules.options
    in_play = sorted(patterns_in_play(variant), key=lambda each: each[0].part.unit is Unit.YAKUMAN)
    if variant.unit is not Unit.HAN:
        in_play.sort(key=lambda each: each[0].part.value)
    return Guide(
        title=rules.title,
        summary=rules.summary,
        rules=[
            RuleInfo(
                section=topic("option").get(f"{name}.section"),
                label=option.label,
                value=value_label(values[name]),
                meaning=option.meaning,
                is_house_rule=name in rules.changes,
            )
            for name, option in rules.describe().items()
        ],
        heading=say(f"table.heading.{variant.unit}"),
        patterns=[_pattern_info(listing, score) for listing, score in in_play],
        terms=list(glossary(variant)),
    )


def _pattern_info(listing: Listing, example: Score) -> PatternInfo:
    part, value = listing.part, value_of(listing.part)
    if listing.open_value < part.value:
        key = "less_open" if listing.open_value else "closed_only"
        value = say(f"table.pattern.{key}", value=value, open_value=listing.open_value)
    flowers = Example.parse(listing.example).situation.flowers
    sets = [list(tiles) for tiles in (*(group.tiles for group in example.groups), flowers) if tiles]
    return PatternInfo(
        name=part.name, term=part.term, meaning=part.meaning, value=value, example=sets
    )


def table_info(table: StoredTable) -> TableInfo:
    rules = table.rules
    options, changes = rules.describe(), rules.changes
    level: Level = next((each.level for each in table.occupants if each.is_bot), "medium")
    return TableInfo(
        id=table.id,
        title=rules.title,
        rules=NewTable(
            preset=rules.name,
            changes=changes,
            level=level,
            room=table.settings if table.room else None,
            practice=table.practice,
        ),
        result_name=in_terms(rules.variant, "result_name"),
        formats=[name for name in get_args(FormatName) if FORMATS[name].holds(rules)],
        house_rules=[
            say("table.house_rule", option=options[name].label, value=value_label(value))
            for name, value in changes.items()
        ],
    )


def game_line(table: StoredTable, player: str | None, ending: GameEnded | None) -> GameLine:
    seat = table.seat_of(player)
    own = next((each for each in ending.placings if each.seat == seat), None) if ending else None
    return GameLine(
        table=table_info(table),
        created=table.created,
        stage="over" if table.finished else "playing" if table.started else "waiting",
        names=[occupant.name for occupant in table.occupants],
        place=own.place if own else None,
        score=own.score if own else None,
    )
