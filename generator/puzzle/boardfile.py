"""The board file: one board as JSON, with its solution."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from generator.puzzle.board import Arrow, Board, fingerprint
from generator.puzzle.measures import measure
from generator.puzzle.puzzles import GENERATOR_VERSION, Puzzle
from generator.puzzle.verifier import InvalidBoardError, verify

BOARD_FORMAT = 1
MAX_SIDE = 256
MEASURES = ("arrows", "coverage", "opening", "waves", "longest")


@dataclass(frozen=True)
class BoardFile:
    board: Board
    date: str | None


def dump_board(puzzle: Puzzle, **origin: str) -> bytes:
    """One line of JSON. `origin` is the board's date or its level."""
    board = puzzle.board
    measures = asdict(measure(board))
    fields = {
        "format": BOARD_FORMAT,
        "generator": GENERATOR_VERSION,
        **origin,
        "seed": puzzle.seed,
        "fingerprint": fingerprint(board),
        "measures": {name: round(measures[name], 4) for name in MEASURES},
        "width": board.width,
        "height": board.height,
        "arrows": board.arrows,
        "solution": puzzle.solution,
    }
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def load_board(data: bytes) -> BoardFile:
    """Read and verify a board file. It needs only the size, the arrows and the solution."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InvalidBoardError(f"not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InvalidBoardError("not a board file: expected one JSON object")
    if fields.get("format", BOARD_FORMAT) != BOARD_FORMAT:
        raise InvalidBoardError(f"this release reads only board format {BOARD_FORMAT}")
    board = Board(_side(fields, "width"), _side(fields, "height"), _arrows(fields.get("arrows")))
    if not _whole_numbers(fields.get("solution")):
        raise InvalidBoardError('"solution" should be a list of arrow indexes')
    verify(board, fields["solution"])
    if fields.get("fingerprint", fingerprint(board)) != fingerprint(board):
        raise InvalidBoardError("the fingerprint is not that of these arrows")
    return BoardFile(board, fields.get("date"))


def _side(fields: dict[str, Any], name: str) -> int:
    side = fields.get(name)
    if type(side) is not int or not 1 <= side <= MAX_SIDE:
        raise InvalidBoardError(f'"{name}" should be a whole number from 1 to {MAX_SIDE}')
    return side


def _arrows(arrows: object) -> tuple[Arrow, ...]:
    if not isinstance(arrows, list) or not all(
        isinstance(arrow, list) and all(_whole_numbers(s) and len(s) == 2 for s in arrow)
        for arrow in arrows
    ):
        raise InvalidBoardError('"arrows" should be a list of lists of [x, y] squares')
    return tuple(tuple((x, y) for x, y in arrow) for arrow in arrows)


def _whole_numbers(value: object) -> bool:
    return isinstance(value, list) and all(type(item) is int for item in value)
