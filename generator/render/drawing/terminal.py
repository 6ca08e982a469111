"""Boards for a terminal."""

from itertools import pairwise

from generator.puzzle.board import Board, direction

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
HEADS = {UP: "▲", RIGHT: "▶", DOWN: "▼", LEFT: "◀"}
SHAFTS = {
    frozenset(sides): letter
    for letter, sides in {
        "╵": [UP], "╶": [RIGHT], "╷": [DOWN], "╴": [LEFT],
        "│": [UP, DOWN], "─": [LEFT, RIGHT],
        "╰": [UP, RIGHT], "╭": [DOWN, RIGHT], "╮": [DOWN, LEFT], "╯": [UP, LEFT],
    }.items()
}  # fmt: skip


def board_text(board: Board) -> str:
    """Two columns a square, which makes squares about square."""
    rows = [["· "] * board.width for _ in range(board.height)]
    for arrow in board.arrows:
        sides: dict[tuple[int, int], set[tuple[int, int]]] = {square: set() for square in arrow}
        for one, other in pairwise(arrow):
            sides[one].add(direction((one, other)))
            sides[other].add(direction((other, one)))
        for (x, y), joined in sides.items():
            letter = HEADS[direction(arrow)] if (x, y) == arrow[-1] else SHAFTS[frozenset(joined)]
            rows[y][x] = letter + ("─" if RIGHT in joined else " ")
    return "".join("".join(row).rstrip() + "\n" for row in rows)
