"""Turns the events of many runs into one line of improvements."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from boggle.commands.search.plan import Event, Plan


@dataclass(frozen=True)
class Improvement:
    """A board that beat all before it, with the boards tried and the seconds spent by then."""

    board: str
    score: int
    word_count: int
    evaluations: int
    seconds: float


class Referee:
    """`in_order` hears each run out before the next, so that timing cannot change the outcome."""

    def __init__(
        self,
        plan: Plan,
        in_order: bool,
        target: int | None,
        announce: Callable[[Improvement], object],
    ) -> None:
        self._plan, self._in_order, self._target, self._announce = plan, in_order, target, announce
        self._began = time.perf_counter()
        self._waiting: defaultdict[int, list[Event]] = defaultdict(list)
        self._turn = 0  # the first run that has not ended
        self._under_way: dict[int, int] = {}  # steps, by run
        self._steps_of_ended = 0
        self.best: Improvement | None = None
        self.floor = -1

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    @property
    def evaluations(self) -> int:
        return self._steps_of_ended + sum(self._under_way.values())

    @property
    def has_reached_target(self) -> bool:
        return self._target is not None and self.floor >= self._target

    def hear(self, event: Event) -> None:
        """Runs end in order. Their other events may come early, late or twice."""
        if (number := event.run.number) < self._turn:
            return
        self._under_way[number] = max(event.steps, self._under_way.get(number, 0))
        if event.ended:
            self._steps_of_ended += self._under_way.pop(number)
            self._turn += 1
        elif not self._in_order:
            self._judge(event, self.evaluations)
        elif event.faces:
            self._waiting[number].append(event)
        for each in self._waiting.pop(self._turn, ()):
            self._judge(each, each.run.steps_before + each.steps)

    def hear_the_rest(self) -> None:
        """For a search that is cut short: what later runs found is not lost."""
        for number in sorted(self._waiting):
            for event in self._waiting.pop(number):
                self._judge(event, self.evaluations)

    def _judge(self, event: Event, evaluations: int) -> None:
        if self._plan.value(event) <= self.floor or (self._in_order and self.has_reached_target):
            return
        board, seconds = self._plan.board(event).first_of_its_turns(), round(self.seconds, 3)
        self.best = Improvement(board, event.score, event.words, evaluations, seconds)
        self._announce(self.best)
        self.floor = self._plan.value(event)
