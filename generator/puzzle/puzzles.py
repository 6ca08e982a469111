"""The one source of boards: a date or a seed in, a verified puzzle out."""

import datetime
from dataclasses import dataclass

from generator.puzzle.board import Arrow, Board
from generator.puzzle.chance import MASK, Chance, hash_text, scramble
from generator.puzzle.levels import LEVELS, WEEKDAYS, Level
from generator.puzzle.phases import construct
from generator.puzzle.verifier import verify

GENERATOR_VERSION = 1


@dataclass(frozen=True)
class Puzzle:
    board: Board
    solution: tuple[int, ...]
    seed: int


@dataclass(frozen=True)
class Step:
    phase: str
    arrows: tuple[Arrow, ...]


def daily(series: str, day: datetime.date) -> Puzzle:
    return _generate(WEEKDAYS[day.weekday()], scramble(hash_text(series) + day.toordinal() & MASK))


def free_play(level: str, seed: int) -> Puzzle:
    return _generate(LEVELS[level], seed)


def construction(level: str, seed: int) -> list[Step]:
    puzzle = free_play(level, seed)
    order = tuple(puzzle.board.arrows[index] for index in puzzle.solution)
    return [Step("gaps", order[: count + 1]) for count in range(len(order))]


def _generate(level: Level, seed: int) -> Puzzle:
    chance = Chance(scramble(seed))
    while True:
        order = construct(level, chance)
        covered = 100 * sum(map(len, order)) >= 96 * level.size**2
        if covered and level.arrows[0] <= len(order) <= level.arrows[1]:
            break
    arrows = tuple(sorted(order, key=lambda arrow: arrow[-1][::-1]))
    board = Board(level.size, level.size, arrows)
    solution = tuple(map(arrows.index, order))
    verify(board, solution)
    return Puzzle(board, solution, seed)
