"""Making a plan's outputs, on several cores when there are enough to be worth it."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from generator.publish.plan import Output, Plan
from generator.publish.workers import workers
from generator.render.site import Sources

WORTH_WORKERS = 40  # outputs that need a board; for fewer, starting the workers takes longer
BATCH = 8  # even, so that a day's board file and preview mostly share one board

_plan: Plan  # each worker's own copy: a plan is full of functions, which can't be sent


def make_all(plan: Plan, outputs: Sequence[Output], jobs: int) -> Iterator[tuple[Output, bytes]]:
    """Pages come first, so that a fault in one stops the build before the slow part."""
    slow = [output for output in outputs if output.day]
    yield from ((output, output.make()) for output in outputs if not output.day)
    if jobs == 1 or len(slow) < WORTH_WORKERS:
        yield from ((output, output.make()) for output in slow)
        return
    with workers(jobs, partial(_adopt, plan.sources, plan.days, plan.today)) as pool:
        made = pool.map(_make, [output.path for output in slow], chunksize=BATCH)
        yield from zip(slow, made, strict=True)


def _adopt(sources: Sources, days: Sequence[date], today: date) -> None:
    global _plan
    _plan = Plan(sources, days, today)


def _make(path: str) -> bytes:
    return _plan.outputs[path].make()
