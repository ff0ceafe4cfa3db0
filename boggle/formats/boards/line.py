"""The tiles on one line, or in one cell or string. The C in board_line.c reads them likewise."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import isqrt

from boggle.errors import BoardError, counted, quoted
from boggle.files.text import tidy
from boggle.formats.boards.items import REMARK, Reading
from boggle.limits import MAX_SIDE
from boggle.rules.board import Board, Size
from boggle.rules.tiles import BLOCKED, OUTSIDE, QU, QU_IN_FULL, Tile, read_tile, split_tokens

Row = tuple[Tile, ...]
Readings = dict[int, Row]  # the ways to read a row, by number of tiles, the likeliest first

SQUARES = (9, 16, 25, 36)
_SEPARATORS = re.compile(r'[ \t,;"]+')
_DELIMITER = re.compile("[,;\t]")
# What follows the # is words, since spaced tiles would make it a blocked cell.
_COMMENT = re.compile(
    rf"^(?:{REMARK}).*|^\s*#[\W_]*$"
    r"|(?:^|(?<=\s))#+ (?=.{0,200}?(?:\w{3}|\d|(?!qu)[a-z]{2})).*"
)
_NUMBER = r"-?[0-9]{1,20}(?:[./][0-9]{1,20})?"
_NUMBERS = re.compile(rf"^(?:{_NUMBER}[.):]? ){{1,9}}|(?: ?: ?| ){_NUMBER}(?: {_NUMBER}){{0,9}}$")
_INNER_SLASH = re.compile(f"/(?!{OUTSIDE})")
_LETTER = r"[^\W\d_]"
_MARKS = r"-?(?:=[0-9]+)?(?::[0-9a-z]{2})*"
_SHORT_CHOICE = rf"{_LETTER}{{1,2}}(?:[/|]{_LETTER}{{1,2}})+"
_BARE_TILE = re.compile(rf"-?(?:[?*]|{_LETTER}+|{_SHORT_CHOICE}){_MARKS}")
_CHOICE = re.compile(rf"(?<![^ ])-?(?:{_SHORT_CHOICE}|{_LETTER}+/{_LETTER}+){_MARKS}(?![^ ])")


def is_marked(text: object) -> bool:
    """Is it like ?, E/O, RE- or H:tw, which need no parentheses among spaced tiles?"""
    text = text.strip().lower() if isinstance(text, str) else ""
    return not text.isalpha() and bool(_BARE_TILE.fullmatch(text))


def without_comment(line: str) -> str:
    return _COMMENT.sub("", tidy(line), 1)


def clean(text: str, reading: Reading) -> str:
    """Lower case, with one space for each run of separators, and with (e|o) for (e/o)."""
    text = _SEPARATORS.sub(" ", reading.spelling.for_tiles(tidy(text))).strip()
    return _INNER_SLASH.sub("|", text) if "(" in text else text


def without_numbers(text: str) -> str:
    return _NUMBERS.sub("", text)


@lru_cache(maxsize=4096)
def tile_of(token: str) -> Tile:
    """Every tile is read here: a character, something in parentheses, or one among spaced tiles."""
    if "#" in token:
        raise BoardError("# is no tile; write . for a blocked cell, and ' # ' before a comment")
    is_rows = "/" in token and not is_marked(token) and token.replace("/", "").isalpha()
    if is_rows or (len(token) > 2 and token.isalpha()):
        raise BoardError(
            f"{quoted(token)} is no tile, and this line is not three or more equal rows; write one "
            "board with / between its rows, ( ) round a long tile and ' # ' before any note, or "
            "for a table give --column"
        )
    return read_tile(token)


def _unspaced(group: str) -> Readings:
    tokens = split_tokens(group)
    row = tuple(map(tile_of, tokens))
    readings = {len(row): row}
    if QU in group:
        shorter = tuple(
            QU_IN_FULL if token + after == QU else tile
            for before, token, after, tile in zip(
                ["", *tokens], tokens, [*tokens[1:], ""], row, strict=False
            )
            if before + token != QU
        )
        readings.setdefault(len(shorter), shorter)
    return readings


def read_tiles(text: str) -> Readings:
    if " " not in text:
        return _unspaced(text)
    row = tuple(map(tile_of, text.split(" ")))
    return {len(row): row}


def cells_in(line: str, reading: Reading) -> list[str]:
    """Those of a row from a spreadsheet, if it has a tile in some and nothing in the others."""
    if not (delimiter := _DELIMITER.search(line)):
        return []
    cells = [clean(cell, reading) for cell in line.split(delimiter[0])]
    filled = [cell for cell in cells if cell]
    is_unspaced_row = len(filled) == 1 and len(filled[0]) > 1
    is_row = 0 < len(filled) < len(cells) and not any(" " in cell for cell in filled)
    return cells if is_row and not is_unspaced_row else []


def row_of_cells(cells: Sequence[str]) -> Row:
    return tuple(tile_of(cell) if cell else BLOCKED for cell in cells)


def _shared_widths(rows: Sequence[Readings]) -> list[int]:
    return [width for width in rows[0] if all(width in row for row in rows)]


def board_of_rows(rows: Sequence[Readings]) -> Board:
    if not rows:
        raise BoardError("this board has no tiles")
    width = next(iter(_shared_widths(rows) or rows[0]))
    return Board.from_rows([row.get(width) or row[max(row)] for row in rows])


def board_of_tiles(readings: Readings, size: Size | None) -> Board:
    for count, tiles in readings.items():
        if count == size.cells if size else count in SQUARES:
            return Board(size or Size(isqrt(count), isqrt(count)), tiles)
    count = max(readings)
    found = f"this board has {counted(count, 'tile')}"
    if size:
        raise BoardError(f"{found}; at size {size} it has {size.cells}")
    if count > MAX_SIDE**2:
        raise BoardError(f"{found}, which is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    side = isqrt(min(SQUARES, key=lambda square: abs(square - count)))
    raise BoardError(
        f"{found}; a {side}x{side} board has {side * side} "
        "(for another shape, join the rows with / or give --size)"
    )


def has_spaced_rows(text: str) -> bool:
    groups = text.split(" ")
    if "/" in text or len(groups) < 3 or is_marked(groups[0]):
        return False
    return all(len(split_tokens(group)) > 2 for group in groups)


def _are_plainly_rows(text: str) -> bool:
    """Three or more equal rows of three or more spaced tiles, with no space beside a slash."""
    rows = [part.split(" ") for part in text.removesuffix("/").split("/")]
    return len(rows) > 2 and all(len(row) == len(rows[0]) > 2 and all(row) for row in rows)


def board_on_line(line: str, reading: Reading) -> Board:
    """`line` has no comment."""
    text = without_numbers(whole := clean(line, reading))
    if "/" in text:
        parts = [part.strip() for part in text.removesuffix("/").split("/")]
        choice = " " in "".join(parts) and _CHOICE.search(text)
        if choice and not _are_plainly_rows(text):
            raise BoardError(
                f"{quoted(choice[0].upper())} could be one tile or the end of a row; write "
                f"{quoted('(' + choice[0].replace('/', '|') + ')')}, or put spaces round the /"
            )
        Size(len(parts), 1).checked()
        return board_of_rows(list(map(read_tiles, parts)))
    if has_spaced_rows(text):
        rows = [_unspaced(group) for group in text.split(" ")]
        if max(_shared_widths(rows), default=0) > 2:
            board = board_of_rows(rows)
            if board.size.rows != board.size.columns in SQUARES and board.size != reading.size:
                raise BoardError(
                    f"this could be {len(rows)} boards; put each on a line of its own, or if it "
                    "is one, join its rows with /"
                )
            return board
    cells = ",".join(cells_in(line, reading)).strip(",").split(",")
    if len(cells) > 1 and "" in cells and text == whole:
        return board_of_tiles({len(cells): row_of_cells(cells)}, reading.size)
    return board_of_tiles(read_tiles(text), reading.size)
