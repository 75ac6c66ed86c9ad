"""Who is asking, as a club sees them. Anyone with its address reads, and organisers change it."""

import hashlib
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Request
from sqlalchemy import Connection, select

from eastwind.i18n import t
from eastwind.server.clubs.log import Author, Resend, matching, person
from eastwind.server.clubs.store import not_found
from eastwind.server.core.dependencies import Player, from_app
from eastwind.server.db.database import Database
from eastwind.server.db.schema.clubs import clubs, competitions, members, organisers

TheDatabase = Annotated[Database, from_app("db")]


@dataclass(frozen=True, slots=True)
class Visitor:
    club_id: str
    club_name: str
    version: int
    organiser_id: str | None
    organiser_name: str
    member_id: str | None

    @property
    def is_organiser(self) -> bool:
        return self.organiser_id is not None


async def _visitor(request: Request, database: TheDatabase, player: Player) -> Visitor:
    """Of the club in the path, or of the one whose competition is there."""
    ids = {name: given for name, given in request.path_params.items() if given.isprintable()}
    what = "club" if "club_id" in request.path_params else "competition"

    def find(db: Connection) -> Visitor:
        owner = select(competitions.c.club_id).where(competitions.c.id == ids.get("competition_id"))
        club_id = ids.get("club_id") if what == "club" else db.scalar(owner)
        query = select(clubs).where(clubs.c.id == club_id, ~clubs.c.deleted)
        club = db.execute(query).first() or not_found(what)
        own = {"club_id": club.id, "player": player or ""}
        organiser = db.execute(select(organisers).where(*matching(organisers, own))).first()
        member_id = db.scalar(select(members.c.id).where(*matching(members, own)))
        organiser_id, name = (organiser.id, organiser.name) if organiser else (None, "")
        return Visitor(club.id, club.name, club.version, organiser_id, name, member_id)

    return await database.read(find)


async def _resend(
    request: Request,
    key: Annotated[str | None, Header(alias="Idempotency-Key", pattern=r"^[\w-]{16,64}$")] = None,
) -> Resend | None:
    if key is None:
        return None
    asked = f"{request.method} {request.url.path} ".encode() + await request.body()
    return Resend(key, hashlib.sha256(asked).hexdigest())


TheVisitor = Annotated[Visitor, Depends(_visitor)]
TheResend = Annotated[Resend | None, Depends(_resend)]


async def _organiser(visitor: TheVisitor, resend: TheResend) -> Author:
    if visitor.organiser_id is None:
        raise HTTPException(403, t("club.refused.not_organiser"))
    name = person(visitor.organiser_id, visitor.organiser_name)
    return Author(visitor.club_id, name, visitor.organiser_id, resend)


TheOrganiser = Annotated[Author, Depends(_organiser)]
