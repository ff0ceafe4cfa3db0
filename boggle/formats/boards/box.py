"""A box drawing, while its lines are still coming."""

import re

from boggle.errors import BoardError
from boggle.formats.boards.items import Found, Item, Unreadable
from boggle.formats.boards.line import Readings, board_of_rows, read_tiles, spaced_tile
from boggle.rules.board import Size

_TOP = re.compile(r"[╭┌╔┏][─-╿]+|\+[-=][-=+]*")
_RULE = re.compile(r"[├╠┣╟┠][─-╿]+|\+[-=][-=+]*")
_BOTTOM = re.compile(r"[╰└╚┗][─-╿]+")
_UPRIGHT = re.compile("[│║┃|]")


def opens_box(text: str) -> bool:
    return _TOP.fullmatch(text) is not None


class Box:
    def __init__(self, line: int, text: str) -> None:
        self._line, self._text = line, text
        self._rows: list[Readings] = []
        self._fault: BoardError | None = None
        # A box in ASCII has no bottom corners of its own: any of its rules may be the last.
        self._ascii = text.startswith("+")
        self._may_end = False
        self.is_full = False

    def take(self, text: str) -> bool:
        """False if the line is no part of this box."""
        if _UPRIGHT.match(text):
            self._add_row(text)
            self._may_end = False
        elif _BOTTOM.fullmatch(text):
            self.is_full = self._may_end = True
        elif _RULE.fullmatch(text) and not self._may_end:
            self._may_end = self._ascii
        else:
            return not text and not self._may_end
        return True

    def _add_row(self, text: str) -> None:
        cells = [cell.strip() for cell in _UPRIGHT.split(text)[1:]]
        if not cells[-1]:
            cells.pop()
        try:
            Size(len(self._rows) + 1, len(cells)).checked()
            if len(cells) == 1 and " " in cells[0]:  # a frame with no lines inside
                self._rows.append(read_tiles(cells[0]))
            else:
                self._rows.append({len(cells): tuple(map(spaced_tile, cells))})
        except BoardError as error:
            self._fault = self._fault or error

    def close(self) -> Item:
        try:
            if self._fault:
                raise self._fault
            if not self._may_end:
                raise BoardError("this box has no bottom border; copy the whole drawing")
            return Found(board_of_rows(self._rows), self._line)
        except BoardError as error:
            return Unreadable(self._line, self._text, str(error))
