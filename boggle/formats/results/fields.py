"""The fields of a result. Every format writes these, by their kind, and knows none by name."""

from array import array
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from boggle.columns.results import ResultBatch, Want
from boggle.columns.texts import NO_ID, Id, Ids
from boggle.errors import OptionError

Columns = tuple[memoryview, ...]


class Kind(IntEnum):
    """With the columns that each takes. native/lib/boggle.h has the same numbers."""

    COUNTING = 0  # the first row's number alone
    NUMBERS = 1  # 64 bits each
    TIMES = 2  # nanoseconds, written as microseconds
    TEXTS = 3  # starts, and text of ours that needs no escaping
    IDS = 4  # starts, users' text, and the kind of each
    WORD_LISTS = 5  # starts, and word numbers
    PATH_LISTS = 6  # those two, then a start for each word, and places
    NUMBER_LISTS = 7  # starts, and numbers of 32 bits


class Rows(NamedTuple):
    """Results, and where they stand in a run."""

    results: ResultBatch
    first: int = 0  # the index of the first
    file: str | None = None


class Field(NamedTuple):
    name: str
    kind: Kind
    columns: Callable[[Rows], Columns]
    wants: Want = Want.SCORES  # of the engine
    only_with: str | None = None  # the argument of `fields_for` that asks for it


_repeated = lru_cache(maxsize=4)(Ids.repeated)  # making one holds the GIL for every row


def _ids(rows: Rows, ids: Ids | None, otherwise: Id = NO_ID) -> Columns:
    count = len(rows.results)
    ids = ids or _repeated(otherwise, 1 << count.bit_length()).part(0, count)
    return *ids.texts, ids.kinds


def _words(rows: Rows) -> Columns:
    return rows.results.word_starts, rows.results.words


def _points(rows: Rows) -> Columns:
    return rows.results.word_starts, rows.results.points


def _bonus_words(rows: Rows) -> Columns:
    return rows.results.bonus_starts, rows.results.bonus_words


def _paths(rows: Rows) -> Columns:
    return *_words(rows), rows.results.path_starts, rows.results.places


def _lines(rows: Rows) -> Columns:
    assert rows.results.boards.lines is not None
    return (rows.results.boards.lines,)


_FIELDS = (
    Field("index", Kind.COUNTING, lambda rows: (memoryview(array("q", [rows.first])),)),
    Field("board", Kind.TEXTS, lambda rows: rows.results.boards.canonical()),
    Field("score", Kind.NUMBERS, lambda rows: (rows.results.scores,)),
    Field("word_count", Kind.NUMBERS, lambda rows: (rows.results.word_counts,)),
    Field("words", Kind.WORD_LISTS, _words, Want.WORDS, "words"),
    Field("points", Kind.NUMBER_LISTS, _points, Want.POINTS, "points"),
    Field("bonus_words", Kind.WORD_LISTS, _bonus_words, Want.BONUS, "bonus"),
    Field("paths", Kind.PATH_LISTS, _paths, Want.PATHS, "paths"),
    Field("solve_us", Kind.TIMES, lambda rows: (rows.results.nanoseconds,), Want.TIMES),
    Field("line", Kind.NUMBERS, _lines, only_with="files"),
    Field("id", Kind.IDS, lambda rows: _ids(rows, rows.results.boards.ids), only_with="files"),
    Field("file", Kind.IDS, lambda rows: _ids(rows, None, Id.of(rows.file)), only_with="several"),
)


def fields_for(
    *, words: bool, paths: bool, points: bool = False, files: int = 0, vocabulary: str = "all"
) -> list[Field]:
    """`files` is how many the boards come from."""
    if points and not words:
        raise OptionError("--points gives a number for each word; leave out --no-words or --points")
    asked = {None: True, "words": words, "paths": paths, "files": files, "several": files > 1}
    asked |= {"points": points, "bonus": words and vocabulary != "all"}
    return [field for field in _FIELDS if asked[field.only_with]]


def wants_of(fields: Sequence[Field]) -> Want:
    return reduce(or_, (field.wants for field in fields))
