"""Founding a club, its organisers, and the links by which people join it."""

from dataclasses import dataclass

from fastapi import HTTPException
from sqlalchemy import Connection, delete, insert, select, update

from eastwind.i18n import t
from eastwind.server.clubs.log import Author, Log, make_change, matching, person
from eastwind.server.clubs.store import member, new_id, not_found, refuse
from eastwind.server.core.dependencies import player_of
from eastwind.server.db.schema.clubs import changes, clubs, invitations, members, organisers

INVITATION_DAYS = 14


@dataclass(frozen=True, slots=True)
class Invitation:
    key: str
    member_id: str | None
    used: bool


def found_club(db: Connection, club_id: str, name: str, player: str, founder: str) -> None:
    """Does nothing if the club is there, since then the request has come twice."""
    organiser_id = new_id()

    def work(log: Log) -> None:
        db.execute(update(clubs).where(clubs.c.id == club_id).values(created=log.now))
        _add_organiser(log, organiser_id, founder, player)
        log.say("club.log.founded")

    if db.scalar(select(clubs.c.id).where(clubs.c.id == club_id)) is None:
        db.execute(insert(clubs), {"id": club_id, "created": 0, "name": name, "version": 0})
        make_change(db, Author(club_id, person(organiser_id, founder)), work)
        db.execute(update(changes).where(changes.c.club_id == club_id).values(steps=None))


def require_an_organiser(log: Log) -> None:
    if not log.db.scalar(select(organisers.c.id).where(organisers.c.club_id == log.club_id)):
        refuse("last_organiser")


def remove_organiser(log: Log, organiser_id: str) -> None:
    """Their links go with them, or they could let themselves in again."""
    own = {"club_id": log.club_id, "id": organiser_id}
    name = log.db.scalar(select(organisers.c.name).where(*matching(organisers, own)))
    if name is None:
        not_found("organiser")
    log.delete(invitations, organiser_id=organiser_id)
    log.delete(organisers, **own)
    require_an_organiser(log)
    log.say("club.log.organiser_removed", name=person(organiser_id, name))


def invite(log: Log, author: Author, secret: str, member_id: str | None) -> None:
    key = player_of(secret)
    if log.db.scalar(select(invitations.c.key).where(invitations.c.key == key)):
        refuse("secret_used")
    expired = invitations.c.club_id == log.club_id, invitations.c.expires < log.now
    log.db.execute(delete(invitations).where(*expired))
    if member_id is None:
        log.say("club.log.organiser_invited")
    else:
        if member(log.db, log.club_id, member_id).player:
            refuse("claimed")
        log.say("club.log.member_invited", name=log.named(member_id))
    row = {"key": key, "club_id": log.club_id, "organiser_id": author.organiser_id, "used": False}
    expires = log.now + INVITATION_DAYS * 24 * 60 * 60
    log.insert(invitations, row | {"member_id": member_id, "expires": expires})


def invitation(db: Connection, club_id: str, secret: str, now: float) -> Invitation:
    wanted = matching(invitations, {"key": player_of(secret), "club_id": club_id})
    row = db.execute(select(invitations).where(*wanted, invitations.c.expires > now)).first()
    if row is None:
        raise HTTPException(403, t("club.refused.bad_link", count=INVITATION_DAYS))
    return Invitation(row.key, row.member_id, row.used)


def accept(log: Log, secret: str, player: str, organiser_id: str, name: str) -> None:
    """Whoever has what the link gives already leaves it unused. The name is for an organiser."""
    link = invitation(log.db, log.club_id, secret, log.now)
    table = members if link.member_id else organisers
    own = matching(table, {"club_id": log.club_id, "player": player})
    if had := log.db.execute(select(table.c.id, table.c.name).where(*own)).first():
        return None if link.member_id in (None, had.id) else refuse("has_name", name=had.name)
    if link.used:
        raise HTTPException(403, t("club.refused.used_link"))
    if link.member_id is None:
        _add_organiser(log, organiser_id, name, player)
        log.say("club.log.organiser_joined", name=person(organiser_id, name))
    else:
        if member(log.db, log.club_id, link.member_id).player:
            refuse("claimed")
        log.update(members, {"id": link.member_id}, player=player)
        log.say("club.log.claimed", name=log.named(link.member_id))
    # Outside the steps, so that undoing this does not make the link work again.
    log.db.execute(update(invitations).where(invitations.c.key == link.key).values(used=True))
    return None


def _add_organiser(log: Log, organiser_id: str, name: str, player: str) -> None:
    row = {"id": organiser_id, "club_id": log.club_id, "created": log.now}
    log.insert(organisers, row | {"name": name, "player": player})
