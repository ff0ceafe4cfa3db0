"""`sheets`: puzzles and their answers, as one page of HTML to print."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from boggle.batch.chunks import Fault
from boggle.batch.listing import good_chunks, raise_fault
from boggle.boards.boggle import BoardLike, Boggle, as_batch
from boggle.columns.boards import BoardBatch
from boggle.engines.engine import Engine
from boggle.engines.kernels import censored
from boggle.errors import BoardError, InputError, OptionError
from boggle.files.paths import StrPath
from boggle.formats.boards.items import Reading
from boggle.rules.board import SizeLike
from boggle.rules.scoring_text import points_text, values_text
from boggle.solver.result import Result, result_of
from boggle.solver.solver import BoggleSolver, engine_of

DEFAULT_TITLE = "Word puzzles"


@dataclass(frozen=True)
class _Puzzle:
    name: str
    result: Result
    rows: list[list[str]]  # labels; a blocked cell has none
    by_length: list[tuple[int, list[str]]]  # the longest first
    trace: list[tuple[int, int]]  # of the best word


def _puzzle(engine: Engine, board: BoardBatch) -> _Puzzle:
    result = result_of(engine, board, paths=True)
    ordered = sorted(result.words, key=len, reverse=True)
    rows, label = board.at(0).rows, engine.dictionary.spelling.label
    return _Puzzle(
        board.id_at(0).text,
        result,
        [[tile and label(tile).strip("()") for tile in row] for row in rows],
        [(letters, list(words)) for letters, words in groupby(ordered, len)],
        result.paths[engine.game.best_first(ordered)[0]] if ordered else [],
    )


def sheets(
    *files: StrPath,
    boards: Iterable[BoardLike] = (),
    title: str = DEFAULT_TITLE,
    size: SizeLike | None = None,
    column: str | None = None,
    encoding: str | None = None,
    uncensored: bool = False,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] = raise_fault,
) -> str:
    """The HTML for the boards of `files`, and then `boards`.

    Offensive words are left out of the answers and the counts, unless `uncensored`.
    A bad board in a file raises BoardError, unless `on_error` takes it.
    """
    from boggle.files.pages import render_page  # Jinja2 is slow to import, and --help comes here

    if isinstance(boards, str | Boggle):
        raise OptionError("boards is an iterable of boards; put a single one in a list")
    engine = engine_of(solver or BoggleSolver())
    engine = engine if uncensored else censored(engine)
    reading = Reading.of(size, engine.dictionary.spelling, column, encoding)
    puzzles = []
    for chunk in good_chunks(files, reading, on_error):
        batch = chunk.boards()
        for place in range(len(batch)):
            try:
                puzzles.append(_puzzle(engine, batch.part(place, place + 1)))
            except BoardError as error:
                on_error(chunk.refusal(batch, place, str(error)))
    for each in boards:
        puzzles.append(_puzzle(engine, as_batch(each, reading)))
    if not puzzles:
        raise InputError("there is no board to print; boggle roll makes some")
    longest = max((each.by_length[0][0] for each in puzzles if each.by_length), default=0)
    return render_page(
        "boggle.puzzles",
        "sheets.html",
        title=title,
        puzzles=puzzles,
        vocabulary=engine.game.vocabulary,
        min_length=engine.game.min_length,
        scoring=points_text(engine.game, longest),
        values=values_text(engine.game, engine.dictionary.alphabet),
    )
