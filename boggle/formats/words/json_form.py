"""Words in JSON: an array, an object's keys, or a table of records or arrays."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from boggle.errors import quoted
from boggle.formats.words.list_file import EVERY_COLUMN, SAMPLE, Entry, Line, ListFile
from boggle.formats.words.plain import is_prose
from boggle.formats.words.table import is_word, named_place, table_entries, word_place

_MOST_FIELDS = 20  # an object with more keys is no record or wrapper


def _parsed(lines: list[Line], file: ListFile) -> Any:
    try:
        return json.loads("\n".join(text for _, text in lines), parse_int=float)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.colno == 1:  # a value on each line
            return [_parsed([line], file) for line in lines if line[1].strip()]
        raise file.fault(
            lines[error.lineno - 1][0],
            f"this is not valid JSON at column {error.colno}: "
            f"{error.msg.removesuffix(' at').lower()}; mend it, or write a word a line",
        ) from None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _row(values: Iterable[Any]) -> list[str]:
    return ["0" if isinstance(value, float) else next(_strings(value), "") for value in values]


def _of_records(records: list[dict[str, Any]], file: ListFile) -> list[Any]:
    sample = records[:SAMPLE]
    keys = list(dict.fromkeys(chain.from_iterable(sample)))
    if not keys or (not file.column and sample[1:] and len(keys) == sum(map(len, sample))):
        return list(chain.from_iterable(records))  # no key comes twice, so they are the words
    key = keys[word_place(keys, [_row(map(record.get, keys)) for record in sample], file)]
    if keys[1:] and not file.column:
        file.notes.append(f"took the words from the key {quoted(key)}")
    found = (record.get(key) for record in records)
    return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _under(key: str, value: dict[str, Any], file: ListFile) -> list[Any]:
    if len(value) > 1 and not file.column:
        file.notes.append(f"took the words from the key {quoted(key)}")
    if isinstance(inner := value[key], str):
        return re.split("[,;\n]" if re.search("[,;\n]", inner) else " ", inner)
    return _found(inner, replace(file, column=None))


def _of_object(value: dict[str, Any], file: ListFile) -> list[Any]:
    keys = list(value)
    place = named_place(keys, file.column)
    nested = [key for key in keys if isinstance(value[key], list | dict)]
    if file.column and place is not None:
        return _under(keys[place], value, file)
    if file.column == "1" or not keys:
        return keys
    if not file.column and all(len(key) == 1 or not is_word(key[:1]) for key in keys):
        # Grouped by first letter or by length, or numbered.
        return [word for inner in value.values() for word in _found(inner, file)]
    if not file.column and len(keys) > _MOST_FIELDS:
        return keys
    if place is not None:
        inner = value[keys[place]]
        if keys[place] in nested or (isinstance(inner, str) and not is_prose(inner.split())):
            return _under(keys[place], value, file)
    if len(nested) == 1:
        inner = value[nested[0]]
        return _found(inner, file) if file.column else _under(nested[0], value, file)
    if nested and file.is_chosen and all(isinstance(inner, list) for inner in value.values()):
        return [word for inner in value.values() for word in _found(inner, file)]
    fields = {tuple(inner) if isinstance(inner, dict) else () for inner in value.values()}
    are_records = len(fields) == 1 and fields != {()} and "words" not in min(fields)
    texts = [inner for inner in value.values() if isinstance(inner, str) and inner]
    are_words = len(texts) == len(keys) and not is_prose(" ".join(texts).split())
    if file.column or are_words or (nested and not are_records):
        names = ", ".join(map(quoted, islice(keys, 12)))
        problem = f"the words may be the keys ({names}), or under them"
        raise file.doubt(0, problem, "1 for the keys, a key's name or all")
    return keys


def _found(value: Any, file: ListFile) -> list[Any]:
    """What stands where the words should, strings or not."""
    if isinstance(value, dict):
        return _of_object(value, file)
    if not isinstance(value, list) or not value:
        return [] if value == [] else [value]
    if isinstance(value[0], dict):
        return _of_records([item if isinstance(item, dict) else {} for item in value], file)
    if isinstance(value[0], list):
        rows = ((0, _row(item if isinstance(item, list) else [item])) for item in value)
        return [word for _, word in table_entries(rows, file)]
    if file.column not in (None, "1"):
        raise file.fault(0, "this array has no columns or keys; leave out --column")
    return value


def json_entries(lines: Iterable[Line], file: ListFile) -> Iterator[Entry]:
    try:
        value = _parsed(list(lines), file)
        found = list(_strings(value)) if file.column == EVERY_COLUMN else _found(value, file)
    except RecursionError:
        raise file.fault(0, "this JSON is nested too deeply; write an array of words") from None
    words = [item.strip() for item in found if isinstance(item, str)]
    if others := len(found) - len(words):
        file.notes.append(f"skipped the values that are no strings ({others:,} of them)")
    return ((0, word) for word in words if word)
