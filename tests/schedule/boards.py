"""Boards such as an editor might supply."""

import json

from generator.puzzle.board import Board


def rows_of_stubs(width, height):
    """As many arrows as a board can hold. All point left, so they go in the order listed."""
    stubs = [((x + 1, y), (x, y)) for y in range(height) for x in range(0, width - 1, 2)]
    return Board(width, height, tuple(stubs))


def board_file(board, **more):
    fields = {"width": board.width, "height": board.height, "arrows": board.arrows}
    return json.dumps(fields | more)
