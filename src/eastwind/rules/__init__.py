"""Presets and house rules: from a name to a rule set."""

from eastwind.rules.option import Option
from eastwind.rules.ruleset import DEFAULT_PRESET, RuleSet, presets, ruleset

__all__ = ["DEFAULT_PRESET", "Option", "RuleSet", "presets", "ruleset"]
