"""The manual's tables, as the rule sets would write them."""

from pathlib import Path

from eastwind import ruleset
from eastwind.rules.option import write_value

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def table(rows):
    rows = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows) + "\n"


def options_table(presets):
    values = [ruleset(preset).options for preset in presets]
    rows = [["Option", "Meaning", *presets]]
    for name, option in ruleset(presets[0]).describe().items():
        choices = " or ".join(f"`{choice}`" for choice in option.choices)
        meaning = f"{option.meaning} ({choices})" if choices else option.meaning
        rows.append([f"`{name}`", meaning, *(write_value(preset[name]) for preset in values)])
    return table(rows)


def patterns_table(patterns):
    values = sorted({pattern.value for pattern in patterns}, reverse=True)
    rows = [
        [str(value), ", ".join(one.part().name for one in patterns if one.value == value)]
        for value in values
    ]
    return table([[patterns[0].unit.title(), "Patterns"], *rows])
