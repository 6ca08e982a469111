import json
from dataclasses import replace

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
UNSOLVED = {name: BARE[name] for name in ("width", "height", "arrows")}


def test_a_board_comes_back_from_its_file():
    puzzle = free_play("easy", 1)
    assert load_board(dump_board(puzzle, level="easy")).board == puzzle.board


def test_colours_come_back_and_leave_the_fingerprint_alone():
    plain = free_play("easy", 1)
    colours = tuple(f"#0000{index:02x}" for index in range(len(plain.board.arrows)))
    coloured = replace(plain, board=replace(plain.board, colours=colours))
    assert load_board(dump_board(coloured)).board.colours == colours
    assert json.loads(dump_board(coloured)) == json.loads(dump_board(plain)) | {
        "colours": list(colours)
    }


def test_a_whole_number_may_have_a_decimal_point_and_the_reader_may_limit_the_sides():
    data = json.dumps(UNSOLVED | {"width": 3.0}).encode()
    assert repr(load_board(data).board.width) == "3"
    with pytest.raises(InvalidBoardError, match=r'"height" should be .* from 3 to 40'):
        load_board(data, range(3, 41))


def test_a_chosen_board_claims_no_generator_or_seed():
    chosen = replace(free_play("easy", 1), generator=None, seed=None)
    fields = json.loads(dump_board(chosen, title="Mine", note=None))
    assert fields.keys() & {"generator", "seed", "title", "note", "colours"} == {"title"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_size_and_arrows_are_enough_however_the_file_was_saved(encoding):
    text = json.dumps(UNSOLVED | {"colours": ["#F00", "#00FF7f"]}, indent=2).replace("\n", "\r\n")
    file = load_board(text.encode(encoding))
    assert file.board.arrows[0] == ((0, 0), (1, 0))
    assert (file.solution, file.board.colours) == ((1, 0), ("#ff0000", "#00ff7f"))


@pytest.mark.parametrize(
    ("arrows", "fault"),
    [
        ([[[0, 0], [1, 0]], [[0, 1]]], "arrow 1 is shorter than two squares"),
        ([[[0, 0], [1, 0]], [[0, 1], [1]]], "arrow 1 in .* should be a list of"),
        ([[[0, 0], [1, 0]], [[1, 1], [1, 0]]], r"arrow 1 uses \[1, 0\]"),
        (
            [[[0, 2], [0, 1]], [[0, 0], [1, 0]], [[3, 0], [2, 0]]],
            r"jams with 3 arrows left: arrow 1, with its head at \[1, 0\], waits for arrow 2",
        ),
    ],
)
def test_a_malformed_or_jammed_board_is_refused_by_arrow_and_reason(arrows, fault):
    with pytest.raises(InvalidBoardError, match=fault):
        load_board(json.dumps({"width": 4, "height": 3, "arrows": arrows}).encode())


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": 2}, "only board format 1"),
        ({"fingerprint": "0" * 16}, "fingerprint"),
        ({"width": 10**9}, "width"),
        ({"solution": [True, False]}, "solution"),
        ({"colours": ["#123456"]}, "a list of 2"),
        ({"colours": ["#123456", "red"]}, "colour of arrow 1"),
    ],
)
def test_a_wrong_field_is_named(change, fault):
    with pytest.raises(InvalidBoardError, match=fault):
        load_board(json.dumps(BARE | change).encode())


@settings(max_examples=400)
@given(damaged_json(BARE))
def test_a_damaged_file_is_refused_or_really_is_solved(fields):
    try:
        file = load_board(json.dumps(fields).encode())
    except InvalidBoardError:
        return
    position = Position(file.board)
    for arrow in file.solution:
        assert arrow in position.free()
        position.shoot(arrow)
    assert not position.remaining


@given(st.binary(max_size=40) | st.just(b"[" * 100_000))
def test_any_other_bytes_are_refused(data):
    with pytest.raises(InvalidBoardError):
        load_board(data)
