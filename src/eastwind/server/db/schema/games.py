"""Tables and scoresheets, what is worked out from them, and which server plays which table."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    false,
)

from eastwind.server.db.schema.base import metadata

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    Column("preset", Text, nullable=False),
    # Every option, so that a game keeps its rules even if its preset is corrected.
    Column("options", JSON, nullable=False),
    Column("seed", Text),
    Column("finished", Boolean, nullable=False),
    Column("room", JSON(none_as_null=True)),
    Column("listed", Boolean, nullable=False, server_default=false(), index=True),
    Column("salt", Text),
    Column("banks", JSON(none_as_null=True)),
    Column("practice", Boolean, nullable=False, server_default=false()),
    Column("closed", Boolean, nullable=False, server_default=false()),
    Column("forked_at", Integer),
    # As in the room, where no index could find it.
    Column("host", Text, index=True),
    # False once it is known to have been used, and null if it was stored before expiry began.
    Column("may_expire", Boolean, default=True),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("player", Text, index=True),
    Column("level", Text, nullable=False, server_default="medium"),
    Column("key", Text),
    Column("total", Double, nullable=False, server_default="0"),
    Column("has_left", Boolean, nullable=False, server_default=false()),
)

imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    # A record in our own format.
    Column("body", Text, nullable=False),
    Column("may_expire", Boolean, default=True),
)

# Reviews and statistics, of a finished table or an import.
analyses = Table(
    "findings",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# The key makes a second writer of one table fail.
events = Table(
    "events",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("player", Text, index=True),
)

servers = Table(
    "servers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("alive_until", Double, nullable=False),
)

# One holds while its owner is alive, so a single heartbeat renews all of a server's.
leases = Table(
    "leases",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
)

# A session at a real table.
scoresheets = Table(
    "kept",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    Column("preset", Text, nullable=False),
    Column("options", JSON, nullable=False),
    # Who started it, and the hash of the secret in the keeper's link.
    Column("player", Text, nullable=False, index=True),
    Column("key", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    # When each game ended that an edit has since reopened, by its number.
    Column("reopened", JSON),
)

# A decision that a player practises. Its position and its solution come from the game's record.
puzzles = Table(
    "puzzles",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game_id", Text, primary_key=True, index=True),
    Column("seat", Integer, primary_key=True),
    Column("at", Integer, primary_key=True),
    Column("created", Double, nullable=False),
    Column("box", Integer, nullable=False),
    Column("due", Double, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("answer", Text),
)
