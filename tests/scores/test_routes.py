from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest

from generator.scores.headers import origin_of
from generator.scores.server import serving_in_background
from tests.scores.players import (
    DAY,
    LIST,
    ME,
    ORIGIN,
    SERIES,
    bearer,
    blocked_arrow,
    puzzle,
    refusal,
    run_of,
    secret,
    submit,
)

YESTERDAY = DAY - timedelta(days=1)


def test_a_finish_is_worked_out_and_set_beside_the_others(client):
    bump, hint = [0, "bump", blocked_arrow()], [0, "hint", puzzle().solution[0]]
    submit(client, 1, run_of(65_000), name="Quick")
    submit(client, 2, run_of(90_000), name="Slow")
    submit(client, 3, run_of(30_000, first=[bump, hint, [9000, "reset", 0]]), name="Again")
    answer = submit(client, 4, run_of(60_000, first=[bump, bump, hint]), name="Ада")

    mine = {"id": answer.json()["id"], "name": "Ада", "time": 70_000, "bumps": 2, "hints": 1}
    assert answer.json() == mine | {"rank": 2, "ranked": 3, "percentile": 50} | {
        "unaided": {"rank": None, "ranked": 2, "percentile": None}
    }
    again = client.get(ME, headers=bearer(4))
    assert again.json() == answer.json()
    assert again.headers["cache-control"] == answer.headers["cache-control"] == "no-store"

    day = client.get(LIST).json()
    assert (day["date"], day["players"], day["ranked"]) == (str(DAY), 4, 3)
    assert [(row["name"], row["rank"], row["bumps"], row["hints"]) for row in day["top"]] == [
        ("Again", None, 0, 1),
        ("Quick", 1, 0, 0),
        ("Ада", 2, 2, 1),
        ("Slow", 3, 0, 0),
    ]
    assert day["top"][2] == mine | {"rank": 2}
    counts = [1, 0, 0, 1] + [0] * 9 + [1] + [0] * 6
    assert day["spread"] == {"start": 64_000, "step": 2000, "counts": counts}

    unaided = day["unaided"]
    assert [(row["name"], row["rank"]) for row in unaided["top"]] == [("Quick", 1), ("Slow", 2)]
    assert unaided["ranked"] == sum(unaided["spread"]["counts"]) == 2
    slow = client.get(ME, headers=bearer(2)).json()
    assert (slow["rank"], slow["unaided"]) == (3, {"rank": 2, "ranked": 2, "percentile": 0})


def test_a_players_name_is_that_of_their_latest_day(client):
    assert refusal(client.get("v1/me", headers=bearer(1))) == (404, "no_entry")
    submit(client, 1, name="Today")
    submit(client, 1, name="Yesterday", day=YESTERDAY)
    submit(client, 2, name="Another")
    answer = client.get("v1/me", headers=bearer(1))
    assert (answer.json(), answer.headers["cache-control"]) == ({"name": "Today"}, "no-store")


def test_reads_go_on_while_a_crowd_of_writes_waits(client, store):
    submit(client, 0)
    crowd = range(1, 51)  # more than there are connections, or worker threads
    with ThreadPoolExecutor(len(crowd)) as pool:
        with store.database.writing() as connection:
            connection.exec_driver_sql("UPDATE tallies SET players = players")
            waiting = [pool.submit(submit, client, player) for player in crowd]
            for _ in range(40):
                assert client.get(LIST).json()["players"] == 1
            assert not any(write.done() for write in waiting)
        assert {write.result().status_code for write in waiting} == {200}
    assert client.get(LIST).json()["players"] == 1 + len(crowd)


def test_only_the_first_finish_counts(client):
    first = submit(client, 1, run_of(80_000)).json()
    assert (first["rank"], first["percentile"]) == (1, None)
    assert submit(client, 1, run_of(20_000), name="Other").json() == first
    assert client.get(LIST).json()["players"] == 1


def test_racing_copies_of_a_finish_make_one_entry(client):
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda n: submit(client, 1, run_of(60_000 + n)), range(24)))
    assert {answer.status_code for answer in answers} == {200}
    assert len({answer.text for answer in answers}) == 1
    assert client.get(LIST).json()["players"] == 1


