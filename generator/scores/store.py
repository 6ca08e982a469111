"""The entries of one series: adding, ranking, renaming and removing them."""

from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, select, update

from generator.puzzle.run import Outcome
from generator.scores import queries
from generator.scores.database import Database
from generator.scores.results import DayList, Entry, Standing
from generator.scores.spread import spread
from generator.scores.tables import entries, tallies

TOP_RANKED = 10
TOP_UNRANKED = 5

EntryRow = Row[*tuple[Any, ...]]


class Store:
    def __init__(self, database: Database, series: str) -> None:
        self.database = database
        self.series = series
        self._add_entry = database.insert(entries).on_conflict_do_nothing().returning(entries)
        tally = database.insert(tallies)
        self._add_to_tally = tally.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={name: tallies.c[name] + tally.excluded[name] for name in ("players", "ranked")},
        )

    def add(self, secret: str, day: date, name: str, outcome: Outcome) -> Standing:
        """Record a finish, unless the player has one that day. Returns once it is on disk."""
        values = self.row(secret, day, name, outcome)
        with self.database.writing() as connection:
            entry = None
            while not entry:  # twice only if the earlier entry is deleted between these lines
                if entry := connection.execute(self._add_entry, values).first():
                    self._tally(connection, entry, +1)
                else:
                    entry = connection.execute(queries.ENTRY, {"id": values["id"]}).first()
            return _standing(connection, entry)

    def row(self, secret: str, day: date, name: str, outcome: Outcome) -> dict[str, object]:
        """All that is kept of a finish."""
        return {
            "id": self._entry_id(secret, day),
            "player": self._player(secret),
            "series": self.series,
            "day": day,
            "name": name,
            "time": outcome.time_ms,
            "bumps": outcome.bumps,
            "hints": outcome.hints,
            "ranked": outcome.resets == 0,
        }

    def standing(self, secret: str, day: date) -> Standing | None:
        with self.database.reading() as connection:
            entry = connection.execute(queries.ENTRY, {"id": self._entry_id(secret, day)}).first()
            return _standing(connection, entry) if entry else None

    def day_list(self, day: date) -> DayList:
        which = {"series": self.series, "day": day}
        with self.database.reading() as connection:
            seconds = connection.execute(queries.TALLIES, which).all()
            best, after_reset = (
                connection.execute(
                    queries.BEST_ENTRIES, {**which, "ranked": ranked, "limit": limit}
                ).all()
                for ranked, limit in [(True, TOP_RANKED), (False, TOP_UNRANKED)]
            )
        if len(best) == TOP_RANKED:
            after_reset = [entry for entry in after_reset if entry.time <= best[-1].time]
        return DayList(
            date=day,
            players=sum(players for _, players, _ in seconds),
            ranked=sum(ranked for _, _, ranked in seconds),
            top=list(_with_ranks(sorted([*best, *after_reset], key=lambda entry: entry.time))),
            spread=spread({second: ranked for second, _, ranked in seconds}),
        )

    def all_entries(self, day: date) -> list[Entry]:
        with self.database.reading() as connection:
            rows = connection.execute(queries.ALL_ENTRIES, {"series": self.series, "day": day})
            return list(_with_ranks(rows))

    def rename(self, secret: str, name: str) -> None:
        theirs = entries.c.player == self._player(secret)
        with self.database.writing() as connection:
            connection.execute(update(entries).where(theirs).values(name=name))

    def forget(self, secret: str) -> None:
        self._delete(entries.c.player == self._player(secret))

    def remove(self, entry_id: str) -> bool:
        """Whether there was such an entry."""
        return self._delete((entries.c.id == entry_id) & (entries.c.series == self.series)) > 0

    def check(self) -> None:
        """Raises unless the entries can be read."""
        with self.database.reading() as connection:
            connection.execute(select(entries.c.id).limit(1)).all()

    def _delete(self, which: ColumnElement[bool]) -> int:
        with self.database.writing() as connection:
            gone = connection.execute(delete(entries).where(which).returning(entries)).all()
            # Always in order of date, or two deletions could each wait for the other's tally.
            for entry in sorted(gone, key=lambda entry: entry.day):
                self._tally(connection, entry, -1)
        return len(gone)

    def _tally(self, connection: Connection, entry: EntryRow, change: int) -> None:
        counts = {"players": change, "ranked": change if entry.ranked else 0}
        connection.execute(self._add_to_tally, _second_of(entry) | counts)

    def _player(self, secret: str) -> bytes:
        """A secret is 128 random bits, so a fast hash hides it. Each series sees another player."""
        return sha256(f"{secret}:{self.series}".encode()).digest()

    def _entry_id(self, secret: str, day: date) -> str:
        """One id to a player and date: the primary key itself turns away a second finish."""
        return sha256(self._player(secret) + day.isoformat().encode()).hexdigest()[:20]


def _second_of(entry: EntryRow) -> dict[str, object]:
    return {"series": entry.series, "day": entry.day, "second": entry.time // 1000}


def _standing(connection: Connection, entry: EntryRow) -> Standing:
    ranked, faster, slower = connection.execute(
        queries.RANKED_FASTER_SLOWER, _second_of(entry) | {"time": entry.time}
    ).one()
    rank = faster + 1 if entry.ranked else None
    percentile = 100 * slower // (ranked - 1) if entry.ranked and ranked > 1 else None
    return Standing(
        entry.id, entry.name, entry.time, entry.bumps, entry.hints, rank, ranked, percentile
    )


def _with_ranks(fastest_first: Iterable[EntryRow]) -> Iterator[Entry]:
    first_place: dict[int, int] = {}  # equal times share a rank
    place = 0
    for entry in fastest_first:
        place += entry.ranked
        rank = first_place.setdefault(entry.time, place) if entry.ranked else None
        yield Entry(entry.id, entry.name, entry.time, entry.bumps, entry.hints, rank)
