"""Runs tasks on a Dask cluster, and turns its failures into one clear line."""

import math
import os
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any

from boggle.errors import BoggleError, OptionError, missing_extra, quoted, warn
from boggle.solver.runners.runner import NotYet, Pool, Runner, Work, Worker
from boggle.version import VERSION

try:
    from distributed import Client

    from boggle.solver.runners import inside_dask
except ImportError:
    raise missing_extra("--scheduler", "cluster") from None

_DASK_VERSION = version("distributed")
_CONNECT_SECONDS = 4
# Outcomes are taken in order, so fast workers need tasks in hand while a slow one is waited for.
_TASKS_A_THREAD = 4


def _other_dask(who: str, theirs: str) -> BoggleError:
    return BoggleError(
        f"the cluster failed: {who} has {theirs}, and this is Dask {_DASK_VERSION}; "
        f"install the same everywhere, as with: pip install distributed=={_DASK_VERSION}"
    )


def _connect(url: str) -> Client:
    # Made in two steps, because one that fails to start must be closed, or it hangs Python's exit.
    client: Client = Client.__new__(Client)
    try:
        Client.__init__(client, url, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TimeoutError):
        raise BoggleError(
            f"no Dask scheduler answers at {quoted(url, 80)}; start one, or check the address"
        ) from None
    except TypeError as error:  # it does not know the arguments of our first question
        client.close(timeout=_CONNECT_SECONDS)
        raise _other_dask("the scheduler", "an earlier release") from error
    return client


class _Job:
    """One piece of work, which every worker is sent once, and its tasks."""

    def __init__(self, client: Any, url: str, work: Work, caller: Worker) -> None:
        self._client, self._url = client, url
        self._name = name = f"boggle-{os.urandom(8).hex()}"
        self._threads, self._counted_at = 1, -math.inf
        self._mismatch: BoggleError | None = None  # many mixes work, so it waits for a failure
        with self._plain_failures():
            versions = client.get_versions()
            nodes = {f"the worker {name}": each for name, each in versions["workers"].items()}
            for who, node in (nodes | {"the scheduler": versions["scheduler"]}).items():
                if (dask := node["packages"]["distributed"]) != _DASK_VERSION:
                    self._mismatch = _other_dask(who, f"Dask {dask}")
            for worker, theirs in client.run(inside_dask.version).items():
                if theirs != VERSION:
                    raise inside_dask.wrong_version(worker, theirs, VERSION)
            client.subscribe_topic(name, lambda event: caller.send(event[1]))
            client.register_plugin(inside_dask.Janitor(client.id, name), name=name)
            client.register_plugin(inside_dask.Supplies(pickle.dumps(work)), name=name)

    @contextmanager
    def _plain_failures(self) -> Iterator[None]:
        try:
            yield
        except (BoggleError, NotYet):
            raise
        except Exception as error:
            lacks = isinstance(error, ImportError)
            if self._mismatch and not lacks:
                raise self._mismatch from error
            if isinstance(error, OSError | CancelledError):
                raise BoggleError(f"the scheduler at {quoted(self._url, 80)} was lost") from None
            advice = f"; its scheduler and workers all need boggle {VERSION}" if lacks else ""
            raise BoggleError(f"the cluster failed: {error!r:.200}{advice}") from error

    def ahead(self) -> int:
        if time.monotonic() > self._counted_at + 1:
            with self._plain_failures():
                had, self._threads = self._threads, sum(self._client.nthreads().values())
            self._counted_at = time.monotonic()
            if had and not self._threads:
                warn("the scheduler has no workers; waiting for one")
        return _TASKS_A_THREAD * max(self._threads, 1)

    def start(self, task: Any) -> Callable[[float], Any]:
        """Dask runs again what a lost worker had."""
        finished = threading.Event()
        with self._plain_failures():
            arguments = VERSION, self._name, pickle.dumps(task)
            future = self._client.submit(inside_dask.perform, *arguments, pure=False)
            future.add_done_callback(lambda _: finished.set())

        def wait(seconds: float) -> Any:
            with self._plain_failures():
                if finished.wait(seconds):
                    try:
                        return future.result(timeout=_CONNECT_SECONDS)
                    except TimeoutError:  # it was lost with its worker, and is being made again
                        finished.clear()
                        future.add_done_callback(lambda _: finished.set())
                raise NotYet

        return wait


class Cluster(Runner):
    task_seconds = 2.0

    def __init__(self, url: str) -> None:
        if ":" not in url:  # given nothing, Dask would start a cluster of its own
            raise OptionError(
                f"--scheduler is an address such as tcp://host:8786, not {quoted(url)}"
            )
        self._url = url

    @contextmanager
    def _pool(self, work: Work, caller: Worker) -> Iterator[Pool]:
        client = _connect(self._url)
        try:
            yield _Job(client, self._url, work, caller)
        finally:
            with suppress(Exception):  # the scheduler may be gone
                client.close(timeout=_CONNECT_SECONDS)
