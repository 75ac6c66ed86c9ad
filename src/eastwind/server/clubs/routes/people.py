"""A club's members and organisers."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response
from sqlalchemy.exc import IntegrityError

from eastwind.competition.roster import LARGEST_FILE
from eastwind.i18n import t
from eastwind.server.clubs import people, roster, store
from eastwind.server.clubs.access import TheDatabase, TheOrganiser, TheVisitor
from eastwind.server.clubs.log import Author, Log, change, person
from eastwind.server.clubs.presenters import people_in
from eastwind.server.clubs.ratings import archive_of, member_json
from eastwind.server.clubs.schemas import (
    Acceptance,
    InvitationView,
    MemberDetails,
    MemberEdit,
    MemberView,
    NewInvitation,
    NewMembers,
)
from eastwind.server.core.dependencies import StoredId, TheWorkers, set_cookie
from eastwind.server.core.middleware import read_large_body
from eastwind.server.core.responses import RawJSON
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.db.schema.clubs import members

MOST_NAMED = 4
"""In one line of the log."""

router = APIRouter(prefix="/api/clubs/{club_id}")

_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}
InvitationKey = Annotated[str, Header(alias="Invitation-Key")]


async def _invitation(
    visitor: TheVisitor, database: TheDatabase, secret: InvitationKey = ""
) -> people.Invitation:
    now = time.time()
    return await database.read(lambda db: people.invitation(db, visitor.club_id, secret, now))


TheInvitation = Annotated[people.Invitation, Depends(_invitation)]


@router.post("/roster", response_model=list[MemberDetails], openapi_extra={"requestBody": _FILE})
async def read_roster_file(
    club_id: str, visitor: TheVisitor, request: Request, workers: TheWorkers, pasted: bool = False
) -> Response:
    """The people in a file, or in UTF-8 text that was `pasted`. Nothing is stored."""
    if not visitor.is_organiser:
        raise HTTPException(403, t("club.refused.not_organiser"))
    data = await read_large_body(request, LARGEST_FILE)
    source = data.decode(errors="replace") if pasted else data
    language = request.headers.get("accept-language", "")
    return RawJSON(await workers.run(partial(people_in, source, language), background=True))


@router.post("/members")
async def add_members(
    club_id: str,
    wanted: NewMembers,
    author: TheOrganiser,
    database: TheDatabase,
    workers: TheWorkers,
) -> list[str]:
    """Each one's id. A name that the club has already is not added again."""
    tidied = await workers.run_in_thread(lambda: list(map(roster.tidied, wanted.members)))

    def work(log: Log) -> str:
        ids = roster.add_members(log, tidied)
        changed = [step.key["id"] for step in log.steps if step.table == members.name]
        new = [step.key["id"] for step in log.steps if step.before is None]
        if not new:
            log.say("club.log.members_updated", count=len(set(changed)))
        elif len(new) > MOST_NAMED:
            log.say("club.log.members_counted", count=len(new))
        else:
            log.say("club.log.members_added", names=log.named(*new), count=len(new))
        return " ".join(ids)

    return (await change(database, author, work)).split()


@router.get("/members/{member_id}", response_model=MemberView)
async def read_member(
    club_id: str,
    member_id: StoredId,
    visitor: TheVisitor,
    database: TheDatabase,
    workers: TheWorkers,
) -> Response:
    archive = await database.read(lambda db: archive_of(db, club_id))
    if member_id not in archive.names:
        store.not_found("member")
    work = partial(member_json, archive, visitor.club_name, member_id)
    return RawJSON(await workers.run(work, background=True))


@router.put("/members/{member_id}", status_code=204)
async def edit_member(
    club_id: str, member_id: StoredId, edit: MemberEdit, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(
        database, author, lambda log: roster.edit_member(log, member_id, edit, active=edit.active)
    )


@router.delete("/members/{member_id}", status_code=204)
async def remove_member(
    club_id: str, member_id: StoredId, author: TheOrganiser, database: TheDatabase
) -> None:
    try:
        await change(database, author, lambda log: roster.remove_member(log, member_id))
    except IntegrityError:
        raise HTTPException(409, t("club.refused.has_games")) from None


@router.delete("/members/{member_id}/claim", status_code=204)
async def release_claim(
    club_id: str, member_id: StoredId, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(database, author, lambda log: roster.release_claim(log, member_id))


@router.delete("/organisers/{organiser_id}", status_code=204)
async def remove_organiser(
    club_id: str, organiser_id: StoredId, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(database, author, lambda log: people.remove_organiser(log, organiser_id))


@router.post("/invitations", status_code=204)
async def invite(
    club_id: str, wanted: NewInvitation, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(
        database, author, lambda log: people.invite(log, author, wanted.secret, wanted.member_id)
    )


@router.get("/invitation")
async def read_invitation(
    club_id: str, link: TheInvitation, visitor: TheVisitor, database: TheDatabase
) -> InvitationView:
    name, accepted = None, visitor.is_organiser
    if member_id := link.member_id:
        name = (await database.read(lambda db: store.member(db, club_id, member_id))).name
        accepted = visitor.member_id == member_id
    if link.used and not accepted:
        raise HTTPException(403, t("club.refused.used_link"))
    return InvitationView(club=visitor.club_name, member=name, accepted=accepted)


@router.post("/invitation", status_code=204)
async def accept_invitation(
    club_id: str,
    wanted: Acceptance,
    link: TheInvitation,
    database: TheDatabase,
    request: Request,
    response: Response,
    secret: InvitationKey = "",
) -> None:
    """Sent again, it changes nothing."""
    own_id = link.member_id or store.new_id()
    if link.member_id:
        name = (await database.read(lambda db: store.member(db, club_id, own_id))).name
    else:
        name = sanitize(wanted.name, "name", roster.LONGEST_NAME)
    player, author = await set_cookie(request, response), Author(club_id, person(own_id, name))
    await change(database, author, lambda log: people.accept(log, secret, player, own_id, name))
