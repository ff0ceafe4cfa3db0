"""A # starts a comment, but some people write it for a blocked cell.

board_line.c leaves to Python every line that is doubted here.
"""

import re

from boggle.errors import quoted
from boggle.formats.boards.line import SQUARES

_GAPS = re.compile(r'[\s,;"/|│]+')
_ONLY_TILES = re.compile(r'(?:[^\W\d]|[\s,;"/|│#.()])*')
_TOUCHES = re.compile(r"[^#]*[^\s#]#(?!\s+(?:\w )?\w\w)")


def _cells(raw: str) -> list[str]:
    """Its tiles, if # is one; none if the line has no letters, or more than tiles."""
    if "#" not in raw or not _ONLY_TILES.fullmatch(raw) or not any(map(str.isalpha, raw)):
        return []
    return _GAPS.sub(" ", raw).split()


def _are_spaced(cells: list[str]) -> bool:
    return len(cells) > 2 and all(len(cell) == 1 or cell.lower() == "qu" for cell in cells)


def hides_tiles(raw: str) -> bool:
    """Is its # likelier a blocked cell than the start of a comment?"""
    if not (cells := _cells(raw)):
        return False
    if any(map(str.isalpha, raw.partition("#")[0])):
        return bool(_TOUCHES.match(raw)) or _are_spaced(cells)
    # A board that was put aside is one tile too long with its #.
    text = raw.strip()
    if len(text.split()) > 1 or not text.startswith("#"):
        return False
    return len(set(map(len, cells))) == 1 and (len(cells) > 1 or len(text) in SQUARES[1:])


def width_as_row(comment: str) -> int:
    """Of a line such as #BCD; else 0."""
    cells = _cells(comment)
    is_unspaced = cells == [comment.strip()]
    return len(cells[0]) if is_unspaced else len(cells) * _are_spaced(cells)


def hash_fault(raw: str) -> str:
    return f"in {quoted(raw.strip())}, # starts a comment; write . for a blocked cell"
