"""The rules of play: which arrows are left, and what stands in whose way."""

from generator.puzzle.board import Board, lane


class Position:
    """A board part-way through a game. Arrows are named by their index in the board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.remaining = set(range(len(board.arrows)))
        self._owner = {square: i for i, arrow in enumerate(board.arrows) for square in arrow}

    def blocker(self, index: int) -> int | None:
        """The nearest other arrow in this one's lane, or None if it is free."""
        for square in lane(self.board, self.board.arrows[index]):
            other = self._owner.get(square)
            if other != index and other in self.remaining:
                return other
        return None

    def free(self) -> list[int]:
        return [index for index in sorted(self.remaining) if self.blocker(index) is None]

    def shoot(self, index: int) -> None:
        self.remaining.remove(index)
