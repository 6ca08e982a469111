"""Decides whether a run counts, and works out its result by playing it again."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from threading import Lock

from generator.puzzle.board import Board, fingerprint
from generator.puzzle.puzzles import daily
from generator.puzzle.run import RUN_FORMAT, IllegalRunError, Move, Outcome, replay
from generator.scores.messages import Run
from generator.scores.refusal import RefusalError

MIN_MS_PER_SHOT = 100
EARLIEST_ZONE = timedelta(hours=14)  # Kiribati, where each date begins

_one_at_a_time = Lock()


def newest_date(now: datetime) -> date:
    """The latest date that it is anywhere on Earth."""
    return (now.astimezone(UTC) + EARLIEST_ZONE).date()


def judge(series: str, day: date, run: Run, today: date | None = None) -> Outcome:
    """The result of a finished, legal run on an open date. Any other run is refused."""
    if day > (today or newest_date(datetime.now(UTC))):
        raise RefusalError(422, "not_open", f"The board for {day} is not open anywhere yet.")
    if run.format != RUN_FORMAT:
        raise RefusalError(422, "unknown_format", f"Only runs of format {RUN_FORMAT} are read.")
    with _one_at_a_time:  # or a crowd on a new date would each generate its board
        board, expected = _board(series, day)
    if run.fingerprint != expected:
        raise RefusalError(422, "wrong_board", f"The run is not of this site's board for {day}.")

    moves = [Move(*move) for move in run.moves]
    try:
        outcome = replay(board, moves)
    except IllegalRunError as error:
        raise RefusalError(422, "illegal_run", f"The run breaks the rules: {error}.") from None
    if _goes_past_finish(board, moves):
        raise RefusalError(422, "illegal_run", "The run goes on after its first finish.")
    if outcome.remaining:
        raise RefusalError(422, "unfinished", "The run leaves arrows on the board.")
    if outcome.played_ms < MIN_MS_PER_SHOT * len(board.arrows):
        raise RefusalError(422, "too_fast", f"The run averages under {MIN_MS_PER_SHOT} ms a shot.")
    return outcome


@lru_cache(maxsize=512)
def _board(series: str, day: date) -> tuple[Board, str]:
    board = daily(series, day).board
    return board, fingerprint(board)


def _goes_past_finish(board: Board, moves: Sequence[Move]) -> bool:
    shots = 0
    for move in moves:
        if shots == len(board.arrows):
            return True
        shots = 0 if move.kind == "reset" else shots + (move.kind == "shot")
    return False
