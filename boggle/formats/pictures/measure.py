"""How much room text takes, in ems.

The page has no script and does not know its reader's fonts, so the widths are those of a wide
one, DejaVu Sans, rounded up. A narrower font only leaves more room to write.
"""

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

LINE = 1.3  # the height of a line, which sheets.css is given too
BOLD = 1.16  # how much wider

_WIDTHS = {
    **dict.fromkeys(" .,:;'|·ijlIJ", 0.34),
    **dict.fromkeys("frt!()-/", 0.42),
    **dict.fromkeys("mwMW%@—…æœжмфшщыю", 1.0),
    **dict.fromkeys("ÆŒЖФШЩЫЮЉЊ", 1.12),
}
_WORD = re.compile(r"[^ \n]+ *\n?|[ \n]")
_SHRINK = 0.94


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if letter.isascii() or unicodedata.name(letter, "").startswith(("LATIN", "GREEK", "CYRILLIC")):
        return 0.64 if letter.islower() or letter.isdigit() else 0.8
    return 1.05


@lru_cache(maxsize=4096)
def width_of(text: str) -> float:
    return sum(map(_letter_width, text))


def rows_of(widths: Iterable[float], room: float) -> int:
    """The rows that boxes fill, side by side. One that is too wide takes several."""
    rows, left = 0, 0.0
    for width in widths:
        if width > left:
            rows, left = rows + math.ceil(width / room), room
        left -= width
    return rows


def lines_of(text: str, room: float) -> list[str]:
    """The text, cut where its lines end. Joined, they are the text again."""
    lines: list[str] = []
    left = 0.0
    for word in _WORD.findall(text):
        if width_of(word.rstrip()) > left:
            left = 0
        for piece in word if width_of(word.rstrip()) > room else [word]:
            if left <= 0 or width_of(piece.rstrip()) > left:
                lines.append("")
                left = room
            lines[-1] += piece
            left = 0 if piece.endswith("\n") else left - width_of(piece)
    return lines


class Fitted(NamedTuple):
    text: str
    size: float
    height: float
    is_whole: bool


def fit(text: str, width: float, height: float, largest: float, least: float) -> Fitted:
    """At the largest size at which it fits. What does not fit at the least is cut off."""
    size = largest
    while True:
        lines, most = lines_of(text, width / size), max(int(height / size / LINE), 1)
        if len(lines) <= most:
            return Fitted(text, size, len(lines) * size * LINE, True)
        if size <= least:
            return Fitted("".join(lines[:most]).rstrip()[:-3] + "…", size, height, False)
        size = max(size * _SHRINK, least)
