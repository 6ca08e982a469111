import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import event, insert, text

from generator.errors import ClearShotError
from generator.scores import queries
from generator.scores.database import PostgreSQL, open_database
from generator.scores.location import locate
from generator.scores.store import Store
from generator.scores.tables import entries, metadata
from tests.scores.players import DAY, finish, secret
from tests.support.hosting import ROOT


def test_standings_agree_with_counting_every_player(store):
    chance = random.Random(1)
    times = {}
    for player in range(150):
        # Few enough values to tie, on both sides of each second's edge.
        time = 1000 * chance.randrange(60, 70) + chance.choice([0, 1, 500, 999])
        times[player] = (time, chance.random() < 0.8)
        store.add(secret(player), DAY, "Ada", finish(time, resets=0 if times[player][1] else 1))
    for player in chance.sample(sorted(times), 30):
        store.forget(secret(player))
        del times[player]

    ranked = sorted(time for time, is_ranked in times.values() if is_ranked)
    listed = {entry.id: entry.rank for entry in store.all_entries(DAY)}
    for player, (time, is_ranked) in times.items():
        standing = store.standing(secret(player), DAY)
        slower = sum(other > time for other in ranked)
        expected = (ranked.index(time) + 1, 100 * slower // (len(ranked) - 1)) if is_ranked else ()
        assert (standing.rank, standing.percentile) == (expected or (None, None))
        assert (standing.ranked, standing.rank) == (len(ranked), listed[standing.id])

    day = store.day_list(DAY)
    assert (day.players, day.ranked, sum(day.spread.counts)) == (120, len(ranked), len(ranked))
    assert [(entry.time, entry.rank) for entry in day.top if entry.rank] == [
        (time, ranked.index(time) + 1) for time in ranked[:10]
    ]


def test_the_unaided_ranking_is_the_ranking_there_would_be_without_the_others(store):
    alone, chance = Store(store.database, "only the unaided"), random.Random(2)
    unaided = set()
    for player in range(90):
        time = 1000 * chance.randrange(60, 66) + chance.choice([0, 1, 500, 999])
        result = finish(time, hints=chance.choice([0, 0, 3]), resets=chance.choice([0, 0, 0, 1]))
        store.add(secret(player), DAY, "Ada", result)
        if not result.hints and not result.resets:
            alone.add(secret(player), DAY, "Ada", result)
            unaided.add(player)
    for player in range(20):
        store.forget(secret(player))
        alone.forget(secret(player))

    for player in range(20, 90):
        place = store.standing(secret(player), DAY).unaided
        expected = alone.standing(secret(player), DAY)
        assert (place.rank, place.percentile) == (
            (expected.rank, expected.percentile) if player in unaided else (None, None)
        )
        assert place.ranked == len(unaided - set(range(20)))
    ours, theirs = store.day_list(DAY).unaided, alone.day_list(DAY)
    assert (ours.ranked, ours.spread) == (theirs.ranked, theirs.spread)
    assert [(e.time, e.rank) for e in ours.top] == [(e.time, e.rank) for e in theirs.top]


def test_unranked_entries_join_the_top_without_crowding_it(store):
    def top():
        return [(entry.time // 1000, entry.rank) for entry in store.day_list(DAY).top]

    store.add(secret(99), DAY, "Late", finish(99_000, resets=1))
    assert top() == [(99, None)]
    for seconds in range(61, 73):
        store.add(secret(seconds), DAY, "Ada", finish(1000 * seconds))
    best = [(60 + rank, rank) for rank in range(1, 11)]
    assert top() == best
    for seconds in range(20, 40):
        store.add(secret(seconds), DAY, "Again", finish(1000 * seconds, resets=1))
    assert top() == [(seconds, None) for seconds in range(20, 25)] + best


def test_tallies_stay_true_while_players_come_and_go_at_once(store):
    days = [DAY + timedelta(days=n) for n in range(3)]

    def play(player):
        for day in random.Random(player).sample(days, 3):
            store.add(secret(player), day, "Ada", finish(60_000))
        if player % 3:
            store.forget(secret(player))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(play, range(48)))
    for day in days:
        assert store.day_list(day).players == len(store.all_entries(day)) == 16


def test_series_that_share_a_database_never_meet(store):
    other = Store(store.database, "other")
    mine = store.add(secret(1), DAY, "Ada", finish(60_000))
    theirs = other.add(secret(1), DAY, "Ada", finish(30_000))
    assert (theirs.time, theirs.ranked, other.day_list(DAY).players) == (30_000, 1, 1)
    other.rename(secret(1), "Bo")
    other.forget(secret(1))
    assert not other.remove(mine.id)
    assert store.standing(secret(1), DAY) == mine


def test_on_a_day_that_postgresql_has_no_statistics_for_a_rank_reads_few_pages(cluster):
    with open_database(cluster.new_database()) as database, database.writing() as connection:
        row = Store(database, "busy").row
        crowd = [row(secret(n), DAY, "Ada", finish(60_000 + 50 * n)) for n in range(10_000)]
        connection.execute(insert(entries), crowd)
        for query in (queries.RANKED_FASTER_SLOWER, queries.UNAIDED_FASTER_SLOWER):
            asked = query.params(series="busy", day=DAY, second=300, time=300_500)
            sql = asked.compile(connection, compile_kwargs={"literal_binds": True})
            [plan] = connection.scalar(text(f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {sql}"))
            assert plan["Plan"]["Shared Hit Blocks"] < 30


def test_the_migrations_make_the_tables_that_the_code_expects(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_later_release_is_refused(store, database):
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(ClearShotError, match="newer Clear Shot"), open_database(database):
        pass


def test_no_statement_needs_the_returning_of_sqlite_3_35(store):
    statements = []
    event.listen(store.database.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    store.remove(store.add(secret(1), DAY, "Ada", finish(60_000)).id)
    assert statements
    assert not [statement for statement in statements if "RETURNING" in statement]


def test_a_sqlite_that_is_too_old_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 29, 0))
    with pytest.raises(ClearShotError, match=r"needs 3\.30"), open_database(str(tmp_path / "s")):
        pass


@pytest.fixture
def release_1(database, tmp_path):
    """Release 1's own file, or its tables and entries in PostgreSQL."""
    file = shutil.copy(ROOT / "tests/fixtures/release-1/scores.db", tmp_path)
    if database != file:
        with open_database(file) as source, source.reading() as connection:
            rows = connection.execute(entries.select()).mappings().all()
        config, target = Config(), PostgreSQL(locate(database))
        config.set_main_option("script_location", "generator.scores:migrations")
        with target.migrating() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "1")
            connection.execute(insert(entries), rows)
        target.engine.dispose()
    return database


def test_the_database_of_release_1_opens_whole(release_1):
    first, second = date(2026, 1, 1), date(2026, 1, 2)
    with open_database(release_1) as database:
        store, other = Store(database, "release-1"), Store(database, "other")
        assert [
            (entry.name, entry.time, entry.bumps, entry.hints, entry.rank)
            for one, day in [(store, first), (store, second), (other, first)]
            for entry in one.day_list(day).top
        ] == [
            ("Again", 45_000, 0, 2, None),
            ("Ada", 61_250, 0, 0, 1),
            ("小明", 95_500, 3, 1, 2),
            ("Ada", 120_000, 1, 0, 1),
            ("Elsewhere", 70_000, 0, 0, 1),
        ]
        unaided = store.day_list(first).unaided
        assert (unaided.ranked, [entry.name for entry in unaided.top]) == (1, ["Ada"])
        # An old secret still owns its entry, and the old tallies still count.
        store.add(secret(9), first, "New", finish(50_000))
        again = store.add(secret(1), first, "Ada", finish(10_000))
        assert (again.time, again.rank, again.ranked, again.percentile) == (61_250, 2, 3, 50)
        store.forget(secret(1))
        assert [store.day_list(day).players for day in (first, second)] == [3, 0]


def test_the_database_of_release_1_1_opens_whole(tmp_path):
    with open_database(shutil.copy(ROOT / "tests/fixtures/release-1.1/scores.db", tmp_path)) as db:
        store, day = Store(db, "release-1.1"), date(2027, 1, 1)
        listed, ada = store.day_list(day), store.standing(secret(1), day)
    assert [(e.name, e.rank) for e in listed.top] == [("Again", None), ("小明", 1), ("Ada", 2)]
    assert (ada.time, ada.rank, ada.unaided.rank, ada.unaided.ranked) == (61_250, 2, 1, 1)
