"""Lists without columns: a word a line, a word and its definition, or words side by side."""

import re
from collections.abc import Iterable, Iterator

from boggle.formats.words.reading import Entry, Line, Reading, SomeLines, without_comments
from boggle.formats.words.shapes import is_annotated, is_marker, is_run_of_words

_NOTE = re.compile("[\t,;]")
_DELIMITER = re.compile("[\t,;|]")
_ONE_ENTRY = re.compile(r"""[^\s,;#"'][^\s,;#"]*""")
_RANKED = re.compile(r"\d[\d.]* +(\w+)")
_COUNTED = re.compile(r"(\w+)[:=]\d[\d.]*")
_ANY_SEPARATOR = re.compile(r"[\s,;|]+")


def _unquoted(token: str) -> str:
    token = token.strip('"')
    return token[1:-1] if len(token) > 2 and token[0] == token[-1] == "'" else token


def _tokens(text: str) -> list[str]:
    """From the first that is no rank or bullet."""
    if text.startswith('"') and text.count('"') == 2 and text.rstrip().endswith('"'):
        return [text.strip()]
    tokens = text.split()
    while len(tokens) > 1 and is_marker(tokens[0]):
        del tokens[0]
    return tokens


def word_a_line(lines: Iterable[Line], reading: Reading) -> Iterator[Entry]:
    """A phrase is one entry. Some lines may have a note, or be a run of words."""
    noted, phrases, runs = SomeLines(), SomeLines(), SomeLines()
    for numbered in lines:
        number, line = numbered
        if not line.isalpha() and (counted := _COUNTED.fullmatch(line)):
            noted.add(number, line)
            yield number, counted[1]
            continue
        if line.isalpha() or _ONE_ENTRY.fullmatch(line):
            yield numbered
            continue
        if not (line := line.partition("#")[0].strip()):
            continue
        if ranked := _RANKED.fullmatch(line):
            yield number, ranked[1]
            continue
        start, *rest = _NOTE.split(line.lstrip(",;"), maxsplit=1)
        has_note = bool(rest and rest[0].strip("\t,; "))
        tokens = _tokens(start)
        if len(tokens) > 1 and is_annotated(tokens):
            tokens, has_note = [tokens[0].removesuffix(":")], True
        elif len(tokens) > 1 and not is_run_of_words(tokens):
            tokens = [" ".join(tokens)]
            phrases.add(number, line)
        elif len(tokens) > 1:
            runs.add(number, line)
        if has_note:
            noted.add(number, line)
        yield from ((number, _unquoted(token)) for token in tokens)
    reading.note_lines("ignored what follows the word on", noted)
    reading.note_lines("took several words from", runs)
    if not reading.expects_phrases:
        reading.note_lines("skipped a phrase on", phrases, " (--column all takes their words)")


def first_words(lines: Iterable[Line], reading: Reading) -> Iterator[Entry]:
    noted = SomeLines()
    for number, line in without_comments(lines):
        if tokens := _tokens(line):
            if len(tokens) > 1:
                noted.add(number, line)
            yield number, _unquoted(_NOTE.split(tokens[0])[0].removesuffix(":"))
    reading.note_lines("ignored what follows the word on", noted, " (--column all takes it too)")


def spaced_words(lines: Iterable[Line], reading: Reading) -> Iterator[Entry]:
    noted = SomeLines()
    for number, line in without_comments(lines):
        start, *rest = _NOTE.split(line, maxsplit=1)
        if rest and rest[0].strip("\t,; "):
            noted.add(number, line)
        yield from ((number, _unquoted(token)) for token in start.split())
    what = "ignored what follows a tab, comma or semicolon on"
    reading.note_lines(what, noted, " (--column all takes it too)")


def delimited_words(lines: Iterable[Line]) -> Iterator[Entry]:
    """The brackets of a list in a program's source are left out."""
    for number, line in without_comments(lines):
        for cell in _DELIMITER.split(line):
            if entry := _unquoted(cell.rpartition("[")[2].strip(" ]")):
                yield number, entry


def every_word(lines: Iterable[Line]) -> Iterator[Entry]:
    for number, line in without_comments(lines):
        yield from ((number, _unquoted(token)) for token in _ANY_SEPARATOR.split(line) if token)
