"""The code that runs inside Dask's workers and its scheduler.

Workers of another release must be able to say that they are the wrong one, so `version`,
`Supplies` and `perform` keep their names and signatures, and all else travels as pickled bytes.
"""

import asyncio
import pickle
import threading
from typing import Any

from distributed import Scheduler, SchedulerPlugin, WorkerPlugin, get_worker

from boggle.errors import BoggleError
from boggle.solver.runners.runner import Work, Worker
from boggle.version import VERSION

_UNPACKING = threading.Lock()


def version() -> str:
    return VERSION


def wrong_version(worker: str, theirs: str, ours: str) -> BoggleError:
    return BoggleError(
        f"the worker {worker} has boggle {theirs}, and this is {ours}; install the same everywhere"
    )


class Supplies(WorkerPlugin):
    """A job's work, with its dictionary. The scheduler hands a plugin to late workers too."""

    def __init__(self, pickled: bytes) -> None:
        self._pickled = pickled
        self._work: Work | None = None
        self._withdrawn = False

    def teardown(self, worker: object) -> None:
        self._withdrawn = True

    def check(self) -> None:
        if self._withdrawn:
            raise BoggleError("the client has gone")

    def work(self) -> Work:
        with _UNPACKING:
            self._work = self._work or pickle.loads(self._pickled)
        return self._work


class Janitor(SchedulerPlugin):
    """Withdraws a client's supplies when it goes, even by a kill, which ends its running tasks."""

    def __init__(self, client: str, job: str) -> None:
        self._client, self._job = client, job

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        if client == self._client:
            scheduler.remove_plugin(self._job)
            if self._job in scheduler.worker_plugins:
                self._leaving = asyncio.ensure_future(
                    scheduler.unregister_worker_plugin(None, self._job)
                )


def perform(client_version: str, job: str, task: bytes) -> Any:
    worker = get_worker()
    if client_version != VERSION:
        raise wrong_version(worker.address, VERSION, client_version)
    supplies = worker.plugins[job]
    assert isinstance(supplies, Supplies)
    try:
        work = supplies.work()
    except BoggleError as error:
        raise BoggleError(f"the worker {worker.address}: {error}") from None
    return work(
        pickle.loads(task), Worker(supplies.check, lambda news: worker.log_event(job, news))
    )
