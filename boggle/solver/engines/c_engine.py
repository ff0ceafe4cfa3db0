"""The engine of the C kernels."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from boggle import native
from boggle.columns.boards import BoardBatch
from boggle.columns.lexicon import scoring_of
from boggle.columns.results import ResultBatch, Want
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.standing import standings
from boggle.limits import MAX_JOBS, NO_VALUES, TOO_COSTLY, TOO_MANY_POINTS
from boggle.rules.games import Game
from boggle.solver.engines.engine import Check, carry_on

if TYPE_CHECKING:
    from boggle.native._native import Solver

_REFUSALS = (None, TOO_COSTLY, NO_VALUES, TOO_MANY_POINTS)  # by the Outcome of boggle.h


class CEngine:
    cells_at_once = 50_000  # a few milliseconds
    cells_a_second = 8_000_000
    most_threads = MAX_JOBS

    def __init__(self, dictionary: Dictionary, game: Game, kernel: str, step_limit: int) -> None:
        self.name, self.dictionary, self.game = kernel, dictionary, game
        self._step_limit = step_limit
        self._points = dictionary.lexicon.points(game)
        self._standings = standings(dictionary, game)
        self._local = threading.local()

    def solver_of_this_thread(self) -> "Solver":
        solver: Solver | None = getattr(self._local, "solver", None)
        if solver is None:
            table = self.dictionary.lexicon.table
            assert table
            solver = self._local.solver = native.extension.Solver(
                table,
                self.name,
                self.game.min_length,
                self._points,
                self._standings,
                self._step_limit,
                self.game.neighbours == "sides",
                scoring_of(self.game),
            )
        return solver

    @contextmanager
    def solver_set_aside(self) -> Iterator["Solver"]:
        """For work that calls back into users' code, which may then solve on this thread too."""
        solver, self._local.solver = self.solver_of_this_thread(), None
        try:
            yield solver
        finally:
            self._local.solver = solver

    def solve(self, boards: BoardBatch, wants: Want, check: Check = carry_on) -> ResultBatch:
        given = boards.tiles, boards.starts, boards.sizes
        columns, outcome = self.solver_of_this_thread().solve(given, wants, check)
        solved = boards.part(0, len(columns[0]))
        return ResultBatch(solved, self.dictionary.lexicon, _REFUSALS[outcome], *columns)
