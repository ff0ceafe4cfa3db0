"""Runs tasks on a Dask cluster, and turns its failures into one clear line."""

import math
import os
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

from boggle.engines.c_engine import Check, Engines, carry_on
from boggle.errors import BoggleError, OptionError, quoted, warn
from boggle.runners.runner import Post
from boggle.version import VERSION

try:
    from distributed import Client, Future

    from boggle.runners import inside_dask
except ImportError:
    raise BoggleError(
        "--scheduler needs the cluster extra; in a checkout, run: pip install '.[cluster]'"
    ) from None

T = TypeVar("T")

_CONNECT_SECONDS = 4
_POLL_SECONDS = 0.1
_TASKS_A_THREAD = 3  # in flight, so that no worker waits for its next


class Cluster:
    """`on_news` gets what tasks send while they run, on a thread of Dask's."""

    def __init__(
        self, url: str, engines: Engines, on_news: Callable[[Any], object] = lambda news: None
    ) -> None:
        if ":" not in url:  # given nothing, Dask would start a cluster of its own
            raise OptionError(
                f"--scheduler is an address such as tcp://host:8786, not {quoted(url)}"
            )
        self._url, self._engines, self._on_news = url, engines, on_news
        self._job = f"boggle-{os.urandom(8).hex()}"

    def __enter__(self) -> Self:
        try:
            self._client: Any = Client(self._url, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TimeoutError):
            raise BoggleError(
                f"no Dask scheduler answers at {quoted(self._url, 80)}; "
                "start one, or check the address"
            ) from None
        try:
            with self._plain_failures():
                self._check_workers()
                self._client.subscribe_topic(self._job, lambda event: self._on_news(event[1]))
                supplies = pickle.dumps((self._engines.dictionary, self._engines.game))
                self._client.register_plugin(
                    inside_dask.Janitor(self._client.id, self._job), name=self._job
                )
                self._client.register_plugin(inside_dask.Supplies(supplies), name=self._job)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(Exception):  # the scheduler may be gone
            self._client.close(timeout=_CONNECT_SECONDS)

    @contextmanager
    def _plain_failures(self) -> Iterator[None]:
        try:
            yield
        except BoggleError:
            raise
        except (OSError, CancelledError):
            raise BoggleError(f"the scheduler at {quoted(self._url, 80)} was lost") from None
        except Exception as error:
            lacks = isinstance(error, ImportError)
            advice = f"; its scheduler and workers all need boggle {VERSION}" if lacks else ""
            raise BoggleError(f"the cluster failed: {error!r:.200}{advice}") from error

    def _check_workers(self) -> None:
        for worker, theirs in self._client.run(inside_dask.version).items():
            if theirs != VERSION:
                raise inside_dask.wrong_version(worker, theirs, VERSION)

    def results(self, tasks: Iterator[Callable[[Post], T]], check: Check = carry_on) -> Iterator[T]:
        """In any order, each once. Dask runs again what a lost worker had."""
        finished: SimpleQueue[Future[T]] = SimpleQueue()
        in_flight: set[Future[T]] = set()
        threads, counted_at = 1, -math.inf
        while True:
            check()
            with self._plain_failures():
                if time.monotonic() > counted_at + 1:
                    had, threads = threads, sum(self._client.nthreads().values())
                    counted_at = time.monotonic()
                    if had and not threads:
                        warn("the scheduler has no workers; waiting for one")
                window = _TASKS_A_THREAD * max(threads, 1)
                for task in islice(tasks, max(window - len(in_flight), 0)):
                    arguments = VERSION, self._job, pickle.dumps(task)
                    future = self._client.submit(inside_dask.perform, *arguments, pure=False)
                    future.add_done_callback(finished.put)
                    in_flight.add(future)
                if not in_flight:
                    return
                try:
                    future = finished.get(timeout=_POLL_SECONDS)
                except Empty:
                    continue
                try:
                    result = future.result(timeout=_CONNECT_SECONDS)
                except TimeoutError:  # it was lost with its worker, and is being made again
                    future.add_done_callback(finished.put)
                    continue
                in_flight.remove(future)
            yield result
