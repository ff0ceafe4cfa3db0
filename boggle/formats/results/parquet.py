"""Results as Parquet."""

import io
from collections.abc import Iterator, Sequence
from functools import partial

from boggle.columns.lexicon import Lexicon
from boggle.files.output import Output
from boggle.formats.parquet_file import need_arrow, open_parquet, rows_of
from boggle.formats.results.fields import Field, Kind, Rows
from boggle.formats.results.records import (
    ROLES,
    Part,
    Records,
    WordCounter,
    check_columns,
    records_of,
)
from boggle.limits import MAX_SEED

need_arrow("Parquet")

import numpy  # noqa: E402
import pyarrow  # noqa: E402
import pyarrow.parquet  # noqa: E402

from boggle.formats.results.arrow import numbered_batch, schema_of, spelled  # noqa: E402

# Each row group lists its distinct words once. Larger ones would share that list more widely, but
# take more memory, and keep Ctrl-C waiting.
_BYTES_A_GROUP = 12 << 20
_ROWS_A_PART = 8192


class ParquetWriter:
    """The words reach pyarrow as places in a list, so that it need not hash each of them."""

    def __init__(self, output: Output, fields: Sequence[Field], lexicon: Lexicon) -> None:
        self._output, self._fields, self._lexicon = output, fields, lexicon
        output.is_text, output.ending = False, self._end
        self._held: list[pyarrow.RecordBatch] = []
        self._held_bytes = 0
        self._bytes = io.BytesIO()
        word = pyarrow.dictionary(pyarrow.int32(), pyarrow.string())
        self._schema = schema_of(fields, word)
        nested = (Kind.WORD_LISTS, Kind.PATH_LISTS, Kind.NUMBER_LISTS)
        self._writer = pyarrow.parquet.ParquetWriter(
            self._bytes,
            self._schema,
            compression="zstd",
            write_statistics=[field.name for field in fields if field.kind not in nested],
            dictionary_pagesize_limit=_BYTES_A_GROUP,
            write_batch_size=1 << 14,
            write_page_checksum=True,
            store_schema=False,  # so that readers see plain strings
        )

    def begin(self) -> None:
        pass

    def encode(self, rows: Rows) -> pyarrow.RecordBatch:
        return numbered_batch(self._fields, rows)

    def write(self, piece: pyarrow.RecordBatch) -> None:
        with self._output.in_one_piece():
            self._held.append(piece)
            self._held_bytes += piece.get_total_buffer_size()
            self._output.has_results = True
            if self._held_bytes >= _BYTES_A_GROUP:
                self._write_group()
                self._pass_on()

    def _write_group(self) -> None:
        held, self._held, self._held_bytes = self._held, [], 0
        for batch in pyarrow.Table.from_batches(held).combine_chunks().to_batches() if held else ():
            self._writer.write_batch(spelled(batch, self._lexicon, as_dictionary=True))

    def _pass_on(self) -> None:
        written = self._bytes.getvalue()
        self._bytes.seek(0)
        self._bytes.truncate()
        self._output.write(written)

    def _end(self) -> None:
        self._write_group()
        self._writer.close()
        self._pass_on()


writer = ParquetWriter


def _is_plain(rows: pyarrow.RecordBatch) -> bool:
    """Are the types and values as solve-batch writes them? Others are checked row by row."""
    expected = {"board": pyarrow.string(), "score": pyarrow.int64(), "word_count": pyarrow.int64()}
    expected["solve_us"] = pyarrow.float64()
    for name, column in zip(rows.schema.names, rows.columns, strict=True):
        if column.null_count:
            return False
        if name == "words":
            is_list = isinstance(column, pyarrow.ListArray | pyarrow.LargeListArray)
            if not is_list or not isinstance(column.values, pyarrow.DictionaryArray):
                return False
            if column.values.null_count or column.values.dictionary.type != pyarrow.string():
                return False
        elif name == "board":
            if column.type not in (pyarrow.string(), pyarrow.large_string()):
                return False
        elif column.type != expected[name] or not (
            0 <= (values := _numbers(column)).min() <= values.max() <= MAX_SEED
        ):
            return False
    return True


def _numbers(column: pyarrow.Array) -> "numpy.typing.NDArray[numpy.number]":
    """Not to_numpy or to_pandas_dtype, which import pandas."""
    kind = numpy.dtype(str(column.type))  # int32, int64 and double are numpy's names too
    return numpy.frombuffer(column.buffers()[1], kind, len(column), column.offset * kind.itemsize)


def _cells(column: pyarrow.Array) -> list[object]:
    try:
        return list(column.to_pylist())
    except (OverflowError, ValueError):  # times that Python cannot hold, which no check would pass
        return [column.type] * len(column)


def _read(rows: pyarrow.RecordBatch, counter: WordCounter) -> Iterator[Records]:
    if not _is_plain(rows):
        cells = zip(*map(_cells, rows.columns), strict=True)
        values = (dict(zip(rows.schema.names, row, strict=True)) for row in cells)
        yield records_of(enumerate(values), counter, len(rows))
        return
    columns = dict(zip(rows.schema.names, rows.columns, strict=True))
    if has_words := "words" in columns:
        lists = columns["words"]
        words = lists.values[lists.offsets[0].as_py() : lists.offsets[-1].as_py()]
        counts = numpy.bincount(_numbers(words.indices), minlength=len(words.dictionary)).tolist()
        pairs = zip(words.dictionary.to_pylist(), counts, strict=True)
        counter.by_text.update({word: count for word, count in pairs if count})
    times = _numbers(columns["solve_us"]) if "solve_us" in columns else numpy.zeros(0)
    yield Records(
        _numbers(columns["score"]).data,
        _numbers(columns["word_count"]).data,
        numpy.rint(times * 1000).astype("i8").data,
        lambda place: columns["board"][place].as_py(),
        len(rows) * has_words,
        lines=len(rows),
    )


def parts(source: io.BufferedReader, name: str) -> Iterator[Part]:
    with open_parquet(source, name, as_dictionary="words") as file:
        names = file.schema_arrow.names
        check_columns(names, name)
        wanted = [role for role in ROLES if role in names]
        for rows in rows_of(file, wanted, _ROWS_A_PART):  # each group has its own list of words
            rows.validate(full=True)
            if len(rows):
                yield partial(_read, rows)
