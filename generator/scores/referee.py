"""Decides whether a run counts, and works out its result by playing it again."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from threading import Lock

from generator.days import latest_begun
from generator.puzzle.board import Board, fingerprint
from generator.puzzle.run import RUN_FORMAT, IllegalRunError, Move, Outcome, replay
from generator.schedule import Schedule
from generator.scores.messages import Run
from generator.scores.refusal import RefusalError

MIN_MS_PER_SHOT = 100
BOARDS_KEPT = 512

log = logging.getLogger(__name__)


@dataclass
class DaysBoard:
    board: Board
    fingerprint: str
    is_disputed: bool = False  # a run has come for another board, and the log says so


class Referee:
    def __init__(self, schedule: Callable[[], Schedule], today: date | None = None) -> None:
        self._schedule = schedule
        self._today = today
        self._boards: dict[tuple[date, str], DaysBoard] = {}  # the last used comes last
        self._one_at_a_time = Lock()  # or a crowd on a new date would each generate its board

    def judge(self, day: date, run: Run) -> Outcome:
        """The result of a finished, legal run on an open date. Any other run is refused."""
        if day > (self._today or latest_begun()):
            raise RefusalError(422, "not_open", f"The board for {day} is not open anywhere yet.")
        if run.format != RUN_FORMAT:
            raise RefusalError(422, "unknown_format", f"Only runs of format {RUN_FORMAT} are read.")
        with self._one_at_a_time:
            ours = self._board(day)
            if run.fingerprint != ours.fingerprint:
                raise _dispute(day, ours)
        return _play(ours.board, [Move(*move) for move in run.moves])

    def _board(self, day: date) -> DaysBoard:
        schedule = self._schedule()
        key = day, schedule.day(day).key
        if not (ours := self._boards.pop(key, None)):
            board = schedule.puzzle(day).board
            ours = DaysBoard(board, fingerprint(board))
        self._boards[key] = ours
        if len(self._boards) > BOARDS_KEPT:
            del self._boards[next(iter(self._boards))]
        return ours


def _dispute(day: date, ours: DaysBoard) -> RefusalError:
    if not ours.is_disputed:
        ours.is_disputed = True
        log.warning(
            "A run for %s is not of this service's board, %s. Unless the site's boards/%s.json has "
            "that fingerprint, the service has another schedule than the site: give it the site's "
            "content folder, and restart it if the series or the release differs.",
            *(day, ours.fingerprint, day),
        )
    message = (
        f"The run is not of this service's board for {day}, {ours.fingerprint}: either the day "
        "was changed after the page stored it, or the service has another schedule than the site."
    )
    return RefusalError(422, "wrong_board", message)


def _play(board: Board, moves: Sequence[Move]) -> Outcome:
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


def _goes_past_finish(board: Board, moves: Sequence[Move]) -> bool:
    shots = 0
    for move in moves:
        if shots == len(board.arrows):
            return True
        shots = 0 if move.kind == "reset" else shots + (move.kind == "shot")
    return False
