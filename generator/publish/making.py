"""Making the days' files, on several cores when there are enough to be worth it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from typing import Any

from generator.publish.pages import Output
from generator.publish.plan import Plan
from generator.publish.workers import workers

WORTH_WORKERS = 40  # days; for fewer, starting the workers takes longer
BATCH = 4  # days

_plan: Plan  # each worker's own copy: a plan is full of functions, which can't be sent


@contextmanager
def making(plan: Plan, outputs: Sequence[Output], jobs: int) -> Iterator[Iterator[bytes]]:
    """Their bytes, in order. Workers start at once, and stop if the caller gives up."""
    if jobs == 1 or len({output.day for output in outputs}) < WORTH_WORKERS:
        yield (output.make() for output in outputs)
        return
    with workers(jobs, partial(_adopt, plan.inputs)) as pool:
        days = ([o.path for o in files] for _, files in groupby(outputs, attrgetter("day")))
        yield chain.from_iterable(pool.map(_make, days, chunksize=BATCH))


def _adopt(inputs: tuple[Any, ...]) -> None:
    global _plan
    _plan = Plan(*inputs)


def _make(paths: list[str]) -> list[bytes]:
    """One day's files, which share its board."""
    return [_plan.outputs[path].make() for path in paths]
