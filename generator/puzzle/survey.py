"""Measure many boards of each level and weekday: the figures that the site publishes."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import Any

from generator.puzzle.levels import LEVELS, WEEKDAYS, Level
from generator.puzzle.measures import Measures, measure
from generator.puzzle.puzzles import GENERATOR_VERSION, Puzzle, daily, free_play

SURVEY_FORMAT = 1
SEEDS = range(300)
SERIES = "clearshot"
DAYS = tuple(datetime.date(2026, 1, 1) + datetime.timedelta(days) for days in range(365))
DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
FIRST_GROUPS = {"levels", "weekdays"}  # every release's survey has these
SHAPE = ("arrows", "coverage", "stubs", "bent", "longest")
DEPTH = ("opening", "waves", "queued", "distant", "reach", "rim")

Sample = tuple[str, int | datetime.date]  # a level and a seed, or a weekday and a date
Mapper = Callable[[Callable[[Sample], Measures], list[Sample]], Iterable[Measures]]


def survey(map: Mapper = map) -> dict[str, Any]:
    """The same on every run. Pass a process pool's `map` to use more cores."""
    samples: list[Sample] = [(level, seed) for level in LEVELS for seed in SEEDS]
    samples += [(DAY_NAMES[day.weekday()], day) for day in DAYS]
    groups: dict[str, list[Measures]] = {}
    for (name, _), measures in zip(samples, map(_measure_sample, samples), strict=True):
        groups.setdefault(name, []).append(measures)
    weekdays = zip(DAY_NAMES, WEEKDAYS, strict=True)
    return {
        "format": SURVEY_FORMAT,
        "generator": GENERATOR_VERSION,
        "levels": {name: _row(level, groups[name]) for name, level in LEVELS.items()},
        "weekdays": {name: _row(level, groups[name]) for name, level in weekdays},
    }


def filled_in(own: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    """An operator's survey, with this release's figures for whatever an earlier one didn't take."""
    older = {group: shipped[group] for group in shipped.keys() - FIRST_GROUPS}
    return {
        group: {name: rows.get(name, {}) | row for name, row in dict((older | own)[group]).items()}
        for group, rows in shipped.items()
        if isinstance(rows, dict)
    }


def puzzle_for(sample: Sample) -> Puzzle:
    name, key = sample
    return free_play(name, key) if isinstance(key, int) else daily(SERIES, key)


def _measure_sample(sample: Sample) -> Measures:
    return measure(puzzle_for(sample).board)


def _row(level: Level, boards: Sequence[Measures]) -> dict[str, float]:
    coverages = [board.coverage for board in boards]
    row = {
        "size": level.size,
        "boards": len(boards),
        "full": coverages.count(1) / len(boards),
        "least_coverage": min(coverages),
        **{name: median(getattr(board, name) for board in boards) for name in SHAPE + DEPTH},
    }
    return {name: _tidy(figure) for name, figure in row.items()}


def _tidy(figure: float) -> float:
    """Four decimals at most, and 23 rather than 23.0."""
    return int(figure) if figure == int(figure) else round(figure, 4)
