"""Maps tasks to outcomes, in order, holding only a few at a time, wherever they run."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_PATIENCE_SECONDS = 0.02  # how long news and the caller's check may have to wait


class Worker(NamedTuple):
    """What a task has at hand while it runs."""

    check: Callable[[], object]  # for long tasks to call; it raises once nobody is waiting
    send: Callable[[Any], object]  # plain data to the caller, ahead of the outcome


Work = Callable[[Any, Worker], Any]


class NotYet(Exception):
    """The task did not end in the time."""


class Pool(Protocol):
    def ahead(self) -> int:
        """How many tasks to start beside the one that is waited for."""

    def start(self, task: Any) -> Callable[[float], Any]:
        """Returns a function that waits so many seconds for the outcome, or raises NotYet."""


class _Pending:
    def __init__(self, task: Any) -> None:
        self.task = task
        self.wait: Callable[[float], Any] | None = None


class Runner(ABC):
    task_seconds: float  # tasks of about this length make their overhead small

    @abstractmethod
    def _pool(self, work: Work, caller: Worker) -> AbstractContextManager[Pool]:
        """Leaving it stops every task. `caller.check` is for the caller's thread alone."""

    def map(
        self,
        work: Callable[[Task, Worker], Outcome],
        tasks: Iterable[Task | None],
        *,
        left_over: Callable[[Outcome], Sequence[Task]] = lambda outcome: (),
        on_news: Callable[[Any], object] = lambda news: None,
        check: Callable[[], object] = lambda: None,
    ) -> Generator[Outcome, None, None]:
        """The outcomes, in the order of their tasks. Closing the generator stops what is running.

        A task of None asks for all outcomes so far. What a task leaves over is done next.
        `on_news` gets what tasks send, and `check` is called while waiting; both run on the
        caller's thread. For a cluster, the work, the tasks and the outcomes must pickle.
        """
        news: deque[Any] = deque()
        pending: deque[_Pending] = deque()

        def pass_news_on() -> None:
            while news:
                on_news(news.popleft())

        def attend() -> None:
            pass_news_on()
            check()

        def start_what_fits() -> None:
            for place in range(min(len(pending), pool.ahead() + 1)):
                pending[place].wait = pending[place].wait or pool.start(pending[place].task)

        def finish(all_of_them: bool) -> Iterator[Outcome]:
            start_what_fits()
            while len(pending) > (0 if all_of_them else pool.ahead()):
                attend()
                wait = pending[0].wait
                assert wait
                try:
                    outcome = wait(_PATIENCE_SECONDS)
                except NotYet:
                    start_what_fits()  # a cluster may have grown
                    continue
                pending.popleft()
                pending.extendleft(map(_Pending, reversed(left_over(outcome))))
                start_what_fits()
                yield outcome

        try:
            with self._pool(work, Worker(attend, news.append)) as pool:
                for task in tasks:
                    if task is not None:
                        pending.append(_Pending(task))
                    yield from finish(all_of_them=task is None)
                yield from finish(all_of_them=True)
        finally:
            pass_news_on()
