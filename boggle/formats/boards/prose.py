"""Lines that were not meant as boards: titles and notes."""

import re

from boggle.files.text import tidy
from boggle.formats.boards.line import groups_in, size_on, without_number

_SLASHED_ROWS = re.compile(r"[^ /]+(?: ?/ ?[^ /]+)+")
_MOST_TITLE_WORD = 15
_CAPITALISED = re.compile(r"[ \t]*(?![A-Za-z]{17})[A-Z][a-z]{2}[^/]*")  # text_boards.c has this too
_LABEL = re.compile("[A-Za-z]{9}:")  # and this
_ROW_NAMES = {"top", "mid", "bot", "low", "upper", "lower", "middle", "bottom", "one", "two"}
_NOTE = re.compile(r"\s*([^\W\d_][\w '-]{2,24}?) ?[:=] *(\S.*)")


def is_like_a_title(text: str) -> bool:
    """Several short words, unless they were plainly meant as a size, as tiles or as rows."""
    if size_on(text) or _SLASHED_ROWS.fullmatch(without_number(text)):
        return False
    words = text.split()
    return len(words) > 1 and 2 < max(map(len, words)) <= _MOST_TITLE_WORD


def may_be_title(raw: str) -> bool:
    """Boards are written in one case, and words such as September are not."""
    return _CAPITALISED.fullmatch(raw) is not None


def is_heading(raw: str) -> bool:
    """One word with a first capital."""
    word = raw.strip()
    return may_be_title(raw) and word.isalpha() and word.istitle() and len(word) <= _MOST_TITLE_WORD


def is_label(raw: str) -> bool:
    """Such as `highscore: 30`, which reads as a 3x3 board with its score."""
    return _LABEL.match(raw) is not None


def names_rows(raw: str) -> bool:
    """Such as `top,mid,bot`, which reads as a board."""
    return len(_ROW_NAMES.intersection(groups_in(raw.lower()))) > 1


def is_note(raw: str) -> bool:
    """Such as `Language: English`; but not a bad board with its score, or a label with a board."""
    if (
        not (match := _NOTE.fullmatch(tidy(raw)))
        or max(map(len, match[1].split())) > _MOST_TITLE_WORD
    ):
        return False
    text = without_number(" " + match[2].strip()).strip()
    has_board = _SLASHED_ROWS.fullmatch(text) and not any(map(str.isdigit, text))
    has_board = has_board or any(
        len(word) > _MOST_TITLE_WORD and word.isalpha() for word in text.split()
    )
    has_board = has_board or (len(words := text.split()) > 2 and len(set(map(len, words))) == 1)
    return not has_board and (bool(text) or may_be_title(raw))
