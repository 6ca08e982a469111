"""The tables as they stand after the last migration."""

from sqlalchemy import Boolean, Column, Date, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", LargeBinary, nullable=False),
    Column("series", Text, nullable=False),
    Column("day", Date, nullable=False),
    Column("name", Text, nullable=False),
    Column("time", Integer, nullable=False),  # milliseconds, with penalties
    Column("bumps", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Index("entries_by_player", "player"),
    # The only index that starts with the day. PostgreSQL has no statistics for a new day, so
    # given two it may take the one that reads the whole of it.
    Index("entries_by_time", "series", "day", "ranked", "time", "id"),
)

# An index finds a time quickly but cannot say how many come before it. With these counts, kept
# in the same transaction as the entries, a rank adds up seconds instead of counting players.
tallies = Table(
    "tallies",
    metadata,
    Column("series", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("second", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    Column("ranked", Integer, nullable=False),
    Column("unaided", Integer, nullable=False),
    sqlite_with_rowid=False,
)
