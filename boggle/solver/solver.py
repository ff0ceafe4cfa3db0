"""The solver that users hold."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from boggle.columns.results import Want
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.cache import fitted, open_for_game
from boggle.dictionary.locate import find_dictionary
from boggle.dictionary.standing import check_vocabulary
from boggle.errors import BoardError, InputError
from boggle.files.paths import StrPath, files_among
from boggle.files.source import check_name
from boggle.formats.boards.fast import tile_table
from boggle.formats.boards.items import Reading
from boggle.formats.game_file import GameLike, file_of
from boggle.formats.words.affix_file import affix_file_of
from boggle.limits import MIN_WORD_LETTERS
from boggle.rules.board import SizeLike
from boggle.rules.games import DEFAULT_GAME, Accents, Capitals, Game, Vocabulary
from boggle.rules.spelling import Spelling
from boggle.solver.board import BoardLike, as_batch, as_it_is_now, batch_up_to_fault
from boggle.solver.dice_fit import check_dice_fit
from boggle.solver.engines.c_engine import CEngine
from boggle.solver.engines.engine import Engine, carry_on, solve_all, solve_one
from boggle.solver.engines.kernels import (
    Device,
    available_kernels,
    check_device,
    choose_kernel,
    open_engine,
    open_gpu,
)
from boggle.solver.game_options import DiceLike, choose_game, with_own_dice
from boggle.solver.result import FOR_RESULTS, Result, result_of, results_in
from boggle.version import VERSION

if TYPE_CHECKING:
    import numpy
    import pyarrow
    from numpy.typing import ArrayLike, NDArray

_MOST_AHEAD = 512  # boards that solve_many has read and not yielded


class BoggleSolver:
    """A dictionary and a game's rules. Safe to share between threads, and to pickle.

    `dictionary` is a name, an artifact or a word list; without one, BOGGLE_DICT or the game's.
    `game` is a game's name or its TOML file.
    `dice` is a dice file or a list of dice, for the functions that roll boards.
    `vocabulary` chooses the words that count; the others are bonus words.
    With `device="gpu"`, work that lists no words is done on an OpenCL device.
    """

    engine: Engine  # on the CPU
    inputs: list[StrPath]  # the files that it was made from, which no output may overwrite

    def __init__(
        self,
        dictionary: StrPath | None = None,
        *,
        game: GameLike = DEFAULT_GAME,
        dice: DiceLike | None = None,
        min_length: int | None = None,
        vocabulary: Vocabulary = "all",
        kernel: str | None = None,
        device: Device = "cpu",
    ) -> None:
        if dictionary is not None:
            check_name(dictionary)
        rules = choose_game(game, None, min_length).with_vocabulary(vocabulary)
        chosen = choose_kernel(kernel)
        words, source = open_for_game(dictionary, rules), find_dictionary(dictionary, rules)
        inputs = files_among(source, affix_file_of(source), file_of(game), dice)
        self._open(words, with_own_dice(rules, dice, words.spelling), chosen, device, inputs)

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        *,
        game: GameLike = DEFAULT_GAME,
        dice: DiceLike | None = None,
        min_length: int | None = None,
        vocabulary: Vocabulary = "all",
        kernel: str | None = None,
        device: Device = "cpu",
        accents: Accents | None = None,
        capitals: Capitals | None = None,
    ) -> Self:
        """A solver for these words, under the rules for a word list. No file is written.

        `accents` and `capitals` are the game's unless they are given.
        """
        from boggle.dictionary.build import compile_given

        rules = choose_game(game, None, min_length).with_vocabulary(vocabulary)
        chosen = choose_kernel(kernel)
        accents, capitals = accents or rules.accents, capitals or rules.capitals
        compiled = compile_given(words, accents, capitals, rules.has_short_words, rules.spell)
        given, solver = Dictionary(compiled, "given words"), cls.__new__(cls)
        inputs = files_among(file_of(game), dice)
        solver._open(given, with_own_dice(rules, dice, given.spelling), chosen, device, inputs)
        return solver

    def _open(
        self, words: Dictionary, rules: Game, kernel: str, device: Device, inputs: list[StrPath]
    ) -> None:
        words = fitted(words, rules)
        check_vocabulary(words, rules)
        self.engine, self.inputs = open_engine(words, rules, kernel), inputs
        self._device = check_device(device)
        self._gpu = open_gpu(self.engine) if device == "gpu" else None

    def __getstate__(self) -> tuple[Any, ...]:
        return self.dictionary, self.game, self.engine.name, self._device

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        dictionary, game, kernel, device = state  # the other machine may lack that kernel
        kernel = kernel if kernel in available_kernels() else choose_kernel(None)
        self._open(dictionary, game, kernel, "cpu", [])
        self._device = device  # a GPU is opened when it is needed

    def __contains__(self, word: object) -> bool:
        """Is the word in the dictionary, and long enough for the game?"""
        if not isinstance(word, str):
            return False
        word = self.dictionary.spelling.fold(word)
        return len(word) >= self.game.min_length and word in self.dictionary

    def __repr__(self) -> str:
        return f"<BoggleSolver {self.dictionary.name}, {self.game.name}, {self.engine.name}>"

    @property
    def dictionary(self) -> Dictionary:
        return self.engine.dictionary

    @property
    def game(self) -> Game:
        return self.engine.game

    @cached_property
    def spelling(self) -> Spelling:
        """How what people type is read."""
        return self.game.typing(self.dictionary.spelling)

    def engine_on(self, device: Device | None = None) -> Engine:
        """For work that lists no words: the engine of that device, or else of the solver's own."""
        if check_device(self._device if device is None else device) == "cpu":
            return self.engine
        self._gpu = self._gpu or open_gpu(self.engine)
        return self._gpu

    def check_dice(self) -> None:
        """For whatever is about to roll them: can they spell the dictionary's words?"""
        check_dice_fit(self.game, self.dictionary)

    def with_game(self, game: Game) -> Self:
        """The same words and kernel under other rules."""
        other = type(self).__new__(type(self))
        other._open(self.dictionary, game, self.engine.name, "cpu", self.inputs)
        return other

    def finder_of(self, words: Iterable[str], name: str) -> Self:
        """The same kernel and rules of tracing, for these words of three letters or more."""
        from boggle.dictionary.build import compile_words

        game = self.game._replace(min_length=MIN_WORD_LETTERS, vocabulary="all", censored=False)
        other = type(self).__new__(type(self))
        other._open(Dictionary(compile_words(words, {}), name), game, self.engine.name, "cpu", [])
        return other

    def censored(self) -> Self:
        """The same, but that offensive words are neither to be found nor bonus words."""
        return self.with_game(self.game._replace(censored=True))

    @property
    def _reading(self) -> Reading:
        return Reading(None, self.spelling)

    def solve(self, board: BoardLike) -> set[str]:
        """The words on the board that are in the vocabulary."""
        engine = self.engine
        # Making the columns of one small board takes longer than solving it does.
        if type(board) is str and isinstance(engine, CEngine):
            line, tiles = board.encode(errors="replace"), tile_table(self.spelling)
            words = engine.solver_of_this_thread().words_on_line(line, tiles, carry_on)
            if words is not None:
                return set(words)
        return set(solve_one(engine, as_batch(board, self._reading), Want.WORDS).words_at(0))

    def result(self, board: BoardLike) -> Result:
        """The board's score, words and paths."""
        return result_of(self.engine, as_batch(board, self._reading))

    def solve_many(self, boards: Iterable[BoardLike]) -> Iterator[Result]:
        """A result for each board, in order. It reads a little ahead of what it has yielded.

        A bad board raises BoardError, after the results of those before it.
        """
        if isinstance(boards, str):
            raise InputError("solve_many takes an iterable of boards; for one board, use solve")
        return self._solve_many(iter(boards))

    def _solve_many(self, boards: Iterator[BoardLike]) -> Iterator[Result]:
        rest = (board if isinstance(board, str) else as_it_is_now(board) for board in boards)
        engine, count = self.engine, 1
        while True:
            some: list[object] = []
            broken: Exception | None = None
            try:
                some.extend(islice(rest, count))
            except Exception as error:
                broken = error
            batch, fault = batch_up_to_fault(some, self._reading)
            for solved in solve_all(engine, batch, FOR_RESULTS):
                yield from results_in(engine, solved)
                if solved.refusal:
                    raise BoardError(solved.refusal)
            if stop := fault or broken:
                raise stop
            if not some:
                return
            count = min(2 * count, _MOST_AHEAD, engine.cells_at_once // engine.game.size.cells or 1)

    def scores(
        self,
        boards: "Iterable[BoardLike] | ArrayLike",
        size: SizeLike | None = None,
        jobs: int | None = None,
    ) -> "NDArray[numpy.int64]":
        """Each board's score. `boards` may be an array of strings, of letters or of their codes.

        A bad board raises BoardError, which gives its position.
        """
        from boggle.solver import tables

        return tables.scores(self.engine_on(), boards, size, jobs)

    def table(
        self,
        boards: "Iterable[BoardLike] | ArrayLike",
        words: bool = True,
        paths: bool = False,
        *,
        points: bool = False,
        size: SizeLike | None = None,
        jobs: int | None = None,
    ) -> "pyarrow.Table":
        """A row for each board, with the fields of a result. `boards` is as for `scores`."""
        from boggle.solver import tables

        return tables.table(self.engine, boards, words, paths, points, size, jobs)

    def info(self) -> dict[str, Any]:
        """What `boggle info --json` prints."""
        from boggle.dictionary.languages import available_lists
        from boggle.solver.gpu.devices import device_names

        dictionary = self.dictionary
        return {
            "version": VERSION,
            "dictionary": dictionary.name,
            "words": dictionary.words,
            "alphabet": dictionary.alphabet,
            "digest": dictionary.digest,
            "format": dictionary.manifest["format"],
            "bytes": dictionary.size,
            "dictionaries": available_lists(),
            "kernel": self.engine.name,
            "kernels": available_kernels(),
            "devices": device_names(),
        }
