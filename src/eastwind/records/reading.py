"""Opens, verifies and converts the text of a record in any format that we read.

`rules` takes the place of the record's own, except for the game's length. `changes` are house
rules on top of either. Each function raises `RecordError` for a text that cannot be used, and
`Fault` where the referee disagrees with it. Unless it must be `whole`, a record that stops early
is read as far as it goes, and one that hides some seats' tiles leaves them hidden.
"""

from collections.abc import Mapping
from dataclasses import replace

from eastwind.i18n import t
from eastwind.records.formats import FORMATS, parse
from eastwind.records.json_text import json_values
from eastwind.records.mjai.decisions import write_decisions
from eastwind.records.mjai.reader import read_mjai
from eastwind.records.native import FIRST_EVENT, Stored
from eastwind.records.order import check_order
from eastwind.records.record import Fault, Incomplete, Record, check_players, incomplete
from eastwind.records.rejudge import rejudge
from eastwind.records.scripted.game_play import GamePlay
from eastwind.records.scripted.script import MAHJONG_SOUL, Script
from eastwind.records.soundness import check_sound
from eastwind.rules import RuleSet, ruleset

DECISIONS = "decisions"
LENGTH = "length"
PRIVATE_WALLS = "private_walls"

Changes = Mapping[str, object]


def read_record(
    text: str, rules: RuleSet | None = None, changes: Changes | None = None, *, whole: bool = False
) -> Record:
    """The game as the referee's events. Our own format is judged only if given other rules."""
    return _open(parse(text)[1], rules, changes or {}, whole)


def read_upload(text: str, rules: RuleSet | None = None) -> Record:
    """The same for a file that is to be kept. If it is not judged, its order of play is checked."""
    source = parse(text)[1]
    record = _open(source, rules, {}, whole=False)
    if isinstance(source, Stored) and not rules:
        check_order(record, FIRST_EVENT)
    return record


def verify(text: str, rules: RuleSet | None = None, changes: Changes | None = None) -> Record:
    """The game, once the referee has agreed with every move, ruling and payment."""
    try:
        return _judge(parse(text)[1], rules, changes or {}, whole=True)
    except Incomplete as cause:
        raise Incomplete(t("record.verify_needs_all", cause=cause)) from None


def convert(
    text: str, to: str, rules: RuleSet | None = None, changes: Changes | None = None
) -> str:
    """The game in one of `FORMATS`, or as its `DECISIONS`."""
    return converted(text, to, rules, changes)[1]


def converted(
    text: str, to: str, rules: RuleSet | None = None, changes: Changes | None = None
) -> tuple[Record, str]:
    """The same, with the record that it was written from."""
    name, source = parse(text)
    record = _open(source, rules, changes or {}, whole=False)
    if to != DECISIONS:
        return record, FORMATS[to].write(record)
    # Decisions are placed by mjai's lines: the input's own, or else those that we would write.
    if name != "mjai" or not isinstance(source, Script):
        source = read_mjai(json_values(FORMATS["mjai"].write(record)))
    return record, write_decisions(source, record.rules)


def _open(source: Stored | Script, rules: RuleSet | None, changes: Changes, whole: bool) -> Record:
    if isinstance(source, Script) or rules or changes:
        return _judge(source, rules, changes, whole)
    record = _enough_of(source, whole)
    if whole and record.hidden:
        raise incomplete("hidden", event=FIRST_EVENT)
    check_sound(record, FIRST_EVENT)
    return record


def _enough_of(source: Stored, whole: bool) -> Record:
    if not source.record.events or (whole and source.cut):
        raise source.cut or incomplete("no_hands")
    return source.record


def _judge(source: Stored | Script, rules: RuleSet | None, changes: Changes, whole: bool) -> Record:
    if isinstance(source, Stored):
        record = _enough_of(source, whole)
        record = replace(record, rules=_rules(record.rules, rules, changes))
        check_players(record.rules, len(record.players))
        rejudge(record, excerpt=source.excerpt, first_index=FIRST_EVENT)
        return record
    try:
        if source.names_length or LENGTH not in source.rules.options:
            return GamePlay(source, _rules(source.rules, rules, changes), whole).record()
        return _follow_any_length(source, ruleset(rules or source.rules, **changes), changes, whole)
    except Fault as found:
        if rules or source.stamp or source.preset:
            raise
        raise found.under_assumed_rules(MAHJONG_SOUL[len(source.seats)]) from None


def _rules(own: RuleSet, given: RuleSet | None, changes: Changes) -> RuleSet:
    """No other rules could have dealt a game's tiles, so it keeps its length and its walls."""
    if given and given.variant.name == own.variant.name:
        if LENGTH in own.options:
            given = ruleset(given, length=own.options[LENGTH])
        if own.variant.private_walls:
            kept = (PRIVATE_WALLS, "flowers", "dead_wall")
            given = ruleset(given, **{name: own.options[name] for name in kept})
    return ruleset(given or own, **changes)


def _follow_any_length(script: Script, rules: RuleSet, changes: Changes, whole: bool) -> Record:
    """A record that does not name its length may have either.

    One under which the game ends as the record does is right. The later fault is the true one.
    """
    first = _outcome(script, rules, whole)
    outcomes = [first]
    fits = isinstance(first, Record) and (first.is_over or script.is_excerpt or not script.end)
    if not fits and LENGTH not in changes:
        other = "east" if rules.options[LENGTH] == "east_south" else "east_south"
        outcomes.append(_outcome(script, ruleset(rules, length=other), whole))
    records = [each for each in outcomes if isinstance(each, Record)]
    if not records:
        faults = (each for each in outcomes if isinstance(each, Fault))
        raise max(faults, key=lambda found: found.event)
    return max(records, key=lambda record: record.is_over)


def _outcome(script: Script, rules: RuleSet, whole: bool) -> Record | Fault:
    try:
        return GamePlay(script, rules, whole).record()
    except Fault as found:
        return found
