"""The rolled board of a round: the seed's first, or the first that is as the player asked."""

from collections.abc import Callable
from typing import NamedTuple

from boggle.commands.play.round import Round
from boggle.errors import InputError
from boggle.rules.board import Board, Size, SizeLike
from boggle.rules.rolling import roll_board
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
        to_find = Round(board, solver=solver, censored=self.censored).missed
        return len(to_find) >= (self.min_words or 0)

    def roll(
        self,
        solver: BoggleSolver,
        size: SizeLike | None,
        seed: int,
        on_tried: Callable[[int], object],
    ) -> Board:
        if not self.is_narrowed:
            solver.check_dice()
            return roll_board(
                solver.game, solver.game.size if size is None else Size.of(size), seed, 0
            )
        from boggle.commands.roll.roll import roll

        boards = roll(
            _MOST_CANDIDATES,
            seed=seed,
            size=size,
            min_words=self.min_words,
            max_words=self.max_words,
            all_tiles=self.all_tiles,
            solver=solver,
            on_progress=lambda _, tried: on_tried(tried),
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
