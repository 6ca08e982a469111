"""The archive's calendars, as values for the templates."""

from calendar import monthrange
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from generator.render import urls

MOST_UNBUILT_MONTHS = 240


@dataclass(frozen=True)
class Day:
    date: date
    url: str | None  # None for a day before the site began
    is_open: bool  # as of the build; the page's script goes by the player's date


@dataclass(frozen=True)
class Month:
    first: date
    days: tuple[Day, ...]

    @property
    def url(self) -> str:
        return urls.month(self.first)

    @property
    def is_open(self) -> bool:
        return self.days[0].is_open

    def weeks(self, first_weekday: int) -> list[list[Day | None]]:
        blanks = (self.first.weekday() - first_weekday) % 7
        cells: list[Day | None] = [*[None] * blanks, *self.days]
        cells += [None] * (-len(cells) % 7)
        return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def months_of(built: Collection[date], first_day: date, today: date) -> list[Month]:
    """A calendar for each month with a built or an open day. Unbuilt days open through ?date=."""

    def day(when: date) -> Day:
        if when in built:
            return Day(when, urls.day_page(when), when <= today)
        return Day(when, urls.unbuilt_day(when) if when >= first_day else None, when <= today)

    firsts = sorted({when.replace(day=1) for when in built} | _firsts(first_day, today))
    return [Month(first, tuple(map(day, _dates(first)))) for first in firsts]


def _firsts(start: date, end: date) -> set[date]:
    """The first day of each month from one date to the other."""
    months = range(start.year * 12 + start.month - 1, end.year * 12 + end.month)
    return {date(n // 12, n % 12 + 1, 1) for n in months[-MOST_UNBUILT_MONTHS:]}


def _dates(first: date) -> Iterable[date]:
    return (first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1]))
