"""`web`: reads and solves the boards of a page."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from boggle.columns.boards import BoardBatch
from boggle.commands.board_source import BoardSource
from boggle.commands.dates import as_date
from boggle.commands.puzzles import puzzles_of
from boggle.commands.recorded import solver_for
from boggle.commands.web.answers import Answers, Solved, key_of
from boggle.commands.word_bank import WordBank
from boggle.dictionary.standing import has_labels
from boggle.errors import BoardError, InputError, OptionError, counted, printable, warn
from boggle.files.names import HTML, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath, files_among
from boggle.formats.game_keys import keys_of
from boggle.limits import MAX_SECONDS, MAX_WEB_PUZZLES, MAX_WEB_SIDE
from boggle.rules.board import SizeLike
from boggle.rules.games import DEFAULT_DICTIONARY, Game, Vocabulary
from boggle.solver.board import BoardLike
from boggle.solver.chunks import Fault
from boggle.solver.engines.engine import Engine
from boggle.solver.listing import raise_fault
from boggle.solver.result import result_of
from boggle.solver.solver import BoggleSolver

DEFAULT_TITLE = "Word puzzles"
_RULES_OF_PLAY = (
    "min_length",
    "points",
    "each_further",
    "letter_values",
    "neighbours",
    "length_factor",
)


def _solved(
    engine: Engine, bank: WordBank | None, boards: BoardBatch
) -> Iterator[Solved | BoardError]:
    for place in range(len(boards)):
        if max(size := boards.size_at(place)) > MAX_WEB_SIDE:
            yield BoardError(
                f"a {size} board fits no phone; the limit is {MAX_WEB_SIDE} tiles a side"
            )
            continue
        board = boards.part(place, place + 1)
        try:
            theme = bank.on(board) if bank else {}
            yield Solved(printable(boards.id_at(place).text), result_of(engine, board), theme)
        except BoardError as error:
            yield error


def _warn_of_boards_without(key: str, what: str, advice: str, answers: Answers) -> None:
    if numbers := [number for number, each in enumerate(answers.puzzles, 1) if not each[key]]:
        warn(
            f"there is no {what} on {counted(len(numbers), 'board')}, first on number "
            f"{numbers[0]}; roll them with {advice}"
        )


def _answers(puzzles: Iterable[Solved], solver: BoggleSolver, seconds: float | None) -> Answers:
    answers = Answers(solver, seconds)
    for solved in puzzles:
        if len(answers.puzzles) == MAX_WEB_PUZZLES:
            raise InputError(f"a page holds at most {MAX_WEB_PUZZLES:,} puzzles; give fewer boards")
        answers.add(solved)
    if not answers.puzzles:
        raise InputError("there is no board to play; boggle roll makes some")
    advice = f"--vocabulary {solver.game.vocabulary} --min-words 20"
    _warn_of_boards_without("words", "word to find", advice, answers)
    return answers


def _storage_keys(
    game: Game, title: str, first_day: str | None, seconds: float | None
) -> dict[str, str]:
    """Players' progress is stored under these, so they must never change.

    It outlasts a change of the word list, and of Q, which shows in the boards that have one.
    """
    keys = keys_of(game._replace(q="qu", dictionary=DEFAULT_DICTIONARY, spell=()))
    rules = {name: keys[name] for name in _RULES_OF_PLAY if name in keys}
    return {
        "rules": key_of(seconds, rules, game.vocabulary),
        "oldKey": key_of(title, first_day, seconds, keys, game.vocabulary),
    }


def web(
    *files: StrPath,
    boards: Iterable[BoardLike] = (),
    output: StrPath | None = None,
    force: bool = False,
    title: str = DEFAULT_TITLE,
    seconds: float | None = None,
    daily_from: datetime.date | str | None = None,
    vocabulary: Vocabulary | None = None,
    feature: StrPath | Iterable[str] | None = None,
    size: SizeLike | None = None,
    column: str | None = None,
    encoding: str | None = None,
    uncensored: bool = False,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] | None = None,
) -> str:
    """The HTML of a game with the boards of `files`, and then `boards`. `output` gets it too.

    `feature` is a file or an iterable of theme words, which count whatever the dictionary says.
    Without `vocabulary`, it is the solver's easy or common; or else common, if the dictionary has
    labels. Without `solver`, the rules and the words are those of the files' meta files. A bad
    board in a file raises BoardError, unless `on_error` takes it; then `output` is left alone.
    """
    on_error = on_error or raise_fault
    from boggle.commands.web.page import assembled, packed  # Jinja2 is slow to import

    if seconds is not None and not 1 <= seconds <= MAX_SECONDS:
        raise OptionError("--seconds is from 1 up to a day; for no clock, leave it out")
    if not title.strip():
        raise OptionError("--title is empty, and a page needs one; give some text, or leave it out")
    seconds = None if seconds is None else float(seconds)
    first_day = None if daily_from is None else as_date(daily_from, "--daily-from").isoformat()
    solver = solver or solver_for(files, vocabulary=vocabulary)
    if vocabulary is None and solver.game.vocabulary == "all" and has_labels(solver.dictionary):
        vocabulary = "common"
    if vocabulary is not None:
        solver = solver.with_game(solver.game.with_vocabulary(vocabulary))
    solver = solver if uncensored else solver.censored()
    engine = solver.engine
    source = BoardSource(files, size, column, encoding)
    check_apart([*files, *files_among(feature), *solver.inputs], [output])
    with Output(output, HTML, force) as page:
        bank = None if feature is None else WordBank(feature, solver, encoding)
        solve = partial(_solved, engine, bank)
        puzzles = puzzles_of(solve, source, boards, solver, on_error, output)
        answers = _answers((puzzle for _, puzzle in puzzles), solver, seconds)
        if bank:
            bank.warn_of_unseen()
            _warn_of_boards_without("theme", "theme word", "--spread FILE --per-board 1", answers)
        keys = _storage_keys(engine.game, title, first_day, seconds)
        whole = answers.whole()
        # Packing the answers keeps the page small, and its words from a glance at the source.
        data = packed(whole | keys | {"firstDay": first_day})
        html = assembled(
            "web/game", whole["credits"], more_styles=["web/chooser.css"], title=title, answers=data
        )
        page.write_whole(html.encode(errors="backslashreplace"))
    return html
