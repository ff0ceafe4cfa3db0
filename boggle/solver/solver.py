"""The solver that users hold."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from typing import Any

from boggle.boards.boggle import BoardLike, as_board
from boggle.boards.choose_game import DiceLike, choose_game
from boggle.dictionary.cache import open_dictionary
from boggle.dictionary.locate import find_dictionary
from boggle.engines.c_engine import TOO_COSTLY_SCORE, Engines
from boggle.engines.kernels import PYTHON, available_kernels, choose_kernel
from boggle.engines.reference import TOO_COSTLY
from boggle.errors import BoardError, InputError
from boggle.files.paths import StrPath
from boggle.files.source import check_name
from boggle.formats.boards.single import canonical_if_plain
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.tiles import fold_case
from boggle.solver.result import Result, solve_now
from boggle.version import VERSION

_MOST_AT_ONCE = 512


def _canonical(board: BoardLike) -> str:
    plain = canonical_if_plain([board]) if isinstance(board, str) else None
    return plain[0] if plain else str(as_board(board))


class BoggleSolver:
    """A dictionary and a game's rules. Safe to share between threads, and to pickle.

    `dictionary` is an artifact or a word list; without one, the command's default is used.
    `dice` is a dice file or a list of dice, for the functions that roll boards.
    """

    def __init__(
        self,
        dictionary: StrPath | None = None,
        *,
        game: str = DEFAULT_GAME,
        dice: DiceLike | None = None,
        min_length: int | None = None,
        kernel: str | None = None,
    ) -> None:
        if dictionary is not None:
            check_name(dictionary)
        rules, chosen = choose_game(game, dice, min_length), choose_kernel(kernel)
        source = find_dictionary(dictionary)
        self._engines = Engines(open_dictionary(source), rules, chosen)
        self._inputs = [source, *([dice] if isinstance(dice, str | os.PathLike) else [])]

    def __getstate__(self) -> tuple[Any, ...]:
        return self._engines.dictionary, self._engines.game, self._engines.kernel

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        dictionary, game, kernel = state  # the other machine may lack that kernel
        kernel = kernel if kernel in available_kernels() else choose_kernel(None)
        self._engines = Engines(dictionary, game, kernel)
        self._inputs = []

    def __contains__(self, word: object) -> bool:
        """Is the word in the dictionary, and long enough for the game?"""
        if not isinstance(word, str):
            return False
        word = fold_case(word)
        return len(word) >= self._engines.game.min_length and word in self._engines.dictionary

    def __repr__(self) -> str:
        engines = self._engines
        return f"<BoggleSolver {engines.dictionary.name}, {engines.game.name}, {engines.kernel}>"

    def solve(self, board: BoardLike) -> set[str]:
        """The words on the board."""
        return set(self.result(board).words)

    def result(self, board: BoardLike) -> Result:
        """The board's score, words and paths."""
        return solve_now(self._engines, _canonical(board))

    def solve_many(self, boards: Iterable[BoardLike]) -> Iterator[Result]:
        """A result for each board, in order. It reads a little ahead of what it has yielded.

        A bad board raises BoardError, after the results of those before it.
        """
        if isinstance(boards, str):
            raise InputError("solve_many takes an iterable of boards; for one board, use solve")
        return self._solve_many(iter(boards))

    def _solve_many(self, boards: Iterator[BoardLike]) -> Iterator[Result]:
        # A Boggle is read as soon as it arrives: the caller may roll it again.
        texts = (board if isinstance(board, str) else _canonical(board) for board in boards)
        most = 1 if self._engines.kernel == PYTHON else _MOST_AT_ONCE
        count = 1
        while True:
            batch: list[str] = []
            try:
                batch.extend(islice(texts, count))
            except Exception:
                yield from map(self.result, batch)
                raise
            if not batch:
                return
            plain = self._engines.kernel != PYTHON and canonical_if_plain(batch)
            yield from self._results(plain) if plain else map(self.result, batch)
            count = min(2 * count, most)

    def _results(self, canonical: list[str]) -> Iterator[Result]:
        figures = self._engines.measure("\n".join(canonical).encode())
        results = map(Result, repeat(self._engines), canonical, figures.score, figures.words)
        if TOO_COSTLY_SCORE in figures.score:
            yield from islice(results, figures.score.index(TOO_COSTLY_SCORE))
            raise BoardError(TOO_COSTLY)
        yield from results

    def info(self) -> dict[str, Any]:
        """What `boggle info --json` prints."""
        dictionary = self._engines.dictionary
        return {
            "version": VERSION,
            "dictionary": dictionary.name,
            "words": dictionary.words,
            "alphabet": dictionary.alphabet,
            "digest": dictionary.digest,
            "format": dictionary.manifest["format"],
            "bytes": dictionary.size,
            "kernel": self._engines.kernel,
            "kernels": available_kernels(),
        }


def engines_of(solver: BoggleSolver) -> Engines:
    """For the rest of the package, which drives the engines itself."""
    if not isinstance(solver, BoggleSolver):
        raise InputError(f"solver is a BoggleSolver, not {type(solver).__name__}")
    return solver._engines


def inputs_of(solver: BoggleSolver) -> list[StrPath]:
    """The files that the solver was made from, which no output may overwrite."""
    return solver._inputs
