"""Which boards could as well be words, and so count only among their like."""

import re
from functools import cache

from boggle.files.paths import SHIPPED_FOLDER
from boggle.formats.boards.line import has_spaced_rows
from boggle.rules.board import Size

NINE = Size(3, 3)
LIKE_WORDS = "looks like words; if it is a board, give --size"
IN_ONE, SPACED, SLASHED, GRID, NUMBERED = 1, 2, 4, 8, 16  # ways to write a board, as in boggle.h


def way_of(text: str) -> int:
    """Of a board on one line, which is clean and has no numbers."""
    return SLASHED if "/" in text else SPACED if has_spaced_rows(text) else IN_ONE


@cache
def _everyday() -> frozenset[str]:
    files = (SHIPPED_FOLDER / "labels" / name for name in ("easy.txt", "common.txt"))
    return frozenset(word for file in files for word in file.read_text("utf-8").split())


def is_english(line: str, size: Size) -> bool:
    """Is this board all everyday words? With a /, only two rows can be, as in his/her."""
    if size.rows != 2 and re.search("/(?![0-9])", line):
        return False
    words = re.findall(r"[^\W\d_]+", line.lower())
    if line.rstrip().endswith("?"):  # as in "who won it?"; no shorter words are listed
        words = [word for word in words if len(word) > 2]
    is_listed = all(2 < len(word) < 16 and word in _everyday() for word in words)
    return words == ["n", "a"] or (is_listed and bool(words))


def are_words(line: str, size: Size) -> bool:
    """In any language, a name or a sentence starts with a capital and a board does not."""
    start = line.lstrip().removeprefix("**")[:3]
    is_name = start.isalpha() and start.istitle() and not start.startswith("Qu")
    return is_english(line, size) or (is_name and (size.rows == 2 or "/" not in line))
