"""The figure notation, and the pictures of arrows."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import ClearShotError
from generator.puzzle.board import direction
from generator.puzzle.puzzles import free_play
from generator.puzzle.verifier import solve
from generator.render.drawing.outline import head_path, shaft_path
from generator.render.markdown.notation import STEPS, parse_figure
from tests.support.values import damaged_text

FIGURE = "> > A . B\n. . . . ^\nblocked: A by B\nfree: B\ncaption: Note: far away."


def test_a_figure_is_read_whatever_its_spacing_or_case():
    figure = parse_figure(FIGURE)
    assert figure.board.arrows == (((0, 0), (1, 0), (2, 0)), ((4, 1), (4, 0)))
    assert figure.caption == "Note: far away."
    assert (
        parse_figure("\n>>a.b\r\n\r\n ....^\nBlocked : a BY b\nFREE:b\nCaption:Note: far away.")
        == figure
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (FIGURE + "\nfree: A", "A is blocked by B"),
        (FIGURE + "\nbump: B", "B is free"),
        (FIGURE + "\ngone: A", "A is blocked by B"),
        (FIGURE + "\ngone: B", "A is free"),
        (FIGURE + "\nhint: Z", "no arrow Z"),
        (FIGURE + "\nbloked: A", 'Did you mean "blocked"'),
        (">A>B>C\nblocked: A by C", "blocked by B"),
        (">A\n.", "equal length"),
        (">A>A", "used twice"),
        ("A.", "no shaft"),
        (">A>.", "never reaches a head"),
        ("><\n>A", "never reaches a head"),
        (">A<", "two shafts"),
        (">AB<", "jams"),
        (">#", "row 1, column 2"),
        (">" * 30 + "A", "at most 30"),
    ],
)
def test_a_false_or_broken_figure_is_refused(text, fault):
    with pytest.raises(ClearShotError, match=fault):
        parse_figure(text)


@given(st.integers(0, 2**32 - 1))
def test_any_small_board_can_be_written_as_a_figure(seed):
    board = free_play("easy", seed).board
    marks = {step: mark for mark, step in STEPS.items()}
    grid = [["."] * board.width for _ in range(board.height)]
    for arrow, name in zip(board.arrows, "ABCDEFGHIJKLMNOPQRSTUWXYZ", strict=False):
        for (x, y), ahead in pairwise(arrow):
            grid[y][x] = marks[direction(((x, y), ahead))]
        grid[arrow[-1][1]][arrow[-1][0]] = name
    assert parse_figure("\n".join(map(" ".join, grid))).board == board


@settings(max_examples=400)
@given(damaged_text(FIGURE, "><^v.AB:\n ßé") | st.text("><^v.AB\n", max_size=30))
def test_any_text_is_refused_or_is_a_solvable_figure_with_true_claims(text):
    try:
        figure = parse_figure(text)
    except ClearShotError:
        return
    opening = solve(figure.board)[0]
    for claim in figure.claims:
        assert (claim.arrow in opening) == (claim.kind == "free")


def test_figures_and_real_boards_have_the_same_outlines(run_js):
    arrows = free_play("hard", 3).board.arrows
    draw = "(m, arrows) => arrows.map((arrow) => [m.shaftPath(arrow), m.headPath(arrow)])"
    assert run_js("board/outline.js", draw, arrows) == [
        [shaft_path(a), head_path(a)] for a in arrows
    ]
