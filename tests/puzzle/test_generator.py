"""The boards that players get: every one within its limits, and the week and levels graded."""

import datetime
import json
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from generator.puzzle.board import fingerprint
from generator.puzzle.levels import LEVELS, WEEKDAYS
from generator.puzzle.measures import measure
from generator.puzzle.puzzles import daily, free_play
from generator.puzzle.survey import DAY_NAMES, DAYS, SEEDS, puzzle_for
from tests.support.hosting import ROOT

GOLDEN = json.loads((ROOT / "tests" / "fixtures" / "golden.json").read_text(encoding="utf-8"))
SETTINGS = LEVELS | dict(zip(DAY_NAMES, WEEKDAYS, strict=True))
YEAR = [(DAY_NAMES[day.weekday()], day) for day in DAYS]


@cache
def board_for(sample):
    """The twins' tests use these boards too, so each is made only once."""
    return puzzle_for(sample).board


@cache
def measures_for(sample):
    return measure(board_for(sample))


def samples_of(name):
    if name in LEVELS:
        return [(name, seed) for seed in SEEDS]
    return [sample for sample in YEAR if sample[0] == name]


def typical(name, figure):
    return median(getattr(measures_for(sample), figure) for sample in samples_of(name))


def rises(figures):
    return all(before < after for before, after in pairwise(figures))


def test_every_daily_is_a_full_grid_of_80_to_100_arrows():
    for sample in YEAR:
        assert (board_for(sample).width, board_for(sample).height) == (20, 20)
        assert 80 <= measures_for(sample).arrows <= 100
        assert measures_for(sample).coverage == 1


def test_no_two_days_are_alike():
    assert len({fingerprint(board_for(sample)) for sample in YEAR}) == 365


@pytest.mark.parametrize("name", SETTINGS)
def test_the_solver_finds_every_board_within_its_limits(name):
    level = SETTINGS[name]
    for measures in map(measures_for, samples_of(name)):
        assert measures.coverage == 1
        assert level.arrows[0] <= measures.arrows <= level.arrows[1]
        assert level.exits[0] <= measures.opening <= level.exits[1]
        assert level.waves[0] <= measures.waves <= level.waves[1]
        assert measures.longest >= level.long_length[0]
        assert measures.stubs <= 0.22
        assert min(measures.directions) >= 0.12


@pytest.mark.parametrize("day", DAY_NAMES)
def test_shapes_are_varied(day):
    assert typical(day, "stubs") <= 0.20
    assert typical(day, "bent") >= 0.55
    assert typical(day, "longest") >= 12
    assert median(min(measures_for(sample).directions) for sample in samples_of(day)) >= 0.15


def test_monday_is_gentle_and_sunday_is_deep():
    assert typical("monday", "opening") >= 10
    assert typical("monday", "waves") <= 24
    assert typical("sunday", "opening") <= 3
    assert typical("sunday", "waves") >= 45


@pytest.mark.parametrize("names", [DAY_NAMES, list(LEVELS)], ids=["week", "levels"])
def test_waves_rise_as_the_opening_narrows(names):
    assert rises([typical(name, "waves") for name in names])
    assert rises([-typical(name, "opening") for name in names])


def test_levels_have_their_sizes():
    sizes = {name: board_for((name, 0)).width for name in LEVELS}
    assert sizes == {"easy": 8, "medium": 12, "hard": 18, "expert": 26}


@pytest.mark.parametrize("name", [*DAY_NAMES, "hard", "expert"])
def test_depth_comes_from_searching_rather_than_queues_or_peeling(name):
    assert typical(name, "distant") > typical(name, "queued")
    assert typical(name, "reach") >= 2.5
    assert typical(name, "rim") <= 0.45


def test_boards_list_their_arrows_in_reading_order_of_the_heads():
    for sample in YEAR[:7]:
        assert rises([(y, x) for *_, (x, y) in board_for(sample).arrows])


@pytest.mark.parametrize("entry", GOLDEN["daily"], ids=lambda entry: entry["date"])
def test_a_date_keeps_its_board_for_ever(entry):
    board = daily(entry["series"], datetime.date.fromisoformat(entry["date"])).board
    assert fingerprint(board) == entry["fingerprint"]


@pytest.mark.parametrize("entry", GOLDEN["free"], ids=lambda e: f"{e['level']}-{e['seed']}")
def test_a_seed_keeps_its_board_for_ever(entry):
    assert fingerprint(free_play(entry["level"], entry["seed"]).board) == entry["fingerprint"]
