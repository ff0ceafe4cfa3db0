"""The rolled board of a round: the seed's first, or the first that is as the player asked."""

from typing import NamedTuple

import boggle
from boggle.cli.board_argument import given_or_rolled
from boggle.cli.console import progress, teller
from boggle.errors import InputError
from boggle.rules.board import Board
from boggle.rules.rolling import seed_or_fresh
from boggle.solver.dice_fit import check_dice_fit
from boggle.solver.solver import BoggleSolver

_MOST_CANDIDATES = 1000
_ROLLS_ADVICE = ", or raise --max-tries"  # an option that play lacks


class BoardChoice(NamedTuple):
    min_words: int | None
    max_words: int | None
    all_tiles: bool
    censored: bool

    @property
    def is_narrowed(self) -> bool:
        return self.min_words is not None or self.max_words is not None or self.all_tiles

    def _has_enough(self, board: str, solver: BoggleSolver) -> bool:
        """`roll` counts offensive words too."""
        to_find = boggle.Round(board, solver=solver, censored=self.censored).missed
        return len(to_find) >= (self.min_words or 0)

    def roll(self, solver: BoggleSolver, size: str | None, seed: int | None, quiet: bool) -> Board:
        tell, engine = teller(quiet), solver.engine
        if not self.is_narrowed:
            board = given_or_rolled(None, engine, size, seed, tell)
            check_dice_fit(engine.game, engine.dictionary)
            return board
        chosen = seed_or_fresh(seed)
        if seed is None:
            tell(f"seed {chosen}")
        with progress(None, "boards tried", quiet) as update:
            boards = boggle.roll(
                _MOST_CANDIDATES,
                seed=chosen,
                size=size,
                min_words=self.min_words,
                max_words=self.max_words,
                all_tiles=self.all_tiles,
                solver=solver,
                on_progress=lambda _, tried: update(tried),
            )
            try:
                for each in boards:
                    if self._has_enough(each, solver):
                        return Board.from_canonical(each)
            except InputError as error:
                if not str(error).endswith(_ROLLS_ADVICE):
                    raise
                blame = str(error).partition(": ")[2].removesuffix(_ROLLS_ADVICE)
                raise InputError(f"no such board was found: {blame}") from None
        raise InputError("no such board was found: loosen --min-words or --max-words")
