"""A club as its page shows it."""

from pydantic_core import to_json
from sqlalchemy import Connection, select

from eastwind.competition.roster import read_roster
from eastwind.rules import ruleset
from eastwind.server.clubs.access import Visitor
from eastwind.server.clubs.roster import tidied
from eastwind.server.clubs.schemas import (
    ClubListing,
    ClubView,
    CompetitionLine,
    MemberDetails,
    OrganiserLine,
    RosterLine,
)
from eastwind.server.clubs.store import Member, competitions_of, members_of, shown_name
from eastwind.server.db.schema.clubs import clubs, members, organisers

MOST_LISTED = 200


def clubs_of(db: Connection, player: str) -> list[ClubListing]:
    runs = select(organisers.c.club_id).where(organisers.c.player == player)
    plays = select(members.c.club_id).where(members.c.player == player)
    query = select(clubs.c.id, clubs.c.name, clubs.c.id.in_(runs).label("is_organiser"))
    theirs = query.where(clubs.c.id.in_(runs.union(plays)), ~clubs.c.deleted)
    newest = db.execute(theirs.order_by(clubs.c.created.desc()).limit(MOST_LISTED))
    return [ClubListing(**row) for row in reversed(newest.mappings().all())]


def club_view(db: Connection, visitor: Visitor) -> ClubView:
    club_id = visitor.club_id
    query = select(organisers.c.id, organisers.c.name).where(organisers.c.club_id == club_id)
    return ClubView(
        id=club_id,
        name=visitor.club_name,
        organiser_id=visitor.organiser_id,
        member_id=visitor.member_id,
        organisers=[
            OrganiserLine(**row)
            for row in db.execute(query.order_by(organisers.c.created)).mappings()
        ],
        members=[_roster_line(each, visitor) for each in members_of(db, club_id).values()],
        competitions=[
            CompetitionLine(
                id=each.id,
                kind=each.kind,
                name=each.name,
                rules=ruleset(each.preset).title,
                created=each.created,
                finished=each.finished,
            )
            for each in competitions_of(db, club_id)
        ],
    )


def _roster_line(member: Member, visitor: Visitor) -> RosterLine:
    details = {field: getattr(member, field) for field in MemberDetails.model_fields}
    return RosterLine(
        id=member.id,
        name=shown_name(member.name),
        active=member.active,
        claimed=member.player is not None,
        details=MemberDetails(**details) if visitor.is_organiser else None,
    )


def people_in(source: str | bytes, language: str) -> bytes:
    """A list of `MemberDetails` in JSON."""
    return to_json([MemberDetails(**tidied(person)) for person in read_roster(source, language)])
