"""Results as one JSON array, with a result on each line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from boggle.columns.lexicon import Lexicon
from boggle.errors import InputError
from boggle.files.compression import Bytes
from boggle.files.output import Output
from boggle.formats.json_records import JsonArray
from boggle.formats.results import jsonl
from boggle.formats.results.fields import Field, Rows
from boggle.formats.results.lines import lines_of
from boggle.formats.results.records import Part, Records, WordCounter, large_blocks, records_of

_BETWEEN = ",\n"
_OWN_START = b'[\n{"index":'


class ArrayWriter:
    def __init__(self, output: Output, fields: Sequence[Field], lexicon: Lexicon) -> None:
        self._output, self._fields = output, fields
        self.write = JsonArray(output).add

    def begin(self) -> None:
        pass

    def encode(self, rows: Rows) -> Bytes:
        lines = memoryview(lines_of(self._fields, rows, end=_BETWEEN))
        return self._output.pack(lines[: -len(_BETWEEN)])


writer = ArrayWriter


def _as_lines(block: bytes) -> bytes:
    """The brackets become blank lines."""
    lines = b"\n" + block.replace(b"},\n", b"}\n").replace(b"}]\n", b"}\n")
    return lines.replace(b"\n[\n", b"\n\n").replace(b"\n]\n", b"\n\n")[1:]


def _damaged(name: str) -> InputError:
    return InputError(f"{name}: this JSON array is cut short or damaged")


def _own_lines(blocks: Iterable[bytes], name: str) -> Iterator[bytes]:
    is_closed = False
    for block in large_blocks(blocks, name):
        if not block.isspace():
            is_closed, block = block.rstrip().endswith(b"]"), _as_lines(block)
        yield block
    if not is_closed:
        raise _damaged(name)


def _read(elements: list[object], counter: WordCounter) -> list[Records]:
    fault = InputError("this element of the array is not a result")
    values = (each if isinstance(each, dict) else fault for each in elements)
    return [records_of(enumerate(values), counter, len(elements))]


def parts(first: bytes, rest: Iterable[bytes], name: str) -> Iterator[Part]:
    """An array that another program has laid out anew is read more slowly, by its elements."""
    blocks = chain([first], rest)
    if first.startswith(_OWN_START) and first.count(b'{"index":') == first.count(b'\n{"index":'):
        yield from jsonl.parts(_own_lines(blocks, name))
        return
    import ijson

    elements = ijson.sendable_list()
    parser = ijson.items_coro(elements, "item", use_float=True)
    try:
        for block in filter(None, blocks):
            parser.send(block)
            yield partial(_read, elements[:])
            elements.clear()
        parser.close()
    except ijson.JSONError:
        yield partial(_read, elements[:])
        raise _damaged(name) from None
