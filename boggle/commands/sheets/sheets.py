"""`sheets`: puzzles and their answers, to print."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter

from boggle.commands.board_source import BoardSource
from boggle.commands.puzzles import puzzles_of
from boggle.commands.recorded import solver_for
from boggle.errors import InputError, OptionError, check_range
from boggle.files.compression import stem_of, suffix_of
from boggle.files.names import HTML, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath, files_among
from boggle.files.source import STDIN
from boggle.rules.board import SizeLike
from boggle.solver.board import BoardLike
from boggle.solver.chunks import Fault
from boggle.solver.listing import raise_fault
from boggle.solver.solver import BoggleSolver

DEFAULT_TITLE = "Word puzzles"

_UNNAMED_SECTION = "Puzzles"


def _section_name(file: str | None) -> str:
    if file is None or file == STDIN:
        return _UNNAMED_SECTION
    return stem_of(file).strip() or _UNNAMED_SECTION


def sheets(
    *files: StrPath,
    boards: Iterable[BoardLike] = (),
    output: StrPath | None = None,
    force: bool = False,
    title: str = DEFAULT_TITLE,
    instructions: str | None = None,
    page: str | None = None,
    per_page: int | None = None,
    name_line: bool = False,
    targets: bool = False,
    feature: StrPath | Iterable[str] | None = None,
    sections: bool = False,
    book: bool = False,
    author: str | None = None,
    size: SizeLike | None = None,
    column: str | None = None,
    encoding: str | None = None,
    uncensored: bool = False,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] | None = None,
) -> str:
    """The HTML for the boards of `files`, and then `boards`.

    It is also written to `output`: as a PDF, through an installed browser, if that ends in .pdf.
    `page` is "a4", "letter" or inches, such as "6x9". `feature` is a file or an iterable of words.
    `book` lays out a bound book, with `author` on its title page.
    Offensive words are left out of the answers and the counts, unless `uncensored`.
    Without `solver`, the rules and the words are those of the files' meta files. A bad board in a
    file raises BoardError, unless `on_error` takes it; `output` is not written either way.
    """
    on_error = on_error or raise_fault
    # These are slow to import, and --help comes here.
    from boggle.commands.sheets.browser import browsers_for, print_to_pdf
    from boggle.commands.sheets.content import PuzzleMaker
    from boggle.commands.sheets.layout import GRIDS
    from boggle.commands.sheets.pages import Section, Style, render
    from boggle.commands.sheets.paper import Paper
    from boggle.commands.word_bank import WordBank

    try:
        if per_page is not None:
            per_page = GRIDS[check_range("--per-page", per_page, 1, max(GRIDS))].cells
    except (KeyError, OptionError):
        raise OptionError(f"--per-page is 1, 2 or 4, not {per_page!r:.40}") from None
    if author is not None and not book:
        raise OptionError("--author goes on the title page of a book; add --book")
    browsers = browsers_for(output) if output is not None and suffix_of(output) == ".pdf" else None
    usual_page = "6x9" if book else "letter" if browsers else None
    paper = Paper.of(usual_page if page is None else page)
    style = Style(paper, per_page, title, instructions, bool(name_line), bool(book), author or "")
    solver = solver or solver_for(files)
    shown = solver if uncensored else solver.censored()
    source = BoardSource(files, size, column, encoding)
    check_apart([*files, *files_among(feature), *solver.inputs], [output])

    with Output(output, (*HTML, ".pdf"), force) as document:
        bank = None if feature is None else WordBank(feature, shown, encoding)
        maker = PuzzleMaker(shown.engine, bank, bool(targets))
        made = puzzles_of(maker.puzzles, source, boards, solver, on_error, output)
        parts = [
            Section(_section_name(file) if sections else "", [puzzle for _, puzzle in group])
            for file, group in groupby(made, itemgetter(0) if sections else lambda _: None)
        ]
        if not parts:
            raise InputError("there is no board to print; boggle roll makes some")
        if bank:
            bank.warn_of_unseen()
        html = render(parts, style, shown.engine)
        document.write_whole(print_to_pdf(html, browsers) if browsers else html.encode())
    return html
