"""Tallies results files, a block of lines at a time."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from boggle.batch.solving import Fault
from boggle.errors import InputError
from boggle.files.lines import LongLine, tidy, whole_lines
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import decode, text_blocks
from boggle.formats.boards.items import REMARK
from boggle.limits import MAX_RESULT_BYTES, MAX_SEED
from boggle.summaries.tally import Tally

_SKIPPED = re.compile(f"#|{REMARK}")
_NO_RESULT = "this is not a result: a line of JSON as solve-batch writes it"


def _is_amount(value: Any, *kinds: type) -> bool:
    return type(value) in kinds and 0 <= value <= MAX_SEED


def _read_record(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        cut = line.startswith('{"') and not line.endswith("}")
        raise InputError("this result is cut short" if cut else _NO_RESULT) from None
    if not isinstance(record, dict):
        raise InputError(_NO_RESULT)
    # Data tools write nulls for what is absent, and whole numbers as 121.0.
    record = {
        key: int(value) if type(value) is float and value.is_integer() else value
        for key, value in record.items()
        if value is not None
    }
    words = record.get("words", [])
    checks = {
        "board": isinstance(record.get("board"), str),
        "score": _is_amount(record.get("score"), int),
        "word_count": _is_amount(record.get("word_count"), int),
        "solve_us": _is_amount(record.get("solve_us", 0), int, float),
        "words": isinstance(words, list) and {str}.issuperset(map(type, words)),
    }
    if faulty := [name for name, holds in checks.items() if not holds]:
        raise InputError(f'"{faulty[0]}" is missing, or is not what solve-batch writes there')
    return record


def _add(tally: Tally, records: list[dict[str, Any]]) -> None:
    tally.add(
        Counter(record["score"] for record in records),
        Counter(record["word_count"] for record in records),
        Counter(round(record["solve_us"] * 1000) for record in records if "solve_us" in record),
        lambda: ((record["score"], record["board"]) for record in records),
    )
    for record in records:
        if "words" in record:
            tally.boards_with_words += 1
            tally.words.update(record["words"])


def _tally_file(
    tally: Tally, file: StrPath, on_progress: Callable[[int], object]
) -> Iterator[InputError]:
    """Yields the faults."""
    name, number = name_of(file), 0
    try:
        for block in whole_lines(text_blocks(file), name, MAX_RESULT_BYTES):
            if isinstance(block, LongLine):
                number += 1
                yield InputError(
                    f"{name}:{number}: this result is past the limit of {MAX_RESULT_BYTES >> 20} MB"
                )
                continue
            records = []
            for line in block.split(b"\n")[:-1]:
                number += 1
                if (text := tidy(decode(line)).strip()) and not _SKIPPED.match(text):
                    try:
                        records.append(_read_record(text))
                    except InputError as error:
                        yield InputError(f"{name}:{number}: {error}")
            _add(tally, records)
            on_progress(tally.boards)
    except InputError as error:
        yield error


def tally_results(
    files: Sequence[StrPath],
    on_error: Callable[[Fault], object],
    on_progress: Callable[[int], object],
) -> Tally:
    tally = Tally()
    for file in files:
        if len(files) > 1 and os.fspath(file).endswith(".meta.json"):  # as `results*` brings along
            continue
        for fault in _tally_file(tally, file, on_progress):
            on_error(fault)
    return tally
