"""Measure the scores service on loopback, on both databases, with a crowded day.

python -m bench.scores

It starts its own service and its own PostgreSQL cluster, in temporary folders. Those follow
TMPDIR, which must be on a real disk if the submissions are to pay for being durable.
"""

import json
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import date
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from urllib.parse import urlsplit

from sqlalchemy import insert

from generator.puzzle.board import fingerprint
from generator.puzzle.puzzles import daily
from generator.puzzle.run import Outcome
from generator.scores.database import open_database
from generator.scores.store import Store
from generator.scores.tables import entries, tallies
from tests.scores.cluster import find_binaries, throwaway_cluster
from tests.scores.processes import announced_url, launched

SERIES = "bench"
DAY = date(2025, 3, 4)
CROWD = 100_000
READS = 500
SUBMISSIONS = 3000
WRITERS = 8
KILL_AFTER_SECONDS = 1
PUZZLE = daily(SERIES, DAY)
FINGERPRINT = fingerprint(PUZZLE.board)


def secret(player: int) -> str:
    return f"{player:032x}"


def played_ms(player: int) -> int:
    """Times gather round three minutes, with a long slow tail."""
    return 15_000 + round(165_000 * random.Random(player).lognormvariate(0, 0.6))


def fill(location: str) -> None:
    """Enter the crowd in one transaction, one in twenty after a reset, one in three with a hint."""
    finishes = [
        Outcome(frozenset(), played_ms(n), 0, int(n % 3 == 0), n % 20 == 0) for n in range(CROWD)
    ]
    players = Counter(finish.time_ms // 1000 for finish in finishes)
    ranked = Counter(finish.time_ms // 1000 for finish in finishes if not finish.resets)
    unaided = Counter(one.time_ms // 1000 for one in finishes if not one.resets and not one.hints)
    counts = [
        {"second": s, "players": players[s], "ranked": ranked[s], "unaided": unaided[s]}
        for s in players
    ]
    with open_database(location) as database, database.writing() as connection:
        store = Store(database, SERIES)
        rows = [store.row(secret(n), DAY, f"Player {n}", one) for n, one in enumerate(finishes)]
        connection.execute(insert(entries), rows)
        connection.execute(insert(tallies).values(series=SERIES, day=DAY), counts)


def submission(player: int) -> bytes:
    order, played = PUZZLE.solution, played_ms(player)
    moves = [[played * n // len(order), "shot", arrow] for n, arrow in enumerate(order, start=1)]
    run = {"format": 1, "fingerprint": FINGERPRINT, "moves": moves}
    return json.dumps({"name": f"Player {player}", "run": run}).encode()


class Client(HTTPConnection):
    """The standard library's, since it takes little of the processor from the service."""

    def call(self, method: str, path: str, player: int, body: bytes | None = None) -> int:
        headers = {"Authorization": f"Bearer {secret(player)}"}
        self.request(method, f"/v1/days/{DAY}{path}", body, headers)
        response = self.getresponse()
        response.read()
        return response.status


@contextmanager
def service(content: Path, location: str) -> Iterator[tuple[str, Callable[[], None]]]:
    """Its address, and a way to kill it. The limiter is at work, but out of reach."""
    with launched(content, location, "--rate-limit=1000000") as process:
        yield urlsplit(announced_url(process)).netloc, process.kill


def read(address: str, path: str) -> str:
    """The median and 95th percentile of one client's requests, each as a different player."""
    taken = []
    with closing(Client(address)) as client:
        for player in random.Random(1).sample(range(CROWD), READS):
            start = time.perf_counter()
            status = client.call("GET", path, player)
            taken.append(1000 * (time.perf_counter() - start))
            assert status == 200, status
    return f"{statistics.median(taken):.1f} / {statistics.quantiles(taken, n=20)[-1]:.1f}"


def submit(address: str, players: Iterable[int]) -> list[int]:
    """Submit from several clients until done or cut off. Returns who was acknowledged."""
    waiting, acknowledged = iter(players), []

    def write(_: int) -> None:
        with closing(Client(address)) as client, suppress(OSError, HTTPException):
            for player in waiting:
                status = client.call("PUT", "/me", player, submission(player))
                assert status == 200, status
                acknowledged.append(player)

    with ThreadPoolExecutor(WRITERS) as pool:
        list(pool.map(write, range(WRITERS)))
    return acknowledged


def measure(content: Path, location: str) -> dict[str, str]:
    fill(location)
    newcomers = range(CROWD, CROWD + SUBMISSIONS)
    with service(content, location) as (address, kill):
        figures = {
            "List, ms (median / p95)": read(address, ""),
            "Rank, ms (median / p95)": read(address, "/me"),
        }
        start = time.perf_counter()
        assert len(submit(address, newcomers)) == SUBMISSIONS
        figures["Submissions a second"] = f"{SUBMISSIONS / (time.perf_counter() - start):.0f}"

        Timer(KILL_AFTER_SECONDS, kill).start()
        acknowledged = submit(address, range(newcomers.stop, 2 * CROWD))

    with service(content, location) as (address, _), closing(Client(address)) as client:
        lost = sum(client.call("GET", "/me", player) != 200 for player in acknowledged)
    return figures | {"Lost to SIGKILL": f"{lost} of {len(acknowledged)}"}


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "site.toml").write_text(f'series = "{SERIES}"\n')
        results = {"SQLite": measure(folder, str(folder / "scores.db"))}
        if binaries := find_binaries():
            with throwaway_cluster(binaries) as cluster:
                results["PostgreSQL"] = measure(folder, cluster.new_database())
        else:
            print("PostgreSQL is not installed, so it is not measured.")

    print(f"| With {CROWD:,} entries on the day | {' | '.join(results)} |")
    print("| --- " * (1 + len(results)) + "|")
    for figure in results["SQLite"]:
        print(f"| {figure} | {' | '.join(column[figure] for column in results.values())} |")


if __name__ == "__main__":
    main()
