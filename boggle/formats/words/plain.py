"""Lists without columns: a word a line, perhaps with a note, or words side by side."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from boggle.errors import quoted
from boggle.formats.words.list_file import Entry, Line, ListFile
from boggle.formats.words.table import is_number, is_word
from boggle.rules.spelling import without_accents

DELIMITERS = "\t,;|"

_LINKING_WORDS = frozenset(
    {"a", "an", "the", "of", "to", "or", "and", "in", "for", "with", "that"}
    | {"de", "la", "le", "un", "une", "el", "que", "der", "die", "ein", "eine"}
)
_LONGEST_PHRASE = 7  # words
_BETWEEN_CELLS = re.compile(rf"[{DELIMITERS}]| / | \d+[.)] ")  # ranks part a page's columns
_ONE_ENTRY = re.compile(rf"""[^\W\d][^\s{DELIMITERS}":=]*""")
_RANK = re.compile(r"^(?:[-*+•·]\s+|\(?\d[\d.,]*[.):]?\s+|\d+[.)])+")
_COUNT = re.compile(r"[:=](?=\d)")
_OPENS_A_NOTE = re.compile(r"""[-–—=:(\[{<"/]|(?:n|v|adj|adv)\.""")
_LABEL = re.compile(r"\w(?::| [-–—=]) +[^\W\d]")


def tokens_of(cell: str) -> list[str]:
    """Without a rank or bullet, or quotes round them all."""
    text = _RANK.sub("", cell.strip()).strip('"')
    if len(text) > 2 and text[0] == text[-1] == "'":
        text = text[1:-1]
    return _COUNT.sub(" ", text).split()


def has_note(tokens: Sequence[str]) -> bool:
    """Whether what follows the first token is plainly about it."""
    if len(tokens) < 2:
        return False
    word, following = tokens[:2]
    return bool(
        word.endswith(":")
        or is_number(following)
        or _OPENS_A_NOTE.match(following)
        or (len(word) > 1 and word.isupper() and not "".join(tokens[1:]).isupper())
        or (word != following and without_accents(word) == without_accents(following))
    )


def is_prose(tokens: Iterable[str]) -> bool:
    return any(token.lower() in _LINKING_WORDS or not is_word(token) for token in tokens)


def _is_run(tokens: Sequence[str], least: int, file: ListFile) -> bool:
    """Several words that are no phrase."""
    if file.is_chosen and len(tokens) > _LONGEST_PHRASE:
        return True
    return len(tokens) >= least and min(map(len, tokens)) > 2 and not is_prose(tokens)


def _line_entries(number: int, line: str, file: ListFile, least: int) -> Iterator[str]:
    if line.rstrip().endswith(":") and file.is_chosen:
        file.mark("skipped a heading on", number, line)
        return
    parts = _BETWEEN_CELLS.split(_RANK.sub("", line.strip()))
    cells = [tokens for tokens in map(tokens_of, parts) if tokens]
    if cells[1:] and is_number(cells[0][0]):  # a rank
        del cells[0]
    if file.is_chosen and cells[1:] and _LABEL.search(parts[0]):
        problem = f"{quoted(line)} may be words under a heading, or a word and its meaning"
        raise file.fault(number, f"{problem}; take the heading or the meaning out")
    if not file.is_chosen and any(len(cell) > 1 or not is_word(cell[0]) for cell in cells):
        if cells[1:] and not has_note(cells[0]):
            file.mark("ignored what follows the word on", number, line)
        del cells[1:]
    for tokens in cells:
        if has_note(tokens):
            file.mark("ignored what follows the word on", number, line)
            yield tokens[0].removesuffix(":")
        elif len(cells) == 1 and _is_run(tokens, least, file):
            file.mark("took several words from", number, line)
            yield from tokens
        elif len(cells) == 1 or not is_number(tokens[0]):
            if tokens[1:] and not file.is_chosen:
                file.mark("skipped a phrase on", number, line)
            yield " ".join(tokens)


def word_a_line(lines: Iterable[Line], file: ListFile, least: int = 4) -> Iterator[Entry]:
    for numbered in lines:
        number, line = numbered
        if line.isalpha() or _ONE_ENTRY.fullmatch(line):
            yield numbered
        else:
            yield from ((number, entry) for entry in _line_entries(number, line, file, least))


def every_word(lines: Iterable[Line]) -> Iterator[Entry]:
    for number, line in lines:
        for cell in _BETWEEN_CELLS.split(line):
            yield from ((number, token.strip('"')) for token in tokens_of(cell))


def _first_words(lines: Iterable[Line], file: ListFile) -> Iterator[Entry]:
    for number, line in lines:
        if tokens := tokens_of(line):
            if tokens[1:]:
                file.mark("ignored what follows the word on", number, line)
            yield number, tokens[0].rstrip(":,;")


def plain_entries(lines: Iterable[Line], sample: Sequence[Line], file: ListFile) -> Iterator[Entry]:
    """`sample` is the first of `lines`. Its last may be the short end of words side by side."""
    rows = [tokens_of(_BETWEEN_CELLS.split(text.strip())[0]) for _, text in sample]
    narrowest = min(map(len, rows[:-1] or rows), default=0)
    if file.is_chosen:
        is_lone = len(rows) == 1 and not file.joins_phrases
        if narrowest == 2 and not is_lone and not any(map(has_note, rows)):
            file.notes.append("took each line for one phrase; part separate words with commas")
        return word_a_line(lines, file, 2 if is_lone else 3 if narrowest > 2 else 4)
    if narrowest < 2 or all(has_note(row) for row in rows if row[1:]):
        return word_a_line(lines, file)
    if len(rows) == 1:
        return every_word(lines)
    if all(is_prose(row[1:]) and not is_prose(row[:1]) for row in rows):
        return _first_words(lines, file)
    words = list(chain.from_iterable(rows))
    is_wide = narrowest > _LONGEST_PHRASE and all(map(is_word, words))
    if len(set(words)) == len(words) and (is_wide or (narrowest > 2 and not is_prose(words))):
        return every_word(lines)
    problem = "these lines may be words side by side, or each a word and a note"
    raise file.doubt(sample[0][0], problem, "all or 1")
