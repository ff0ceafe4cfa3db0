"""What a reader of boards is told, and what it yields."""

from typing import NamedTuple

from boggle.columns.boards import BoardBatch
from boggle.columns.texts import NO_ID, Id
from boggle.errors import OptionError
from boggle.rules.board import Board, Size, SizeLike
from boggle.rules.spelling import PLAIN, Spelling

MOST_TEXT = 1000  # characters of a bad board that are kept to show
# How lines start that hold no data in any form: a Markdown fence, a programmer's comment, and
# the line with which Excel names its delimiter. So does #, but an id in a table may too.
REMARK = "```|// |sep="


class Reading(NamedTuple):
    size: Size | None = None  # of boards that do not show their rows
    spelling: Spelling = PLAIN
    column: str | None = None  # or a JSON key
    encoding: str | None = None
    most_cells: int = 0  # batches may grow to this size in a long file
    is_one_board: bool = False  # then a block of rows is a grid, whatever its shape

    @classmethod
    def of(
        cls,
        size: SizeLike | None,
        spelling: Spelling = PLAIN,
        column: str | None = None,
        encoding: str | None = None,
    ) -> "Reading":
        """From options."""
        if column is not None and not (isinstance(column, str) and column.strip()):
            raise OptionError(f"--column is the name of a column or of a JSON key, not {column!r}")
        return cls(None if size is None else Size.of(size), spelling, column, encoding)


class Found(NamedTuple):
    board: Board
    line: int
    id: Id = NO_ID


class Unreadable(NamedTuple):
    line: int
    text: str
    error: str


Item = Found | Unreadable
Read = Item | BoardBatch | None  # None: the input has paused
