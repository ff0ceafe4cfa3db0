"""Runs tasks on threads and hands the results back in order, holding only a few at a time."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from boggle.errors import check_range
from boggle.limits import MAX_JOBS

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class _Stopped(Exception):
    """Ends a task whose result nobody is waiting for."""


@dataclass
class _Pending(Generic[Task, Outcome]):
    task: Task
    future: "Future[Outcome] | None" = None


def jobs_or_all_cores(jobs: int | None) -> int:
    if jobs is not None:
        return check_range("--jobs", jobs, 1, MAX_JOBS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


class Workers:
    """With one job there are no threads: tasks run in the caller's."""

    def __init__(self, jobs: int) -> None:
        self._window = 2 * jobs
        self._stopping = False
        self._pool = None
        if jobs > 1:
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(jobs, "boggle")

    def check(self) -> None:
        """For long tasks to call now and then."""
        if self._stopping:
            raise _Stopped

    def map(
        self,
        work: Callable[[Task], Outcome],
        tasks: Iterable[Task | None],
        left_over: Callable[[Outcome], Sequence[Task]] = lambda _: (),
    ) -> Iterator[Outcome]:
        """A task of None asks for all outcomes so far. What a task leaves over is done next."""
        pending: deque[_Pending[Task, Outcome]] = deque()
        for task in tasks:
            if task is not None:
                pending.append(_Pending(task))
                self._start(work, pending)
            keep = self._window if self._pool and task is not None else 0
            yield from self._finish(work, pending, keep, left_over)
        yield from self._finish(work, pending, 0, left_over)

    def _start(
        self, work: Callable[[Task], Outcome], pending: deque[_Pending[Task, Outcome]]
    ) -> None:
        for place in range(min(len(pending), self._window + 1)):
            if self._pool and pending[place].future is None:
                pending[place].future = self._pool.submit(work, pending[place].task)

    def _finish(
        self,
        work: Callable[[Task], Outcome],
        pending: deque[_Pending[Task, Outcome]],
        keep: int,
        left_over: Callable[[Outcome], Sequence[Task]],
    ) -> Iterator[Outcome]:
        while len(pending) > keep:
            first = pending.popleft()
            outcome = first.future.result() if first.future else work(first.task)
            pending.extendleft(map(_Pending, reversed(left_over(outcome))))
            self._start(work, pending)
            yield outcome

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
