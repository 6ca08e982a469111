"""What a board is like, in figures. The waves come from the independent solver."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from generator.puzzle.board import Arrow, Board, direction, lane
from generator.puzzle.verifier import solve

DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass(frozen=True)
class Measures:
    arrows: int
    coverage: float
    opening: int
    waves: int
    stubs: float  # the share of arrows that are two squares long
    bent: float  # the share with at least one bend
    longest: int  # in squares
    directions: tuple[float, ...]  # the shares that point up, right, down and left
    queued: float  # the share freed by an arrow that their nose touches
    reach: float  # the mean distance from a head to the arrow that frees it, in squares
    rim: float  # the share of the outer ring that goes with the first quarter of the arrows


def measure(board: Board) -> Measures:
    waves = solve(board)
    count = len(board.arrows)
    lengths = [len(arrow) for arrow in board.arrows]
    pointing = Counter(map(direction, board.arrows))
    reaches = _reaches(board, waves)
    return Measures(
        arrows=count,
        coverage=sum(lengths) / (board.width * board.height),
        opening=len(waves[0]),
        waves=len(waves),
        stubs=lengths.count(2) / count,
        bent=sum(map(_is_bent, board.arrows)) / count,
        longest=max(lengths),
        directions=tuple(pointing[each] / count for each in DIRECTIONS),
        queued=reaches.count(1) / count,
        reach=fmean(reaches or [0]),
        rim=_rim(board, waves),
    )


def _is_bent(arrow: Arrow) -> bool:
    return len(set(map(direction, pairwise(arrow)))) > 1


def _reaches(board: Board, waves: Sequence[Sequence[int]]) -> list[int]:
    """For each blocked arrow, how far along its lane the last of its blockers to go lies."""
    wave_at = {
        square: number
        for number, wave in enumerate(waves)
        for index in wave
        for square in board.arrows[index]
    }
    return [
        [wave_at.get(square) for square in lane(board, board.arrows[index])].index(previous) + 1
        for previous, wave in enumerate(waves[1:])
        for index in wave
    ]


def _rim(board: Board, waves: Sequence[Sequence[int]]) -> float:
    """Near 1 if the board peels from the outside; near a quarter if the ring is nothing special."""
    order = [board.arrows[index] for wave in waves for index in wave]
    early = {square for arrow in order[: len(order) // 4] for square in arrow}
    ring = [
        (x, y)
        for x in range(board.width)
        for y in range(board.height)
        if x in (0, board.width - 1) or y in (0, board.height - 1)
    ]
    return len(early.intersection(ring)) / len(ring)
