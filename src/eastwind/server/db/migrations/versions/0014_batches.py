"""What it takes to delete a club or a profile a little at a time."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    deleted = sa.Column("deleted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("clubs", deleted)
    op.create_index("ix_puzzles_game_id", "puzzles", ["game_id"])
