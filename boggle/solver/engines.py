"""A dictionary, a game and a kernel, with an engine for each thread that uses them."""

import threading
from array import array
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from boggle import native
from boggle.dictionary.artifact import Dictionary
from boggle.limits import MAX_STEPS
from boggle.rules.games import Game
from boggle.solver.kernels import PYTHON

if TYPE_CHECKING:
    from boggle.native._native import Engine
    from boggle.solver.python_engine import PythonEngine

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

    def mine(self) -> "Engine | PythonEngine":
        """The calling thread's."""
        engine: Engine | PythonEngine | None = getattr(self._local, "engine", None)
        if engine is None:
            engine = self._local.engine = self._make()
        return engine

    def _make(self) -> "Engine | PythonEngine":
        if self.kernel == PYTHON:
            from boggle.solver.python_engine import PythonEngine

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
        """Solves canonical lines without listing their words."""
        table = memoryview(self.mine().measure(lines, dead_tiles, tally, check)).cast("q")
        width = len(Figures._fields)
        return Figures(*(table[column::width].tolist() for column in range(width)))

    def threads_for(self, jobs: int) -> int:
        """Python's own code runs on one core however many threads it has."""
        return 1 if self.kernel == PYTHON else jobs
