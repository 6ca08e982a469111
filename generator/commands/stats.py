"""Generate and solve boards of every level and weekday, and print what they measure."""

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from generator.publish.workers import cores, workers
from generator.puzzle.survey import survey

COLUMNS = {
    "boards": "d",
    "size": "d",
    "arrows": "g",
    "coverage": ".1%",
    "least_coverage": ".1%",
    "full": ".0%",
    "opening": "g",
    "waves": "g",
    "stubs": ".0%",
    "bent": ".0%",
    "longest": "g",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--write",
        type=Path,
        nargs="?",
        const=Path("content/measures.json"),
        metavar="FILE",
        help="also write the data for the difficulty page (default: content/measures.json)",
    )


def run(arguments: argparse.Namespace) -> None:
    with workers(cores()) as pool:
        measures = survey(partial(pool.map, chunksize=10))
    for group in ("levels", "weekdays"):
        print(_table(group, measures[group]))
    print("Medians, except least (the lowest coverage) and full (boards with no empty square).")
    print(f"The independent solver cleared every board: {_count(measures['levels']):,} of the")
    print(f"four levels, and {_count(measures['weekdays'])} dailies.")
    if arguments.write:
        arguments.write.write_bytes(json.dumps(measures, indent=2).encode() + b"\n")
        print(f"Wrote {arguments.write}.")


def _table(title: str, rows: dict[str, dict[str, Any]]) -> str:
    lines = [[title, *(name.partition("_")[0] for name in COLUMNS)]]
    for name, row in rows.items():
        lines.append([name, *(format(row[column], form) for column, form in COLUMNS.items())])
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)][1:]
    return "".join(
        f"{name:<9}" + "".join(map(str.rjust, cells, widths)) + "\n" for name, *cells in lines
    )


def _count(rows: dict[str, dict[str, Any]]) -> int:
    return sum(row["boards"] for row in rows.values())
