"""The shape of an arrow, for every picture of one. The twin of assets/board/outline.js."""

from itertools import pairwise

from generator.puzzle.board import Arrow, Square, direction

CELL = 20  # drawing units in a square; the rest are in those units
STROKE = 4
BEND = 6  # the radius of a corner
TAIL = 4  # how far the shaft starts behind the middle of its first square
HEAD = [(6, 0), (-2, 5), (-2, -5)]  # its corners, as (forward, sideways) from the square's middle
HEAD_STROKE = 2  # rounds those corners

LOGO: Arrow = ((0, 1), (0, 0), (1, 0))


def middle(square: Square) -> tuple[int, int]:
    return square[0] * CELL + CELL // 2, square[1] * CELL + CELL // 2


def shaft_path(arrow: Arrow) -> str:
    steps = [direction(pair) for pair in pairwise(arrow)]
    path = f"M{_beside(arrow[0], steps[0], -TAIL)}"
    for square, (before, after) in zip(arrow[1:], pairwise(steps), strict=False):
        if before != after:
            clockwise = int(before[0] * after[1] > before[1] * after[0])
            path += f"L{_beside(square, before, -BEND)}"
            path += f"A{BEND} {BEND} 0 0 {clockwise} {_beside(square, after, BEND)}"
    return f"{path}L{_beside(arrow[-1], steps[-1], 0)}"


def head_path(arrow: Arrow) -> str:
    return "M" + "L".join(_beside(arrow[-1], direction(arrow), *corner) for corner in HEAD) + "Z"


def _beside(square: Square, step: tuple[int, int], forward: int, sideways: int = 0) -> str:
    (x, y), (dx, dy) = middle(square), step
    return f"{x + dx * forward - dy * sideways} {y + dy * forward + dx * sideways}"
