"""Create the entries and their tallies."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "entries",
        Column("id", Text, primary_key=True),
        Column("player", LargeBinary, nullable=False),
        Column("series", Text, nullable=False),
        Column("day", Date, nullable=False),
        Column("name", Text, nullable=False),
        Column("time", Integer, nullable=False),
        Column("bumps", Integer, nullable=False),
        Column("hints", Integer, nullable=False),
        Column("ranked", Boolean, nullable=False),
    )
    op.create_index("entries_by_player", "entries", ["player"])
    op.create_index("entries_by_time", "entries", ["series", "day", "ranked", "time", "id"])
    op.create_table(
        "tallies",
        Column("series", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("second", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
        Column("ranked", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
