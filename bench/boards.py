"""What a board costs in Python and JavaScript, and what each phase adds to it.

Run `python -m bench.boards`. It takes about five minutes on one core, and needs node.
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
from generator.puzzle.levels import LEVELS, TARGETS, WEEKDAYS, Level, Target
from generator.puzzle.measures import measure
from generator.puzzle.phases import PHASES, Phase, construct
from generator.puzzle.puzzles import GENERATORS, within_limits
from generator.puzzle.survey import DAY_NAMES, DAYS, SERIES, Sample, puzzle_for
from generator.puzzle.tempering import temper

SEEDS = range(100)
TRIES = range(300)
TWIN = Path(__file__).resolve().parents[1] / "templates" / "assets" / "puzzle" / "puzzles.js"

# Node's CPU time includes its compiler's and collector's threads. The first board is cold.
TIME_TWIN = """
const [twin, series, generator, groups] = JSON.parse(process.argv[1]);
const { daily, freePlay } = await import(twin);
const times = groups.map((samples) => {
  const start = process.cpuUsage();
  for (const [name, key] of samples) {
    if (typeof key === "number") freePlay(name, key);
    else daily(series, key, { generator });
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / samples.length;
});
console.log(JSON.stringify(times));
"""


def main() -> None:
    for generator in GENERATORS:
        heading = [f"Generator {generator}", "Python, ms", "JavaScript, ms", "Tries that succeed"]
        show(heading, costs(generator))
    heading = ["Full", "In limits", "Longest", "Waves", "Queued", "Distant", "Reach"]
    for day in (0, 6):
        show([DAY_NAMES[day].title(), *heading], ablation(WEEKDAYS[day]))


def costs(generator: int) -> Iterable[list[str]]:
    levels = dict(zip(DAY_NAMES, WEEKDAYS, strict=True)) | LEVELS
    targets = dict(zip(DAY_NAMES, TARGETS, strict=True)) if generator == 2 else {}
    year: list[Sample] = [(DAY_NAMES[day.weekday()], day) for day in DAYS]
    groups = {"first daily": year[:1]}
    groups |= {name: [sample for sample in year if sample[0] == name] for name in DAY_NAMES}
    if generator == 1:
        groups |= {name: [(name, seed) for seed in SEEDS] for name in LEVELS}
    twin_times = javascript_ms(list(groups.values()), generator)
    for (name, samples), twin_ms in zip(groups.items(), twin_times, strict=True):
        success = f"{success_rate(levels[name], targets.get(name)):.0%}" if name in levels else ""
        yield [name, f"{python_ms(samples, generator):.1f}", f"{twin_ms:.1f}", success]


def success_rate(level: Level, target: Target | None) -> float:
    def succeeds(seed: int) -> bool:
        draft = one_try(level, seed)
        if not within_limits(draft):
            return False
        return not target or bool(temper(draft.arrows(), level, target, Chance(seed)))

    return fmean(map(succeeds, SEEDS if target else TRIES))


def python_ms(samples: Sequence[Sample], generator: int) -> float:
    start = time.process_time()
    for sample in samples:
        puzzle_for(sample, generator)
    return 1000 * (time.process_time() - start) / len(samples)


def javascript_ms(groups: Sequence[Sequence[Sample]], generator: int) -> list[float]:
    argument = json.dumps([TWIN.as_uri(), SERIES, generator, groups], default=str)
    command = ["node", "--input-type=module", "--eval", TIME_TWIN, argument]
    times: list[float] = json.loads(subprocess.check_output(command))
    return times


def ablation(level: Level) -> Iterable[list[str]]:
    yield ["everything", *outcome(level, PHASES)]
    for left_out in PHASES:
        phases = {name: phase for name, phase in PHASES.items() if name != left_out}
        yield [f"no {left_out}", *outcome(level, phases)]
    weights = {name: 0 for name in vars(merit) if name.isupper() and name != "EXIT"}
    uncached = {"_lane_merit": merit._lane_merit.__wrapped__}  # its cache has the real weights
    with patch.dict(vars(merit), weights | uncached):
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
