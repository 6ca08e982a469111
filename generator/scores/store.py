"""The entries of one series: adding, ranking, renaming and removing them."""

from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from itertools import groupby
from statistics import median
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, delete, select, update

from generator.puzzle.run import Outcome
from generator.scores import queries
from generator.scores.database import Database
from generator.scores.results import DayList, Entry, Place, Ranking, Standing, Turnout
from generator.scores.spread import spread
from generator.scores.tables import entries, tallies

COUNTS = ("players", "ranked", "unaided")

EntryRow = Row[*tuple[Any, ...]]


class Store:
    def __init__(self, database: Database, series: str) -> None:
        self.database = database
        self.series = series
        self._add_entry = (
            database.insert(entries)
            .on_conflict_do_nothing()
            .execution_options(preserve_rowcount=True)  # RETURNING would need SQLite 3.35
        )
        tally = database.insert(tallies)
        self._add_to_tally = tally.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={name: tallies.c[name] + tally.excluded[name] for name in COUNTS},
        )

    def add(self, secret: str, day: date, name: str, outcome: Outcome) -> Standing:
        """Record a finish, unless the player has one that day. Returns once it is on disk."""
        values = self.row(secret, day, name, outcome)
        with self.database.writing() as connection:
            entry = None
            while not entry:  # twice only if the earlier entry is deleted between these lines
                is_new = connection.execute(self._add_entry, values).rowcount
                entry = connection.execute(queries.ENTRY, {"id": values["id"]}).first()
            if is_new:
                self._tally(connection, entry, +1)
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
            best = connection.execute(queries.BEST_RANKED, which).all()
            after_reset = connection.execute(queries.BEST_AFTER_RESET, which).all()
            best_unaided = connection.execute(queries.BEST_UNAIDED, which).all()
        if len(best) == queries.TOP_RANKED:
            after_reset = [entry for entry in after_reset if entry.time <= best[-1].time]
        everyone = _ranking([*best, *after_reset], {at: ranked for at, _, ranked, _ in seconds})
        return DayList(
            date=day,
            players=sum(players for _, players, _, _ in seconds),
            **vars(everyone),
            unaided=_ranking(best_unaided, {at: unaided for at, _, _, unaided in seconds}),
        )

    def all_entries(self, day: date) -> list[Entry]:
        with self.database.reading() as connection:
            rows = connection.execute(queries.ALL_ENTRIES, {"series": self.series, "day": day})
            return list(_with_ranks(rows))

    def turnouts(self) -> dict[date, Turnout]:
        """For every day that has an entry."""
        which = {"series": self.series}
        with self.database.reading() as connection:
            newcomers = dict(connection.execute(queries.NEWCOMERS, which).all())
            days = groupby(connection.execute(queries.EVERY_TIME, which), lambda entry: entry.day)
            return {day: _turnout(list(rows), newcomers.get(day, 0)) for day, rows in days}

    def name(self, secret: str) -> str | None:
        """The name on the player's entry for the latest date."""
        with self.database.reading() as connection:
            entry = connection.execute(queries.LATEST, {"player": self._player(secret)}).first()
        return entry.name if entry else None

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
            # Always in order of date, or two deletions could each wait for the other's tally.
            doomed = select(entries).where(which).order_by(entries.c.day).with_for_update()
            for entry in (gone := connection.execute(doomed).all()):
                connection.execute(delete(entries).where(entries.c.id == entry.id))
                self._tally(connection, entry, -1)
        return len(gone)

    def _tally(self, connection: Connection, entry: EntryRow, change: int) -> None:
        counts = {
            "players": change,
            "ranked": change * entry.ranked,
            "unaided": change * _is_unaided(entry),
        }
        connection.execute(self._add_to_tally, _second_of(entry) | counts)

    def _player(self, secret: str) -> bytes:
        """A secret is 128 random bits, so a fast hash hides it. Each series sees another player."""
        return sha256(f"{secret}:{self.series}".encode()).digest()

    def _entry_id(self, secret: str, day: date) -> str:
        """One id to a player and date: the primary key itself turns away a second finish."""
        return sha256(self._player(secret) + day.isoformat().encode()).hexdigest()[:20]


def _second_of(entry: EntryRow) -> dict[str, object]:
    return {"series": entry.series, "day": entry.day, "second": entry.time // 1000}


def _is_unaided(entry: EntryRow) -> bool:
    return entry.ranked and not entry.hints


def _standing(connection: Connection, entry: EntryRow) -> Standing:
    def place(counting: Select[*tuple[Any, ...]], takes_part: bool) -> Place:
        when = _second_of(entry) | {"time": entry.time}
        ranked, faster, slower = connection.execute(counting, when).one()
        if not takes_part:
            return Place(None, ranked, None)
        return Place(faster + 1, ranked, 100 * slower // (ranked - 1) if ranked > 1 else None)

    return Standing(
        *(entry.id, entry.name, entry.time, entry.bumps, entry.hints),
        **vars(place(queries.RANKED_FASTER_SLOWER, entry.ranked)),
        unaided=place(queries.UNAIDED_FASTER_SLOWER, _is_unaided(entry)),
    )


def _ranking(best: Iterable[EntryRow], each_second: dict[int, int]) -> Ranking:
    top = _with_ranks(sorted(best, key=lambda entry: entry.time))
    return Ranking(sum(each_second.values()), list(top), spread(each_second))


def _turnout(rows: list[EntryRow], newcomers: int) -> Turnout:
    unaided = [entry.time for entry in rows if _is_unaided(entry)]
    return Turnout(
        finishers=len(rows),
        returning=len(rows) - newcomers,
        median=median(entry.time for entry in rows),
        unaided=len(unaided),
        unaided_median=median(unaided) if unaided else None,
    )


def _with_ranks(fastest_first: Iterable[EntryRow]) -> Iterator[Entry]:
    first_place: dict[int, int] = {}  # equal times share a rank
    place = 0
    for entry in fastest_first:
        place += entry.ranked
        rank = first_place.setdefault(entry.time, place) if entry.ranked else None
        yield Entry(entry.id, entry.name, entry.time, entry.bumps, entry.hints, rank)
