"""Print the board for a date, or for a level and a seed."""

import argparse
import sys
from collections.abc import Iterator

from generator.commands import options
from generator.days import days_from, later
from generator.errors import ClearShotError
from generator.puzzle.boardfile import dump_board
from generator.puzzle.levels import LEVELS
from generator.puzzle.measures import measure
from generator.puzzle.puzzles import Puzzle, daily, free_play
from generator.render import colours
from generator.render.raster import board_png
from generator.render.svg import board_svg
from generator.render.text import board_text
from generator.settings import load_settings

SEEDS = 2**32
MAX_COUNT = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--date", type=options.day)
    which.add_argument("--seed", type=options.whole_number(0, SEEDS - 1), metavar="N")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, help="goes with --seed")
    parser.add_argument(
        "--count",
        type=options.whole_number(1, MAX_COUNT),
        metavar="N",
        help="this many consecutive dates or seeds",
    )
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=["text", "json", "svg", "png"],
        help="default: text, or with --count, json: one board a line",
    )
    options.add_content(parser)


def run(arguments: argparse.Namespace) -> None:
    form = arguments.format or ("json" if arguments.count else "text")
    count = arguments.count or 1
    if (arguments.seed is None) != (arguments.level is None):
        raise ClearShotError("--seed and --level go together, and --date takes neither")
    if form in ("svg", "png") and count > 1:
        raise ClearShotError(f"one {form} file holds one board. Use json or text with --count.")
    if form == "png" and sys.stdout.isatty():
        raise ClearShotError("a PNG can't be shown here. Send it to a file: > board.png")
    settings = load_settings(arguments.content)
    scheme = colours.light(settings.accent)
    for puzzle, origin in _puzzles(arguments, settings.series, count):
        if form == "json":
            data = dump_board(puzzle, **origin)
        elif form == "png":
            data = board_png(puzzle.board, scheme)
        elif form == "svg":
            data = board_svg(puzzle.board, scheme).encode()
        else:
            data = (_caption(puzzle, *origin.values()) + board_text(puzzle.board)).encode()
        sys.stdout.buffer.write(data)


def _puzzles(
    arguments: argparse.Namespace, series: str, count: int
) -> Iterator[tuple[Puzzle, dict[str, str]]]:
    if first := arguments.date:
        for day in days_from(first, later(first, count - 1)):
            yield daily(series, day), {"date": day.isoformat()}
    else:
        for seed in range(arguments.seed, arguments.seed + count):
            yield free_play(arguments.level, seed % SEEDS), {"level": arguments.level}


def _caption(puzzle: Puzzle, name: str) -> str:
    measures = measure(puzzle.board)
    return (
        f"{name}, seed {puzzle.seed}: {measures.arrows} arrows, {measures.coverage:.1%} covered, "
        f"{measures.opening} free at the start, {measures.waves} waves\n"
    )
