"""Three modelled players, and how many arrows each looks at to clear a board.

A look is following one arrow's lane to see if it is free. The players differ in where they look
first, and none remembers anything from one shot to the next. They are models: no person's play
was measured.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from random import Random
from statistics import fmean

from generator.puzzle.board import Board, lane

GAMES = 8  # a player's figure is the mean of this many
BLUR = 2  # squares: each distance is misjudged by up to this much, afresh at every shot


@dataclass(frozen=True)
class Effort:
    """The looks that each player takes to clear a board."""

    nearby: int
    at_random: int
    tracing: int


class Sight:
    """What there is to see on a board. Arrows are named by their index in it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        owner = {square: i for i, arrow in enumerate(board.arrows) for square in arrow}
        lanes = [lane(board, arrow) for arrow in board.arrows]
        # For each arrow, those in its lane, nearest first; and those whose lanes it is in.
        self.ahead = [list(dict.fromkeys(owner[s] for s in each if s in owner)) for each in lanes]
        self.behind: list[list[int]] = [[] for _ in lanes]
        for arrow, blockers in enumerate(self.ahead):
            for blocker in blockers:
                self.behind[blocker].append(arrow)

    @cached_property
    def around(self) -> list[list[tuple[float, int]]]:
        """For each arrow, (distance, arrow) for every head, from its closest square, in order."""
        heads = [arrow[-1] for arrow in self.board.arrows]
        across = [[abs(x - head[0]) for head in heads] for x in range(self.board.width)]
        down = [[abs(y - head[1]) for head in heads] for y in range(self.board.height)]
        around: list[list[tuple[float, int]]] = []
        for arrow in self.board.arrows:
            by_square = [map(int.__add__, across[x], down[y]) for x, y in arrow]
            around.append(sorted(zip(map(min, *by_square), range(len(heads)), strict=True)))
        return around


class Game:
    """One player's way through a board that can be cleared."""

    def __init__(self, sight: Sight, chance: Random) -> None:
        self.sight, self.chance = sight, chance
        self.blockers = {arrow: len(ahead) for arrow, ahead in enumerate(sight.ahead)}
        self.free = [arrow for arrow, count in self.blockers.items() if not count]
        self.eye = self.pick(list(self.blockers))  # the arrow last shot; at first, any

    def pick(self, arrows: list[int]) -> int:
        # Of Random's methods, only this one is promised to give the same in every Python.
        return arrows[int(self.chance.random() * len(arrows))]

    def shoot(self, arrow: int) -> None:
        self.eye = arrow
        self.free.remove(arrow)
        del self.blockers[arrow]
        for other in self.sight.behind[arrow]:
            self.blockers[other] -= 1
            if not self.blockers[other]:
                self.free.append(other)

    def nearest_first(self) -> Iterator[int]:
        """The arrows that are left, in order of how near they seem."""
        seeming: list[tuple[float, int]] = []
        for distance, arrow in self.sight.around[self.eye]:
            if arrow in self.blockers:
                while seeming and seeming[0][0] <= distance:
                    yield heappop(seeming)[1]
                heappush(seeming, (distance + BLUR * self.chance.random(), arrow))
        yield from (arrow for _, arrow in sorted(seeming))


# Finds a free arrow. Returns the looks that it took, and the arrow.
Player = Callable[[Game], tuple[float, int]]


def nearby(game: Game) -> tuple[float, int]:
    """Looks at the heads in order of distance from the arrow just shot, until one is free."""
    looked_at = enumerate(game.nearest_first(), start=1)
    return next((looks, arrow) for looks, arrow in looked_at if not game.blockers[arrow])


def at_random(game: Game) -> tuple[float, int]:
    """Looks at the arrows in any order, until one is free. This is the mean of all the orders."""
    return (len(game.blockers) + 1) / (len(game.free) + 1), game.pick(game.free)


def tracing(game: Game) -> tuple[float, int]:
    """Looks at the nearest arrow, then at what blocks that one, and so on, until one is free."""
    looks, arrow = 1, next(game.nearest_first())
    while game.blockers[arrow]:
        arrow = next(other for other in game.sight.ahead[arrow] if other in game.blockers)
        looks += 1
    return looks, arrow


def effort(board: Board) -> Effort:
    """The same on every run."""
    sight = Sight(board)
    return Effort(*(round(looks(sight, player)) for player in (nearby, at_random, tracing)))


def looks(sight: Sight, player: Player) -> float:
    chance = Random(0)
    return fmean(_play(Game(sight, chance), player) for _ in range(GAMES))


def _play(game: Game, player: Player) -> float:
    total = 0.0
    while game.blockers:
        count, arrow = player(game)
        total += count
        game.shoot(arrow)
    return total
