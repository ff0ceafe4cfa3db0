import sys
import time
from typing import Annotated

from typer import Argument, Option, style

from boggle.cli import options
from boggle.cli.board_argument import given_board, told_seed
from boggle.cli.console import show, show_utf8
from boggle.columns.boards import BoardBatch
from boggle.files.names import STDOUT, check_apart
from boggle.files.source import STDIN
from boggle.files.terminal import is_terminal, wants_colour
from boggle.rules.board import Size
from boggle.rules.drawing import WORDS_A_LINE, draw_box, draw_plain, frame_for
from boggle.rules.rolling import roll_board
from boggle.solver.result import Result, result_of
from boggle.solver.solver import BoggleSolver

EXAMPLES = (
    "boggle solve pers/latg/sine/ters",
    "boggle solve pers/latg/sine/ters --game hunt --best 10",
)

_LONGEST_SHOWN = 5


def _in_lines(words: list[str]) -> list[str]:
    return [" ".join(words[i : i + WORDS_A_LINE]) for i in range(0, len(words), WORDS_A_LINE)]


def _word_lines(result: Result, paths: bool, points: bool) -> list[str]:
    words = result.words
    if not (paths or points):
        return _in_lines(words)
    width = max(map(len, words), default=0)
    columns = [[word.ljust(width) for word in words]]
    if points:
        worths = list(map(str, result.points.values()))
        width = max(map(len, worths), default=0)
        columns.append([worth.rjust(width) for worth in worths])
    if paths:
        places = result.paths.values()
        columns.append([" ".join(f"[{row},{column}]" for row, column in path) for path in places])
    return list(map("  ".join, zip(*columns, strict=True)))


def command(
    board: Annotated[
        list[str] | None,
        Argument(
            metavar="[BOARD]",
            help="The board, with / between its rows, or - to read it from standard input. "
            "Default: a random one.",
        ),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    best: Annotated[
        int | None,
        Option(
            min=1, metavar="N", help="Show only the N best words, each with its points and path."
        ),
    ] = None,
    paths: options.Paths = False,
    points: options.Points = False,
    plain: Annotated[bool, Option("--plain", help="Draw the board without the box.")] = False,
    size: options.Size = None,
    seed: options.Seed = None,
    *,
    rules: options.Rules,
) -> None:
    """Find all the words on one board.

    Write q for the Qu tile. A square board needs no / between its rows.
    """
    began = time.perf_counter()
    solver = BoggleSolver(**rules)
    check_apart([*solver.inputs, *[STDIN] * (board == [STDIN])], [STDOUT])
    engine = solver.engine
    if board:
        tiles = given_board(board, solver, size, seed)
    else:
        shape = solver.game.size if size is None else Size.of(size)
        tiles = roll_board(solver.game, shape, told_seed(seed), 0)
        solver.check_dice()
    if best:
        from boggle.cli.solve_best import show_best

        show_best(solver, tiles, best, as_json, plain, is_rolled=not board)
        return
    if as_json:
        from boggle.solver.record import json_record

        show_utf8(json_record(engine, tiles, paths=paths, points=points).rstrip())
        return

    result = result_of(engine, BoardBatch.of([tiles]), paths)
    elapsed = time.perf_counter() - began
    frame, spelling = frame_for(sys.stdout.encoding), solver.spelling
    lines = [draw_plain(tiles, spelling) if plain else draw_box(tiles, frame, spelling)]
    lines += [
        f"Found the following {result.word_count} words:",
        *_word_lines(result, paths, points),
    ]
    if bonus := result.bonus_words:
        noun = "word" if len(bonus) == 1 else "words"
        lines += [f"Found the following {len(bonus)} bonus {noun}:", *_in_lines(bonus)]
    score = f"Score: {result.score}"
    if is_terminal(sys.stdout) and result.words and not plain:
        longest = " ".join(sorted(result.words, key=len, reverse=True)[:_LONGEST_SHOWN])
        if wants_colour():
            longest, score = style(longest, fg="green"), style(score, bold=True)
        lines.append(f"Longest: {longest}")
    show("\n".join([*lines, f"Elapsed Time: {elapsed:.5f} seconds", score]))
