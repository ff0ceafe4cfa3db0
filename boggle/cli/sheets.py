from typing import Annotated, TypedDict

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import files_or_pipe, say, tell
from boggle.cli.groups import Default
from boggle.commands.recorded import solver_for
from boggle.commands.sheets.sheets import DEFAULT_TITLE
from boggle.errors import OptionError
from boggle.rules.games import Vocabulary

EXAMPLES = (
    "boggle roll -n 4 --clean | boggle sheets -o puzzles.html",
    'boggle sheets boards.txt --title "Week 12" --name-line -o week12.html',
)


class _Asked(TypedDict):
    output: options.Output
    force: options.Force
    title: Annotated[
        str,
        Option(metavar="TEXT", help="The title at the top of each page."),
        Default(DEFAULT_TITLE),
    ]
    instructions: Annotated[
        str | None, Option(metavar="TEXT", help="Your own text in place of the rules.")
    ]
    page: Annotated[
        str | None,
        Option(
            "--page",
            metavar="SIZE",
            help="The paper: a4, letter, or inches such as 6x9. Default: HTML fits both A4 and"
            " Letter, a PDF is Letter, and a book is 6x9.",
        ),
    ]
    per_page: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Puzzles on a page: 1, 2 or 4. Default: 2, or in a book 1 where the words need"
            " the room.",
        ),
    ]
    name_line: Annotated[
        bool, Option("--name-line", help="Add a line for a name and a date to each page.")
    ]
    targets: Annotated[bool, Option("--targets", help="Print scores to aim for with each puzzle.")]
    feature: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Give each puzzle a word bank: the words of this file that are on its board.",
        ),
    ]
    sections: Annotated[
        bool,
        Option(
            "--sections",
            help="Make each file a section with the file's name, and add a page of contents.",
        ),
    ]
    book: Annotated[
        bool,
        Option(
            "--book",
            help="Lay out a bound book: a title page, the rules once, and mirrored margins.",
        ),
    ]
    author: Annotated[
        str | None, Option(metavar="NAME", help="The author, for the title page of a book.")
    ]
    size: options.Size
    column: options.Column
    encoding: options.Encoding


def command(
    files: options.BoardFiles = None,
    *,
    asked: _Asked,
    dictionary: options.Dict = None,
    game: options.RecordedGame = None,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    vocabulary: Annotated[
        Vocabulary | None,
        Option(
            help="Which words count: easy (a child of nine knows them), common (any adult does) "
            "or all. Default: all."
        ),
    ] = None,
    uncensored: options.Uncensored = False,
) -> None:
    """Make printable puzzles and their answers, as HTML or PDF.

    Give -o a name that ends in .html, and print it from a browser. A name that ends in .pdf
    needs Chrome, Chromium or Edge to be installed.
    """
    if not (files := files_or_pipe(files)):
        raise OptionError(
            "give a file of boards, or pipe them in: boggle roll -n 4 | boggle sheets"
        )
    solver = solver_for(files, dictionary, game, dice, min_length, vocabulary, tell)
    boggle.sheets(*files, **asked, uncensored=uncensored, solver=solver, on_error=say)
