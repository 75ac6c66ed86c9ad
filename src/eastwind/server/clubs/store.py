"""Reads clubs, their people and their competitions, inside the caller's transaction."""

import secrets
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple, NoReturn

from fastapi import HTTPException
from sqlalchemy import Connection, Row, select

from eastwind.i18n import EastwindError, t
from eastwind.rules import RuleSet, ruleset
from eastwind.server.db.schema.clubs import clubs, competitions, members

Kind = Literal["league", "tournament"]


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str
    """As it is stored. `shown_name` is for a viewer."""
    player: str | None
    active: bool
    first_name: str
    last_name: str
    ema_number: str
    country: str


@dataclass(frozen=True, slots=True)
class Competition:
    id: str
    club_id: str
    kind: Kind
    name: str
    created: float
    rules: RuleSet
    settings: dict[str, Any]
    finished: bool


class CompetitionHeading(NamedTuple):
    """Without its house rules, which take long to read for hundreds."""

    id: str
    kind: Kind
    name: str
    created: float
    preset: str
    finished: bool


def new_id() -> str:
    """Whoever has a club's or a competition's can read it, so it must be beyond guessing."""
    return secrets.token_hex(8)


def shown_name(name: str) -> str:
    return name or t("club.anonymous")


def refuse(fault: str, **params: object) -> NoReturn:
    raise EastwindError(t(f"club.refused.{fault}", **params))


def not_found(what: str) -> NoReturn:
    raise HTTPException(404, t(f"club.not_found.{what}"))


def members_of(
    db: Connection, club_id: str, only: Collection[str] | None = None
) -> dict[str, Member]:
    """By id, in the order of their names. An accented letter is beside its plain one."""
    query = select(*(members.c[field.name] for field in fields(Member)))
    if only is not None:
        query = query.where(members.c.id.in_(only))
    rows = db.execute(query.where(members.c.club_id == club_id)).all()
    found = [Member(*row) for row in rows]
    found.sort(key=lambda each: unicodedata.normalize("NFKD", each.name).casefold())
    return {member.id: member for member in found}


def names_of(db: Connection, club_id: str) -> dict[str, str]:
    """Each member's, as it is stored."""
    query = select(members.c.id, members.c.name).where(members.c.club_id == club_id)
    return {row.id: row.name for row in db.execute(query)}


def member(db: Connection, club_id: str, member_id: str) -> Member:
    query = select(*(members.c[field.name] for field in fields(Member)))
    row = db.execute(query.where(members.c.club_id == club_id, members.c.id == member_id)).first()
    return Member(*row) if row else not_found("member")


def competition(db: Connection, competition_id: str, kind: Kind) -> Competition:
    wanted = competitions.c.id == competition_id, competitions.c.kind == kind, ~clubs.c.deleted
    row = db.execute(select(competitions).join(clubs).where(*wanted)).first()
    return _competition(row) if row else not_found(kind)


def competitions_of(db: Connection, club_id: str) -> list[CompetitionHeading]:
    """The newest first."""
    query = select(*(competitions.c[name] for name in CompetitionHeading._fields))
    query = query.where(competitions.c.club_id == club_id).order_by(competitions.c.created.desc())
    return list(map(CompetitionHeading._make, db.execute(query)))


def _competition(row: Row[Any]) -> Competition:
    rules = ruleset(row.preset, **row.options)
    return Competition(
        row.id, row.club_id, row.kind, row.name, row.created, rules, row.settings, row.finished
    )
