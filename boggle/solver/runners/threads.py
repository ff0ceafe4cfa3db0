"""Runs tasks on threads. With one job there are none: tasks run in the caller's."""

import atexit
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from boggle.errors import check_range
from boggle.limits import MAX_JOBS
from boggle.solver.runners.cores import usable_cores
from boggle.solver.runners.runner import NotYet, Pool, Runner, Work, Worker


def jobs_or_all_cores(jobs: int | None) -> int:
    if jobs is not None:
        return check_range("--jobs", jobs, 1, MAX_JOBS)
    return min(usable_cores(), MAX_JOBS)


class _Stopped(Exception):
    """Ends a task whose outcome nobody is waiting for."""


class _CallersThread:
    def __init__(self, work: Work, caller: Worker) -> None:
        self._work, self._caller = work, caller

    def ahead(self) -> int:
        return 0

    def start(self, task: Any) -> Callable[[float], Any]:
        return lambda seconds: self._work(task, self._caller)


class _Job:
    def __init__(self, task: Any) -> None:
        self.task = task
        self.outcome: Any = None
        self.error: BaseException | None = None
        self.ended = threading.Event()

    def result(self) -> Any:
        if self.error:
            raise self.error
        return self.outcome


class _OtherThreads:
    """A caller may leave its outcomes half read, and then fork or exit.

    Threads outlive neither, so from then on the caller's thread does what they have not done.
    They are daemons, and are stopped at exit: Python would wait for others to end by themselves.
    """

    def __init__(self, work: Work, caller: Worker, jobs: int) -> None:
        from queue import SimpleQueue

        self._work, self._caller, self._jobs = work, caller, jobs
        self._worker = Worker(self._check, caller.send)
        self._stopping = False
        self._process = os.getpid()
        self._threads: list[threading.Thread] = []
        self._waiting: SimpleQueue[_Job | None] = SimpleQueue()
        atexit.register(self.stop)

    @property
    def _is_serving(self) -> bool:
        return not self._stopping and self._process == os.getpid()

    def _check(self) -> None:
        if self._stopping:
            raise _Stopped

    def _serve(self) -> None:
        while (job := self._waiting.get()) and not self._stopping:
            try:
                job.outcome = self._work(job.task, self._worker)
            except _Stopped:
                return
            except BaseException as error:
                job.error = error
            job.ended.set()
            del job  # an idle thread must not keep an outcome in memory

    def _add_thread(self) -> None:
        thread = threading.Thread(target=self._serve, name="boggle", daemon=True)
        with suppress(RuntimeError):  # the system has no more, or Python is exiting
            thread.start()
            self._threads.append(thread)

    def ahead(self) -> int:
        return 2 * self._jobs

    def start(self, task: Any) -> Callable[[float], Any]:
        job = _Job(task)
        if self._is_serving and len(self._threads) < self._jobs and not sys.is_finalizing():
            self._add_thread()
        if is_queued := self._is_serving and bool(self._threads):
            self._waiting.put(job)

        def wait(seconds: float) -> Any:
            if job.ended.is_set():
                return job.result()
            if not (is_queued and self._is_serving):
                return self._work(task, self._caller)
            if not job.ended.wait(seconds):
                raise NotYet
            return job.result()

        return wait

    def stop(self) -> None:
        threads = self._threads if self._is_serving else []
        self._stopping = True
        for _ in threads:
            self._waiting.put(None)
        for thread in threads:
            # The garbage collector may close the outcomes from any thread.
            if thread is not threading.current_thread() and not sys.is_finalizing():
                thread.join()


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
            atexit.unregister(threads.stop)
