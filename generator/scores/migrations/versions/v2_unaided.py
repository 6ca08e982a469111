"""Count the unaided entries."""

from alembic import op
from sqlalchemy import Column, Date, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    # The new column has no default, so an older instance that is still running can't write
    # an entry and leave it uncounted. SQLite can't add such a column to a table that exists.
    op.drop_table("tallies")
    op.create_table(
        "tallies",
        Column("series", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("second", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
        Column("ranked", Integer, nullable=False),
        Column("unaided", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO tallies (series, day, second, players, ranked, unaided)
        SELECT series, day, time / 1000, count(*),
            count(*) FILTER (WHERE ranked), count(*) FILTER (WHERE ranked AND hints = 0)
        FROM entries GROUP BY series, day, time / 1000
        """
    )
