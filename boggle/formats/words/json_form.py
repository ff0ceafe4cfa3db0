"""Words in JSON: an array, an object's keys, records, or one of those on each line."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from boggle.errors import DictionaryError, quoted
from boggle.formats.words.plain import delimited_words
from boggle.formats.words.reading import COMMENTS, EVERY_COLUMN, Entry, Line, Reading
from boggle.formats.words.shapes import has_few_values, is_run_of_words, is_word, mostly
from boggle.formats.words.table import choose_column, has_header, is_all_words, named_place
from boggle.limits import MAX_JSON_DEPTH, MIN_WORD_LETTERS

_ASSIGNMENT = re.compile(r"(\s*)(?:\w[\w .:\[\]]{0,60}= *|export default +)(?=[\[{(])")
_START = re.compile(r"""\s*(?:\[\s*["'\[{\]]|\{\s*["}])""")
_TUPLE = re.compile(r"""\s*[\[(]?\s*\(\s*["']""")
_STRING_OR_PARENTHESIS = re.compile(r""""[^"\n]*"|'[^'\n]*'|[()]""")
_SINGLE_QUOTED = re.compile(r"[\s\[]*'")
_GAP = re.compile(r"\s*")
_FLAT_ARRAY = re.compile(r"\s*\[[^\[\]{}\\]*\];?\s*")
_DELIMITER = re.compile("[,;|\t\n]")
_SAMPLE = 1000
_MOST_FIELDS = 20  # an object with more keys is no record or wrapper


def _unassigned(text: str) -> str:
    """The value of `words = [...];` in a program's source, with tuples as arrays."""
    name = _ASSIGNMENT.match(text)
    text = name[1] + text[name.end() :].rstrip().removesuffix(";") if name else text
    if _TUPLE.match(text):
        brackets = {"(": "[", ")": "]"}
        return _STRING_OR_PARENTHESIS.sub(lambda part: brackets.get(part[0], part[0]), text)
    return text


def is_json(start: str) -> bool:
    return _START.match(_unassigned(start)) is not None


def _values(text: str) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(parse_int=float, strict=False), 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        value, at = decoder.raw_decode(text, gap.end())
        yield value


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else "0" if isinstance(value, float) else ""


def _no_key(keys: Iterable[str], reading: Reading) -> DictionaryError:
    fault = f"there is no key {quoted(reading.column)}" if reading.column else "no key holds words"
    some = ", ".join(map(quoted, islice(keys, 12))) or "none"
    return DictionaryError(f"{reading.name}: {fault}; the keys for --column are {some}")


def _of_records(records: list[dict[str, Any]], reading: Reading) -> list[Any]:
    sample = records[:_SAMPLE]
    keys = list(dict.fromkeys(chain.from_iterable(sample)))
    if reading.column is None and len(keys) > 1 and len(keys) == sum(map(len, sample)):
        return list(chain.from_iterable(records))  # no key comes twice, so they are the words
    place = named_place(keys, reading.column)
    if reading.column is None:
        wordy = [key for key in keys if mostly(is_word(_text(row.get(key))) for row in sample)]
        place = keys.index(wordy[0]) if place is None and wordy else place
        if place is not None and len(keys) > 1:
            other = " (--column chooses another)" if set(wordy) - {keys[place]} else ""
            reading.notes.append(f"took the words from the key {quoted(keys[place])}{other}")
    if place is None:
        raise _no_key(keys, reading)
    found = [record.get(keys[place]) for record in records]
    return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _of_rows(rows: list[list[Any]], reading: Reading) -> list[Any]:
    sample = [list(map(_text, row)) for row in rows[:_SAMPLE]]
    is_headed = has_header(sample, reading.column)
    if reading.column is None and not is_headed and is_all_words(sample):
        return list(chain.from_iterable(rows))
    place = choose_column(sample[0] if is_headed else None, sample[is_headed:], reading)
    return [row[place] if place < len(row) else None for row in rows[is_headed:]]


def _holds_words(value: object) -> bool:
    if not isinstance(value, list):
        return False
    return mostly(
        named_place(list(item), None) is not None
        if isinstance(item, dict)
        else is_word(_text(item))
        for item in value[:_SAMPLE]
    )


def _wraps_words(value: object) -> bool:
    return isinstance(value, dict) and _holds_words(value.get("words"))


def _is_large(value: object) -> bool:
    return isinstance(value, list | dict) and len(value) > _MOST_FIELDS


def _parts(value: Any, reading: Reading) -> Any:
    """A string that stands for a whole list, as that list."""
    if not isinstance(value, str):
        return value
    if _DELIMITER.search(value):
        return _DELIMITER.split(value)
    is_phrase = reading.expects_phrases and not is_run_of_words(value.split(), least=3)
    return [value] if is_phrase else value.split()


def _is_list_in_a_string(value: object) -> bool:
    """And no definition, which has small words in it."""
    tokens = _DELIMITER.sub(" ", value).split() if isinstance(value, str) else []
    return is_run_of_words(tokens, least=3) or len(tokens) > _MOST_FIELDS


def _of_object(value: dict[str, Any], reading: Reading, depth: int) -> list[Any]:
    keys, values = list(value), list(value.values())
    is_small = len(keys) <= _MOST_FIELDS
    place = named_place(keys, reading.column)
    if place is not None and (is_small or reading.column):
        inner = values[place]
        if reading.column:
            return _found(_parts(inner, reading), replace(reading, column=None), depth + 1)
        is_plural = keys[place].lower().endswith(("s", "list"))
        if is_plural and (len(keys) == 1 or _is_list_in_a_string(inner)):
            inner = _parts(inner, reading)
        is_plural = is_plural and isinstance(inner, list | dict)
        if is_plural or _holds_words(inner) or is_word(_text(inner)):
            if len(keys) > 1:
                reading.notes.append(f"took the words from the key {quoted(keys[place])}")
            return _found(inner, reading, depth + 1)
    lists = [inner for inner in values if isinstance(inner, list)]
    if reading.column:
        items = list(chain.from_iterable(lists)) or values
        if not any(isinstance(item, dict) for item in items):
            raise _no_key(keys, reading)
        return _found(items, reading, depth + 1)
    if not mostly(len(key) >= MIN_WORD_LETTERS and is_word(key) for key in keys):
        # Grouped by first letter or by length, or numbered.
        if lists and mostly(map(_holds_words, lists)):
            return _found(list(chain.from_iterable(lists)), reading, depth + 1)
        if mostly(key.isdecimal() for key in keys):
            return _found(values, reading, depth + 1)
    elif is_small:
        groups = [inner for inner in values if _holds_words(inner) or _is_large(inner)]
        wrappers = [inner for inner in values if _wraps_words(inner)]
        groups = wrappers if not groups and len(wrappers) == 1 else groups
        if len(groups) == 1:
            if len(keys) > 1:
                key = quoted(keys[values.index(groups[0])])
                reading.notes.append(f"took the words under {key} (--column chooses another key)")
            return _found(groups[0], reading, depth + 1)
        items = list(chain.from_iterable(groups))
        texts = [item for item in items[:_SAMPLE] if isinstance(item, str)]
        if items and not (texts and has_few_values(texts)):
            reading.notes.append("took the words under every key (--column chooses one)")
            return _found(items, reading, depth + 1)
    may_be_label = place is not None or len(keys) == 1
    if is_small and (
        (may_be_label and isinstance(values[place or 0], str))
        or any(isinstance(inner, list | dict) or _is_list_in_a_string(inner) for inner in values)
    ):
        reading.notes.append("took the keys for the words (--column takes what is under one)")
    return keys


def _found(value: Any, reading: Reading, depth: int = 0) -> list[Any]:
    """What stands where the words should, strings or not."""
    if depth > MAX_JSON_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return _of_object(value, reading, depth)
    if not isinstance(value, list):
        return [value]
    if mostly(isinstance(item, dict) for item in value[:_SAMPLE]):
        return _of_records([item if isinstance(item, dict) else {} for item in value], reading)
    if mostly(isinstance(item, list) for item in value[:_SAMPLE]):
        return _of_rows([item if isinstance(item, list) else [item] for item in value], reading)
    if reading.column not in (None, "1") and depth == 0:
        raise _no_key((), reading)
    return value


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def json_words(lines: Iterable[Line], reading: Reading) -> Iterator[Entry]:
    text = "\n".join("" if line.lstrip().startswith(COMMENTS) else line for _, line in lines)
    text = _unassigned(text)
    if _SINGLE_QUOTED.match(text) and '"' not in text:  # as Python prints a list
        text = text.replace("'", '"')
    try:
        values = list(_values(text))
        if reading.column == EVERY_COLUMN:
            found = list(_strings(values))
        else:
            found = _found(values[0] if len(values) == 1 else values, reading)
    except RecursionError:
        raise DictionaryError(
            f"{reading.name}: this JSON is nested too deeply; write an array of words"
        ) from None
    except json.JSONDecodeError as error:
        if _FLAT_ARRAY.fullmatch(text):  # as in source code: a last comma, or comments
            yield from delimited_words(enumerate(text.split("\n"), 1))
            return
        raise DictionaryError(
            f"{reading.name}:{error.lineno}: this is not valid JSON at column {error.colno}: "
            f"{error.msg.removesuffix(' at').lower()}; mend it, or write a word a line"
        ) from None
    words = [item.strip() for item in found if isinstance(item, str)]
    if others := len(found) - len(words):
        reading.notes.append(f"skipped the values that are no strings ({others:,} of them)")
    yield from ((0, word) for word in words if word)
