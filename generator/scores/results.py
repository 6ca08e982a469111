"""What the service tells. The names of the fields are those in its JSON."""

from dataclasses import dataclass
from datetime import date

from generator.scores.spread import Spread


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    time: int  # milliseconds, with penalties
    bumps: int
    hints: int
    rank: int | None  # one more than the number of faster ranked entries; None after a reset


@dataclass(frozen=True)
class Place:
    rank: int | None  # None for an entry that is not in this ranking
    ranked: int
    percentile: int | None  # the share of the other ranked players who were slower, rounded down


@dataclass(frozen=True)
class Standing(Place, Entry):
    unaided: Place


@dataclass(frozen=True)
class Ranking:
    ranked: int
    top: list[Entry]
    spread: Spread


@dataclass(frozen=True)
class DayList:
    date: date
    players: int
    ranked: int
    top: list[Entry]
    spread: Spread
    unaided: Ranking


@dataclass(frozen=True)
class Turnout:
    finishers: int
    returning: int  # those who have an entry for an earlier date too
    median: float | None  # milliseconds
    unaided: int
    unaided_median: float | None
