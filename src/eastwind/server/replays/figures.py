"""A player's figures, in another process. Each game's are worked out once, and stored as JSON."""

from collections.abc import Collection, Mapping, Sequence

from pydantic import TypeAdapter
from pydantic_core import to_json

from eastwind.coach.stats import Stats, game_stats
from eastwind.i18n import t
from eastwind.records.reading import read_record
from eastwind.rules.ruleset import game_of
from eastwind.server.replays.schemas import GameStats
from eastwind.server.tables.stored_table import StoredTable

_STATS = TypeAdapter(list[Stats])


def stats_of(record: str, stood_in: Collection[tuple[int, int]]) -> str:
    """By seat."""
    return _STATS.dump_json(game_stats(read_record(record), stood_in)).decode()


def figures(player: str, tables: Sequence[StoredTable], stats: Mapping[str, str]) -> bytes:
    """A list of `GameStats`."""
    return to_json(
        [
            GameStats(
                created=table.created,
                game=t(f"preset.{game_of(table.rules.name)}"),
                has_riichi=table.rules.variant.has_riichi,
                players=table.rules.variant.layout.players,
                figures=own,
            )
            for table in tables
            if (seat := table.seat_of(player)) is not None
            and (own := _STATS.validate_json(stats[table.id])[seat]).place
            and not (table.room and seat in table.room.uncounted)
        ]
    )
