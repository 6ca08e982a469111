"""A run: the timed moves of one player on one board. Every result is derived from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.errors import ClearShotError
from generator.puzzle.board import Board
from generator.puzzle.rules import Position

RUN_FORMAT = 1
BUMP_PENALTY_MS = 5000


class IllegalRunError(ClearShotError):
    pass


class Move(NamedTuple):
    at: int  # milliseconds of play since the start or the last reset, without penalties
    kind: Literal["shot", "bump", "hint", "reset"]
    arrow: int  # 0 for a reset


@dataclass(frozen=True)
class Outcome:
    """How things stand after the last move. A reset clears all but the hints and resets."""

    remaining: frozenset[int]
    played_ms: int
    bumps: int
    hints: int
    resets: int

    @property
    def time_ms(self) -> int:
        return self.played_ms + self.bumps * BUMP_PENALTY_MS


def replay(board: Board, moves: Sequence[Move]) -> Outcome:
    """Play the moves by the rules. Raises IllegalRunError at the first that could not happen."""
    position = Position(board)
    played_ms = bumps = hints = resets = 0
    for number, move in enumerate(moves, start=1):
        if fault := _fault(position, played_ms, move):
            raise IllegalRunError(f"move {number} {fault}")
        played_ms = move.at
        match move.kind:
            case "shot":
                position.shoot(move.arrow)
            case "bump":
                bumps += 1
            case "hint":
                hints += 1
            case "reset":
                position.remaining = set(range(len(board.arrows)))
                played_ms = bumps = 0
                resets += 1
    return Outcome(frozenset(position.remaining), played_ms, bumps, hints, resets)


def _fault(position: Position, played_ms: int, move: Move) -> str | None:
    if move.at < played_ms:
        return "goes back in time"
    if move.kind == "reset":
        return None
    if move.arrow not in position.remaining:
        return "names an arrow that is not on the board"
    free = position.blocker(move.arrow) is None
    if free == (move.kind == "bump"):
        return f"is a {move.kind}, but the arrow is {'free' if free else 'blocked'}"
    return None
