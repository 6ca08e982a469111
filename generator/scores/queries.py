"""The statements that read. Built once, since building one costs more than running it."""

from sqlalchemy import bindparam, func, select, true

from generator.scores.tables import entries, tallies

_days_entries = (entries.c.series == bindparam("series")) & (entries.c.day == bindparam("day"))
_days_tallies = (tallies.c.series == bindparam("series")) & (tallies.c.day == bindparam("day"))
_time = bindparam("time", type_=entries.c.time.type)
_second = bindparam("second", type_=tallies.c.second.type)

ENTRY = select(entries).where(entries.c.id == bindparam("id"))

ALL_ENTRIES = select(entries).where(_days_entries).order_by(entries.c.time, entries.c.id)

BEST_ENTRIES = ALL_ENTRIES.where(entries.c.ranked == bindparam("ranked")).limit(bindparam("limit"))

TALLIES = select(tallies.c.second, tallies.c.players, tallies.c.ranked).where(_days_tallies)

# The tallies answer for every second but the time's own, where the entries are counted.
_other_seconds = (
    select(
        func.sum(tallies.c.ranked).label("ranked"),
        func.sum(tallies.c.ranked).filter(tallies.c.second < _second).label("faster"),
        func.sum(tallies.c.ranked).filter(tallies.c.second > _second).label("slower"),
    )
    .where(_days_tallies)
    .subquery()
)
_own_second = (
    select(
        func.count().filter(entries.c.time < _time).label("faster"),
        func.count().filter(entries.c.time > _time).label("slower"),
    )
    .where(_days_entries, entries.c.ranked == true())
    .where(entries.c.time.between(_second * 1000, _second * 1000 + 999))
    .subquery()
)
RANKED_FASTER_SLOWER = select(
    _other_seconds.c.ranked,
    func.coalesce(_other_seconds.c.faster, 0) + _own_second.c.faster,
    func.coalesce(_other_seconds.c.slower, 0) + _own_second.c.slower,
).join_from(_other_seconds, _own_second, true())
