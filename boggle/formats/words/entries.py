"""A word list's entries: takes off comments and a title, and gives the rest to its reader."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, filterfalse, islice

from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath
from boggle.formats.words.affix_file import affix_file_of
from boggle.formats.words.hunspell import are_stems, expanded, stems_only
from boggle.formats.words.json_form import json_entries
from boggle.formats.words.list_file import (
    EVERY_COLUMN,
    SAMPLE,
    Entry,
    Line,
    ListFile,
    list_blocks,
    texts_of,
)
from boggle.formats.words.plain import (
    EDGES,
    every_word,
    is_gap,
    is_respelled,
    plain_entries,
    split_note,
    words_in,
)
from boggle.formats.words.table import HEADINGS, WORD_NAMES, rows_of, table_entries

_HEAD = 1000  # lines, within which a title or a licence ends
_HASH = r"#(?!N/A|[A-Z/0]{3,6}[!?])"  # a spreadsheet's #N/A or #REF! is no comment
_COMMENT_LINE = re.compile(rf"\s*(?:{_HASH}|//|```|\"?sep=.\"?$)")
_COMMENT = re.compile(rf'((?:{_HASH}[^"]*+)?"[^"]*"?)|{_HASH}.*')  # but none before a quote
_NAMES_A_LIST = re.compile(r"(?i)\b(?:words|list|spellings?|week)\b")
_SOURCE_CODE = re.compile(r"""\s*(?:(?:\w[\w .:\[\]]{0,60}= *|export default +)[\[{(]|\(["'])""")


def _without_comments(first: int, text: str) -> Iterable[Line]:
    lines = enumerate(text.split("\n")[:-1], first)
    if not any(sign in text for sign in ("#", "//", "```", "sep=")):
        return lines
    kept = (line for line in lines if line[1].isalpha() or not _COMMENT_LINE.match(line[1]))
    return ((at, _COMMENT.sub(r"\1", line).rstrip() if "#" in line else line) for at, line in kept)


def _delimiter(lines: Sequence[Line], file: ListFile) -> str:
    """What follows the first entry of most lines."""
    splits = (split_note(text, file) for _, text in lines)
    notes = [note.lstrip(" ") if entry.count(" ") < 2 else "" for entry, note in splits]
    signs = ["\t" if "\t" in note else note[0] for note in notes if re.match("[\t,;|]", note)]
    return max(signs, key=signs.count) if signs and 2 * len(signs) >= len(lines) else ""


def _style(text: str) -> tuple[bool, bool, bool]:
    return text[:1].isupper(), text[:2].isupper(), bool(re.match("[^\t,;|]* ", text))


def _title_end(head: Sequence[Line], file: ListFile) -> int:
    """A title differs from the list under it in its capitals, or in having spaces."""
    first, *rest = texts = [text.strip(EDGES + '"') for _, text in head]
    is_capitalised_word = first.isalpha() and first.istitle() and len(first) > 1
    if not (rest and (is_capitalised_word or (first[:1].isupper() and _style(first)[2]))):
        return 0
    word, note = split_note(first, file)
    if is_respelled(word, note.strip(" ()")):
        return 0
    gaps = [at for at, text in enumerate(texts) if is_gap(text)]
    for end in [at for at in gaps if texts[at].startswith("---")][:1] + gaps[:3]:
        above, below = (list(filterfalse(is_gap, part)) for part in (texts[:end], texts[end:]))
        is_prose = len(above) <= len(below) and not any(map(str.isalpha, above[1:]))
        if is_prose and set(map(_style, above)).isdisjoint(map(_style, below[:SAMPLE])):
            if file.is_chosen and not re.search(r"\d|:$", first):
                raise file.top_doubt(*head[0], "title")
            return end
    is_phrase = " " in first and not re.search("[\t,;|:]", first)
    if file.is_chosen and is_phrase and _NAMES_A_LIST.search(first):
        raise file.top_doubt(*head[0], "title")
    stands_out = (gaps[:1] == [1] and any(texts[3:4])) or " " not in "".join(rest)
    if stands_out and " " not in word and note[-1:] not in ":":
        raise file.top_doubt(*head[0], "title")
    is_above_capitals = all(text[:2].isupper() for text in rest if text)
    return int(is_capitalised_word and is_above_capitals and any(rest) and not file.is_chosen)


def _text_entries(head: Sequence[Line], rest: Iterator[Line], file: ListFile) -> Iterator[Entry]:
    lines = chain(head, rest)
    if file.column == EVERY_COLUMN:
        return every_word(lines)
    delimiter = _delimiter(head[:SAMPLE], file)
    if delimiter or (file.column and file.is_csv):
        return table_entries(rows_of(lines, delimiter or ",", file), file, delimiter != "\t")
    if file.column:
        return table_entries(((number, words_in(text)) for number, text in lines), file)
    at = int(" " in head[0][1].strip() and len(head) > 1)  # under a title, perhaps
    if file.is_csv and (name := head[at][1].strip(EDGES + '"').lower()) in HEADINGS:
        if name not in WORD_NAMES:
            raise file.top_doubt(*head[at], "header")
        for line in islice(lines, at + 1):
            file.mark("skipped a header of", *line)
    return plain_entries(lines, head, file)


def entries_of(source: StrPath, file: ListFile) -> Iterator[Entry]:
    """What `file` has to say is complete when these have all been taken."""
    if affix_file := affix_file_of(source):
        return expanded(source, affix_file, file)
    file.is_csv = suffix_of(source) in (".csv", ".tsv")
    texts = texts_of(list_blocks(source, file.encoding), file.name)
    lines = chain.from_iterable(_without_comments(*text) for text in texts)
    head = list(islice(dropwhile(lambda line: is_gap(line[1]), lines), _HEAD))
    if not head:
        return iter(())
    if head[0][1].lstrip().startswith(("[", "{")):
        return json_entries(chain(head, lines), file)
    if not file.column and are_stems(head, suffix_of(source)):
        return stems_only(chain(head, lines), file)
    if _SOURCE_CODE.match(head[0][1]):
        raise file.fault(head[0][0], "this is a program's source; save its list as JSON or as text")
    end = _title_end(head, file)
    for number, text in head[:end]:
        if not is_gap(text):
            file.mark("skipped a title of", number, text)
    return _text_entries([line for line in head[end:] if not is_gap(line[1])], lines, file)
