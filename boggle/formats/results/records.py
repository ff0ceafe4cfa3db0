"""What a reader of results gives a report, and the checks that a result must pass."""

import threading
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from boggle import native
from boggle.columns.counting import WordCounts
from boggle.columns.texts import Texts
from boggle.errors import InputError, quoted
from boggle.files.text import LongLine, whole_lines
from boggle.limits import MAX_RESULT_BYTES, MAX_SEED

# What a table's column may hold. native/lib/boggle.h numbers them alike, from 1.
ROLES = ("board", "score", "word_count", "solve_us", "words")
NEEDED = ROLES[:3]

_BYTES_A_PART = 1 << 20
_NO_NUMBERS = memoryview(array("q"))


@dataclass
class Records:
    """Results from some lines or rows of a file. Their words have gone to a WordCounter."""

    scores: memoryview = _NO_NUMBERS
    word_counts: memoryview = _NO_NUMBERS
    nanoseconds: memoryview = _NO_NUMBERS  # of those that have a time
    board_at: Callable[[int], str] = str
    with_words: int = 0  # how many list their words
    faults: list[tuple[int, str]] = field(default_factory=list)  # by line, from 0
    lines: int = 0  # how far these move the count of lines on


class WordCounter:
    """For one thread."""

    def __init__(self) -> None:
        self.by_text: Counter[str] = Counter()
        self.by_number = WordCounts()
        self.index = native.extension.WordIndex() if native.BUILT else None

    def total(self) -> Counter[str]:
        texts = Texts(*self.index.texts()).strings() if self.index else []
        numbers, counts = self.by_number.met()
        total = Counter(dict(zip(map(texts.__getitem__, numbers), counts, strict=True)))
        total.update(self.by_text)
        return total


class WordCounters:
    def __init__(self) -> None:
        self._counters: dict[int, WordCounter] = {}

    def of_this_thread(self) -> WordCounter:
        if (thread := threading.get_ident()) not in self._counters:
            self._counters[thread] = WordCounter()
        return self._counters[thread]

    def total(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for counter in self._counters.values():
            total.update(counter.total())
        return total


# A file is cut into parts in order, and then each part is read on any thread.
Part = Callable[[WordCounter], Iterable[Records]]
Values = dict[str, Any] | InputError


def check_columns(names: Sequence[str], file: str) -> None:
    if missing := [name for name in NEEDED if name not in names]:
        raise InputError(f"{file}: these are not results: there is no column {quoted(missing[0])}")


def _is_amount(value: Any, *kinds: type) -> bool:
    return type(value) in kinds and 0 <= value <= MAX_SEED


def _checked(values: Values) -> Values:
    if isinstance(values, InputError):
        return values
    # Data tools write nulls for what is absent, and whole numbers as 121.0.
    record = {
        key: int(value) if type(value) is float and value.is_integer() else value
        for key, value in values.items()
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
        return InputError(f'"{faulty[0]}" is missing, or is not what solve-batch writes there')
    return record


def records_of(numbered: Iterable[tuple[int, Values]], counter: WordCounter, lines: int) -> Records:
    """The plain way: each result's values by name, with its line."""
    checked = [(line, _checked(values)) for line, values in numbered]
    good = [record for _, record in checked if isinstance(record, dict)]
    for record in good:
        counter.by_text.update(record.get("words", ()))

    def column(values: Iterable[int]) -> memoryview:
        return memoryview(array("q", values))

    return Records(
        column(record["score"] for record in good),
        column(record["word_count"] for record in good),
        column(round(record["solve_us"] * 1000) for record in good if "solve_us" in record),
        lambda place: good[place]["board"],
        sum("words" in record for record in good),
        [(line, str(fault)) for line, fault in checked if isinstance(fault, InputError)],
        lines,
    )


def read_block(
    block: bytes,
    plainly: Callable[[bytes, int], Iterable[tuple[int, Values]]],
    roles: Sequence[int],
    delimiter: str,
    counter: WordCounter,
) -> Iterator[Records]:
    """Whole lines of text. What C leaves is read `plainly`, given with its first line."""
    if counter.index is None:
        yield records_of(plainly(block, 0), counter, block.count(b"\n"))
        return
    columns, lines, with_words = counter.index.read_results(block, bytes(roles), delimiter.encode())
    scores, word_counts, nanoseconds, board_starts, boards, words, left = columns
    counter.by_number.add(words, len(counter.index))
    yield Records(scores, word_counts, nanoseconds, Texts(board_starts, boards).at, with_words)
    spans = zip(left[::3], left[1::3], left[2::3], strict=True)
    rest = (each for line, start, end in spans for each in plainly(block[start : end + 1], line))
    yield records_of(rest, counter, lines)


def gathered(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Enough at a time to be worth a task."""
    held: list[bytes] = []
    size = 0
    try:
        for block in blocks:
            held.append(block)
            if (size := size + len(block)) >= _BYTES_A_PART:
                yield b"".join(held)
                held, size = [], 0
    except InputError:  # what came before the fault still counts
        yield b"".join(held)
        raise
    yield b"".join(held)


def large_blocks(blocks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """Whole lines, of blocks that are `gathered`."""
    for block in filter(None, whole_lines(blocks, name, MAX_RESULT_BYTES)):
        if isinstance(block, LongLine):
            raise InputError(
                f"{name}: the line that starts {quoted(block.start)} is past the limit of "
                f"{MAX_RESULT_BYTES >> 20} MB, so the rest is not read; remove that line"
            )
        yield block
