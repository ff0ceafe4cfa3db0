import os
import shutil
import sys
from typing import Annotated

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.board_argument import given_board
from boggle.cli.console import can_ask, show, show_json
from boggle.commands.check.check import judge_table, lists_of
from boggle.commands.check.scorecard import scorecard
from boggle.errors import BoardError, OptionError, quoted
from boggle.files.names import STDOUT, check_apart
from boggle.files.source import STDIN
from boggle.files.terminal import is_terminal
from boggle.rules.drawing import draw_box, frame_for

EXAMPLES = ("boggle check pers/latg/sine/ters ann.txt bob.txt",)

_WIDEST = 100


def _with_advice(fault: str, board: str, files: list[str]) -> str:
    """Unlike `solve`, this command takes its board as a single argument."""
    if os.path.isfile(board):
        return (
            f"{quoted(board)} is a file, not a board; give the board first, such as "
            "pers/latg/sine/ters, or - to pipe it in"
        )
    if board != STDIN and files and files[0].isalpha() and not os.path.exists(files[0]):
        return f"{quoted(board)} is not a whole board; join its rows with /, or put it in quotes"
    return fault


def command(
    board: Annotated[str, Argument(metavar="BOARD", help="The board, with / between its rows.")],
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE...]",
            help="A file of words for each player, named after the player. Default: ask for "
            "each player's name and words.",
        ),
    ] = None,
    no_cancel: Annotated[
        bool, Option("--no-cancel", help="Let a shared word count for everyone who has it.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    size: options.Size = None,
    encoding: options.Encoding = None,
    *,
    rules: options.RulesWithoutDice,
    uncensored: options.Uncensored = False,
) -> None:
    """Score the players' word lists from a game with real dice.

    As in the boxed game, a word that two players have counts for neither.
    """
    files = files or []
    if board == STDIN and STDIN in files:
        raise OptionError("standard input can hold the board or a player's list, not both")
    solver = boggle.BoggleSolver(**rules)
    check_apart([*solver.inputs, *files], [STDOUT])
    try:
        tiles = given_board([board], solver, size)
    except BoardError as error:
        raise BoardError(_with_advice(str(error), board, files)) from None
    drawn = draw_box(tiles, frame_for(sys.stdout.encoding), solver.spelling)
    if files:
        lists = lists_of(files, {}, encoding)
    elif can_ask():
        from boggle.commands.check.asking import ask_for_lists

        lists = ask_for_lists(drawn)
    else:
        raise OptionError(
            "there are no players, and no terminal at which to ask for them; "
            "give a file of words for each, or - to pipe in one player's list"
        )
    censored = not (uncensored or as_json)
    table = judge_table(str(tiles), lists, solver, not no_cancel, censored)
    if as_json:
        show_json(table.summary())
        return
    if files or not is_terminal(sys.stdout):  # or it stands above the questions
        show(drawn)
    show("\n".join(["", *scorecard(table, min(shutil.get_terminal_size().columns, _WIDEST))]))
