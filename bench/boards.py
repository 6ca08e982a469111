"""What a board costs in Python and JavaScript, and what each phase adds to it.

Run `python -m bench.boards`. It takes about three minutes on one core, and needs node.
"""

import json
import subprocess
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

from generator.puzzle import merit
from generator.puzzle.board import Board
from generator.puzzle.chance import Chance, scramble
from generator.puzzle.draft import Draft
from generator.puzzle.levels import LEVELS, WEEKDAYS, Level
from generator.puzzle.measures import measure
from generator.puzzle.phases import PHASES, Phase, construct
from generator.puzzle.puzzles import within_limits
from generator.puzzle.survey import DAY_NAMES, DAYS, SERIES, Sample, puzzle_for

SEEDS = range(100)
TRIES = range(300)
TWIN = Path(__file__).resolve().parents[1] / "templates" / "assets" / "puzzle" / "puzzles.js"

# Node's CPU time includes its compiler's and collector's threads. The first board is cold.
TIME_TWIN = """
const [twin, series, groups] = JSON.parse(process.argv[1]);
const { daily, freePlay } = await import(twin);
const times = groups.map((samples) => {
  const start = process.cpuUsage();
  for (const [name, key] of samples) {
    if (typeof key === "number") freePlay(name, key);
    else daily(series, key);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / samples.length;
});
console.log(JSON.stringify(times));
"""


def main() -> None:
    show(["Boards", "Python, ms", "JavaScript, ms", "Tries that succeed"], costs())
    heading = ["Full", "In limits", "Longest", "Waves", "Queued", "Distant", "Reach"]
    for day in (0, 6):
        show([DAY_NAMES[day].title(), *heading], ablation(WEEKDAYS[day]))


def costs() -> Iterable[list[str]]:
    levels = dict(zip(DAY_NAMES, WEEKDAYS, strict=True)) | LEVELS
    year: list[Sample] = [(DAY_NAMES[day.weekday()], day) for day in DAYS]
    groups = {"first daily": year[:1], "rest of the year": year[1:]}
    groups |= {name: [sample for sample in year if sample[0] == name] for name in DAY_NAMES}
    groups |= {name: [(name, seed) for seed in SEEDS] for name in LEVELS}
    twin_times = javascript_ms(list(groups.values()))
    for (name, samples), twin_ms in zip(groups.items(), twin_times, strict=True):
        success = f"{success_rate(levels[name]):.0%}" if name in levels else ""
        yield [name, f"{python_ms(samples):.1f}", f"{twin_ms:.1f}", success]


def success_rate(level: Level) -> float:
    return fmean(within_limits(one_try(level, seed)) for seed in TRIES)


def python_ms(samples: Sequence[Sample]) -> float:
    start = time.process_time()
    for sample in samples:
        puzzle_for(sample)
    return 1000 * (time.process_time() - start) / len(samples)


def javascript_ms(groups: Sequence[Sequence[Sample]]) -> list[float]:
    argument = json.dumps([TWIN.as_uri(), SERIES, groups], default=str)
    command = ["node", "--input-type=module", "--eval", TIME_TWIN, argument]
    times: list[float] = json.loads(subprocess.check_output(command))
    return times


def ablation(level: Level) -> Iterable[list[str]]:
    yield ["everything", *outcome(level, PHASES)]
    for left_out in PHASES:
        phases = {name: phase for name, phase in PHASES.items() if name != left_out}
        yield [f"no {left_out}", *outcome(level, phases)]
    weights = {name: 0 for name in vars(merit) if name.isupper() and name != "EXIT"}
    with patch.dict(vars(merit), weights):
        yield ["no merit", *outcome(level, PHASES)]


def outcome(level: Level, phases: Mapping[str, Phase]) -> list[str]:
    """Single tries, none given up for being shallow. The medians are of those that fill."""
    drafts = [one_try(replace(level, waves=(0, 0)), seed, phases) for seed in TRIES]
    for draft in drafts:
        draft.level = level
    full = [measure(Board(level.size, level.size, d.arrows())) for d in drafts if not d.room]
    shares = [f"{len(full) / len(drafts):.0%}", f"{fmean(map(within_limits, drafts)):.0%}"]
    forms = {"longest": ".0f", "waves": ".0f", "queued": ".0%", "distant": ".0%", "reach": ".2f"}
    return shares + [
        format(median(getattr(board, name) for board in full), form) if full else ""
        for name, form in forms.items()
    ]


def one_try(level: Level, seed: int, phases: Mapping[str, Phase] = PHASES) -> Draft:
    draft = Draft(level)
    for _ in construct(draft, Chance(scramble(seed)), phases):
        pass
    return draft


def show(heading: list[str], rows: Iterable[list[str]]) -> None:
    for row in [heading, ["---"] * len(heading), *rows]:
        print(f"| {' | '.join(row)} |")
    print()


if __name__ == "__main__":
    main()
