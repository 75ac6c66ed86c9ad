"""Clubs: their people, their leagues and tournaments, the games of those, and the log."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from eastwind.server.db.schema.base import metadata

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    Column("name", Text, nullable=False),
    # Every change raises it first, which makes the club's changes wait for one another.
    Column("version", Integer, nullable=False),
    # Nobody finds it any more, and its rows are on their way out.
    Column("deleted", Boolean, nullable=False, server_default=false()),
)

organisers = Table(
    "club_organisers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False),
    Column("created", Double, nullable=False),
    Column("name", Text, nullable=False),
    Column("player", Text, nullable=False, index=True),
    UniqueConstraint("club_id", "player"),
)

members = Table(
    "club_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False),
    # Empty and null for a member who has become anonymous.
    Column("name", Text, nullable=False),
    Column("folded_name", Text),
    Column("player", Text, index=True),
    Column("active", Boolean, nullable=False),
    Column("first_name", Text, nullable=False),
    Column("last_name", Text, nullable=False),
    Column("ema_number", Text, nullable=False),
    Column("country", Text, nullable=False),
    UniqueConstraint("club_id", "folded_name"),
    UniqueConstraint("club_id", "player"),
)

# To claim a member's name, or with no member, to be an organiser.
invitations = Table(
    "club_invitations",
    metadata,
    # The hash of the link's secret.
    Column("key", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False, index=True),
    Column("organiser_id", Text, ForeignKey("club_organisers.id"), nullable=False, index=True),
    Column("member_id", Text, ForeignKey("club_members.id"), index=True),
    Column("expires", Double, nullable=False),
    Column("used", Boolean, nullable=False),
)

competitions = Table(
    "competitions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False, index=True),
    Column("created", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("finished", Boolean, nullable=False),
    # A game that a scoresheet ends after this does not count.
    Column("closed", Double),
)

# Final scores, an online table, or a scoresheet with all of its games.
games = Table(
    "club_games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id"), nullable=False),
    Column("competition_id", Text, ForeignKey("competitions.id"), nullable=False, index=True),
    Column("played", Double, nullable=False),
    Column("source", Text, nullable=False),
    Column("source_id", Text, index=True),
    Column("sticks", Integer, nullable=False),
    UniqueConstraint("club_id", "source_id"),
)

# Under a source, `seat` is the `person` in `results`, and the figures are read from there.
game_seats = Table(
    "club_seats",
    metadata,
    Column("game_id", Text, ForeignKey("club_games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("member_id", Text, ForeignKey("club_members.id"), index=True),
    Column("place", Integer),
    Column("score", Integer),
    Column("result", Double),
)

changes = Table(
    "club_changes",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("created", Double, nullable=False),
    Column("competition_id", Text),
    # What the client called it, a digest of what it asked, and what it was answered.
    Column("request", Text),
    Column("digest", Text),
    Column("answer", Text),
    # JSON, as text so that both databases can search it. Without `steps` it cannot be undone.
    Column("author", Text, nullable=False),
    Column("sentence", Text, nullable=False),
    Column("steps", Text),
    # 0 for a change, 1 for its undoing, 2 for the undoing of that, and so on.
    Column("depth", Integer, nullable=False),
    Column("undone", Boolean, nullable=False),
    UniqueConstraint("club_id", "request"),
)
