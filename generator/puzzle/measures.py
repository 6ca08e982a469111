"""What a board is like, in figures. The waves come from the independent solver."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from generator.puzzle.board import Arrow, Board, direction, lane
from generator.puzzle.players import Sight, at_random, looks
from generator.puzzle.verifier import solve

DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Looks at random for each shot, half-way between one weekday's median and the next's.
GRADE_BOUNDS = (8.4, 10.1, 11.5, 12.9, 14.4, 15.9)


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
    # An arrow is freed by the last arrow in its lane to go.
    queued: float  # the share freed nose to tail: by one that they touch, pointing the same way
    distant: float  # the share freed by one that their nose does not touch
    reach: float  # the mean distance from a head to the arrow that frees it, in squares
    rim: float  # the share of the outer ring that goes with the first quarter of the arrows


def measure(board: Board) -> Measures:
    waves = solve(board)
    count = len(board.arrows)
    lengths = [len(arrow) for arrow in board.arrows]
    pointing = Counter(map(direction, board.arrows))
    releases = _releases(board, waves)
    return Measures(
        arrows=count,
        coverage=sum(lengths) / (board.width * board.height),
        opening=len(waves[0]),
        waves=len(waves),
        stubs=lengths.count(2) / count,
        bent=sum(map(_is_bent, board.arrows)) / count,
        longest=max(lengths),
        directions=tuple(pointing[each] / count for each in DIRECTIONS),
        queued=sum(reach == 1 and parallel for reach, parallel in releases) / count,
        distant=sum(reach > 1 for reach, _ in releases) / count,
        reach=fmean([reach for reach, _ in releases] or [0]),
        rim=_rim(board, waves),
    )


def grade(board: Board) -> int:
    """1 to 7: the weekday, from Monday, on which a free arrow is about as hard to find."""
    return 1 + bisect(GRADE_BOUNDS, looks(Sight(board), at_random) / len(board.arrows))


def _is_bent(arrow: Arrow) -> bool:
    return len(set(map(direction, pairwise(arrow)))) > 1


def _releases(board: Board, waves: Sequence[Sequence[int]]) -> list[tuple[int, bool]]:
    """For each blocked arrow: how far off is the one that frees it, and do they point alike?"""
    releases = []
    for previous, wave in pairwise(waves):
        leaving = {square: board.arrows[i] for i in previous for square in board.arrows[i]}
        for arrow in (board.arrows[i] for i in wave):
            ahead = enumerate(lane(board, arrow), start=1)
            reach, square = next((reach, square) for reach, square in ahead if square in leaving)
            releases.append((reach, direction(leaving[square]) == direction(arrow)))
    return releases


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
