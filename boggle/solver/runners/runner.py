"""Maps tasks to outcomes, in order, holding only a few at a time, wherever they run."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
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


class CallersThread:
    """The pool of no threads."""

    def __init__(self, work: Work, caller: Worker) -> None:
        self._work, self._caller = work, caller

    def ahead(self) -> int:
        return 0

    def start(self, task: Any) -> Callable[[float], Any]:
        return lambda seconds: self._work(task, self._caller)


class _Pending:
    def __init__(self, task: Any) -> None:
        self.task = task
        self.wait: Callable[[float], Any] | None = None
        self.has_ended = False
        self.outcome: Any = None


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
        far_ahead: int = 1,
    ) -> Generator[Outcome, None, None]:
        """The outcomes, in the order of their tasks. Closing the generator stops what is running.

        A task of None asks for all outcomes so far. What a task leaves over is done next.
        `on_news` gets what tasks send, and `check` is called while waiting; both run on the
        caller's thread. For a cluster, the work, the tasks and the outcomes must pickle.
        `far_ahead` holds so many times more tasks, for uneven ones with small outcomes.
        """
        news: deque[Any] = deque()
        pending: deque[_Pending] = deque()
        held = 0  # tasks that are started, and whose outcome is not given yet
        has_met_left_overs = False

        def attend() -> None:
            while news:  # it may come faster than it is heard
                on_news(news.popleft())
                check()
            check()

        def collect(place: int, seconds: float) -> None:
            nonlocal has_met_left_overs
            if (each := pending[place]).wait and not each.has_ended:
                each.outcome, each.has_ended = each.wait(seconds), True
                for task in reversed(left_over(each.outcome)):
                    pending.insert(place + 1, _Pending(task))
                    has_met_left_overs = True

        def start_what_fits() -> None:
            """If only the first task's left-overs were started, the other threads would idle.
            But they push started tasks back, whose outcomes take memory meanwhile."""
            nonlocal held
            place, last = 0, far_ahead * pool.ahead()
            while place <= last and place < len(pending):
                if not pending[place].wait:
                    pending[place].wait = pool.start(pending[place].task)
                    held += 1
                elif place and has_met_left_overs and held <= last + last // 2:
                    with suppress(Exception):  # a fault is raised again in its turn
                        collect(place, 0)
                place += 1

        def finish(all_of_them: bool) -> Iterator[Outcome]:
            nonlocal held
            start_what_fits()
            while len(pending) > (0 if all_of_them else far_ahead * pool.ahead()):
                attend()
                try:
                    collect(0, _PATIENCE_SECONDS)
                except NotYet:
                    start_what_fits()  # a cluster may have grown
                    continue
                outcome = pending.popleft().outcome
                held -= 1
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
            while news:
                on_news(news.popleft())
