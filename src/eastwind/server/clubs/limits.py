"""How much a club may hold. Each change is checked at its end, since Undo adds rows too."""

from collections.abc import Iterable

from sqlalchemy import Connection, func, select

from eastwind.competition.roster import MOST_MEMBERS
from eastwind.i18n import EastwindError, t
from eastwind.server.db.schema.clubs import competitions, games, invitations, members, organisers
from eastwind.server.db.schema.tournaments import penalties, table_keys

MOST_ORGANISERS = 50
MOST_INVITATIONS = 1200
MOST_COMPETITIONS = 200
MOST_GAMES = 20_000
MOST_PENALTIES = 500
MOST_CODES = 600

_LIMITS = {
    owner.table.name: (owner, most, sentence)
    for owner, most, sentence in (
        (members.c.club_id, MOST_MEMBERS, "club.refused.too_many_members"),
        (organisers.c.club_id, MOST_ORGANISERS, "club.refused.too_many_organisers"),
        (invitations.c.club_id, MOST_INVITATIONS, "club.refused.too_many_invitations"),
        (competitions.c.club_id, MOST_COMPETITIONS, "club.refused.too_many_competitions"),
        (games.c.club_id, MOST_GAMES, "club.refused.too_many_games"),
        (penalties.c.competition_id, MOST_PENALTIES, "tournament.refused.too_many_penalties"),
        (table_keys.c.competition_id, MOST_CODES, "tournament.refused.too_many_codes"),
    )
}


def check_limits(db: Connection, added: Iterable[tuple[str, dict[str, object]]]) -> None:
    """`added` has each new row after its table's name. All are of one club and competition."""
    for table, row in dict(added).items():
        if table in _LIMITS:
            owner, most, sentence = _LIMITS[table]
            count = select(func.count()).where(owner == row[owner.name])
            if db.execute(count).scalar_one() > most:
                raise EastwindError(t(sentence, count=most))
