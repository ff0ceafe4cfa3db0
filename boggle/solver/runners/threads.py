"""Runs tasks on threads. With one job there are none: tasks run in the caller's."""

import atexit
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
_at_work: "set[_OtherThreads]" = set()


def jobs_or_all_cores(jobs: int | None) -> int:
    if jobs is not None:
        return check_range("--jobs", jobs, 1, MAX_JOBS)
    return min(usable_cores(), MAX_JOBS)


class _Stopped(Exception):
    """Ends a task whose outcome nobody is waiting for."""


@atexit.register
def _stop_all() -> None:
    for threads in list(_at_work):
        threads.stop()


class _OtherThreads:
    """A caller may leave its outcomes half read, and then fork or exit.

    Threads outlive neither, so from then on the caller's thread does what they have not done.
    They are daemons, and no executor's, as that would finish its tasks before `atexit` runs.
    """

    def __init__(self, work: Work, caller: Worker, jobs: int) -> None:
        from queue import SimpleQueue

        self._work, self._jobs, self._send = work, jobs, caller.send
        self._by_caller = CallersThread(work, caller)
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._stopping = False
        self._process = os.getpid()
        _at_work.add(self)

    def _check(self) -> None:
        if self._stopping:
            raise _Stopped

    def _serve(self) -> None:
        while perform := self._tasks.get():
            perform()
            del perform  # with its outcome, which may be large
        self._tasks.put(None)  # for the next thread

    def _has_threads(self) -> bool:
        """Starts one more, while there are fewer than the jobs."""
        is_exiting = not threading.main_thread().is_alive()
        if is_exiting or self._stopping or self._process != os.getpid():
            return False
        if len(self._threads) < self._jobs:
            thread = threading.Thread(target=self._serve, name=_NAME, daemon=True)
            try:
                thread.start()
            except RuntimeError:
                raise BoggleError(
                    "the system allows no more threads; give a lower --jobs"
                ) from None
            self._threads.append(thread)
        return True

    def ahead(self) -> int:
        return 2 * self._jobs

    def start(self, task: Any) -> Callable[[float], Any]:
        from concurrent.futures import Future

        by_caller = self._by_caller.start(task)
        if not self._has_threads():
            return by_caller
        future: Future[Any] = Future()

        def perform() -> None:
            try:
                self._check()
                future.set_result(self._work(task, Worker(self._check, self._send)))
            except BaseException as error:
                future.set_exception(error)

        def wait(seconds: float) -> Any:
            if self._stopping or self._process != os.getpid():
                return by_caller(seconds)
            try:
                error = future.exception(seconds)  # a task's own TimeoutError is returned
            except TimeoutError:
                raise NotYet from None
            return by_caller(seconds) if isinstance(error, _Stopped) else future.result()

        self._tasks.put(perform)
        return wait

    def stop(self) -> None:
        self._stopping = True
        # The garbage collector may close the outcomes from one of these very threads.
        is_own = threading.current_thread().name == _NAME
        if self._process == os.getpid():
            self._tasks.put(None)
            for thread in [] if is_own else self._threads:
                thread.join()
        _at_work.discard(self)


class Threads(Runner):
    task_seconds = 0.1

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs

    @contextmanager
    def _pool(self, work: Work, caller: Worker) -> Iterator[Pool]:
        if self._jobs == 1:
            yield CallersThread(work, caller)
            return
        threads = _OtherThreads(work, caller, self._jobs)
        try:
            yield threads
        finally:
            threads.stop()
