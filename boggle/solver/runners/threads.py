"""Runs tasks on threads. With one job there are none: tasks run in the caller's."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from boggle.errors import BoggleError, check_range
from boggle.limits import MAX_JOBS
from boggle.solver.runners.cores import usable_cores
from boggle.solver.runners.runner import CallersThread, NotYet, Pool, Runner, Work, Worker

_NAME = "boggle-runner"


def jobs_or_all_cores(jobs: int | None) -> int:
    if jobs is not None:
        return check_range("--jobs", jobs, 1, MAX_JOBS)
    return min(usable_cores(), MAX_JOBS)


class _Stopped(Exception):
    """Ends a task whose outcome nobody is waiting for."""


def _is_exiting() -> bool:
    """Nothing public says so in time: an executor waits for its tasks before `atexit` runs."""
    return bool(vars(threading)["_SHUTTING_DOWN"])


class _OtherThreads:
    """A caller may leave its outcomes half read, and then fork or exit.

    Threads outlive neither, so from then on the caller's thread does what they have not done.
    """

    def __init__(self, work: Work, caller: Worker, jobs: int) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._work, self._jobs = work, jobs
        self._worker, self._by_caller = (
            Worker(self._check, caller.send),
            CallersThread(work, caller),
        )
        self._stopping = False
        self._process = os.getpid()
        self._executor = ThreadPoolExecutor(jobs, _NAME)

    def _check(self) -> None:
        if self._stopping or _is_exiting():
            raise _Stopped

    def ahead(self) -> int:
        return 2 * self._jobs

    def start(self, task: Any) -> Callable[[float], Any]:
        by_caller = self._by_caller.start(task)
        if self._process != os.getpid():
            return by_caller
        try:
            future = self._executor.submit(self._work, task, self._worker)
        except RuntimeError:
            if _is_exiting():
                return by_caller
            raise BoggleError("the system allows no more threads; give a lower --jobs") from None

        def wait(seconds: float) -> Any:
            if self._process != os.getpid():
                return by_caller(seconds)
            try:
                error = future.exception(seconds)  # a task's own TimeoutError is returned
            except TimeoutError:
                raise NotYet from None
            return by_caller(seconds) if isinstance(error, _Stopped) else future.result()

        return wait

    def stop(self) -> None:
        self._stopping = True
        if self._process == os.getpid():
            # The garbage collector may close the outcomes from one of these very threads.
            is_own = threading.current_thread().name.startswith(_NAME)
            self._executor.shutdown(wait=not is_own, cancel_futures=True)


class Threads(Runner):
    task_seconds = 0.1

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs

    @contextmanager
    def _pool(self, work: Work, caller: Worker) -> Iterator[Pool]:
        if self._jobs == 1 or _is_exiting():
            yield CallersThread(work, caller)
            return
        threads = _OtherThreads(work, caller, self._jobs)
        try:
            yield threads
        finally:
            threads.stop()
