"""Lists without columns: a word a line, perhaps with a note, or words side by side."""

import re
from collections.abc import Iterable, Iterator, Sequence

from boggle.formats.words.list_file import SAMPLE, Entry, Line, ListFile
from boggle.rules.spelling import without_accents

EDGES = "\t,;| "
is_gap = re.compile(r'(?:[-=_*~\s,;|:]|"")*+').fullmatch  # a blank line, a rule or an empty row
is_number = re.compile(r"[-+(]?\d[\d.,]*(?:[eE][-+]?\d+)?[%):]?").fullmatch
is_word = re.compile(r"[^\W\d_][^\s\d\[\]()/=:.]*").fullmatch  # it may have an apostrophe
has_article = re.compile(r"(?i)[\s:]*(?:an?|the|to) ").match
words_in = re.compile(r'[^\s,;|":=]+').findall

_LONGEST_PHRASE = 3  # words of three letters or more
_ONE_ENTRY = re.compile(r"""[^\W\d][^\s,;|":=—]*""")
_RANK = re.compile(r"^(?:[-*+•·] +|\(?\d+(?:[.,]\d+)*[.):]? +|\d+[.)])+")
_NOTE = re.compile(r"""[\t,;|—]|[:=] *[^\s/]| (?:[-–#\d(\[{<"/]|(?:n|v|adj|adv)\.)""")
_BRIEF = r"(?:[\s,;:=]+\d[\d.,e-]*+%?| +\([^()]*\))"  # a count, or brackets
_MORE_WORDS = re.compile(
    rf"{_BRIEF}[\s,;]+\w+{_BRIEF}"  # milk 50 mile 41
    r"| *[,;|] *(?!an? |the |to )[^\W\d]|(?: *\t| / | +\d+[.)]) *[^\W\d]+ *(?:$|[\t/\d])"
    r"|: *\w+[,;] *\w+(?:$|[,;:])| - \w+[,;] *\w+ - "  # Drinks: milk, sake
)
_REMARK = re.compile(r"[A-Z][a-z]\S* +\S")  # in a list in capitals
_IGNORED = "ignored what follows the word on"


def most(answers: Iterable[object]) -> bool:
    """Half is enough."""
    counts = list(map(bool, answers))
    return any(counts) and 2 * sum(counts) >= len(counts)


def split_note(line: str, file: ListFile) -> tuple[str, str]:
    """The entry, without a rank or bullet, and whatever follows it."""
    text = _RANK.sub("", line.strip(EDGES)).lstrip()
    entry = text[: note.start()].rstrip() if (note := _NOTE.search(text)) else text
    word, *others = entry.split(maxsplit=2) or [""]
    is_headword = len(word) > 1 and word.isupper() and not (text.isupper() or file.is_chosen)
    if others and (is_headword or is_respelled(word, others[0])):
        entry = word
    return entry, text[len(entry) :]


def is_respelled(word: str, other: str) -> bool:
    return word != other and without_accents(word) == without_accents(other)


def _width(entry: str) -> int:
    return 1 if entry.startswith('"') else sum(len(word) > 2 for word in entry.split())


def _hides_words(entry: str, note: str, file: ListFile) -> bool:
    if file.is_chosen:
        return bool(note) and not re.fullmatch(_BRIEF, note)
    return bool(_MORE_WORDS.match(note)) and not is_respelled(entry, note.strip(EDGES))


def _entries(number: int, line: str, file: ListFile) -> Iterator[Entry]:
    cells = re.split("[\t,;|]| / ", line) if file.is_chosen else [line]
    for entry, note in (split_note(cell, file) for cell in cells if not is_number(cell.strip())):
        is_dropped = " " in entry and not file.is_chosen
        is_sentence = is_dropped and entry[0].isupper() and not entry.isupper()
        if not is_sentence and (_hides_words(entry, note, file) or _width(entry) > _LONGEST_PHRASE):
            raise file.line_doubt(number, line)
        if is_dropped or note:
            file.mark("skipped a phrase on" if is_dropped else _IGNORED, number, line)
        if entry:
            yield number, entry.strip('"')


def word_a_line(lines: Iterable[Line], file: ListFile, is_upper: bool = False) -> Iterator[Entry]:
    for numbered in lines:
        number, line = numbered
        if line.isalpha() or _ONE_ENTRY.fullmatch(line):
            yield numbered
        elif line.rstrip().endswith(":") or (is_upper and _REMARK.match(line)):
            file.mark("skipped a heading on", number, line)
        elif not is_gap(line):
            yield from _entries(number, line, file)


def every_word(lines: Iterable[Line]) -> Iterator[Entry]:
    return ((at, word) for at, line in lines for word in words_in(line) if not is_number(word))


def _are_side_by_side(rows: Sequence[list[str]], file: ListFile) -> bool:
    words = [word for row in rows for word in row]
    if len(rows) == 1 and not file.joins_phrases:
        return len(words) > 1
    are_even = all(len(row) == len(rows[0]) >= len(rows[-1]) for row in rows[:-1])
    are_new = len({word for word in words if len(word) > 2 and is_word(word)}) == len(words)
    return len(rows[0]) > 2 and are_even and are_new


def plain_entries(
    lines: Iterable[Line], head: Sequence[Line], file: ListFile, are_strings: bool = False
) -> Iterator[Entry]:
    """`head` is the first of `lines`. Two words in a program's string are always a phrase."""
    entries = [split_note(text, file)[0] for _, text in head]
    if _are_side_by_side([entry.split() for entry in entries[:SAMPLE]], file):
        return every_word(lines)
    widths = list(map(_width, entries))
    are_pairs = not are_strings and all(len(entry.split()) == 2 for entry in entries)
    widest = 2 if file.is_chosen and not are_pairs else 1
    if not most(width > widest for width in widths):
        return word_a_line(lines, file, most(map(str.isupper, entries)) and not file.is_chosen)
    if not file.is_chosen and most(has_article(entry.partition(" ")[2]) for entry in entries):
        file.notes.append(f"{_IGNORED} each line")
        return ((at, word) for at, line in lines for word in split_note(line, file)[0].split()[:1])
    raise file.line_doubt(*next(line for at, line in enumerate(head) if widths[at] > widest))
