"""What one line holds: a size, a whole board, or tiles. docs/boards.md numbers the rules."""

import re
from collections.abc import Sequence
from math import isqrt

from boggle.errors import BoardError, counted, quoted
from boggle.files.lines import tidy
from boggle.limits import MAX_SIDE
from boggle.rules.board import Board, Size
from boggle.rules.tiles import QU, fold_case, read_tile, split_tokens

Row = tuple[str, ...]
Readings = dict[int, Row]  # by number of tiles; `qu` as two tiles first, then as one

SQUARES = (9, 16, 25, 36)
_SEPARATORS = re.compile(r'[\s,;"]+')
_SIZE = re.compile(r"([0-9]{1,9})(?: | ?[x×] ?)([0-9]{1,9})")
_NUMBER_AFTER = re.compile(r"(?: ?: ?| )-?[0-9]+(?:\.[0-9]+)?(?: [0-9]+)*$")
_SLASHED_ROWS = re.compile(r"[^ /]+(?: ?/ ?[^ /]+)+")
_MOST_TITLE_WORD = 15


def clean(line: str) -> str:
    """Lower case, without its comment, and with one space for each run of separators."""
    return _SEPARATORS.sub(" ", fold_case(tidy(line).partition("#")[0])).strip()


def size_on(text: str) -> Size | None:
    match = _SIZE.fullmatch(text)
    return Size(int(match[1]), int(match[2])) if match else None


def without_number(text: str) -> str:
    match = _NUMBER_AFTER.search(text, max(len(text) - 80, 0)) if text[-1:].isdigit() else None
    return text[: match.start()] if match else text


def is_like_a_title(text: str) -> bool:
    """Several short words, unless they were plainly meant as a size, as tiles or as rows."""
    if size_on(text) or _SLASHED_ROWS.fullmatch(without_number(text)):
        return False
    words = text.split()
    return len(words) > 1 and 2 < max(map(len, words)) <= _MOST_TITLE_WORD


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
    if len(group) > 2 and len(split_tokens(group)) > 1:
        raise BoardError(
            f"{quoted(group)} is no tile, and the groups on this line are not three or more "
            "equal rows; join rows with /, or put a long tile in parentheses"
        )
    return read_tile(group)


def read_tiles(text: str) -> Readings:
    """Rules 4 and 6."""
    if " " not in text:
        return _unspaced(text)
    row = tuple(map(spaced_tile, text.split()))
    return {len(row): row}


def shared_widths(rows: Sequence[Readings]) -> list[int]:
    """The widths that fit every row, the widest first."""
    return [width for width in rows[0] if all(width in row for row in rows)]


def board_of_rows(rows: Sequence[Readings]) -> Board:
    if not rows:
        raise BoardError("this board has no tiles")
    width = next(iter(shared_widths(rows) or rows[0]))
    return Board.from_rows([row.get(width) or row[max(row)] for row in rows])


def board_with_rows(text: str) -> Board | None:
    """Rule 3: the board, if the line shows its rows."""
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
    """Rule 5: the board, if the tiles fill one."""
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
