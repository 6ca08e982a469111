"""A full daily board in a form that is quick to edit and to play through.

Here a square is one number, counted along the rows. A set of squares is one huge integer, with
a run of bits for each row and column as seen from each edge, nearest square first, and then a
spare bit that is always set. So a square has four bits, and a head uses the one on the line that
it points along. Subtracting `EDGES` clears the lowest set bit of every run, the first square of
that line that isn't empty, and leaves those above it alone. The heads among the cleared bits are
the free ones: one subtraction looks down every lane on the board.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from generator.puzzle.board import Arrow

SIDE = 20
SQUARES = range(SIDE * SIDE)
HABITS = 401  # the first prime past the number of squares
STEPS = (-SIDE, 1, SIDE, -1)  # up, right, down, left
RUN = SIDE + 1
EDGES = sum(1 << line * RUN for line in range(4 * SIDE))
FULL = (1 << 4 * SIDE * RUN) - 1


def _places(square: int) -> list[int]:
    """The numbers of the square's bits, by direction."""
    (y, x), last = divmod(square, SIDE), SIDE - 1
    seen = (x * RUN + y, y * RUN + last - x, x * RUN + last - y, y * RUN + x)
    return [direction * SIDE * RUN + place for direction, place in enumerate(seen)]


def _neighbours(square: int) -> list[int]:
    y, x = divmod(square, SIDE)
    inside = (y > 0, x < SIDE - 1, y < SIDE - 1, x > 0)
    return [square + step for step, there in zip(STEPS, inside, strict=True) if there]


PLACES = [_places(square) for square in SQUARES]
NEIGHBOURS = [_neighbours(square) for square in SQUARES]
BITS = [sum(1 << place for place in places) for places in PLACES]


@cache
def _discs() -> list[tuple[int, ...]]:
    """For each square, the sets of squares within 0, 1, 2 and more steps of it."""
    by_radius = [BITS]
    for _ in range(2 * SIDE):
        inner = by_radius[-1]
        by_radius.append(
            [reduce(or_, [inner[n] for n in NEIGHBOURS[s]], inner[s]) for s in SQUARES]
        )
    return list(zip(*by_radius, strict=True))


class Path:
    """An arrow in a layout."""

    def __init__(self, squares: list[int]) -> None:
        self.squares = squares  # head first
        self.head = head = squares[0]
        step = head - squares[1]
        self.direction = STEPS.index(step)
        self.place = PLACES[head][self.direction]
        self.bent = squares[-1] != head - (len(squares) - 1) * step
        self.head_bit = 1 << self.place
        self.bits = reduce(or_, map(BITS.__getitem__, squares))

    @cached_property
    def within(self) -> list[int]:
        """The sets of squares within 0, 1, 2 and more steps of any of this arrow's."""
        discs = _discs()
        within: Iterable[int] = discs[self.head]
        for square in self.squares[1:]:
            within = map(or_, within, discs[square])
        return list(within)


class Edit(NamedTuple):
    """The fresh arrows cover just the squares that the old ones did."""

    old: list[Path]
    fresh: list[Path]


class Layout:
    def __init__(self) -> None:
        self.paths: dict[int, Path] = {}  # by the length in bits of `head_bit`
        self.heads = 0
        self.stubs = self.bent = self.exits = 0
        self.pointing = [0, 0, 0, 0]

    @classmethod
    def of(cls, arrows: Iterable[Arrow]) -> "Layout":
        paths = [Path([y * SIDE + x for x, y in reversed(arrow)]) for arrow in arrows]
        return cls().edited(Edit([], paths))

    def edited(self, edit: Edit) -> "Layout":
        other = Layout()
        other.paths, other.heads, other.pointing = self.paths.copy(), self.heads, self.pointing[:]
        other.stubs, other.bent, other.exits = self.stubs, self.bent, self.exits
        for path in edit.old:
            del other.paths[path.place + 1]
            other._count(path, -1)
        for path in edit.fresh:
            other.paths[path.place + 1] = path
            other._count(path, 1)
        return other

    def _count(self, path: Path, change: int) -> None:
        self.heads ^= path.head_bit
        self.stubs += change * (len(path.squares) == 2)
        self.bent += change * path.bent
        self.exits += change * (path.place % RUN == 0)
        self.pointing[path.direction] += change

    @cached_property
    def path_at(self) -> dict[int, Path]:
        return {square: path for path in self.paths.values() for square in path.squares}

    def arrows(self) -> tuple[Arrow, ...]:
        """In removal order."""
        order = [path for wave in self._waves() for path in wave]
        return tuple(tuple((s % SIDE, s // SIDE) for s in path.squares[::-1]) for path in order)

    def waves(self) -> list[int]:
        """The number of arrows in each wave. If the board jams, they fall short of its total."""
        return list(map(len, self._waves()))

    def _waves(self) -> Iterator[list[Path]]:
        paths, heads, filled = self.paths, self.heads, FULL
        while free := heads ^ (blocked := heads & filled - EDGES):
            heads, wave = blocked, []
            while free:
                wave.append(path := paths[free.bit_length()])
                free ^= path.head_bit
                filled ^= path.bits
            yield wave

    def half_looks(self, habit: int) -> int:
        """Twice the looks that it takes to clear the board, looking near the last shot first.

        Each shot costs a look at every head that is nearer than the nearest free one, and at half
        of the others that are just as near. The habit, from 1 to 400, is the square where play
        begins. It also makes each square seem further off by its own amount, less than two steps,
        so that players with different habits choose differently among the free arrows.
        """
        paths, heads, filled = self.paths, self.heads, FULL
        within: Sequence[int] = _discs()[habit - 1]
        total = len(paths)
        while free := heads ^ heads & filled - EDGES:
            nearest = 0
            while not within[nearest] & free:
                nearest += 1
            near = within[nearest]
            total += (near & heads).bit_count()
            if nearest:
                total += (within[nearest - 1] & heads).bit_count()
            rivals, least = within[nearest + 1] & free, 4 * HABITS
            while rivals:
                path = paths[rivals.bit_length()]
                rivals ^= path.head_bit
                seeming = 2 * (habit * path.head % HABITS) + (0 if path.head_bit & near else HABITS)
                if seeming < least:
                    chosen, least = path, seeming
            heads ^= chosen.head_bit
            filled ^= chosen.bits
            within = chosen.within
        return total
