"""Which format a results file has: by its name for writing, and by its content for reading."""

from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from types import ModuleType
from typing import Any, Literal, Protocol, get_args

from boggle.errors import OptionError
from boggle.files.compression import compression_named, suffix_of, without_compression
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.files.text import text_of
from boggle.formats.parquet_file import is_parquet, need_arrow
from boggle.formats.results.fields import Rows
from boggle.formats.results.records import Part, check_columns, gathered, large_blocks

# Each is a module of this folder, with a `writer`. Those that can be resumed have `written` too.
ResultFormat = Literal["jsonl", "json", "csv", "excel", "parquet"]
_RESUMABLE = ("jsonl", "csv", "excel")

BINARY = ("parquet",)  # these compress themselves, and are not for a terminal
_BY_SUFFIX: dict[str, ResultFormat] = {
    ".jsonl": "jsonl",
    ".json": "json",
    ".csv": "csv",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".ndjson": "jsonl",
    ".txt": "jsonl",
}


class Writer(Protocol):
    def begin(self) -> None:
        """Called once, unless a run is resumed behind results that are there."""

    def encode(self, rows: Rows) -> Any:
        """All of the work that can be done on any thread, in any order."""

    def write(self, piece: Any, /) -> None:
        """Takes what `encode` gave, in order."""


def format_named(output: StrPath) -> ResultFormat:
    return _BY_SUFFIX.get(suffix_of(output), "jsonl")


def format_for(output: StrPath, given: ResultFormat | None) -> ResultFormat:
    if given not in (None, *get_args(ResultFormat)):
        raise OptionError(f"--format is one of {', '.join(get_args(ResultFormat))}, not {given!r}")
    chosen = given or format_named(output)
    if chosen in BINARY and compression_named(output):
        raise OptionError(
            f"{chosen.title()} compresses itself; write to {name_of(without_compression(output))}"
        )
    return chosen


def suffixes_for(given: ResultFormat | None) -> tuple[str, ...] | None:
    """A format overrules any name, but whoever types excel and .xlsx expects a workbook."""
    return {None: tuple(_BY_SUFFIX), "excel": (".csv", ".txt")}.get(given)


def module_of(format: ResultFormat) -> ModuleType:
    """Imported when it is asked for: pyarrow is an extra, and slow to import."""
    return import_module(f"{__package__}.{format}")


def can_resume(output: StrPath, format: object) -> bool:
    return format in _RESUMABLE and not compression_named(output)


def parts_of(source: StrPath) -> Iterator[Part]:
    name = name_of(source)
    with open_source(source) as file:
        if is_parquet(file):
            need_arrow(f"{name}: reading Parquet")
            yield from module_of("parquet").parts(file, name)
        else:
            yield from _parts_of_text(text_of(file, name), name)


def _parts_of_text(text: Iterator[bytes], name: str) -> Iterator[Part]:
    from boggle.formats.results import csv, json, jsonl

    text = gathered(text)
    if (start := next(text)).lstrip().startswith(b"["):
        yield from json.parts(start, text, name)
        return
    blocks = large_blocks(chain([start], text), name)
    first = next(blocks, b"")
    blocks = chain([first], blocks)
    if header := csv.header_in(first):
        check_columns(header.names, name)
        yield from csv.parts(header, blocks)
    else:
        yield from jsonl.parts(blocks)
