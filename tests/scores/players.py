"""Players, and the runs that they send."""

from datetime import date
from functools import cache
from threading import Lock

from generator.puzzle.board import fingerprint
from generator.puzzle.puzzles import daily
from generator.puzzle.rules import Position
from generator.puzzle.run import Outcome

SERIES = "tests"
ORIGIN = "https://puzzles.example"
DAY = date(2025, 3, 4)
LIST = f"v1/days/{DAY}"
ME = f"{LIST}/me"

_daily = cache(daily)
_one_at_a_time = Lock()


def puzzle(day=DAY, series=SERIES):
    with _one_at_a_time:
        return _daily(series, day)


def secret(player):
    return f"{player:032x}"


def bearer(player):
    return {"Authorization": f"Bearer {secret(player)}"}


def blocked_arrow():
    position = Position(puzzle().board)
    return min(position.remaining - set(position.free()))


def run_of(played=60_000, *, first=(), day=DAY, series=SERIES):
    """The moves in `first`, then the whole solution at an even pace."""
    order = puzzle(day, series).solution
    shots = [[played * n // len(order), "shot", arrow] for n, arrow in enumerate(order, start=1)]
    board = puzzle(day, series).board
    return {"format": 1, "fingerprint": fingerprint(board), "moves": [*first, *shots]}


def submit(client, player, run=None, *, name="Ada", day=DAY):
    body = {"name": name, "run": run or run_of(day=day)}
    return client.put(f"v1/days/{day}/me", json=body, headers=bearer(player))


def finish(time, *, resets=0, hints=0):
    return Outcome(frozenset(), played_ms=time, bumps=0, hints=hints, resets=resets)


def refusal(response):
    """The status and code of an error, once it is seen to have the promised shape."""
    body = response.json()
    assert set(body) == {"error", "message"}
    assert body["message"].endswith(".")
    assert response.headers["access-control-allow-origin"] == ORIGIN
    assert response.headers["cache-control"] == "no-store"
    return response.status_code, body["error"]
