"""Finds the lines above a list that are no part of it: a title, a licence."""

import re
from collections import Counter
from collections.abc import Sequence

from boggle.formats.words.reading import Line, Reading, without_comments
from boggle.formats.words.shapes import DELIMITERS, SPACE, is_annotated, is_marker, separator_of
from boggle.formats.words.table import named_place

_MOST_LINES = 400
_BREAK = re.compile(r"[-=_*~\s,;]*")  # a blank line, a rule, or a spreadsheet's empty row
_SENTENCE_SIGN = re.compile(r"[.:!()]|\d")


def _shape(line: str) -> tuple[str, str]:
    first = re.split(r"[\s,;|]", line.strip(DELIMITERS + '"'), maxsplit=1)[0]
    case = "marker" if is_marker(first) else "title" if first.istitle() else str(first.isupper())
    return separator_of(line), case


def _is_header(line: str, following: str, reading: Reading) -> bool:
    separator = separator_of(following)
    cells, below = (
        [cell.strip(' "') for cell in text.split(separator.strip(SPACE) or None)]
        for text in (line, following)
    )
    is_named = named_place(cells, reading.column) is not None
    return bool(separator) and len(cells) == len(below) > 1 and is_named


def _is_title(line: str, body: tuple[str, str], is_set_apart: bool) -> bool:
    separator, case = shape = _shape(line)
    if shape == body or line.startswith(("[", '"', "'")):
        return False
    if line.startswith("sep="):
        return True
    if not separator:
        return case == "title" and body[1] != "title" and (is_set_apart or body != ("", "False"))
    if separator != SPACE:
        return separator != body[0] and case == "title" and SPACE in line and body[1] != "title"
    if body[0] == SPACE:
        has_sign = _SENTENCE_SIGN.search(line) is not None
        return case == "title" and (is_set_apart or has_sign)
    if is_set_apart:
        return not line.islower() or not is_annotated(line.split())
    return not line[0].islower() and (body[0] != "" or not is_annotated(line.split()))


def title_lines(sample: Sequence[Line], reading: Reading) -> list[Line]:
    """The first lines of the sample that are a title, without comments and blank ones."""
    content = [line for line in without_comments(sample) if not _BREAK.fullmatch(line[1])]
    if len(content) < 2:
        return []
    body = Counter(_shape(text) for _, text in content[: len(content) // 2 - 1 : -1]).most_common()
    shape = body[0][0]
    breaks = {number for number, text in sample if _BREAK.fullmatch(text)}
    end = prose = 0
    for at, (number, text) in enumerate(content[: min(_MOST_LINES, len(content) - 1)]):
        is_set_apart = number + 1 in breaks
        if not is_set_apart and _is_header(text, content[at + 1][1], reading):
            break
        if reading.expects_phrases and not (is_set_apart and _SENTENCE_SIGN.search(text)):
            break
        if end == at and _is_title(text, shape, is_set_apart):
            end = at + 1
        # A paragraph has lines of every look, so it is judged whole where it ends.
        prose += shape[0] != SPACE and _shape(text)[0] != shape[0] and text.count(SPACE) > 1
        if end and is_set_apart and _shape(content[at + 1][1])[0] == shape[0]:
            end = at + 1 if prose > (at + 1) * 2 / 3 else end
    return content[:end]