def test_renaming_and_deleting_reach_all_of_one_players_entries(client):
    def names():
        days = [client.get(f"v1/days/{day}").json() for day in (YESTERDAY, DAY)]
        assert all(day["players"] == day["ranked"] == len(day["top"]) for day in days)
        return [sorted(row["name"] for row in day["top"]) for day in days]

    submit(client, 1, day=YESTERDAY)
    submit(client, 1)
    submit(client, 2, name="Bo")
    for player in (1, 3):  # the third has no entries
        renamed = client.put("v1/me", json={"name": " <b>小明 "}, headers=bearer(player))
        assert renamed.status_code == 204
    assert names() == [["<b>小明"], ["<b>小明", "Bo"]]

    for player in (1, 3):
        assert client.delete("v1/me", headers=bearer(player)).status_code == 204
    assert names() == [[], ["Bo"]]
    assert refusal(client.get(ME, headers=bearer(1))) == (404, "no_entry")


def test_the_files_hold_no_secret_no_address_and_nothing_deleted(tmp_path):
    with (
        serving_in_background(
            series=SERIES, origins=[ORIGIN], database=str(tmp_path / "s.db")
        ) as url,
        httpx.Client(base_url=url) as client,
    ):
        submit(client, 2**127 + 1234567, name="Staying")
        submit(client, 2, name="Leaving")
        client.delete("v1/me", headers=bearer(2))
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Staying" in kept
    hidden = secret(2**127 + 1234567)
    for private in (hidden.encode(), bytes.fromhex(hidden), b"127.0.0.1", b"Leaving"):
        assert private not in kept


def test_the_service_rides_out_a_crash_of_postgresql(cluster):
    with (
        serving_in_background(
            series=SERIES, origins=[ORIGIN], database=cluster.new_database()
        ) as url,
        httpx.Client(base_url=url, timeout=30) as client,
    ):
        standing = submit(client, 1).json()
        cluster.stop()
        try:
            for answer in (client.get("health"), client.get(LIST), submit(client, 2)):
                assert refusal(answer) == (503, "unavailable")
        finally:
            cluster.start()
        assert client.get("health").json() == {"status": "ok"}
        assert client.get(ME, headers=bearer(1)).json() == standing


def test_an_empty_day_is_a_list_that_a_cdn_may_keep(shared_client):
    answer = shared_client.get("v1/days/2020-01-01?fresh=1")
    assert answer.headers["cache-control"] == "public, max-age=0, s-maxage=10"
    assert answer.headers["vary"] == "Origin"
    day = answer.json()
    assert (day["players"], day["ranked"], day["top"]) == (0, 0, [])
    assert day["spread"]["counts"] == [0] * 20


@pytest.mark.parametrize(
    ("asker", "allowed"),
    [
        ({"Origin": ORIGIN}, ORIGIN),
        ({"Origin": "http://localhost:8000"}, "http://localhost:8000"),
        ({"Origin": "https://stranger.example"}, ORIGIN),
        ({}, ORIGIN),
    ],
)
def test_only_the_site_is_ever_named_as_allowed(shared_client, asker, allowed):
    for method in ("GET", "OPTIONS"):
        answer = shared_client.request(method, LIST, headers=asker)
        assert answer.is_success
        assert answer.headers["access-control-allow-origin"] == allowed


def test_a_preflight_allows_what_the_page_sends(shared_client):
    headers = shared_client.options(ME, headers={"Origin": ORIGIN}).headers
    assert headers["access-control-allow-methods"] == "GET, PUT, DELETE"
    assert headers["access-control-allow-headers"] == "Authorization, Content-Type"


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Puzzles.Example:443/arrows/", "https://puzzles.example"),
        ("http://puzzles.example:443/", "http://puzzles.example:443"),
        ("https://pfeile.bücher.example/", "https://pfeile.xn--bcher-kva.example"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
    ],
)
def test_an_origin_is_spelt_as_a_browser_spells_it(url, origin):
    assert origin_of(url) == origin


@pytest.mark.parametrize(
    ("method", "path", "headers", "expected"),
    [
        ("GET", "v1/days/2025-02-30", {}, (400, "bad_date")),
        ("GET", "v1/days/20250304", {}, (400, "bad_date")),
        ("GET", ME, {}, (401, "bad_secret")),
        ("PUT", ME, {"Authorization": "Bearer " + "A" * 32}, (401, "bad_secret")),
        ("DELETE", "v1/me", {"Authorization": "Bearer " + "a" * 33}, (401, "bad_secret")),
        ("PUT", "v1/me", bearer(1), (400, "bad_request")),
        ("GET", "docs", {}, (404, "not_found")),
        ("POST", "v1/me", {}, (405, "method_not_allowed")),
    ],
)
def test_a_wrong_request_gets_the_usual_error(shared_client, method, path, headers, expected):
    assert refusal(shared_client.request(method, path, headers=headers)) == expected
