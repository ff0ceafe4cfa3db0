"""Reads a file of boards in one pass, whatever its form."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from boggle import native
from boggle.columns.boards import BoardBatch
from boggle.errors import quoted, warn
from boggle.files.lines import TOO_LONG, LongLine, whole_lines
from boggle.files.text import decode
from boggle.formats.boards.csv_form import CsvForm, header_may_go_on
from boggle.formats.boards.items import REMARK, Found, Item, Unreadable
from boggle.formats.boards.text_form import TextForm
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size

Read = Item | BoardBatch | None  # None: the input has paused

_REMARK = re.compile(REMARK)
_LEAD = re.compile(rf"\s*(?:(?:#|{REMARK})[^\n]*\n\s*)*".encode())
_MOST_HELD = 100
_MOST_HEADER_LINES = 20


class _Lines:
    """Text or a table. Faults before the first board wait: a header may yet make titles of them."""

    def __init__(self, name: str, size: Size | None) -> None:
        self._name, self._size = name, size
        self._form: TextForm | CsvForm = TextForm(size)
        self._started = self._had_faults = False
        self._held: list[Unreadable] = []
        self._first_title: Unreadable | None = None
        self._unclosed: list[tuple[int, str]] = []  # lines that may yet be one header

    @property
    def takes_plain_runs(self) -> bool:
        return self._started and self._form.is_between_boards

    def split(self, text: str) -> list[str]:
        """Unicode has more line breaks, but in a table they are part of a cell."""
        return [text] if isinstance(self._form, CsvForm) else text.splitlines() or [""]

    def feed(self, number: int, raw: str) -> Iterator[Item]:
        in_a_cell = isinstance(self._form, CsvForm) and self._form.is_inside_a_cell
        if _REMARK.match(raw) and not in_a_cell:
            return iter(())
        if self._started:
            return self._form.feed(number, raw)
        self._unclosed.append((number, raw))
        if len(self._unclosed) < _MOST_HEADER_LINES and header_may_go_on(self._unclosed_text()):
            return iter(())
        return self._settle()

    def _unclosed_text(self) -> str:
        return "\n".join(raw for _, raw in self._unclosed)

    def _settle(self) -> Iterator[Item]:
        """The waiting lines are one header; or else the first stands alone."""
        whole = self._unclosed_text()
        (number, raw), *later = self._unclosed
        self._unclosed = []
        if later and self._starts_table(whole):
            return
        if not self._starts_table(raw):
            yield from self._before_first_board(self._form.feed(number, raw))
        for line in later:
            yield from self.feed(*line)

    def _starts_table(self, header: str) -> bool:
        if table := CsvForm.from_header(self._name, header, self._size):
            for title in chain(self._held, self._form.finish()):
                if isinstance(title, Unreadable):
                    self._skip_title(title)
            self._form, self._started, self._held = table, True, []
        return table is not None

    def _finish_form(self) -> Iterator[Item]:
        while self._unclosed:
            yield from self._settle()
        yield from self._before_first_board(self._form.finish())
        yield from self.release()

    def too_long(self, number: int, start: str) -> Iterator[Item]:
        yield from self._finish_form()
        self._had_faults = True
        yield Unreadable(number, start, f"{TOO_LONG}; put each board on a line of its own")

    def finish(self) -> Iterator[Item]:
        yield from self._finish_form()
        if not (self._started or self._had_faults) and (title := self._first_title):
            yield title._replace(
                error=f"this file has no board; as one, this line fails: {title.error}"
            )

    def _before_first_board(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Found) or self._started:
                yield from self.release()
                self._started = True
                yield item
            else:
                self._held.append(item)
                if len(self._held) > _MOST_HELD:
                    yield from self.release()

    def release(self) -> Iterator[Unreadable]:
        held, self._held = self._held, []
        for item in held:
            if item.like_a_title:
                self._skip_title(item)
            else:
                self._had_faults = True
                yield item

    def _skip_title(self, title: Unreadable) -> None:
        self._first_title = self._first_title or title
        warn(f"{self._name}:{title.line}: skipped {quoted(title.text)} as a title")


def _read_lines(blocks: Iterator[bytes], name: str, size: Size | None) -> Iterator[Read]:
    lines = _Lines(name, size)
    number = 1
    for block in whole_lines(blocks, name):
        if isinstance(block, LongLine):
            yield from lines.too_long(number, block.start)
            number += 1
            continue
        if not block:
            yield from lines.release()
            yield None
        at = 0
        while at < len(block):
            if native.BUILT and lines.takes_plain_runs:
                columns, at = native.extension.read_lines(block, at, size or (0, 0), number)
                if batch := BoardBatch(*columns):
                    yield batch
                    number += len(batch)
            if at < len(block):
                end = block.index(b"\n", at)
                for line in lines.split(decode(block[at:end])):
                    yield from lines.feed(number, line)
                at, number = end + 1, number + 1
    yield from lines.finish()


def read_items(blocks: Iterator[bytes], name: str, size: Size | None) -> Iterator[Read]:
    """`blocks` is text as boggle.files.text gives it."""
    head = first = b""
    while first in (b"", b"#") and len(head) < MAX_LINE_BYTES:
        if (block := next(blocks, None)) is None:
            break
        head += block
        lead = _LEAD.match(head)
        first = head[lead.end() if lead else 0 :][:1]
    if first not in (b"[", b"{"):
        yield from _read_lines(chain([head], blocks), name, size)
        return
    from boggle.formats.boards.json_form import read_json

    yield from read_json(chain([head], blocks), name, size)
