"""A board in the shape and colours of a picture.

These are stored whole and never made again, so unlike a date's board they may change from one
release to the next.
"""

from dataclasses import dataclass
from math import isqrt

from generator.maker.picture import Picture, PictureError, cleaned
from generator.maker.picture_phases import picture_phases
from generator.maker.tracing import MOST_LOST, TOO_FINE
from generator.puzzle.board import Board
from generator.puzzle.chance import Chance, scramble
from generator.puzzle.draft import Draft
from generator.puzzle.levels import Level
from generator.puzzle.phases import construct
from generator.puzzle.puzzles import Puzzle
from generator.puzzle.verifier import find_solution

TRIES = 8
CHOICE = 4  # full boards, to take the deepest of if none is as deep as was hoped
FEWEST_SQUARES = 12
FEWEST_WAVES = 3


@dataclass(frozen=True)
class Difficulty:
    exits: int  # in a hundred squares of the side that the shape would have if it were square
    pace: int  # waves to aim for, in a hundred arrows
    depth: int  # waves to hope for, in a hundred arrows


DIFFICULTIES = {
    "easy": Difficulty(exits=55, pace=8, depth=10),
    "medium": Difficulty(exits=25, pace=35, depth=25),
    "hard": Difficulty(exits=10, pace=100, depth=45),
}


def picture_puzzle(picture: Picture, difficulty: str = "medium", seed: int = 0) -> Puzzle:
    """A verified board that covers exactly the cleaned picture, or a PictureError."""
    shape = cleaned(picture)
    if len(shape.colours) < max(FEWEST_SQUARES, (1 - MOST_LOST) * len(picture.colours)):
        raise PictureError(TOO_FINE)
    palette = list(dict.fromkeys(shape.colours.values()))
    inks = [[0] * shape.width for _ in range(shape.height)]
    for (x, y), colour in shape.colours.items():
        inks[y][x] = 1 + palette.index(colour)
    draft = _deepest_draft(inks, len(shape.colours), DIFFICULTIES[difficulty], seed)
    colours = [palette[draft.ink_at[piece.squares[0]] - 1] for piece in draft.order()]
    pairs = sorted(zip(draft.arrows(), colours, strict=True), key=lambda pair: pair[0][-1][::-1])
    board = Board(shape.width, shape.height, *zip(*pairs, strict=True))
    return Puzzle(board, find_solution(board))


def _deepest_draft(inks: list[list[int]], area: int, difficulty: Difficulty, seed: int) -> Draft:
    level, chance = _level(area, difficulty), Chance(scramble(seed))
    full: list[Draft] = []
    for _ in range(TRIES):
        draft = Draft(level, inks)
        for _ in construct(draft, chance, picture_phases()):
            pass
        if not draft.room and draft.waves >= FEWEST_WAVES:
            full.append(draft)
            if len(full) == CHOICE or 100 * draft.waves >= difficulty.depth * len(draft.settled):
                break
    if not full:
        raise PictureError(TOO_FINE)
    return max(full, key=lambda draft: draft.waves)


def _level(area: int, difficulty: Difficulty) -> Level:
    """Settings in proportion to the shape. Its limits only bound the effort."""
    side, aim = isqrt(area), 2 * area // 9
    exits = max(1, difficulty.exits * side // 100)
    return Level(
        size=side,
        aim=aim,
        short_length=(3, 8),
        long_length=(10, 18),
        long_arrows=area // 90,
        early=0,
        bends=45,
        pace=difficulty.pace * aim // 100,
        exits=(exits, area),
        arrows=(0, 2 * area),
        waves=(0, area),
    )
