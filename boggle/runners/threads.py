"""Runs tasks on threads. With one job there are none: tasks run in the caller's."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from boggle.errors import check_range
from boggle.limits import MAX_JOBS
from boggle.runners.runner import NotYet, Pool, Runner, Work, Worker


def jobs_or_all_cores(jobs: int | None) -> int:
    if jobs is not None:
        return check_range("--jobs", jobs, 1, MAX_JOBS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


class _Stopped(Exception):
    """Ends a task whose outcome nobody is waiting for."""


class _CallersThread:
    def __init__(self, work: Work, caller: Worker) -> None:
        self._work, self._caller = work, caller

    def ahead(self) -> int:
        return 0

    def start(self, task: Any) -> Callable[[float], Any]:
        return lambda seconds: self._work(task, self._caller)


class _OtherThreads:
    def __init__(self, work: Work, caller: Worker, jobs: int) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._work, self._jobs = work, jobs
        self._worker = Worker(self._check, caller.send)
        self._stopping = False
        self._threads = ThreadPoolExecutor(jobs, "boggle")

    def _check(self) -> None:
        if self._stopping:
            raise _Stopped

    def ahead(self) -> int:
        return 2 * self._jobs

    def start(self, task: Any) -> Callable[[float], Any]:
        future = self._threads.submit(self._work, task, self._worker)

        def wait(seconds: float) -> Any:
            try:
                future.exception(seconds)
            except TimeoutError:
                raise NotYet from None
            return future.result()

        return wait

    def stop(self) -> None:
        self._stopping = True
        self._threads.shutdown(cancel_futures=True)


class Threads(Runner):
    task_seconds = 0.1

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs

    @contextmanager
    def _pool(self, work: Work, caller: Worker) -> Iterator[Pool]:
        if self._jobs == 1:
            yield _CallersThread(work, caller)
            return
        threads = _OtherThreads(work, caller, self._jobs)
        try:
            yield threads
        finally:
            threads.stop()
