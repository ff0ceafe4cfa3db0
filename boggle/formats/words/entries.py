"""A word list's entries: takes off comments and a title, and gives the rest to its reader."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, groupby, islice

from boggle.errors import quoted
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
from boggle.formats.words.plain import DELIMITERS, every_word, has_note, plain_entries, tokens_of
from boggle.formats.words.table import (
    HEADINGS,
    WORD_NAMES,
    has_header,
    is_word,
    named_place,
    rows_of,
    table_entries,
)

_HEAD = 1000  # lines, within which a title or a licence ends
_HASH = r"#(?!N/A|[A-Z/0]{3,6}[!?])"  # a spreadsheet's #N/A or #REF! is no comment
_COMMENT_LINE = re.compile(rf"\s*(?:{_HASH}|//|```|\"?sep=.\"?$)")
_BEFORE_COMMENT = re.compile(rf'(?:[^"#]++|"[^"]*+"?|(?!{_HASH})#)*+')
_GAP = re.compile(r'[-=_*~\s,;|:"]*')  # a blank line, a rule, or a spreadsheet's empty row
_SOURCE_CODE = re.compile(r"""(?:\w[\w .:\[\]]{0,60}= *|export default +)[\[{(]|\(["']""")
_QUOTED = re.compile('"[^"]*"')


def _before_comment(line: str) -> str:
    """With a quote that is open at either end, the # may be within a cell of several lines."""
    return line if line.count('"') % 2 else _BEFORE_COMMENT.findall(line)[0].rstrip()


def _without_comments(first: int, text: str) -> Iterable[Line]:
    lines = enumerate(text.split("\n")[:-1], first)
    if not any(sign in text for sign in ("#", "//", "```", "sep=")):
        return lines
    return (
        (number, _before_comment(line) if "#" in line else line)
        for number, line in lines
        if line.isalpha() or not _COMMENT_LINE.match(line)
    )


def _delimiter(line: str) -> str:
    """A tab, or else the first comma, semicolon or bar outside quotes."""
    bare = _QUOTED.sub("x", line).strip(DELIMITERS + " ")
    found = re.search("\t", bare) or re.search("[,;|]", bare)
    return found[0] if found else ""


def _look(line: str) -> tuple[bool, ...]:
    line = line.strip(DELIMITERS + ' "')
    first = re.split(r"[\s,;|]", line, maxsplit=1)[0]
    is_sentence = line.endswith((".", ":"))
    return bool(_delimiter(line)), " " in line, first.istitle(), first.isupper(), is_sentence


def _cells(lines: Iterable[Line], delimiter: str) -> list[list[str]]:
    """Roughly, to tell a header by."""
    return [[cell.strip(' "') for cell in text.split(delimiter)] for _, text in lines]


def _above_header(content: Sequence[Line], file: ListFile) -> Sequence[Line]:
    for at, (_, text) in enumerate(content[:SAMPLE]):
        if delimiter := _delimiter(text):
            rows = _cells(content[at : at + SAMPLE], delimiter)
            is_named = named_place(rows[0], file.column) is not None
            if is_named and min(map(len, rows[:3])) > 1 and has_header(rows, file):
                return content[:at]
            if not re.search(r"\w \w", text):
                break
    return []


def _title(head: Sequence[Line], file: ListFile) -> Sequence[Line]:
    """What is above a header, or the paragraphs above the longest that look like none of it."""
    runs = groupby(head, lambda line: _GAP.fullmatch(line[1]) is not None)
    paragraphs = [list(lines) for is_gap, lines in runs if not is_gap]
    content = list(chain.from_iterable(paragraphs))
    first = content[0][1].strip(DELIMITERS + ' "')
    if not first[:1].isupper():
        return []
    if above := _above_header(content, file):
        return above
    if is_word(first) and (file.is_chosen or not first.istitle()):
        return []
    if is_word(first) and "".join(text for _, text in content[1:SAMPLE]).isupper():
        return content[:1]
    body = max(reversed(paragraphs), key=len)
    title: list[Line] = []
    for paragraph in paragraphs[: paragraphs.index(body)]:
        looks = {_look(text) for _, text in paragraph}
        if any(_look(text) in looks for _, text in body[:SAMPLE]):
            break
        if file.is_chosen and all(map(is_word, re.split("[,;] *", paragraph[0][1]))):
            break
        title += paragraph
    return title


def _text_entries(
    lines: Iterator[Line], sample: Sequence[Line], suffix: str, file: ListFile
) -> Iterator[Entry]:
    first = sample[0][1]
    delimiter = _delimiter(first)
    if delimiter and not file.column and has_note(tokens_of(first.partition(delimiter)[0])):
        delimiter = ""  # it stands within a definition
    if delimiter:
        if not file.is_chosen or delimiter == "\t" or has_header(_cells(sample, delimiter), file):
            return table_entries(rows_of(lines, delimiter, file), file, delimiter == "\t")
        return plain_entries(lines, sample, file)
    rows = [text.split() for _, text in sample]
    is_headed = len(rows[0]) > 1 and HEADINGS.issuperset(map(str.lower, rows[0]))
    if file.column or (is_headed and len(set(map(len, rows))) == 1 and has_header(rows, file)):
        cells = (
            (number, text.replace('"', "").strip(DELIMITERS).split()) for number, text in lines
        )
        return table_entries(cells, file)
    if suffix in (".csv", ".tsv") and first.strip(DELIMITERS + ' "').lower() in WORD_NAMES:
        file.notes.append(f"skipped the header {quoted(first)}")
        return plain_entries(islice(lines, 1, None), sample[1:], file)
    return plain_entries(lines, sample, file)


def entries_of(source: StrPath, file: ListFile) -> Iterator[Entry]:
    """What `file` has to say is complete when these have all been taken."""
    if affix_file := affix_file_of(source):
        return expanded(source, affix_file, file)
    texts = texts_of(list_blocks(source, file.encoding), file.name)
    lines = chain.from_iterable(_without_comments(*text) for text in texts)
    head = list(islice(dropwhile(lambda line: _GAP.fullmatch(line[1]), lines), _HEAD))
    if not head:
        return iter(())
    if head[0][1].lstrip().startswith(("[", "{")):
        return json_entries(chain(head, lines), file)
    if not file.column and are_stems(head, suffix_of(source)):
        return stems_only(chain(head, lines), file)
    for number, text in (title := _title(head, file)):
        file.mark("skipped a title of", number, text)
    start = title[-1][0] if title else 0
    head = [line for line in head if line[0] > start and not _GAP.fullmatch(line[1])]
    if _SOURCE_CODE.match(head[0][1].lstrip()):
        raise file.fault(head[0][0], "this is a program's source; save its list as JSON or as text")
    if file.column == EVERY_COLUMN:
        return every_word(chain(head, lines))
    return _text_entries(chain(head, lines), head[:SAMPLE], suffix_of(source), file)
