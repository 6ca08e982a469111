"""The fenced blocks that Markdown pages may use beyond plain Markdown."""

import re
from collections.abc import Callable
from dataclasses import astuple, dataclass
from typing import Any

from generator.errors import ClearShotError, suggestion
from generator.puzzle.levels import LEVELS
from generator.puzzle.puzzles import construction
from generator.render.construction import frames, stills
from generator.render.notation import parse_figure
from generator.render.svg import figure_svg
from generator.render.templates import Templates
from generator.settings import Settings

GROUPS = ("levels", "weekdays")
COUNTS = ("arrows", "opening", "waves", "longest")
SHARES = ("coverage", "full", "stubs", "bent")


@dataclass(frozen=True)
class Blocks:
    templates: Templates
    measures: dict[str, Any]
    settings: Settings

    def by_name(self) -> dict[str, Callable[[str], str]]:
        return {
            "figure": self.figure,
            "chart": self.chart,
            "measures": self.table,
            "construction": self.construction,
            "feedback": self.feedback,
        }

    def figure(self, text: str) -> str:
        """Panels that stand side by side are separated by a line of dashes."""
        panels = map(parse_figure, re.split(r"(?m)^\s*-{3,}\s*$", text))
        drawn = [(figure, figure_svg(figure)) for figure in panels]
        return self.templates.render("blocks/figure.html", panels=drawn)

    def chart(self, text: str) -> str:
        group, *names = _choices(text, "weekdays waves", GROUPS, COUNTS + SHARES)
        return self.templates.render(
            "blocks/chart.html", group=group, rows=self.measures[group], names=names, shares=SHARES
        )

    def table(self, text: str) -> str:
        group, *names = _choices(text, "levels arrows waves", GROUPS, ("boards", *COUNTS, *SHARES))
        return self.templates.render(
            "blocks/table.html", group=group, rows=self.measures[group], names=names, shares=SHARES
        )

    def construction(self, text: str) -> str:
        match text.lower().split():
            case [level, seed] if level in LEVELS and re.fullmatch(r"[0-9]{1,9}", seed):
                shown, size = frames(construction(level, int(seed))), LEVELS[level].size
            case _:
                raise ClearShotError('write a level and a seed of up to nine digits, like "easy 7"')
        return self.templates.render(
            "blocks/construction.html",
            size=size,
            steps=list(map(astuple, shown)),
            stills=stills(size, shown),
        )

    def feedback(self, _: str) -> str:
        return self.templates.render("blocks/feedback.html")


def _choices(text: str, example: str, first: tuple[str, ...], rest: tuple[str, ...]) -> list[str]:
    words = text.lower().split()
    if len(words) < 2:
        raise ClearShotError(f'name a group and its measures, like "{example}"')
    for place, word in enumerate(words):
        if word not in (known := rest if place else first):
            raise ClearShotError(f'"{word}" is not measured. {suggestion(word, known)}')
    return words
