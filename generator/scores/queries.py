"""The statements that read. Built once, since building one costs more than running it."""

from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, false, func, select, true

from generator.scores.tables import entries, tallies

TOP_RANKED = 10
TOP_AFTER_RESET = 5

_days_entries = (entries.c.series == bindparam("series")) & (entries.c.day == bindparam("day"))
_days_tallies = (tallies.c.series == bindparam("series")) & (tallies.c.day == bindparam("day"))
_time = bindparam("time", type_=entries.c.time.type)
_second = bindparam("second", type_=tallies.c.second.type)
_is_ranked = entries.c.ranked == true()
_is_unaided = _is_ranked & (entries.c.hints == 0)

ENTRY = select(entries).where(entries.c.id == bindparam("id"))

LATEST = (
    select(entries)
    .where(entries.c.player == bindparam("player"))
    .order_by(entries.c.day.desc())
    .limit(1)
)

ALL_ENTRIES = select(entries).where(_days_entries).order_by(entries.c.time, entries.c.id)

BEST_RANKED = ALL_ENTRIES.where(_is_ranked).limit(TOP_RANKED)
BEST_UNAIDED = ALL_ENTRIES.where(_is_unaided).limit(TOP_RANKED)
BEST_AFTER_RESET = ALL_ENTRIES.where(entries.c.ranked == false()).limit(TOP_AFTER_RESET)

TALLIES = select(*tallies.c["second", "players", "ranked", "unaided"]).where(_days_tallies)


def _count_faster_slower(
    tally: ColumnElement[int], among: ColumnElement[bool]
) -> Select[*tuple[Any, ...]]:
    """The tallies answer for every second but the time's own, where the entries are counted."""
    other_seconds = (
        select(
            func.sum(tally).label("everyone"),
            func.sum(tally).filter(tallies.c.second < _second).label("faster"),
            func.sum(tally).filter(tallies.c.second > _second).label("slower"),
        )
        .where(_days_tallies)
        .subquery()
    )
    own_second = (
        select(
            func.count().filter(entries.c.time < _time).label("faster"),
            func.count().filter(entries.c.time > _time).label("slower"),
        )
        .where(_days_entries, among)
        .where(entries.c.time.between(_second * 1000, _second * 1000 + 999))
        .subquery()
    )
    return select(
        other_seconds.c.everyone,
        func.coalesce(other_seconds.c.faster, 0) + own_second.c.faster,
        func.coalesce(other_seconds.c.slower, 0) + own_second.c.slower,
    ).join_from(other_seconds, own_second, true())


RANKED_FASTER_SLOWER = _count_faster_slower(tallies.c.ranked, _is_ranked)
UNAIDED_FASTER_SLOWER = _count_faster_slower(tallies.c.unaided, _is_unaided)

_in_series = entries.c.series == bindparam("series")
_debuts = (
    select(func.min(entries.c.day).label("day")).where(_in_series).group_by(entries.c.player)
).subquery()

NEWCOMERS = select(_debuts.c.day, func.count()).group_by(_debuts.c.day)

EVERY_TIME = (
    select(*entries.c["day", "time", "ranked", "hints"])
    .where(_in_series)
    .order_by(entries.c.day)
    .execution_options(yield_per=10_000)
)
