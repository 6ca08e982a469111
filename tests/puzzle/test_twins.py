"""The browser makes exactly the boards that Python does."""

import json
from dataclasses import asdict

import pytest

from generator.puzzle.board import fingerprint
from generator.puzzle.levels import LEVELS, WEEKDAYS
from generator.puzzle.survey import SERIES
from tests.puzzle.test_generator import GOLDEN, YEAR, board_for, samples_of


def twin_fingerprints(run_js, function, calls):
    script = f"""async (puzzles, calls) => {{
        const {{ fingerprint }} = await import("./puzzle/board.js");
        return calls.map((call) => fingerprint(puzzles.{function}(...call)));
    }}"""
    return run_js("puzzle/puzzles.js", script, [list(call) for call in calls])


@pytest.mark.parametrize("level", LEVELS)
def test_hundreds_of_seeds_agree(run_js, level):
    samples = samples_of(level)
    expected = [fingerprint(board_for(sample)) for sample in samples]
    assert twin_fingerprints(run_js, "freePlay", samples) == expected


def test_a_year_of_dates_agrees(run_js):
    calls = [(SERIES, day.isoformat()) for _, day in YEAR]
    expected = [fingerprint(board_for(sample)) for sample in YEAR]
    assert twin_fingerprints(run_js, "daily", calls) == expected


@pytest.mark.parametrize(
    ("kind", "function", "keys"),
    [("daily", "daily", ("series", "date")), ("free", "freePlay", ("level", "seed"))],
)
def test_the_twin_makes_the_golden_boards(run_js, kind, function, keys):
    calls = [[entry[key] for key in keys] for entry in GOLDEN[kind]]
    expected = [entry["fingerprint"] for entry in GOLDEN[kind]]
    assert twin_fingerprints(run_js, function, calls) == expected


def test_the_settings_agree_even_in_limits_that_few_boards_reach(run_js):
    script = "({ LEVELS, WEEKDAYS }) => [...Object.values(LEVELS), ...WEEKDAYS].map(Object.values)"
    rows = [list(asdict(level).values()) for level in (*LEVELS.values(), *WEEKDAYS)]
    assert run_js("puzzle/levels.js", script) == json.loads(json.dumps(rows))
