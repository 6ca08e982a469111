"""A board in the shape and colours of a picture.

These are stored whole and never made again, so unlike a date's board they may change from one
release to the next.
"""

from collections import Counter
from dataclasses import dataclass
from math import isqrt

from generator.puzzle.board import Board
from generator.puzzle.chance import Chance, scramble
from generator.puzzle.draft import Draft
from generator.puzzle.levels import Level
from generator.puzzle.merit import Start
from generator.puzzle.phases import Phase, construct, fill_gap, lay_long_lane
from generator.puzzle.picture import Picture, PictureError, cleaned
from generator.puzzle.puzzles import Puzzle
from generator.puzzle.tracing import MOST_LOST, TOO_FINE
from generator.puzzle.verifier import find_solution

TRIES = 24
CHOICE = 4  # full boards, to take the deepest of if none is as deep as was hoped
PATIENCE = 3  # mends at one hole before it may take a neighbour's colour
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
        for _ in construct(draft, chance, _phases()):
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


def _phases() -> dict[str, Phase]:
    """The usual ones, with two more for the tight corners that a picture has."""
    mends: Counter[int] = Counter()

    def mend_or_repaint(draft: Draft, chance: Chance, _: list[Start]) -> bool:
        """Lift an arrow from beside a hole. If the hole is stubborn, give it that arrow's ink."""
        fronts = [line.front for line in draft.lines if draft.empty[line.front]]
        holes = [square for square in fronts if draft.beside(square)]
        if not holes:
            return False
        hole = chance.pick(holes)
        piece = chance.pick(draft.beside(hole))
        mends[hole] += 1
        if mends[hole] > PATIENCE:
            draft.repaint(hole, draft.ink_at[piece.squares[0]])
        draft.lift(piece)
        return True

    return {"lanes": lay_long_lane, "gaps": fill_gap, "exit": _open_exit, "mend": mend_or_repaint}


def _open_exit(draft: Draft, chance: Chance, _: list[Start]) -> bool:
    """An island, or a part behind a narrow neck, may need an exit of its own."""
    lines = [line for line in draft.lines if not line.wave and draft.fits(line, line.front)]
    return fill_gap(draft, chance, [(0, line) for line in lines])
