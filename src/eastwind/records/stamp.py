"""What our files in other programs' formats add, so that they read back under their own rules."""

from pydantic import BaseModel, StrictBool

from eastwind.game.events import HandStarted, TimeCalled
from eastwind.records.json_text import Count
from eastwind.records.record import Record
from eastwind.rules import RuleSet, ruleset


class Stamp(BaseModel):
    preset: str
    changes: dict[str, StrictBool | int | str | tuple[int, ...]] = {}
    time_called: Count | None = None
    """The hand, from 0, during which time was called."""
    excerpt: bool = False

    @property
    def rules(self) -> RuleSet:
        return ruleset(self.preset, **self.changes)


def stamp_of(record: Record) -> dict[str, object]:
    marks = [event for event in record.events if isinstance(event, HandStarted | TimeCalled)]
    called = next((n - 1 for n, mark in enumerate(marks) if isinstance(mark, TimeCalled)), None)
    stamp: dict[str, object] = {"preset": record.rules.name, "changes": record.rules.changes}
    if called is not None:
        stamp["time_called"] = called
    if record.is_excerpt:
        stamp["excerpt"] = True
    return stamp
