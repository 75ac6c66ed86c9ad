"""Changes to a club's roster."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import select

from eastwind.competition.roster import Person
from eastwind.competition.roster.people import ema_number
from eastwind.i18n.errors import shortened
from eastwind.server.clubs.log import Log, Values
from eastwind.server.clubs.schemas import MemberDetails
from eastwind.server.clubs.store import member, new_id, refuse
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.db.schema.clubs import invitations, members

LONGEST_NAME = 40


def tidied(details: MemberDetails | Person) -> Values:
    """The columns that hold what an organiser types."""
    typed = asdict(details) if isinstance(details, Person) else details.model_dump()
    texts = {field: typed[field].strip() for field in MemberDetails.model_fields}
    for text in texts.values():
        if len(text) > LONGEST_NAME:
            refuse("long_name", name=shortened(text), count=LONGEST_NAME)
    kept = {
        field: sanitize(text, "name", LONGEST_NAME) if text or field == "name" else ""
        for field, text in texts.items()
    }
    return kept | {"ema_number": ema_number(kept["ema_number"])}


def add_members(log: Log, people: Sequence[Values]) -> list[str]:
    """Each one's id. A name that is there already is that member, whose blanks are filled in."""
    present = log.db.execute(select(members).where(members.c.club_id == log.club_id)).all()
    known = {row.folded_name: row._asdict() for row in present}
    new: dict[str, Values] = {}
    filled = defaultdict[str, Values](dict)
    ids = []
    for details in people:
        folded = details["name"].casefold()
        if old := known.get(folded):
            blanks = {field: text for field, text in details.items() if text and not old[field]}
            filled[folded] |= blanks | {"active": True}
            ids.append(old["id"])
        else:
            own = {"id": new_id(), "club_id": log.club_id, "player": None, "active": True}
            ids.append(new.setdefault(folded, details | own | {"folded_name": folded})["id"])
    log.update_rows(members, ((known[folded], values) for folded, values in filled.items()))
    log.insert(members, *new.values())
    return ids


def edit_member(log: Log, member_id: str, typed: MemberDetails, *, active: bool) -> None:
    old, details = member(log.db, log.club_id, member_id), tidied(typed)
    before, folded = log.named(old.id), details["name"].casefold()
    alike = members.c.club_id == log.club_id, members.c.folded_name == folded
    if log.db.scalar(select(members.c.id).where(*alike)) not in (None, old.id):
        refuse("name_taken", name=details["name"])
    log.update(members, {"id": old.id}, folded_name=folded, active=active, **details)
    if details["name"] != old.name:
        log.say("club.log.member_renamed", old=before, name=log.named(old.id))
    elif active != old.active:
        log.say("club.log.member_back" if active else "club.log.member_left", name=before)
    else:
        log.say("club.log.member_edited", name=before)


def remove_member(log: Log, member_id: str) -> None:
    """Only one whom no game or tournament names. The database's foreign keys see to that."""
    log.say("club.log.member_removed", name=log.named(member(log.db, log.club_id, member_id).id))
    log.delete(invitations, member_id=member_id)
    log.delete(members, id=member_id)


def release_claim(log: Log, member_id: str) -> None:
    log.say("club.log.released", name=log.named(member(log.db, log.club_id, member_id).id))
    log.update(members, {"id": member_id}, player=None)
