import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.puzzle.boardfile import dump_board, load_board
from generator.puzzle.puzzles import free_play
from generator.puzzle.rules import Position
from generator.puzzle.verifier import InvalidBoardError
from tests.support.values import damaged_json

BARE = {
    "width": 3,
    "height": 2,
    "arrows": [[[0, 0], [1, 0]], [[0, 1], [1, 1], [2, 1], [2, 0]]],
    "solution": [1, 0],
}


def test_a_board_comes_back_from_its_file():
    puzzle = free_play("easy", 1)
    assert load_board(dump_board(puzzle, level="easy")).board == puzzle.board


def test_size_arrows_and_solution_are_enough_however_the_file_was_saved():
    text = json.dumps(BARE, indent=2).replace("\n", "\r\n")
    assert load_board(text.encode("utf-8-sig")).board.arrows[0] == ((0, 0), (1, 0))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": 2}, "only board format 1"),
        ({"fingerprint": "0" * 16}, "fingerprint"),
        ({"width": 10**9}, "width"),
        ({"solution": [True, False]}, "solution"),
    ],
)
def test_a_wrong_field_is_named(change, fault):
    with pytest.raises(InvalidBoardError, match=fault):
        load_board(json.dumps(BARE | change).encode())


@settings(max_examples=400)
@given(damaged_json(BARE))
def test_a_damaged_file_is_refused_or_really_is_solved(fields):
    try:
        board = load_board(json.dumps(fields).encode()).board
    except InvalidBoardError:
        return
    position = Position(board)
    for arrow in fields["solution"]:
        assert arrow in position.free()
        position.shoot(arrow)
    assert not position.remaining


@given(st.binary(max_size=40) | st.just(b"[" * 100_000))
def test_any_other_bytes_are_refused(data):
    with pytest.raises(InvalidBoardError):
        load_board(data)
