"""The independent check of a board. It borrows no logic from the generator or the rules.

They walk along a lane square by square; this compares coordinates. One mistake is unlikely
to be made both ways.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from generator.errors import ClearShotError
from generator.puzzle.board import Board


class InvalidBoardError(ClearShotError):
    pass


def verify(board: Board, solution: Sequence[int]) -> None:
    """Raise InvalidBoardError unless the board is well formed and the solution clears it."""
    ahead = check_geometry(board)
    if sorted(solution) != list(range(len(board.arrows))):
        raise InvalidBoardError("the solution does not name every arrow exactly once")
    gone: set[int] = set()
    for index in solution:
        if blockers := ahead[index] - gone:
            raise InvalidBoardError(
                f"the solution shoots arrow {index} while arrow {min(blockers)} blocks it"
            )
        gone.add(index)


def solve(board: Board) -> list[list[int]]:
    """The waves that clear the board, found by removing every free arrow, again and again."""
    waiting = dict(enumerate(_arrows_ahead(board)))
    waves = []
    while waiting:
        wave = [index for index, ahead in waiting.items() if waiting.keys().isdisjoint(ahead)]
        if not wave:
            raise InvalidBoardError(
                f"the board jams with {len(waiting)} arrows left: {_deadlock(board, waiting)}"
            )
        for index in wave:
            del waiting[index]
        waves.append(wave)
    return waves


def find_solution(board: Board) -> tuple[int, ...]:
    """An order that clears the board. Raises InvalidBoardError if it is malformed or jams."""
    check_geometry(board)
    return tuple(index for wave in solve(board) for index in wave)


def check_geometry(board: Board) -> list[set[int]]:
    """Raise InvalidBoardError unless the board is well formed. Returns what blocks each arrow."""
    if not board.arrows:
        raise InvalidBoardError("the board has no arrows")
    taken = set()
    for index, arrow in enumerate(board.arrows):
        if len(arrow) < 2:
            raise InvalidBoardError(f"arrow {index} is shorter than two squares")
        for (ax, ay), (bx, by) in pairwise(arrow):
            if abs(ax - bx) + abs(ay - by) != 1:
                raise InvalidBoardError(f"arrow {index} has squares that are not side by side")
        for x, y in arrow:
            if not (0 <= x < board.width and 0 <= y < board.height):
                raise InvalidBoardError(f"arrow {index} leaves the board at [{x}, {y}]")
            if (x, y) in taken:
                raise InvalidBoardError(f"arrow {index} uses [{x}, {y}], which is already taken")
            taken.add((x, y))
    ahead = _arrows_ahead(board)
    for index, blockers in enumerate(ahead):
        if index in blockers:
            raise InvalidBoardError(f"arrow {index} points at its own shaft")
    return ahead


def _deadlock(board: Board, waiting: dict[int, set[int]]) -> str:
    """In a jam every arrow waits for another, so following the waits must lead round a ring."""
    trail: dict[int, int] = {}
    index = min(waiting)
    while index not in trail:
        trail[index] = min(waiting[index] & waiting.keys())
        index = trail[index]
    x, y = board.arrows[index][-1]
    return (
        f"arrow {index}, with its head at [{x}, {y}], waits for arrow {trail[index]}, "
        "which can't leave before it"
    )


def _arrows_ahead(board: Board) -> list[set[int]]:
    """For each arrow, those with a square in line with its head and beyond it."""
    rows, columns = defaultdict(list), defaultdict(list)
    for index, arrow in enumerate(board.arrows):
        for x, y in arrow:
            rows[y].append((x, index))
            columns[x].append((y, index))
    ahead = []
    for *_, (neck_x, neck_y), (x, y) in board.arrows:
        line, head, neck = (rows[y], x, neck_x) if y == neck_y else (columns[x], y, neck_y)
        if head > neck:
            ahead.append({index for place, index in line if place > head})
        else:
            ahead.append({index for place, index in line if place < head})
    return ahead
