"""Making the days' files, on several cores when there are enough to be worth it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from generator.publish.plan import Output, Plan
from generator.publish.workers import workers

WORTH_WORKERS = 120  # files; for fewer, starting the workers takes longer
BATCH = 12  # a multiple of a day's three files, so that they mostly share one board

_plan: Plan  # each worker's own copy: a plan is full of functions, which can't be sent


@contextmanager
def making(plan: Plan, outputs: Sequence[Output], jobs: int) -> Iterator[Iterator[bytes]]:
    """Their bytes, in order. Workers start at once, and stop if the caller gives up."""
    if jobs == 1 or len(outputs) < WORTH_WORKERS:
        yield (output.make() for output in outputs)
        return
    with workers(jobs, partial(_adopt, plan.inputs)) as pool:
        yield pool.map(_make, [output.path for output in outputs], chunksize=BATCH)


def _adopt(inputs: tuple[Any, ...]) -> None:
    global _plan
    _plan = Plan(*inputs)


def _make(path: str) -> bytes:
    return _plan.outputs[path].make()
