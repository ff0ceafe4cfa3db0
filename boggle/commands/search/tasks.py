"""A search's runs as tasks for a runner."""

import time
from collections.abc import Callable, Iterator
from itertools import islice

from boggle.commands.search.plan import Event, Plan, Run
from boggle.solver.engines.c_engine import CEngine
from boggle.solver.engines.kernels import Sendable
from boggle.solver.runners.runner import Worker

Task = tuple[list[Run], int]  # with the value that a board must beat to be worth telling of

_CELL_STEPS_A_SECOND = 2_000_000
_NEWS_A_TASK = 5  # of progress alone


def tasks_of(
    plan: Plan, steps: int | None, seconds: float, floor: Callable[[], int]
) -> Iterator[Task]:
    """Each takes about `seconds`, but for the first, which are short."""
    runs = plan.runs(steps)
    while first := next(runs, None):
        more = int(seconds * _CELL_STEPS_A_SECOND / (first.steps * plan.size.cells))
        yield [first, *islice(runs, min(more, first.number))], floor()


def anneal(
    sendable: Sendable, plan: Plan, seconds: float, task: Task, worker: Worker
) -> list[Event]:
    """Finds are also sent at once, since a run on a large board may last for minutes."""
    (runs, floor), engine = task, sendable.engine
    assert isinstance(engine, CEngine)
    events: list[Event] = []
    sent_at = time.monotonic()

    def tell(event: Event) -> int:
        nonlocal floor, sent_at
        is_find = plan.value(event) > floor
        if is_find or event.ended:
            events.append(event)
        if is_find or time.monotonic() > sent_at + seconds / _NEWS_A_TASK:
            worker.send(event._replace(ended=False))  # runs end in order, by the outcomes
            floor, sent_at = max(floor, plan.value(event)), time.monotonic()
        return floor

    for run in runs:
        worker.check()
        plan.anneal(engine, run, tell, worker.check)
    return events
