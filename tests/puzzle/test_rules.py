import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.puzzle.board import Board
from generator.puzzle.puzzles import free_play
from generator.puzzle.rules import Position
from generator.puzzle.run import IllegalRunError, Move, replay
from generator.puzzle.verifier import InvalidBoardError, solve, verify

# The first arrow points right, at the second, which points up and off the board.
PAIR = Board(5, 2, (((0, 0), (1, 0)), ((4, 1), (4, 0))))
CURLED = ((2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0))


def test_a_far_off_arrow_blocks_until_it_is_shot():
    position = Position(PAIR)
    assert (position.blocker(0), position.free()) == (1, [1])
    position.shoot(1)
    assert position.free() == [0]


def test_an_arrow_is_not_blocked_by_its_own_shaft():
    assert Position(Board(3, 2, (CURLED,))).free() == [0]


@pytest.mark.parametrize(
    ("arrows", "solution", "fault"),
    [
        (PAIR.arrows, [0, 1], "arrow 1 blocks it"),
        (PAIR.arrows, [1], "exactly once"),
        (PAIR.arrows, [1, 1], "exactly once"),
        (PAIR.arrows, [1, -2], "exactly once"),
        ((), [], "no arrows"),
        ((((0, 0),),), [0], "shorter than two"),
        ((((0, 0), (1, 1)),), [0], "not side by side"),
        ((((4, 0), (5, 0)),), [0], "leaves the board"),
        ((((0, 0), (-1, 0)),), [0], "leaves the board"),
        ((((0, 0), (1, 0)), ((1, 1), (1, 0))), [1, 0], "already taken"),
        ((CURLED,), [0], "its own shaft"),
    ],
)
def test_the_verifier_names_each_fault(arrows, solution, fault):
    with pytest.raises(InvalidBoardError, match=fault):
        verify(Board(5, 2, arrows), solution)


def test_the_solver_reports_a_jam():
    with pytest.raises(InvalidBoardError, match="jams with 2"):
        solve(Board(4, 1, (((0, 0), (1, 0)), ((3, 0), (2, 0)))))


@given(st.integers(0, 2**32 - 1), st.randoms())
def test_any_order_of_free_arrows_clears_a_board_and_satisfies_the_verifier(seed, random):
    board = free_play("easy", seed).board
    position, order = Position(board), []
    assert position.free() == solve(board)[0]
    while free := position.free():
        order.append(random.choice(free))
        position.shoot(order[-1])
    verify(board, order)


def test_a_reset_clears_time_and_bumps_but_not_hints():
    first = [(100, "bump", 0), (200, "hint", 1), (300, "shot", 1), (400, "reset", 0)]
    second = [(50, "bump", 0), (60, "shot", 1), (70, "shot", 0)]
    outcome = replay(PAIR, [Move(*move) for move in first + second])
    assert (outcome.time_ms, outcome.bumps, outcome.hints, outcome.resets) == (5070, 1, 1, 1)
    assert not outcome.remaining


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ([(1, "shot", 0)], "is blocked"),
        ([(1, "hint", 0)], "is blocked"),
        ([(1, "bump", 1)], "is free"),
        ([(1, "shot", 1), (2, "shot", 1)], "not on the board"),
        ([(2, "shot", 1), (1, "shot", 0)], "back in time"),
    ],
)
def test_an_impossible_move_is_refused(moves, fault):
    with pytest.raises(IllegalRunError, match=fault):
        replay(PAIR, [Move(*move) for move in moves])
