"""Rule sets, described for the page."""

from typing import get_args

from eastwind.records.formats import FORMATS
from eastwind.rules import RuleSet
from eastwind.rules.option import Value, write_value
from eastwind.rules.ruleset import game_of
from eastwind.server.pages.terms import in_terms
from eastwind.server.protocol import FormatName, NewTable, OptionInfo, PresetInfo, TableInfo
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
            choices=[(choice, _label(choice)) for choice in option.choices],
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


def table_info(table: StoredTable) -> TableInfo:
    rules = table.rules
    options, changes = rules.describe(), rules.changes
    return TableInfo(
        id=table.id,
        title=rules.title,
        rules=NewTable(preset=rules.name, changes=changes, level=table.occupants[0].level),
        result_name=in_terms(rules.variant, "result_name"),
        formats=[name for name in get_args(FormatName) if FORMATS[name].holds(rules)],
        house_rules=[
            say("table.house_rule", option=options[name].label, value=_label(value))
            for name, value in changes.items()
        ],
    )


def _label(value: Value) -> str:
    if isinstance(value, str | bool):
        return say(f"option.value.{write_value(value)}")
    return f"{value:,}" if isinstance(value, int) else write_value(value)
