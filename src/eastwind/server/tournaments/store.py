"""Reads a tournament, inside the caller's transaction."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, NoReturn, TypeVar

from fastapi import HTTPException
from sqlalchemy import ColumnElement, Connection, Table, select

from eastwind.competition.results import Seat, exact
from eastwind.competition.seating.rounds import Round
from eastwind.competition.tournament.clock import Clock
from eastwind.competition.tournament.penalties import Price
from eastwind.competition.tournament.ranking import Cut, Standing, rank
from eastwind.i18n import EastwindError, t
from eastwind.server.clubs import store as clubs
from eastwind.server.clubs.games import games_in, games_json
from eastwind.server.db.schema import tournaments as schema
from eastwind.server.db.schema.clubs import games
from eastwind.server.tournaments.schemas.requests import Method, Status, TournamentSettings
from eastwind.server.tournaments.sheet import Sheet


class Entrant(NamedTuple):
    number: int
    id: str
    member_id: str
    status: Status


class SeatedRound(NamedTuple):
    number: int
    method: Method
    uses_byes: bool
    byes: list[int]


class Penalty(NamedTuple):
    created: float
    id: str
    entrant_id: str
    round: int
    kind: Literal["late", "forfeit", "other"]
    minutes: int
    reason: str
    points: float
    score: int

    @property
    def price(self) -> Price:
        return Price(exact(self.points), self.score)


@dataclass(frozen=True)
class TableSeats:
    """A table without its sheet, of which all together may be megabytes."""

    round: int
    number: int
    competition_id: str
    players: list[int | None]
    extra_minutes: int

    @property
    def key(self) -> dict[str, object]:
        return {"competition_id": self.competition_id, "round": self.round, "number": self.number}

    @property
    def game_id(self) -> str:
        return f"{self.competition_id}-{self.round:02}-{self.number:03}"


@dataclass(frozen=True)
class SeatedTable(TableSeats):
    sheet: str | None
    version: int
    edits: str


Row = TypeVar("Row", Entrant, SeatedRound, Penalty, TableSeats, SeatedTable)

RANKED_BY = "entrants", "rounds", "tables", "penalties", "unread_games"
"""The parts from which the standings are worked out."""


def refuse(fault: str, **params: object) -> NoReturn:
    raise EastwindError(t(f"tournament.refused.{fault}", **params))


@dataclass
class Tournament:
    """Each part is read when it is first asked for. After a change, load it again."""

    db: Connection
    competition: clubs.Competition
    started: int
    clock: Clock | None
    cuts: list[Cut]

    @classmethod
    def load(cls, db: Connection, competition_id: str) -> "Tournament":
        competition, own = clubs.competition(db, competition_id, "tournament"), schema.tournaments
        row = db.execute(select(own).where(own.c.competition_id == competition_id)).one()
        clock = Clock(**row.clock) if row.clock else None
        return cls(db, competition, row.started, clock, [Cut(**each) for each in row.cuts])

    def __post_init__(self) -> None:
        self.variant = self.competition.rules.variant
        self.settings = TournamentSettings.model_validate(self.competition.settings)
        self.key: dict[str, Any] = {"competition_id": self.competition.id}

    def reloaded(self) -> "Tournament":
        return Tournament.load(self.db, self.competition.id)

    def for_a_worker(self) -> "Tournament":
        """With its parts read, since a worker has no database."""
        return self.with_parts("members", "open_sheets", *RANKED_BY)

    def with_parts(self, *parts: str) -> "Tournament":
        for part in parts:
            getattr(self, part)
        return self

    def at_table(self, table: TableSeats) -> "Tournament":
        """With none of its people but that table's, who are all that a sheet needs."""
        seated = schema.entrants.c.number.in_(list(filter(None, table.players)))
        self.entrants = {each.number: each for each in self._rows(Entrant, schema.entrants, seated)}
        return self.with_parts("members")

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "db"}

    def _rows(
        self, kind: type[Row], table: Table, *conditions: ColumnElement[bool], **where: int
    ) -> list[Row]:
        columns = [table.c[name] for name in kind.__match_args__]
        query = select(*columns).filter_by(**self.key, **where).where(*conditions)
        return [kind(*row) for row in self.db.execute(query.order_by(*columns[:2])).all()]

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        return {each.number: each for each in self._rows(Entrant, schema.entrants)}

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each entrant's, by member."""
        return {each.member_id: each.number for each in self.entrants.values()}

    @cached_property
    def members(self) -> dict[str, clubs.Member]:
        """The entrants', by id."""
        return clubs.members_of(self.db, self.competition.club_id, self.numbers.keys())

    @cached_property
    def rounds(self) -> list[SeatedRound]:
        return self._rows(SeatedRound, schema.rounds)

    @cached_property
    def tables(self) -> dict[int, list[TableSeats]]:
        """By round."""
        found: dict[int, list[TableSeats]] = {}
        for table in self._rows(TableSeats, schema.hall_tables):
            found.setdefault(table.round, []).append(table)
        return found

    @cached_property
    def penalties(self) -> list[Penalty]:
        return self._rows(Penalty, schema.penalties)

    @cached_property
    def finished_games(self) -> set[str]:
        """Each one's `game_id`."""
        own = select(games.c.id).where(games.c.competition_id == self.competition.id)
        return set(self.db.scalars(own).all())

    @cached_property
    def unread_games(self) -> tuple[str, ...]:
        return tuple(games_json(self.db, games.c.competition_id == self.competition.id))

    @cached_property
    def games(self) -> dict[str, tuple[Seat, ...]]:
        """The finished ones, by `game_id`. This and the standings are for a worker to read."""
        return {game.id: game.seats for game in games_in(self.unread_games)}

    @cached_property
    def open_sheets(self) -> dict[str, str | None]:
        """Those of the games in play, by `game_id`."""
        rounds = {
            table.round
            for number in range(1, self.started + 1)
            for table in self.tables[number]
            if table.game_id not in self.finished_games
        }
        return {
            table.game_id: table.sheet
            for number in rounds
            for table in self.tables_in(number)
            if table.game_id not in self.finished_games
        }

    @cached_property
    def active(self) -> list[int]:
        """Those who play in the rounds to come."""
        left = self.cuts[-1].players if self.cuts else self.entrants
        return sorted(number for number in left if self.entrants[number].status == "playing")

    @cached_property
    def seating(self) -> list[Round]:
        return [
            Round(tuple(tuple(at.players) for at in self.tables[each.number]), tuple(each.byes))
            for each in self.rounds
        ]

    @cached_property
    def standings(self) -> list[Standing]:
        results: list[tuple[int, int, Seat | None]] = []
        for each in self.rounds[: self.started]:
            results += ((each.number, player, None) for player in each.byes)
            for table in self.tables[each.number]:
                seats = zip(table.players, self.games.get(table.game_id, ()), strict=False)
                results += ((each.number, player, seat) for player, seat in seats if player)
        prices = [(each.round, self.punished(each).number, each.price) for each in self.penalties]
        unranked = {n for n, each in self.entrants.items() if each.status == "disqualified"}
        return rank(self.variant, self.entrants, results, prices, self.cuts, unranked)

    def entrant(self, number: int) -> Entrant:
        return self.entrants.get(number) or refuse("no_entrant")

    def punished(self, penalty: Penalty) -> Entrant:
        return self._entrants_by_id[penalty.entrant_id]

    @cached_property
    def _entrants_by_id(self) -> dict[str, Entrant]:
        return {each.id: each for each in self.entrants.values()}

    def name(self, player: int | None) -> str:
        if player is None:
            return t("tournament.substitute")
        return clubs.shown_name(self.members[self.entrants[player].member_id].name)

    def table(self, round_number: int, number: int) -> SeatedTable:
        """The numbers are looked at first, since a database overflows on a huge one."""
        is_sane = 0 < round_number < 1000 and 0 < number < 1000
        where = {"round": round_number, "number": number}
        found = self._rows(SeatedTable, schema.hall_tables, **where) if is_sane else []
        if not found:
            missing = t("tournament.refused.no_table", round=round_number, number=number)
            raise HTTPException(404, missing)
        return found[0]

    def table_of(self, round_number: int, player: int) -> SeatedTable | None:
        found = (at.number for at in self.tables.get(round_number, ()) if player in at.players)
        return self.table(round_number, number) if (number := next(found, None)) else None

    def tables_in(self, round_number: int) -> list[SeatedTable]:
        return self._rows(SeatedTable, schema.hall_tables, round=round_number)

    def seconds_left(self, table: SeatedTable, now: float) -> float | None:
        if not self.clock or table.round != self.started:
            return None
        return self.clock.seconds_left(now) + 60 * table.extra_minutes

    def sheet(self, table: SeatedTable, now: float) -> Sheet:
        return Sheet.parse(table.sheet).as_of(self.variant, self.seconds_left(table, now))

    def require_results(self) -> None:
        """Of every round that has started."""
        for number in range(1, self.started + 1):
            for table in self.tables[number]:
                if table.game_id not in self.finished_games:
                    refuse("unfinished", round=number, number=table.number)
