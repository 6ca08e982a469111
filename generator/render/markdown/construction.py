"""The generator's work on one board, as pictures that each pick out the arrow that changed."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.puzzle.board import Arrow, Board
from generator.puzzle.puzzles import Step
from generator.puzzle.rules import Position
from generator.render.drawing.svg import figure_svg
from generator.render.markdown.notation import Claim, Figure, parse_figure

# Two arrows on a 3 by 3 board, row by row, and what each kind of tempering edit makes of them.
EDITS = {
    "before": ">>v B<v >^A",
    "turn": "A<< B<^ >^^",
    "cut": ">Cv B<v >^A",
    "graft": ">>v B<v A<<",
}


@dataclass(frozen=True)
class Frame:
    phase: str
    arrows: tuple[Arrow, ...]  # in removal order
    subject: int


def frames(steps: list[Step]) -> list[Frame]:
    """A placed arrow is shown once it is there, and a lifted one just before it goes."""
    shown = []
    before: tuple[Arrow, ...] = ()
    for step in steps:
        [changed] = set(step.arrows) ^ set(before)
        arrows = max(step.arrows, before, key=len)
        shown.append(Frame(step.phase, arrows, arrows.index(changed)))
        before = step.arrows
    return shown


def stills(size: int, shown: list[Frame]) -> dict[str, Markup]:
    """The first change that each phase makes, with the lane that it is about."""
    pictures: dict[str, Markup] = {}
    for frame in shown:
        if frame.phase not in pictures:
            board = Board(size, size, frame.arrows)
            pictures[frame.phase] = figure_svg(Figure(board, claims=[_claim(board, frame)]))
    return pictures


def edit_stills() -> dict[str, Markup]:
    return {name: figure_svg(parse_figure(rows.replace(" ", "\n"))) for name, rows in EDITS.items()}


def _claim(board: Board, frame: Frame) -> Claim:
    """A blocker is about the lane that it crosses; any other arrow, about its own."""
    position = Position(board)
    crossed = [i for i in sorted(position.remaining) if position.blocker(i) == frame.subject]
    arrow = crossed[0] if frame.phase == "blockers" and crossed else frame.subject
    blocker = position.blocker(arrow)
    return Claim("free" if blocker is None else "blocked", arrow, blocker)
