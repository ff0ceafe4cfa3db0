"""Results as JSON lines."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from boggle.columns.lexicon import Lexicon
from boggle.errors import InputError
from boggle.files.output import Output
from boggle.files.text import tidy
from boggle.formats.boards.items import REMARK
from boggle.formats.results.fields import Field
from boggle.formats.results.lines import LineWriter
from boggle.formats.results.records import Part, Values, read_block

_SKIPPED = re.compile(f"#|{REMARK}")
_NO_RESULT = "this is not a result: a line of JSON as solve-batch writes it"
_WRITTEN = re.compile(rb'\{"index":(\d+),"board":"([^"]+)","score":(\d+),"word_count":(\d+),')


def writer(output: Output, fields: Sequence[Field], lexicon: Lexicon) -> LineWriter:
    return LineWriter(output, fields, csv=False)


def written(lines: Iterable[bytes]) -> Iterator[tuple[bytes, re.Match[bytes] | None]]:
    """Each line, with its index, board, score and word count if it is as `writer` wrote it."""
    for line in lines:
        yield line, _WRITTEN.match(line) if line.endswith(b"}\n") else None


def _values(line: str) -> Values:
    try:
        values = json.loads(line)
    except (ValueError, RecursionError):
        cut = line.startswith('{"') and not line.endswith("}")
        return InputError("this result is cut short" if cut else _NO_RESULT)
    return values if isinstance(values, dict) else InputError(_NO_RESULT)


def _plainly(text: bytes, first: int) -> Iterator[tuple[int, Values]]:
    for number, line in enumerate(text.split(b"\n")[:-1], first):
        if (content := tidy(line.decode()).strip()) and not _SKIPPED.match(content):
            yield number, _values(content)


def parts(blocks: Iterable[bytes]) -> Iterator[Part]:
    return (partial(read_block, block, _plainly, (), ",") for block in blocks)
