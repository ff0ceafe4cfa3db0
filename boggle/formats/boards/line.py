"""What one line holds: a size, a whole board, or tiles."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from boggle.errors import BoardError, counted, quoted
from boggle.files.text import tidy
from boggle.limits import MAX_SIDE
from boggle.rules.board import Board, Size
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import BLOCKED, QU, advice_on, read_tile, split_tokens

Row = tuple[str, ...]
Readings = dict[int, Row]  # the ways to read a row, by number of tiles, the likeliest first

SQUARES = (9, 16, 25, 36)
_SEPARATORS = re.compile(r'[\s,;"]+')
_SIZE = re.compile(r"([0-9]{1,9})(?: | ?[x×] ?)([0-9]{1,9})")
_NUMBER_AFTER = re.compile(r"(?: ?: ?| )-?[0-9]+(?:\.[0-9]+)?(?: [0-9]+)*$")
_CHOICE = re.compile(r"[^\W\d_]{1,2}[/|][^\W\d_]{1,2}")
_BRACKETED_CHOICE = re.compile(rf"[(\[{{]{_CHOICE.pattern}[)\]}}]")
_MARKED = re.compile(r"[^\W\d_]{1,2}[:*(\[-]?[0-9][dtlwx]{0,2}[)\]]?")  # such as a:2w
_DELIMITER = re.compile("[,;\t]")


def clean(line: str, spelling: Spelling) -> str:
    """Lower case, without its comment, and with one space for each run of separators."""
    return _SEPARATORS.sub(" ", spelling.lower(tidy(line).partition("#")[0])).strip()


def size_on(text: str) -> Size | None:
    match = _SIZE.fullmatch(text)
    return Size(int(match[1]), int(match[2])) if match else None


def without_number(text: str) -> str:
    match = _NUMBER_AFTER.search(text, max(len(text) - 80, 0)) if text[-1:].isdigit() else None
    return text[: match.start()] if match else text


def groups_in(raw: str) -> list[str]:
    return _SEPARATORS.sub(" ", tidy(raw).partition("#")[0]).split()


def two_way_tile(raw: str) -> BoardError | None:
    """The fault of a row of spaced tiles that has one such as E/O."""
    groups = groups_in(raw)
    choices = [group for group in groups if _CHOICE.fullmatch(group)]
    if len(groups) < 3 or not choices or any(len(g) > 2 for g in groups if g not in choices):
        return None
    return _no_tile(choices[0])


def _no_tile(token: str) -> BoardError:
    return BoardError(f"{quoted(token)} is not a tile; {advice_on(token)}")


def read_cells(raw: str, spelling: Spelling) -> Readings | None:
    """A row of tiles that has empty cells: they are blocks, or at its ends perhaps padding."""
    if not (delimiter := _DELIMITER.search(raw)):
        return None
    cells = [clean(cell, spelling) for cell in raw.partition("#")[0].split(delimiter[0])]
    filled = [place for place, cell in enumerate(cells) if cell]
    if not 0 < len(filled) < len(cells) <= MAX_SIDE or any(" " in cell for cell in cells):
        return None
    if len(filled) == 1 and len(cells[filled[0]]) > 1:
        return None  # unspaced tiles in one cell
    try:
        tiles = tuple(spaced_tile(cell) if cell else BLOCKED for cell in cells)
    except BoardError:
        return None
    first, stop = filled[0], filled[-1] + 1
    rows = [tiles[first:stop], *(tiles[:end] for end in range(stop, len(tiles) + 1))]
    rows += [tiles[first:end] for end in range(stop, len(tiles) + 1)]
    gaps = {after - before for before, after in pairwise(filled)}
    if len(filled) > 2 and len(gaps) == 1:  # separators may be doubled
        rows.insert(0, tuple(tiles[place] for place in filled))
    readings: Readings = {}
    for row in rows:
        readings.setdefault(len(row), row)
    return readings


def _unspaced(group: str) -> Readings:
    tokens = split_tokens(group)
    row = tuple(map(read_tile, tokens))
    readings = {len(row): row}
    if QU in group:
        pairs = zip(["", *tokens], tokens, row, strict=False)
        shorter = tuple(tile for before, token, tile in pairs if (before, token) != ("q", "u"))
        readings.setdefault(len(shorter), shorter)
    return readings


def spaced_tile(group: str) -> str:
    if _CHOICE.fullmatch(group):
        raise _no_tile(group.upper())
    if _MARKED.fullmatch(group):
        raise _no_tile(group)
    if len(group) > 2 and len(split_tokens(group)) > 1:
        raise BoardError(
            f"{quoted(group)} is no tile, and the groups on this line are not three or more "
            "equal rows; join rows with /, or put a long tile in parentheses"
        )
    return read_tile(group)


def read_tiles(text: str) -> Readings:
    if " " not in text:
        return _unspaced(text)
    row = tuple(map(spaced_tile, text.split()))
    return {len(row): row}


def shared_widths(rows: Sequence[Readings]) -> list[int]:
    """The widths that fit every row, the likeliest first."""
    return [width for width in rows[0] if all(width in row for row in rows)]


def board_of_rows(rows: Sequence[Readings]) -> Board:
    if not rows:
        raise BoardError("this board has no tiles")
    width = next(iter(shared_widths(rows) or rows[0]))
    return Board.from_rows([row.get(width) or row[max(row)] for row in rows])


def board_with_rows(text: str) -> Board | None:
    """The board, if the line shows its rows."""
    if choice := _BRACKETED_CHOICE.search(text):
        raise _no_tile(choice[0])
    if "/" in text:
        parts = text.removesuffix("/").split("/")
        Size(len(parts), 1).checked()
        return board_of_rows([read_tiles(part.strip()) for part in parts])
    groups = text.split()
    if len(groups) < 3 or min(map(len, groups)) < 3:
        return None
    rows = [_unspaced(group) for group in groups]
    return board_of_rows(rows) if max(shared_widths(rows), default=0) >= 3 else None


def board_of_tiles(readings: Readings, size: Size | None) -> Board | None:
    """The board, if the tiles fill one."""
    for count, tiles in readings.items():
        if count == size.cells if size else count in SQUARES:
            return Board(size or Size(isqrt(count), isqrt(count)), tiles)
    return None


def wrong_count(readings: Readings, size: Size | None) -> BoardError:
    count = max(readings)
    found = f"this board has {counted(count, 'tile')}"
    if size:
        return BoardError(f"{found}; at size {size} it has {size.cells}")
    if count > MAX_SIDE**2:
        return BoardError(f"{found}, which is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    side = isqrt(min(SQUARES, key=lambda square: abs(square - count)))
    return BoardError(
        f"{found}; a {side}x{side} board has {side * side} "
        "(for another shape, join the rows with / or give --size)"
    )
