"""Reviews are kept hand by hand, under names that say whose they are and which player made them.

    review/SEAT/vVERSION/HAND/HANDS    a `ReviewedHand`; the first release left out the version
    moves/SEAT/vVERSION/HAND/          its `ReviewedMove`s

They hold prose, so a name starts with its locale unless that is English.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, exists, func, literal, or_, select

from eastwind.bots.hard import VERSION
from eastwind.coach.review.report import HandReport
from eastwind.coach.review.summary import Review
from eastwind.i18n import ENGLISH, current_locale, locales
from eastwind.server.db.schema.games import analyses
from eastwind.server.replays.store import AnalysisStore

FIRST_VERSION = 1
HANDS_AT_ONCE = 400


@dataclass(frozen=True, slots=True)
class ReviewedHand(Review):
    report: HandReport | None = None


_HAND = TypeAdapter(ReviewedHand)


class UnreadHand(NamedTuple):
    """Reading many takes too long for the event loop."""

    game_id: str
    version: int
    hand: int
    hands: int
    body: str

    def read(self) -> ReviewedHand:
        return _HAND.validate_json(self.body)


@dataclass(frozen=True, slots=True)
class StoredReview:
    version: int
    hands: int
    done: dict[int, UnreadHand]

    @property
    def is_whole(self) -> bool:
        return len(self.done) == self.hands

    @property
    def is_outdated(self) -> bool:
        return self.version < VERSION

    def read(self) -> list[ReviewedHand]:
        return [hand.read() for _, hand in sorted(self.done.items())]


def _name(kind: str, seat: int, locale: str | None = None) -> str:
    locale = locale or current_locale()
    return f"{kind}/{seat}/" if locale == ENGLISH else f"{locale}/{kind}/{seat}/"


class ReviewStore:
    def __init__(self, store: AnalysisStore) -> None:
        self._analyses, self._db = store, store.db

    async def add(
        self, game_id: str, seat: int, hand: int, hands: int, part: ReviewedHand, moves: str
    ) -> None:
        add = self._analyses.add_analysis
        await add(game_id, f"{_name('moves', seat)}v{VERSION}/{hand}/", moves)
        name = f"{_name('review', seat)}v{VERSION}/{hand}/{hands}"
        await add(game_id, name, _HAND.dump_json(part).decode())

    async def review(self, game_id: str, seat: int) -> StoredReview | None:
        """Today's player's, however far it has got, or else the newest whole one."""
        return await self._db.read(lambda db: _review(db, game_id, seat, analyses.c.body))

    async def has_any(self, game_id: str, seat: int) -> bool:
        """In any locale."""
        names = [_name("review", seat, locale) for locale in locales()]
        return await self._db.read(
            lambda db: bool(db.scalar(select(exists().where(_of([game_id], names)))))
        )

    async def in_parts(self, seats: Mapping[str, int]) -> list[dict[str, int]]:
        """The games that have reviews, in groups that are small enough to fetch at once."""
        reviewed = analyses.c.game_id.in_(seats), analyses.c.name.contains("review/")
        query = select(analyses.c.game_id, func.count()).where(*reviewed).group_by("game_id")
        parts, hands = defaultdict[int, dict[str, int]](dict), 0
        for game_id, count in await self._db.read(lambda db: db.execute(query).all()):
            hands += count
            parts[hands // HANDS_AT_ONCE][game_id] = seats[game_id]
        return list(parts.values())

    async def todays_hands(self, seats: Mapping[str, int]) -> list[UnreadHand]:
        """Of one seat in each game, by today's player, in any locale."""

        def read(db: Connection) -> list[UnreadHand]:
            found = []
            for seat in set(seats.values()):
                names = [f"{_name('review', seat, locale)}v{VERSION}/" for locale in locales()]
                games = [game_id for game_id in seats if seats[game_id] == seat]
                found += _hands(db, _of(games, names), analyses.c.body)
            return found

        return await self._db.read(read)

    async def moves(self, game_id: str, seat: int, hand: int) -> str | None:
        """Those of `review`."""

        def read(db: Connection) -> str | None:
            if not (review := _review(db, game_id, seat, literal(""))):
                return None
            name = f"{_name('moves', seat)}v{review.version}/{hand}/"
            return db.scalars(select(analyses.c.body).filter_by(game_id=game_id, name=name)).first()

        return await self._db.read(read)


def _review(
    db: Connection, game_id: str, seat: int, body: ColumnElement[str]
) -> StoredReview | None:
    versions: dict[int, StoredReview] = {}
    for it in _hands(db, _of([game_id], [_name("review", seat)]), body):
        review = versions.setdefault(it.version, StoredReview(it.version, it.hands, {}))
        review.done[it.hand] = it
    usable = [it for it in versions.values() if it.is_whole or it.version == VERSION]
    return max(usable, key=lambda it: it.version, default=None)


def _of(game_ids: Sequence[str], prefixes: Sequence[str]) -> ColumnElement[bool]:
    return analyses.c.game_id.in_(game_ids) & or_(*map(analyses.c.name.startswith, prefixes))


def _hands(
    db: Connection, wanted: ColumnElement[bool], body: ColumnElement[str]
) -> list[UnreadHand]:
    found, query = [], select(analyses.c.game_id, analyses.c.name, body).where(wanted)
    for game_id, name, text in db.execute(query).all():
        _seat, *named, hand, hands = name.partition("review/")[2].split("/")
        version = int(named[0].removeprefix("v")) if named else FIRST_VERSION
        found.append(UnreadHand(game_id, version, int(hand), int(hands), text))
    return found
