"""What goes to and from a club's routes."""

from typing import Annotated

from pydantic import Field

from eastwind.server.clubs.store import Kind
from eastwind.server.core.schemas import Message

PAGE_SIZE = 20

PageNumber = Annotated[int, Field(ge=0, le=100_000)]

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,64}$")]
"""Chosen at random by the client, so that a lost reply loses nothing. Only its hash is stored."""


class Made(Message):
    id: str


class ClubName(Message):
    name: str


class NewClub(ClubName):
    organiser: str
    """The founder's own name, for the log."""


class ClubListing(Message):
    id: str
    name: str
    is_organiser: bool


class MemberDetails(Message):
    name: str
    first_name: str = ""
    last_name: str = ""
    ema_number: str = ""
    country: str = ""


class NewMembers(Message):
    members: list[MemberDetails] = Field(fail_fast=True)


class MemberEdit(MemberDetails):
    active: bool = True
    """A former member keeps their games, and is no longer offered for new ones."""


class RosterLine(Message):
    id: str
    name: str
    active: bool
    claimed: bool
    details: MemberDetails | None
    """For organisers alone."""


class OrganiserLine(Message):
    id: str
    name: str


class CompetitionLine(Message):
    id: str
    kind: Kind
    name: str
    rules: str
    """The preset's title."""
    created: float
    finished: bool


class ClubView(Message):
    id: str
    name: str
    organiser_id: str | None
    """The asker's, if they are one."""
    member_id: str | None
    organisers: list[OrganiserLine]
    members: list[RosterLine]
    competitions: list[CompetitionLine]


class NewInvitation(Message):
    secret: Secret
    member_id: Id | None = None
    """Whose name it claims. With none, it makes an organiser."""


class InvitationView(Message):
    club: str
    member: str | None
    """The name that it claims."""
    accepted: bool
    """The asker has what it gives."""


class Acceptance(Message):
    name: str = ""
    """A new organiser's."""


class LogLine(Message):
    number: int
    created: float
    author: str
    text: str
    undone: bool
    can_undo: bool


class LogPage(Message):
    lines: list[LogLine]
    has_more: bool


class RatingLine(Message):
    member_id: str
    name: str
    rating: int
    games: int
    provisional: bool


class RatingTable(Message):
    game: str
    """Each game, such as riichi, is rated apart. This is its title."""
    lines: list[RatingLine]


class RatingPoint(Message):
    played: float
    rating: int


class Opponent(Message):
    member_id: str
    name: str
    games: int
    above: int
    """How often the member finished above this opponent."""
    level: int
    below: int


class MemberRecord(Message):
    game: str
    rating: RatingLine
    finishes: list[int]
    """How often they came first, second and so on."""
    average_place: float
    history: list[RatingPoint]
    """After each of their latest games."""
    opponents: list[Opponent]


class MemberView(Message):
    name: str
    club: str
    records: list[MemberRecord]
