"""Whatever is in a save, a history file or a challenge link: a refusal or a right result."""

import json
from dataclasses import asdict
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.puzzle.board import fingerprint
from generator.puzzle.puzzles import free_play
from generator.puzzle.run import Move, replay
from tests.support.player import Player
from tests.support.values import damaged_json, damaged_text

PUZZLE = free_play("easy", 4)
BOARD = asdict(PUZZLE.board)
NAME = f"easy:4:{fingerprint(PUZZLE.board)}"
MOVES = [[700, "bump", PUZZLE.solution[-1]], [900, "hint", PUZZLE.solution[0]]]
MOVES += [[1000 + 1230 * turn, "shot", arrow] for turn, arrow in enumerate(PUZZLE.solution)]
LETTERS = "AZfgz09-_.#=% é"


@pytest.fixture(scope="module")
def site(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        player = Player(context.new_page(), site_url)
        player.page.goto(f"{site_url}stats/")
        yield player


@pytest.fixture(scope="module")
def save(site):
    moves = site.run("puzzle/run-text.js", "(m, moves) => m.writeMoves(moves)", MOVES[:8])
    finish = {"time": 9000, "bumps": 0, "hints": 0}
    fields = {"format": 1, "moves": moves, "played": 20_000, "starts": 1, "begun": "2026-12-25"}
    return fields | {"finishes": [finish], "onTime": False}


@given(st.lists(st.tuples(st.integers(0, 10**7), st.sampled_from(["shot", "bump", "hint"]))))
def test_moves_come_back_from_their_text(site, steps):
    times = accumulate(10 * ticks for ticks, _ in steps)
    attempt = [[at, kind, at % 700] for at, (_, kind) in zip(times, steps, strict=True)]
    moves = [*attempt, [attempt[-1][0] if attempt else 0, "reset", 0], *attempt]
    there_and_back = "(m, moves) => m.readMoves(m.writeMoves(moves))"
    assert site.run("puzzle/run-text.js", there_and_back, moves) == moves


@given(data=st.data())
def test_a_challenge_is_refused_or_is_the_run_that_was_sent(site, data):
    write = "(m, [board, moves]) => m.writeChallenge(board, moves)"
    whole = site.run("game/challenge.js", write, [BOARD, MOVES])
    link = data.draw(st.just(whole) | damaged_text(whole, LETTERS))
    read = site.run("game/challenge.js", "(m, args) => m.readChallenge(...args)", [BOARD, link])
    result = {"time": MOVES[-1][0] + 5000, "bumps": 1, "hints": 1}
    assert read == ({"moves": MOVES, "result": result} if link == whole else {"fault": "damaged"})


@pytest.mark.parametrize("moves", [MOVES[:-1], [[0, "shot", PUZZLE.solution[-1]], *MOVES[:-1]]])
def test_a_well_formed_challenge_must_still_replay(site, moves):
    both = "(m, [board, moves]) => m.readChallenge(board, m.writeChallenge(board, moves))"
    assert site.run("game/challenge.js", both, [BOARD, moves]) == {"fault": "damaged"}


@given(data=st.data())
def test_any_save_opens_as_a_game_that_python_agrees_with(site, save, data):
    garbled = damaged_text(save["moves"], LETTERS).map(lambda moves: save | {"moves": moves})
    site.store(
        {f"clearshot:clearshot:board:{NAME}": json.dumps(data.draw(damaged_json(save) | garbled))}
    )
    open_and_play = """(m, board) => {
      const session = new m.Session("easy:4", board);
      session.act(["ready", "paused"], (game) => game.start());
      session.choose(session.position.free()[0]);
      const { game } = new m.Session("easy:4", board);
      return [game.moves, [...game.position.remaining], game.result.bumps];
    }"""
    moves, remaining, bumps = site.run("game/session.js", open_and_play, BOARD)
    outcome = replay(PUZZLE.board, [Move(*move) for move in moves])
    assert (set(remaining), bumps) == (outcome.remaining, outcome.bumps)
    assert len(remaining) < len(PUZZLE.solution)


@given(data=st.data())
def test_an_import_changes_nothing_or_stores_what_exports_again(site, save, data):
    whole = {"kind": "clearshot-history", "format": 1, "series": "clearshot", "saves": {NAME: save}}
    file = data.draw(
        damaged_json(whole | {"player": {"format": 1, "secret": "a" * 32, "name": "A"}})
    )
    take = """async (m, text) => {
      localStorage.clear();
      const outcome = await m.importHistory(new Blob([text]));
      return [outcome, localStorage.length, await m.importHistory(new Blob([m.exportHistory()]))];
    }"""
    outcome, stored, again = site.run("game/transfer.js", take, json.dumps(file))
    assert again == {"changed": 0}
    assert stored == 0 if "fault" in outcome else outcome["changed"] == len(file["saves"])
