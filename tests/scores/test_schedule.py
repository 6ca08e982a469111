"""The service judges by the content folder's schedule, as it is now."""

from itertools import count

import httpx
import pytest

from generator.puzzle.board import fingerprint
from generator.puzzle.puzzles import Puzzle, daily
from generator.scores.server import serving_in_background
from tests.schedule.boards import board_file, rows_of_stubs
from tests.scores.players import DAY, ORIGIN, SERIES, puzzle, refusal, submit
from tests.scores.processes import launched


@pytest.fixture
def finish(content, tmp_path):
    """Sends a new player's run of a puzzle, as that day's."""
    players, database = count(), str(tmp_path / "scores.db")

    def finish(played, first=()):
        shots = [[1000 * n, "shot", arrow] for n, arrow in enumerate(played.solution, start=1)]
        run = {"format": 1, "fingerprint": fingerprint(played.board), "moves": [*first, *shots]}
        return submit(client, next(players), run)

    with (
        serving_in_background(
            series=SERIES, origins=[ORIGIN], database=database, content=content
        ) as url,
        httpx.Client(base_url=url, timeout=30) as client,
    ):
        yield finish


def supply(content, width, height):
    board = rows_of_stubs(width, height)
    (content / "own.json").write_text(board_file(board))
    return Puzzle(board, tuple(range(len(board.arrows))))


def test_every_kind_of_edit_is_followed_without_a_restart(finish, content):
    assert finish(puzzle()).is_success
    with (content / "site.toml").open("a") as settings:
        settings.write(f"generator_2_from = {DAY}\n")
    assert finish(daily(SERIES, DAY, generator=2)).is_success
    (content / "days.toml").write_text(f"[{DAY}]\nreroll = 1")
    assert finish(daily(SERIES, DAY, generator=2, reroll=1)).is_success
    own = supply(content, 20, 10)
    (content / "days.toml").write_text(f'[{DAY}]\nboard = "own.json"')
    assert finish(own).is_success
    assert finish(supply(content, 3, 3)).is_success
    assert refusal(finish(own)) == (422, "wrong_board")


def test_a_broken_schedule_leaves_the_last_good_one_until_it_is_mended(finish, content, caplog):
    rerolled = daily(SERIES, DAY, reroll=1)
    (content / "days.toml").write_text(f"[{DAY}]\nreroll = 1")
    assert finish(rerolled).is_success
    for broken in (f'[{DAY}]\nboard = "own', f'[{DAY}]\nboard = "own.json"'):
        caplog.clear()
        (content / "days.toml").write_text(broken)
        assert all(finish(rerolled).is_success for _ in range(3))
        [line] = caplog.messages
        assert "last good schedule" in line
        assert "days.toml" in line
    assert finish(supply(content, 4, 4)).is_success


def test_another_schedule_is_named_to_each_caller_and_once_in_the_log(finish, caplog):
    for _ in range(3):
        answer = finish(daily(SERIES, DAY, reroll=1))
        assert refusal(answer) == (422, "wrong_board")
        assert "another schedule than the site" in answer.json()["message"]
    [line] = caplog.messages
    for words in (str(DAY), fingerprint(puzzle().board), "another schedule than the site"):
        assert words in line


def test_the_limits_leave_room_for_a_long_struggle_with_the_fullest_board(finish, content):
    fullest = supply(content, 40, 40)
    (content / "days.toml").write_text(f'[{DAY}]\nboard = "own.json"')
    last = fullest.solution[-1]
    steps = [[("bump", last), ("hint", arrow), ("shot", arrow)] for arrow in fullest.solution[:-1]]
    attempt = [[36_000_000, *move] for step in steps for move in step] + [[36_000_000, "reset", 0]]
    assert finish(fullest, first=3 * attempt).json()["hints"] == 3 * last


def test_it_does_not_start_without_a_good_schedule(content, tmp_path):
    (content / "days.toml").write_text("[2027-02-30]")
    with launched(content, tmp_path / "scores.db") as process:
        [line] = process.communicate()[0].splitlines()
    assert process.returncode == 1
    assert 'days.toml: "2027-02-30" is not a date' in line
