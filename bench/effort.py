"""Both generators' dailies, judged by players that measure distance in other ways.

Tempering climbs one model, so this asks whether the week still rises for its cousins.
Run `python -m bench.effort`. It takes about three minutes on one core.
"""

from functools import cached_property
from math import dist
from statistics import median

from bench.boards import show
from generator.puzzle.players import Sight, looks, nearby
from generator.puzzle.puzzles import GENERATORS, daily
from generator.puzzle.survey import DAY_NAMES, DAYS, SERIES, spread


class FromTheHead(Sight):
    """As the crow flies, from the head of the arrow just shot."""

    place = -1

    @cached_property
    def around(self) -> list[list[tuple[float, int]]]:
        arrows = self.board.arrows
        return [
            sorted((dist(arrow[self.place], other[-1]), i) for i, other in enumerate(arrows))
            for arrow in arrows
        ]


class FromTheTail(FromTheHead):
    place = 0


SIGHTS = {"whole arrow": Sight, "head": FromTheHead, "tail": FromTheTail}


def main() -> None:
    rows = []
    for generator in GENERATORS:
        year = {day: daily(SERIES, day, generator=generator).board for day in DAYS}
        for name, sight in SIGHTS.items():
            week: list[list[float]] = [[] for _ in DAY_NAMES]
            for day, board in year.items():
                week[day.weekday()].append(looks(sight(board), nearby))
            medians = [median(boards) for boards in week]
            summary = [f"{medians[-1] / medians[0]:.2f}", f"{max(map(spread, week)):.0%}"]
            rows.append([str(generator), name, *(f"{each:.0f}" for each in medians), *summary])
    days = [name[:3].title() for name in DAY_NAMES]
    show(["Generator", "From", *days, "Sun ÷ Mon", "Widest spread"], rows)


if __name__ == "__main__":
    main()
