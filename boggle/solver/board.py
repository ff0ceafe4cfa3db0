"""The public class `Boggle`, and how it or any other board that a program gives is read."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Protocol

from boggle.columns.boards import BatchBuilder, BoardBatch
from boggle.errors import BoardError
from boggle.formats.boards.items import Reading
from boggle.formats.boards.single import batch_if_plain, parse_board
from boggle.formats.game_file import GameLike
from boggle.rules.board import Board, SizeLike
from boggle.rules.dice import BoggleDie
from boggle.rules.drawing import draw_box, draw_plain
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh, throw
from boggle.rules.spelling import Spelling
from boggle.solver.game_options import DiceLike, choose_game


class Array(Protocol):
    """Of numpy, or of any library that converts to it."""

    def __array__(self) -> Any: ...


def _is_array(board: object) -> bool:
    return hasattr(board, "__array__") and not isinstance(board, str)


class Boggle:
    """A board of dice: rolled, or showing the faces of `board`.

    With a `seed`, the rolls are that seed's boards 0, 1, 2 and so on.
    """

    def __init__(
        self,
        board: str | list[str] | list[list[str]] | Array | None = None,
        *,
        game: GameLike = DEFAULT_GAME,
        dice: DiceLike | None = None,
        size: SizeLike | None = None,
        seed: int | None = None,
    ) -> None:
        self._game = choose_game(game, dice)
        self._seed = None if seed is None else seed_or_fresh(seed)
        self._rolls = 0
        self._reading = reading = Reading.of(size, Spelling(q=self._game.q))
        if board is None:
            self._size = reading.size or self._game.size
            self.roll()
        else:
            self._size, tiles = as_board(board, reading)
            self._dice = [BoggleDie._showing((tile,), tile) for tile in tiles]

    def roll(self) -> None:
        """Shakes the game's dice into a board of the same size."""
        landed = throw(self._game, self._size, seed_or_fresh(self._seed), self._rolls)
        self._dice = [BoggleDie._showing(die, face) for die, face in landed]
        self._rolls += 1

    @property
    def dice(self) -> list[BoggleDie]:
        """Row by row. Those of a given board have only the face that they show."""
        return list(self._dice)

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._size.rows, self._size.columns

    @property
    def canonical(self) -> str:
        return str(as_board(self, self._reading))

    def plain(self) -> str:
        """The drawing without the box."""
        return draw_plain(as_board(self), self._reading.spelling)

    def __str__(self) -> str:
        return draw_box(as_board(self), spelling=self._reading.spelling)

    def __repr__(self) -> str:
        return f"Boggle({self.canonical!r})"

    def _repr_html_(self) -> str:
        from boggle.formats.pictures.notebook import board_html

        return board_html(as_board(self), self._game, self._reading.spelling)


BoardLike = Boggle | str | Array
_PLAINLY = Reading()


def as_board(board: object, reading: Reading = _PLAINLY) -> Board:
    if isinstance(board, Boggle):
        board = Board(board._size, tuple([die._up for die in board._dice]))
    elif _is_array(board):
        from boggle.solver.arrays import as_lists

        board = as_lists(board)
    return (
        reading.spelling.fold_board(board)
        if isinstance(board, Board)
        else parse_board(board, reading)
    )


def as_it_is_now(board: object) -> object:
    """For a board that is read later: its owner may roll it again, or change its tiles."""
    if isinstance(board, list | tuple) and not isinstance(board, Board):
        return [list(row) if isinstance(row, list) else row for row in board]
    if _is_array(board):
        return copy(board)
    return as_board(board) if isinstance(board, Boggle) else board


def as_batch(board: object, reading: Reading) -> BoardBatch:
    return batch_if_plain([board], reading) or BoardBatch.of([as_board(board, reading)])


def batch_up_to_fault(
    boards: Sequence[object], reading: Reading
) -> tuple[BoardBatch, BoardError | None]:
    """The boards before the first bad one, and what is wrong with that."""
    if plain := batch_if_plain(boards, reading):
        return plain, None
    builder = BatchBuilder()
    for board in boards:
        try:
            if plain := batch_if_plain([board], reading):
                builder.extend(plain)
            else:
                builder.add(as_board(board, reading))
        except BoardError as error:
            return builder.batch(), error
    return builder.batch(), None
