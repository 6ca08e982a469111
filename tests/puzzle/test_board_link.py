"""The link that holds a board, in both languages."""

import json
from contextlib import suppress
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.puzzle.board import Board
from generator.puzzle.board_link import LETTERS, read_board_link, write_board_link
from generator.puzzle.boardfile import load_board
from generator.puzzle.chance import hash_text
from generator.puzzle.puzzles import free_play
from generator.puzzle.verifier import InvalidBoardError
from tests.support.hosting import ROOT
from tests.support.values import damaged_text

SMALL = Board(3, 3, (((0, 0), (1, 0)), ((0, 1), (1, 1), (2, 1), (2, 0))), ("#d9480f", "#1c7ed6"))
SMALL_LINK = write_board_link(SMALL, "Hi")
REASONS = {
    "cut": "cut short",
    "altered": "altered",
    "oversized": "characters long|squares a side",
    "newer": "only link format 1",
    "unsolvable": "arrow",
}


@pytest.fixture
def read_in_browser(run_js):
    return lambda link: run_js("puzzle/board-link.js", "(m, link) => m.readBoardLink(link)", link)


def as_json(board):
    return json.loads(json.dumps({name: value for name, value in asdict(board).items() if value}))


def checked(text):
    return f"#board={text}.{hash_text(text):08x}"


def painted(board, colours):
    return replace(board, colours=tuple(f"#00{i % colours:04x}" for i in range(len(board.arrows))))


def test_the_documented_link_opens_for_good(read_in_browser):
    link = "#board=1.DDAIC2UgPHH7WAk2QCSGk.7d15f954"
    assert (read_board_link(link).board, read_board_link(link).title) == (SMALL, "Hi")
    assert read_in_browser(link) == {"board": as_json(SMALL), "title": "Hi"}


def test_a_link_and_a_file_from_release_1_1_open_as_the_same_board(read_in_browser):
    kept = ROOT / "tests/fixtures/release-1.1"
    link = (kept / "board-link.txt").read_text(encoding="utf-8")
    board = load_board((kept / "picture-board.json").read_bytes()).board
    assert read_board_link(link).board == board
    assert read_in_browser(link[link.index("#") :]) == {
        "board": as_json(board),
        "title": "Bull’s eye 🎯",
    }


@pytest.mark.parametrize("colours", [0, 1, 2, 5, 9])
def test_both_languages_write_one_link_and_read_it_back(run_js, read_in_browser, colours):
    board = free_play("medium", colours).board
    board = replace(painted(board, colours) if colours else board, width=15)
    made = {"board": as_json(board), "title": "<b>Zoë’s 🚀 & 100%</b>"}
    link = write_board_link(board, made["title"])
    assert run_js("puzzle/board-link.js", "(m, made) => m.writeBoardLink(made)", made) == link
    assert read_in_browser(link) == made
    assert (read_board_link(link).board, read_board_link(link).title) == (board, made["title"])


def test_a_board_over_24_squares_with_the_longest_title_is_under_1000_characters():
    assert len(write_board_link(painted(free_play("expert", 1).board, 8), "🚀" * 99)) < 1000


@pytest.mark.parametrize("passed_on", ["{}&race=1.AB", "{}).", "{}%20", "#race=1.AB&{1}"])
def test_what_follows_a_link_is_ignored(read_in_browser, passed_on):
    link = passed_on.replace("{}", SMALL_LINK).replace("{1}", SMALL_LINK[1:])
    assert read_in_browser(link)["board"] == as_json(SMALL)
    assert read_board_link(f" https://example.org/play/{link}\n").board == SMALL


def test_a_title_cannot_hold_controls():
    assert read_board_link(write_board_link(SMALL, " a\nb\u202ec ")).title == "a b c"


def test_a_link_cut_anywhere_says_so(read_in_browser):
    for length in range(len("#board="), len(SMALL_LINK)):
        assert read_in_browser(SMALL_LINK[:length]) == {"fault": "cut"}
        with pytest.raises(InvalidBoardError, match="cut short"):
            read_board_link(SMALL_LINK[:length])


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        (SMALL_LINK.lower(), "altered"),
        (SMALL_LINK.replace("1.", "1.<"), "altered"),
        (checked("1.DDAg"), "altered"),
        (checked("2.AAAA"), "newer"),
        (checked("1." + "A" * 6000), "oversized"),
        (write_board_link(replace(SMALL, width=41)), "oversized"),
        (write_board_link(Board(4, 3, (((0, 0), (1, 0)), ((3, 0), (2, 0))))), "unsolvable"),
        (write_board_link(Board(3, 3, (((0, 0), (1, 0)), ((1, 1), (1, 0))))), "unsolvable"),
        (write_board_link(Board(3, 3, (((2, 0), (3, 0)),))), "unsolvable"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_explained(read_in_browser, link, fault):
    assert read_in_browser(link) == {"fault": fault}
    with pytest.raises(InvalidBoardError, match=REASONS[fault]):
        read_board_link(link)


@settings(max_examples=150)
@given(damaged_text(SMALL_LINK, "1.aZ_-%&#= é"))
def test_a_damaged_link_never_opens_as_another_board(run_js, link):
    with suppress(InvalidBoardError):
        assert read_board_link(link).board == SMALL
    found = run_js("puzzle/board-link.js", "(m, link) => m.readBoardLink(link)", link)
    assert "fault" in found or found["board"] == as_json(SMALL)


@settings(max_examples=150)
@given(st.integers(0, 99), st.sampled_from(LETTERS))
def test_the_languages_agree_on_a_changed_link_whose_check_is_right(run_js, place, letter):
    letters = list(SMALL_LINK.split(".")[1])
    letters[place % len(letters)] = letter
    link = checked("1." + "".join(letters))
    try:
        expected = as_json(read_board_link(link).board)
    except InvalidBoardError:
        expected = None
    assert run_js("puzzle/board-link.js", "(m, l) => m.readBoardLink(l).board", link) == expected
