"""The operator's report: CSV with a row for each day."""

import csv
import re
from collections.abc import Mapping
from datetime import date
from io import StringIO

from generator.days import days_from
from generator.schedule import Day, Schedule
from generator.scores.results import Turnout

COLUMNS = (
    *("date", "number", "grade", "title"),
    *("finishers", "returning", "median_seconds", "unaided", "unaided_median_seconds"),
)
NOBODY = Turnout(finishers=0, returning=0, median=None, unaided=0, unaided_median=None)
# A spreadsheet would run the first kind as a formula, and turn the second into a number or a date.
NOT_TAKEN_AS_TEXT = re.compile(r"[=+\-@＝＋－＠]|\W*\d[\d\WEe]*$")


def report(turnouts: Mapping[date, Turnout], schedule: Schedule) -> str:
    """Every day with an entry, and those between on which the site was open and nobody finished."""
    days = set(turnouts)
    if days:
        days.update(days_from(max(min(days), schedule.first_day), max(days)))
    table = csv.writer(text := StringIO())
    table.writerow(COLUMNS)
    table.writerows(_row(schedule.day(day), turnouts.get(day, NOBODY)) for day in sorted(days))
    return text.getvalue()


def _row(day: Day, turnout: Turnout) -> tuple[object, ...]:
    return (
        *(day.date, day.number, day.grade, _as_text(day.title or "")),
        *(turnout.finishers, turnout.returning, _seconds(turnout.median)),
        *(turnout.unaided, _seconds(turnout.unaided_median)),
    )


def _as_text(title: str) -> str:
    return f"'{title}" if NOT_TAKEN_AS_TEXT.match(title) else title


def _seconds(milliseconds: float | None) -> str:
    return "" if milliseconds is None else f"{milliseconds / 1000:.1f}"
