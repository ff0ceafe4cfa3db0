"""The board of `solve` and `play`: given as an argument, or rolled."""

import os
from collections.abc import Callable

from boggle.errors import BoardError, OptionError, quoted
from boggle.files.source import STDIN
from boggle.formats.boards.single import parse_board
from boggle.rules.board import Board, Size
from boggle.rules.games import Game
from boggle.rules.rolling import roll_board, seed_or_fresh


def _from_standard_input(size: Size | None) -> Board:
    from boggle.batch.listing import read_boards

    boards = read_boards(STDIN, size=size)
    first = next(boards, None)
    if first is None or next(boards, None):
        raise BoardError("standard input must hold one board; for several, use solve-batch")
    return Board.from_canonical(first)


def given_or_rolled(
    words: list[str] | None,
    game: Game,
    size: str | None,
    seed: int | None,
    tell: Callable[[object], None],
) -> Board:
    """`words` are the arguments: a board may be typed with spaces and no quotes."""
    given_size = None if size is None else Size.of(size)
    if not words:
        chosen = seed_or_fresh(seed)
        if seed is None:
            tell(f"seed {chosen}")
        return roll_board(game.dice, given_size or game.size, chosen, 0)
    if seed is not None:
        raise OptionError("--seed rolls a board; give a board or --seed, not both")
    if words == [STDIN]:
        return _from_standard_input(given_size)
    text = " ".join(words)
    # A name such as board.txt would read as nine tiles, one of them blocked.
    if os.path.isfile(text) and "." in text:
        raise BoardError(
            f"{quoted(text)} is a file, not a board; use solve-batch, or - to pipe it in"
        )
    try:
        return parse_board(text, given_size)
    except BoardError as error:
        raise BoardError(f"{quoted(text)}: {error}") from None
