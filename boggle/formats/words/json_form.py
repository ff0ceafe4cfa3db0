"""Words in JSON: an array, an object's keys, or a table of records or arrays."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from boggle.errors import quoted
from boggle.formats.words.list_file import EVERY_COLUMN, SAMPLE, Entry, Line, ListFile
from boggle.formats.words.plain import has_article, is_word, most
from boggle.formats.words.table import table_entries, word_place

_LIST_NAME = re.compile("(?i)words|word_?list").fullmatch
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
    keys = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE]))) or [""]
    key = keys[word_place(0, keys, [_row(map(row.get, keys)) for row in records[:SAMPLE]], file)]
    if keys[1:] and not file.column:
        file.notes.append(f"took the words from the key {quoted(key)}")
    found = (record.get(key) for record in records)
    return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _are_facts(values: list[Any]) -> bool:
    """All numbers, all records or all definitions, so that they cannot be the words."""
    kinds = {type(value[0] if isinstance(value, list) else value) for value in values if value}
    if all(isinstance(value, dict) for value in values):
        fields = list(chain.from_iterable(values))
        return len(set(fields)) < len(fields) and "words" not in fields
    texts = [text for text in _strings(values) if any(map(str.isalpha, text))]
    is_prose = any(has_article(text) or not all(map(is_word, text.split())) for text in texts)
    return kinds <= {float, bool} or (kinds == {str} and is_prose and not most(map(is_word, texts)))


def _of_object(value: dict[str, Any], file: ListFile) -> list[Any]:
    keys = list(value)
    are_groups = file.is_chosen and all(isinstance(inner, list) for inner in value.values())
    if are_groups or (not file.column and all(len(key) == 1 or key[:1].isdigit() for key in keys)):
        return [word for inner in value.values() for word in _found(inner, file)]
    named = [key for key in keys if _LIST_NAME(key) and not isinstance(value[key], float | bool)]
    wrapped = named[0] if named and len(keys) <= _MOST_FIELDS else ""
    key = file.column if file.column in value else wrapped
    if key and isinstance(inner := value[key], str):
        return re.split("[,;\n]" if re.search("[,;\n]", inner) else " ", inner)
    if key or (len(keys) == 1 and isinstance(value[keys[0]], list | dict)):
        column = None if key == file.column else file.column
        return _found(value[key or keys[0]], replace(file, column=column))
    if file.column == "1" or (not file.column and _are_facts(list(value.values())[:SAMPLE])):
        return keys
    problem = f"the words may be the keys ({', '.join(map(quoted, keys[:12]))}), or under them"
    raise file.doubt(0, problem, "1 for the keys, a key's name or all")


def _found(value: Any, file: ListFile) -> list[Any]:
    """What stands where the words should, strings or not."""
    if isinstance(value, dict):
        return _of_object(value, file)
    if not isinstance(value, list):
        return [value]
    if value and isinstance(value[0], dict):
        return _of_records([item if isinstance(item, dict) else {} for item in value], file)
    if value and (isinstance(value[0], list) or file.column):
        rows = ((0, _row(item if isinstance(item, list) else [item])) for item in value)
        return [word for _, word in table_entries(rows, file)]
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
