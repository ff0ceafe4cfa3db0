"""Results as Arrow arrays, which view the engine's columns without a copy."""

from collections.abc import Sequence

import numpy
import pyarrow

from boggle import native
from boggle.columns.lexicon import Lexicon
from boggle.columns.texts import IdKind, Texts
from boggle.formats.results.fields import Columns, Field, Kind, Rows

_NUMBER = pyarrow.uint32()  # of a word
_PLACE = pyarrow.list_(pyarrow.uint8())


def schema_of(fields: Sequence[Field], word: pyarrow.DataType = _NUMBER) -> pyarrow.Schema:
    types = {
        Kind.COUNTING: pyarrow.int64(),
        Kind.NUMBERS: pyarrow.int64(),
        Kind.TIMES: pyarrow.float64(),
        Kind.TEXTS: pyarrow.string(),
        Kind.IDS: pyarrow.string(),
        Kind.WORD_LISTS: pyarrow.list_(word),
        Kind.NUMBER_LISTS: pyarrow.list_(pyarrow.int64()),
        Kind.PATH_LISTS: pyarrow.map_(word, pyarrow.list_(_PLACE)),
    }
    return pyarrow.schema([(field.name, types[field.kind]) for field in fields])


def _view(column: object, kind: pyarrow.DataType) -> pyarrow.Array:
    """Not pyarrow.array, which imports pandas wherever that is installed."""
    buffer = pyarrow.py_buffer(column)
    return pyarrow.Array.from_buffers(kind, buffer.size // kind.byte_width, [None, buffer])


def _strings(texts: Texts, present: object = None) -> pyarrow.Array:
    buffers = [None if present is None else pyarrow.py_buffer(present)]
    buffers += map(pyarrow.py_buffer, (texts.starts, texts.data))
    return pyarrow.Array.from_buffers(pyarrow.string(), len(texts.starts) - 1, buffers)


def _lists(starts: object, items: pyarrow.Array) -> pyarrow.Array:
    return pyarrow.ListArray.from_arrays(_view(starts, pyarrow.int32()), items)


def _array(kind: Kind, columns: Columns, count: int) -> pyarrow.Array:
    first = columns[0]
    match kind:
        case Kind.COUNTING:
            return _view(numpy.arange(first[0], first[0] + count, dtype="i8"), pyarrow.int64())
        case Kind.NUMBERS:
            return _view(first, pyarrow.int64())
        case Kind.TIMES:
            return _view(numpy.frombuffer(first, "i8") / 1000, pyarrow.float64())
        case Kind.TEXTS:
            return _strings(Texts(*columns))
        case Kind.IDS:
            present = numpy.frombuffer(columns[2], "u1") >= IdKind.TEXT
            return _strings(Texts(*columns[:2]), numpy.packbits(present, bitorder="little"))
        case Kind.WORD_LISTS:
            return _lists(first, _view(columns[1], _NUMBER))
        case Kind.NUMBER_LISTS:
            numbers = numpy.frombuffer(columns[1], "u4").astype("i8")
            return _lists(first, _view(numbers, pyarrow.int64()))
        case Kind.PATH_LISTS:
            pairs = numpy.arange(0, len(columns[3]) + 1, 2, dtype="i4")
            paths = _lists(columns[2], _lists(pairs, _view(columns[3], pyarrow.uint8())))
            starts = _view(first, pyarrow.int32())
            return pyarrow.MapArray.from_arrays(starts, _view(columns[1], _NUMBER), paths)


def numbered_batch(fields: Sequence[Field], rows: Rows) -> pyarrow.RecordBatch:
    """Its words are still numbers."""
    arrays = [_array(field.kind, field.columns(rows), len(rows.results)) for field in fields]
    return pyarrow.RecordBatch.from_arrays(arrays, [field.name for field in fields])


def _words(numbers: pyarrow.Array, lexicon: Lexicon, as_dictionary: bool) -> pyarrow.Array:
    column = memoryview(numbers.buffers()[1] or b"")[: len(numbers) * _NUMBER.byte_width]
    if not as_dictionary:
        return _strings(lexicon.texts(column))
    if not native.BUILT:
        return _strings(lexicon.texts(column)).dictionary_encode()
    places, distinct = native.extension.renumber(column, lexicon.room)
    texts = _strings(lexicon.texts(distinct))
    return pyarrow.DictionaryArray.from_arrays(_view(places, pyarrow.int32()), texts, safe=False)


def spelled(
    batch: pyarrow.RecordBatch, lexicon: Lexicon, as_dictionary: bool = False
) -> pyarrow.RecordBatch:
    """With strings for its word numbers; or with places in a list of the distinct strings."""

    def spell(array: pyarrow.Array) -> pyarrow.Array:
        if isinstance(array, pyarrow.MapArray):
            keys = _words(array.keys, lexicon, as_dictionary)
            return pyarrow.MapArray.from_arrays(array.offsets, keys, array.items)
        if array.type == pyarrow.list_(_NUMBER):
            words = _words(array.values, lexicon, as_dictionary)
            return pyarrow.ListArray.from_arrays(array.offsets, words)
        return array

    return pyarrow.RecordBatch.from_arrays(list(map(spell, batch.columns)), batch.schema.names)
