"""Where runs take place: on threads or on a cluster. Either feeds a queue of events."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from queue import SimpleQueue
from typing import Any

from boggle.engines.c_engine import Engines
from boggle.hunt.plan import Event, Plan, Run
from boggle.runners.runner import Post

# None says that every run has ended.
Inbox = SimpleQueue[Event | BaseException | None]

_CELL_STEPS_A_TASK = 2_000_000  # about a second


class _Stopped(Exception):
    pass


@contextmanager
def _threads(
    count: int, work: Callable[[Callable[[], None]], None], inbox: Inbox
) -> Iterator[None]:
    stopping, all_done = threading.Event(), threading.Barrier(count, lambda: inbox.put(None))

    def check() -> None:
        if stopping.is_set():
            raise _Stopped

    def guarded() -> None:
        try:
            work(check)
            all_done.wait()
        except (_Stopped, threading.BrokenBarrierError):
            pass
        except BaseException as error:
            inbox.put(error)

    threads = [threading.Thread(target=guarded, daemon=True) for _ in range(count)]
    try:
        for thread in threads:
            thread.start()
        yield
    finally:
        stopping.set()
        all_done.abort()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()


@contextmanager
def on_threads(
    engines: Engines,
    plan: Plan,
    runs: Iterator[Run],
    floor: Callable[[], int],
    inbox: Inbox,
    jobs: int,
) -> Iterator[None]:
    lock = threading.Lock()

    def tell(event: Event) -> int:
        inbox.put(event)
        return floor()

    def work(check: Callable[[], None]) -> None:
        while True:
            with lock:
                run = next(runs, None)
            if run is None:
                return
            plan.anneal(engines, run, tell, check)

    with _threads(jobs, work, inbox):
        yield


def _anneal_far_away(plan: Plan, runs: list[Run], floor: int, post: Post) -> list[Event]:
    """Finds are also sent at once, since a run on a large board may last for minutes."""
    events: list[Event] = []

    def tell(event: Event) -> int:
        nonlocal floor
        if event.ended or plan.value(event) > floor:
            events.append(event)
        if plan.value(event) > floor:
            post.send(event)
            floor = plan.value(event)
        return floor

    for run in runs:
        plan.anneal(post.engines, run, tell, post.check)
    return events


@contextmanager
def on_cluster(
    engines: Engines,
    plan: Plan,
    runs: Iterator[Run],
    floor: Callable[[], int],
    inbox: Inbox,
    url: str,
) -> Iterator[None]:
    from boggle.runners.cluster import Cluster

    def tasks() -> Iterator[Callable[[Post], list[Event]]]:
        while first := next(runs, None):
            more = _CELL_STEPS_A_TASK // (first.steps * plan.size.cells)
            yield partial(
                _anneal_far_away, plan, [first, *islice(runs, min(more, first.number))], floor()
            )

    def hear_early(fields: Sequence[Any]) -> None:
        inbox.put(Event(Run(*fields[0]), *fields[1:]))

    def work(check: Callable[[], None]) -> None:
        for events in cluster.results(tasks(), check):
            for event in events:
                inbox.put(event)

    with Cluster(url, engines, hear_early) as cluster, _threads(1, work, inbox):
        yield
