"""Reads where the operator says the database is. No message here repeats it: it may be secret."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from generator.errors import ClearShotError

POSTGRESQL_SCHEMES = {"postgres", "postgresql", "postgresql+psycopg"}
EXPECTED = "the database must be a file's path or postgresql://USER:PASSWORD@HOST:PORT/NAME"


def locate(text: str) -> Path | URL:
    """The path of a SQLite file, or the URL of a PostgreSQL database."""
    path = text.removeprefix("sqlite:///")
    if path in ("", ":memory:"):
        raise ClearShotError(EXPECTED)
    # A mistyped URL must not become a file with a password in its name.
    if not re.search(r"://|^[\w+]{2,}:|password=", path):
        return Path(path).expanduser()
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ClearShotError(EXPECTED) from None
    if url.drivername not in POSTGRESQL_SCHEMES:
        raise ClearShotError(EXPECTED)
    if text.partition("?")[0].count("@") > 1:  # the password's tail would be taken for the host
        raise ClearShotError("write an @ in the database's user name or password as %40")
    return url.set(drivername="postgresql+psycopg")
