"""What a reader of boards yields."""

from typing import NamedTuple

from boggle.columns.texts import NO_ID, Id
from boggle.rules.board import Board

MOST_TEXT = 1000  # characters of a bad board that are kept to show
# How lines start that hold no data in any form: a Markdown fence, a programmer's comment, and
# the line with which Excel names its delimiter. So does #, but an id in a table may too.
REMARK = "```|// |sep="


class Found(NamedTuple):
    board: Board
    line: int
    id: Id = NO_ID


class Unreadable(NamedTuple):
    line: int
    text: str
    error: str
    like_a_title: bool = False


Item = Found | Unreadable
