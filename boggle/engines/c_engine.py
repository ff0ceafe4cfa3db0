"""A dictionary, a game and a kernel, with an engine for each thread that uses them."""

import threading
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from boggle import native
from boggle.dictionary.artifact import Dictionary
from boggle.engines.kernels import PYTHON
from boggle.limits import MAX_STEPS
from boggle.rules.games import Game

if TYPE_CHECKING:
    from boggle.engines.python_engine import PythonEngine
    from boggle.native._native import Engine

Check = Callable[[], object]  # called now and then during long work, which it stops by raising
TOO_COSTLY_SCORE = -1


def carry_on() -> None:
    """The check that never stops anything. Ctrl-C still does."""


class Figures(NamedTuple):
    """A column for each figure, a row for each board."""

    score: Sequence[int]
    words: Sequence[int]
    longest: Sequence[int]
    dead_tiles: Sequence[int]
    nanoseconds: Sequence[int]


class Engines:
    def __init__(
        self, dictionary: Dictionary, game: Game, kernel: str, step_limit: int = MAX_STEPS
    ) -> None:
        self.dictionary, self.game, self.kernel = dictionary, game, kernel
        self._step_limit = step_limit
        self._local = threading.local()
        self._counters: list[Engine | PythonEngine] = []  # those that have a tally
        # How many times longer than in C a board takes, roughly: for sizing pieces of work.
        self.slowness = 2000 if kernel == PYTHON else 1

    def twin(self) -> "Engines":
        """The same, with engines of its own."""
        return Engines(self.dictionary, self.game, self.kernel, self._step_limit)

    def mine(self) -> "Engine | PythonEngine":
        """The calling thread's."""
        engine: Engine | PythonEngine | None = getattr(self._local, "engine", None)
        if engine is None:
            engine = self._local.engine = self._make()
        return engine

    def _make(self) -> "Engine | PythonEngine":
        if self.kernel == PYTHON:
            from boggle.engines.python_engine import PythonEngine

            return PythonEngine(self.dictionary, self.game, self._step_limit)
        points = array("I", self.game.points).tobytes()
        return native.extension.Engine(
            self.dictionary.table, self.kernel, self.game.min_length, points, self._step_limit
        )

    def measure(
        self,
        lines: bytes,
        check: Check = carry_on,
        *,
        dead_tiles: bool = False,
        tally: bool = False,
    ) -> Figures:
        """Solves canonical lines without listing their words. With `tally`, it counts them."""
        engine = self.mine()
        if tally and engine not in self._counters:
            self._counters.append(engine)
        table, width = (
            array("q", engine.measure(lines, dead_tiles, tally, check)),
            len(Figures._fields),
        )
        return Figures(*(table[column::width] for column in range(width)))

    def tally(self) -> Counter[str]:
        """How many of the counted boards held each word. No thread may be counting."""
        words: Counter[str] = Counter()
        for engine in self._counters:
            words.update(engine.take_tally())
        return words

    def threads_for(self, jobs: int) -> int:
        """Python's own code runs on one core however many threads it has."""
        return 1 if self.kernel == PYTHON else jobs
