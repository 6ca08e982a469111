"""A board under construction, and the reason why it can always be cleared.

A draft keeps its arrows in a removal order, `settled + waiting`, in which every lane is clear
at its turn. An arrow is *settled* once each square of its lane belongs to a settled arrow.
Nothing can enter that lane any more, so the arrow's wave is final. Until then it is *waiting*.

Three changes are made to a draft, and each keeps the order true:

- Placing. A new arrow, whose lane must miss every waiting arrow, is slotted in between the two
  lists. All that is in its lane is settled, and so goes before it. It covers only empty squares,
  and settled lanes have none, so all that it blocks is waiting, and goes after it. While nothing
  is settled this is plain building backwards: the newest arrow is the first out.
- Settling. An arrow moves up to the end of the settled list. All that is in its lane is still
  before it, and leaving sooner puts it in nobody's way.
- Lifting. Taking an arrow away blocks nothing.

Each square has an *ink*, and an arrow keeps to one. A picture has several, and none outside its
shape; an ordinary board has one everywhere. No arrow ever covers a square without ink, so such a
square counts as settled from the start. Which ink an empty square has plays no part in the order.

Here a square is one number, counted along the rows of a grid with a wall round it, so that a
step is an addition and needs no test for the edge. Square 0 is wall, and so can mean "none".
"""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.puzzle.board import Arrow
from generator.puzzle.levels import Level

Inks = Sequence[Sequence[int]]  # by row, then column; 0 is no ink

NO_INK = -1  # in place of a wave: a front passes the square, and waits for nothing there


@dataclass(eq=False, slots=True)
class Line:
    """A row or column as seen from one edge. The arrows that belong to it point at that edge."""

    direction: int  # 0 to 3: up, right, down, left
    edge: int  # its first square with ink
    step: int  # from one square to the next, away from the edge
    front: int  # its first square that is not settled
    wave: int = 0  # the latest wave among the squares before the front
    key: int = 0  # the nearest square with that wave: it would free an arrow at the front


@dataclass(eq=False, slots=True)
class Piece:
    """An arrow in a draft."""

    line: Line
    squares: list[int]  # head first


class Draft:
    def __init__(self, level: Level, inks: Inks | None = None) -> None:
        self.level = level
        inks = inks or [[1] * level.size] * level.size
        self.width, self.height = len(inks[0]), len(inks)
        self.stride = stride = self.width + 2
        self.steps = (stride, -1, -stride, 1)  # from head to neck, by direction
        self.ink_at = self._walled(inks)
        self.empty = self.ink_at.copy()  # the square's ink while it is empty, and otherwise 0
        self.piece_at: list[Piece | None] = [None] * len(self.empty)
        self._no_waves = self._walled([[0 if ink else NO_INK for ink in row] for row in inks])
        self.wave_at = self._no_waves.copy()  # 0 unless the square is settled
        self.lines: list[Line] = []  # in fours, from the top left to the bottom right
        self.lines_at: list[list[Line]] = [[] for _ in self.empty]
        for i in range(1, max(self.width, self.height) + 1):
            column = range(stride + i, len(self.empty), stride) if i <= self.width else range(0)
            row = range(i * stride, (i + 1) * stride) if i <= self.height else range(0)
            for direction, squares in enumerate((column, row[::-1], column[::-1], row)):
                self._add_line(direction, [square for square in squares if self.ink_at[square]])
        self.settled: list[Piece] = []
        self.waiting: list[Piece] = []
        self._long: list[Piece] = []
        self.area = self.room = len(self.empty) - self.empty.count(0)  # room is what is empty
        self.pointing = [0, 0, 0, 0]  # arrows, by direction
        self.exits: set[int] = set()  # the heads with no ink ahead of them
        self.waves = 0

    def place(self, piece: Piece) -> None:
        self.room -= len(piece.squares)
        self.pointing[piece.line.direction] += 1
        if piece.squares[0] == piece.line.edge:
            self.exits.add(piece.squares[0])
        if len(piece.squares) >= self.level.long_length[0]:
            self._long.append(piece)
        for square in piece.squares:
            self.empty[square], self.piece_at[square] = 0, piece
        self.waiting.insert(0, piece)
        if piece.squares[0] == piece.line.front:
            self._settle([piece])

    def lift(self, piece: Piece) -> None:
        """Take an arrow off. That may leave a gap in settled lanes, so settling starts afresh."""
        self.room += len(piece.squares)
        self.pointing[piece.line.direction] -= 1
        self.exits.discard(piece.squares[0])
        self._long = [other for other in self._long if other is not piece]
        for square in piece.squares:
            self.empty[square], self.piece_at[square] = self.ink_at[square], None
        self.settled, self.waiting = [], [other for other in self.order() if other is not piece]
        self.wave_at, self.waves = self._no_waves.copy(), 0
        for line in self.lines:
            line.front, line.wave, line.key = line.edge, 0, 0
        self._settle([other for other in self.waiting if other.squares[0] in self.exits])

    def repaint(self, square: int, ink: int) -> None:
        """Give an empty square another ink."""
        self.ink_at[square] = self.empty[square] = ink

    def order(self) -> list[Piece]:
        return self.settled + self.waiting

    def arrows(self) -> tuple[Arrow, ...]:
        stride = self.stride
        return tuple(
            tuple((square % stride - 1, square // stride - 1) for square in piece.squares[::-1])
            for piece in self.order()
        )

    def long_arrows(self) -> list[Piece]:
        return self._long

    def share_of(self, total: int) -> int:
        """As much of the total as is covered of the board, rounded down."""
        return total * (self.area - self.room) // self.area

    def fits(self, line: Line, head: int) -> bool:
        """Is there room for a head here, and for the square behind it that gives its direction?"""
        return 0 < self.empty[head] == self.empty[head + line.step]

    def waiter(self, line: Line, head: int) -> Piece | None:
        """The line's arrow with its head on this square, if there is one."""
        piece = self.piece_at[head]
        return piece if piece and piece.line is line and piece.squares[0] == head else None

    def beside(self, square: int) -> list[Piece]:
        return [piece for step in self.steps if (piece := self.piece_at[square + step])]

    def distance(self, one: int, other: int) -> int:
        stride = self.stride
        return abs(one % stride - other % stride) + abs(one // stride - other // stride)

    def look(self, line: Line) -> tuple[int, int, int]:
        """The line's front, wave and key, once the front has passed all the settled squares."""
        front, wave, key = line.front, line.wave, line.key
        while passed := self.wave_at[front]:
            if passed >= wave:
                wave, key = passed, front
            front += line.step
        return front, wave, key

    def _walled(self, rows: Inks) -> list[int]:
        wall = [0] * self.stride
        return wall + [value for row in rows for value in (0, *row, 0)] + wall

    def _add_line(self, direction: int, squares: list[int]) -> None:
        if squares:
            line = Line(direction, squares[0], self.steps[direction], front=squares[0])
            self.lines.append(line)
            for square in squares:
                self.lines_at[square].append(line)

    def _settle(self, ready: list[Piece]) -> None:
        """Settle these arrows, then those whose lanes they complete, and so on."""
        for piece in ready:
            self.waiting.remove(piece)
            self.settled.append(piece)
            wave = piece.line.wave + 1
            self.waves = max(self.waves, wave)
            for square in piece.squares:
                self.wave_at[square] = wave
            for square in piece.squares:
                for line in self.lines_at[square]:
                    if line.front == square:
                        line.front, line.wave, line.key = self.look(line)
                        if waiter := self.waiter(line, line.front):
                            ready.append(waiter)
