"""A word list that is being read: its options, its lines, and what there is to say of it."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice

from boggle.errors import DictionaryError, counted, quoted
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.files.text import LongLine, blocks_of, count_lines, decoded, tidy, whole_lines
from boggle.limits import MAX_LIST_LINE_BYTES

Line = tuple[int, str]  # with its number
Entry = tuple[int, str]  # with the number of its line, or 0 where lines mean nothing

EVERY_COLUMN = "all"
SAMPLE = 20  # the lines that set a list's form
_HEAD_BLOCKS = 256


def list_blocks(source: StrPath, encoding: str | None) -> Iterator[bytes]:
    """One --encoding serves all of a command's lists, so it must not garble one in UTF-8."""
    with open_source(source) as file:
        blocks = blocks_of(file, name_of(source))
        head = b"".join(islice(blocks, _HEAD_BLOCKS if encoding else 1))
        with suppress(UnicodeDecodeError):
            if encoding and not codecs.utf_8_decode(head)[0].isascii():
                encoding = None
        yield from decoded(chain([head], blocks), name_of(source), encoding)


def texts_of(blocks: Iterable[bytes], name: str) -> Iterator[tuple[int, str]]:
    """Runs of whole lines, each with the number of its first."""
    number = 1
    for block in whole_lines(blocks, name, MAX_LIST_LINE_BYTES):
        if isinstance(block, LongLine):
            raise DictionaryError(
                f"{name}:{number}: this line is past the limit of 64 MB; break it into lines"
            )
        yield number, tidy(block.decode())
        number += count_lines(block)


@dataclass
class ListFile:
    name: str
    column: str | None = None
    encoding: str | None = None
    is_chosen: bool = False  # words to avoid, feature or the like, and no dictionary
    joins_phrases: bool = False  # or else a phrase has no effect
    is_csv: bool = False  # by its name
    notes: list[str] = field(default_factory=list)
    _marked: dict[str, tuple[int, Line]] = field(default_factory=dict)

    def mark(self, what: str, number: int, text: str) -> None:
        """Counts the lines that were treated in some way, and keeps the first."""
        count, first = self._marked.get(what, (0, (number, text)))
        self._marked[what] = count + 1, first

    def said(self) -> str:
        return "; ".join(
            [
                f"{what} {counted(count, 'line')}, as {quoted(text)} on line {number}"
                for what, (count, (number, text)) in self._marked.items()
            ]
            + self.notes
        )

    def fault(self, number: int, problem: str) -> DictionaryError:
        return DictionaryError(f"{self.name}{f':{number}' if number else ''}: {problem}")

    def doubt(self, number: int, problem: str, columns: str) -> DictionaryError:
        """The list can be read in two ways, and only a dictionary has --column to say which."""
        option = "" if self.is_chosen else f"choose with boggle build-dict --column {columns}, or "
        return self.fault(number, f"{problem}; {option}write a word a line")

    def line_doubt(self, number: int, text: str) -> DictionaryError:
        error = self.doubt(number, f"{quoted(text)} may be one entry or several", "NUMBER or all")
        return DictionaryError(f'{error}, with a phrase in "quotes" and # before a title')

    def top_doubt(self, number: int, text: str, what: str) -> DictionaryError:
        advice = f"put # before a {what}, or move an entry further down"
        if what == "header" and not self.is_chosen:
            advice = "give boggle build-dict --column the name of the words' column, or all"
        return self.fault(number, f"{quoted(text)} may be a {what} or part of the list; {advice}")
