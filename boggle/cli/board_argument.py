"""The board that `solve`, `play` and `check` take as an argument, or the seed in its place."""

import os
import re

from boggle.cli.console import tell
from boggle.errors import BoardError, OptionError, quoted
from boggle.files.source import STDIN
from boggle.formats.boards.items import Reading
from boggle.formats.boards.single import batch_if_plain, parse_board
from boggle.rules.board import Board
from boggle.rules.rolling import seed_or_fresh
from boggle.solver.solver import BoggleSolver

# Only its stem or its suffix tells a file's name from a board such as mild.ksan.
_STEMS = "board|boggle|grid|puzzle|game|input|letters|matrix|sample|example|test|data"
_SUFFIXES = (
    "txt|text|dat|md|csv|tsv|xlsx?|ods|json|jsonl|ndjson|parquet|pq|gz|zst|zip|bgl|html"
    "|ya?ml|toml|xml|cfg|lst|pdf|docx?|rtf|png|jpe?g|board|grid|boggle"
)
_FILE_NAME = re.compile(
    rf".*[^/ .]\.(?:{_SUFFIXES})|(?:.*/)?(?:my)?(?:{_STEMS})s?[0-9_-]*\.\w{{1,5}}", re.IGNORECASE
)
_PLAIN_ROWS = re.compile(r"[^/]+(/[^/]+){2,}")


def _check_is_no_file(text: str) -> None:
    """A name such as board.txt would read as nine tiles, one of them blocked."""
    if os.path.isfile(text) and "." in text:
        raise BoardError(
            f"{quoted(text)} is a file, not a board; use solve-batch, or - to pipe it in"
        )
    has_equal_rows = _PLAIN_ROWS.fullmatch(text) and len(set(map(len, text.split("/")))) == 1
    if _FILE_NAME.fullmatch(text) and not has_equal_rows:
        raise BoardError(
            f"{quoted(text)}: no such file; check the name, or if this is a board with a "
            "blocked cell, join its rows with /"
        )


def _from_standard_input(reading: Reading) -> Board:
    from boggle.solver.listing import good_chunks, raise_fault

    reading = reading._replace(is_one_board=True)
    boards = (
        board for chunk in good_chunks([STDIN], reading, raise_fault) for board in chunk.boards()
    )
    first = next(boards, None)
    if first is None or next(boards, None):
        raise BoardError("standard input must hold one board; for several, use solve-batch")
    return first


def told_seed(given: int | None) -> int:
    chosen = seed_or_fresh(given)
    if given is None:
        tell(f"seed {chosen}")
    return chosen


def given_board(
    words: list[str], solver: BoggleSolver, size: str | None, seed: int | None = None
) -> Board:
    """`words` are the arguments: a board may be typed with spaces and no quotes."""
    reading = Reading.of(size, solver.spelling)
    if seed is not None:
        raise OptionError("--seed rolls a board; give a board or --seed, not both")
    if words == [STDIN]:
        return _from_standard_input(reading)
    text = " ".join(words)
    _check_is_no_file(text)
    if plain := batch_if_plain([text], reading):
        return plain.at(0)
    try:
        return parse_board(text, reading)
    except BoardError as error:
        raise BoardError(f"{quoted(text)}: {error}") from None
