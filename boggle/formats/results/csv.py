"""Results as CSV: a header, then a row each, with the words joined by spaces."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from boggle.columns.lexicon import Lexicon
from boggle.errors import InputError
from boggle.files.output import Output
from boggle.files.text import tidy
from boggle.formats.results.fields import Field
from boggle.formats.results.lines import LineWriter
from boggle.formats.results.records import NEEDED, ROLES, Part, Records, Values, read_block
from boggle.limits import MAX_RESULT_BYTES

_HEADER = b"index,board,score,word_count,"
_WRITTEN = re.compile(rb"(\d+),([^,]+),(\d+),(\d+),")
_NUMBER = re.compile(r"[0-9]{1,20}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # 1.000 may be one, or a thousand
_MOST_TITLE_LINES = 20


def writer(output: Output, fields: Sequence[Field], lexicon: Lexicon) -> LineWriter:
    return LineWriter(output, fields, csv=True)


def written(lines: Iterable[bytes]) -> Iterator[tuple[bytes, re.Match[bytes] | None]]:
    """Each row, with its index, board, score and word count if it is as `writer` wrote it.

    The header comes joined to the first row.
    """
    row, start = b"", 0
    for number, line in enumerate(lines):
        row += line
        if not number and line.removeprefix(BOM_UTF8).startswith(_HEADER):
            start = len(line)
        elif row.count(b'"') % 2 == 0:
            yield row, _WRITTEN.match(row, start) if number else None
            row, start = b"", 0


class Header(NamedTuple):
    names: list[str]
    delimiter: str
    lines: int  # up to its end, with any titles above it


def header_in(block: bytes) -> Header | None:
    """The first line that names all that is needed, or else the first that names a board."""
    lacking = None
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RESULT_BYTES))
    for number, line in enumerate(block[: 1 << 16].split(b"\n")[:_MOST_TITLE_LINES], 1):
        if line.lstrip().startswith(b"{"):
            return None
        text = tidy(line.decode(errors="ignore"))
        for delimiter in ",;\t":
            with suppress(csv.Error):
                cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
                if set(names := [cell.strip().lower() for cell in cells]) >= set(NEEDED):
                    return Header(names, delimiter, number)
                if "board" in names:
                    lacking = lacking or Header(names, delimiter, number)
    return lacking


def _number(name: str, cell: str) -> object:
    """Or the text, which the checks then refuse."""
    if not _NUMBER.fullmatch(cell) or (name != "solve_us" and _GROUPED.fullmatch(cell)):
        return cell
    return int(cell) if cell.isdigit() else float(cell.replace(",", "."))


def _values(header: Header, cells: list[str]) -> Values:
    if len(cells) < len(header.names):
        return InputError("this result is cut short")
    if any(cells[len(header.names) :]) and header.names[-1] != "paths":  # which may run on
        return InputError("this row has more cells than the header")
    values: dict[str, Any] = {
        name: cells[header.names.index(name)] or None for name in ROLES if name in header.names
    }
    for name in ("score", "word_count", "solve_us"):
        values[name] = values.get(name) and _number(name, values[name])
    if "words" in values and (values["words"] or values["word_count"] == 0):
        values["words"] = (values["words"] or "").split()
    return values


def _plainly(header: Header, text: bytes, first: int) -> Iterator[tuple[int, Values]]:
    lines = io.StringIO(text.decode(), newline="\n")
    rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        line = first + rows.line_num
        try:
            cells = [tidy(cell).strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error:
            yield line, InputError("a quoted cell in this row is not closed properly")
            continue
        # The header comes again where files were joined.
        if any(cells) and [cell.lower() for cell in cells] != header.names:
            yield line, _values(header, cells)


def _whole_rows(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """A block that ends inside a quoted cell gives its last row to the next."""
    rest = b""
    for block in blocks:
        text = rest + block
        cut, quotes = len(text), text.count(b'"')
        while quotes % 2 and cut:
            start = text.rfind(b"\n", 0, cut - 1) + 1
            cut, quotes = start, quotes - text.count(b'"', start, cut)
        if len(text) - cut > len(block):  # a stray quote, which closes nothing
            cut = len(text)
        yield text[:cut]
        rest = text[cut:]
    yield rest


def parts(header: Header, blocks: Iterator[bytes]) -> Iterator[Part]:
    """The first block is the one that holds the header."""
    first = next(blocks)
    yield lambda counter: [Records(lines=header.lines)]
    first_of = {
        header.names.index(name): role for role, name in enumerate(ROLES, 1) if name in header.names
    }
    roles = [first_of.get(column, 0) for column in range(len(header.names))]
    plainly = partial(_plainly, header)
    for block in _whole_rows(chain([first.split(b"\n", header.lines)[-1]], blocks)):
        if block:
            yield partial(read_block, block, plainly, roles, header.delimiter)
