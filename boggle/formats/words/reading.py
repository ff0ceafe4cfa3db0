"""What the readers of word lists share: the options, the lines, and what they have to say."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from boggle.errors import DictionaryError, counted, quoted
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import LongLine, text_blocks, tidy, whole_lines
from boggle.limits import MAX_LIST_LINE_BYTES

Line = tuple[int, str]  # with its number
Entry = tuple[int, str]  # with the number of its line, or 0 where lines mean nothing

EVERY_COLUMN = "all"
COMMENTS = ("#", "//", "```")  # what opens a line that is no part of the list


@dataclass
class Reading:
    name: str
    column: str | None = None
    encoding: str | None = None
    expects_phrases: bool = False  # as lists of unwanted words have them
    joins_phrases: bool = False  # or else a phrase has no effect
    notes: list[str] = field(default_factory=list)  # what was assumed or skipped

    def lines(self, source: StrPath, encoding: str | None = None) -> Iterator[Line]:
        """Every line, blank or not. `encoding` serves if none was given."""
        return chain.from_iterable(self._lines_by_block(source, encoding))

    def _lines_by_block(self, source: StrPath, encoding: str | None) -> Iterator[Iterable[Line]]:
        name, number = name_of(source), 0
        blocks = text_blocks(source, self.encoding or encoding)
        for block in whole_lines(blocks, name, MAX_LIST_LINE_BYTES):
            if isinstance(block, LongLine):
                raise DictionaryError(
                    f"{name}:{number + 1}: this line is past the limit of 64 MB; "
                    "break it into lines"
                )
            lines = tidy(block.decode()).split("\n")[:-1]
            yield enumerate(lines, number + 1)
            number += len(lines)

    def note_lines(self, what: str, lines: "SomeLines", advice: str = "") -> None:
        if lines.count:
            number, text = lines.first
            example = f"{quoted(text)} on line {number}"
            self.notes.append(f"{what} {counted(lines.count, 'line')}, as {example}{advice}")


@dataclass
class SomeLines:
    """How many lines were treated in some way, and the first of them."""

    count: int = 0
    first: Line = (0, "")

    def add(self, number: int, text: str) -> None:
        if not self.count:
            self.first = number, text
        self.count += 1


def without_comments(lines: Iterable[Line]) -> Iterator[Line]:
    """Nor blank lines."""
    for number, line in lines:
        if content := line.partition("#")[0].strip():
            yield number, content
