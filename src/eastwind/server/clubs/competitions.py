"""Starts a league or a tournament."""

from collections.abc import Mapping

from eastwind.rules import RuleSet
from eastwind.server.clubs.log import Log
from eastwind.server.clubs.store import Kind, new_id
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.db.schema.clubs import competitions

LONGEST_TITLE = 60


def title(typed: str) -> str:
    """The name of a club or a competition."""
    return sanitize(typed, "name", LONGEST_TITLE)


def add_competition(
    log: Log, kind: Kind, name: str, rules: RuleSet, settings: Mapping[str, object]
) -> str:
    log.competition_id = made = new_id()
    row = {
        "id": made,
        "club_id": log.club_id,
        "created": log.now,
        "kind": kind,
        "name": title(name),
        "preset": rules.name,
        "options": rules.options,
        "settings": dict(settings),
        "finished": False,
    }
    log.insert(competitions, row)
    return made
