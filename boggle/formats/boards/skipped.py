"""Titles and notes around the boards of a text, which are skipped and told of in one line."""

from collections.abc import Iterable, Iterator

from boggle.errors import counted, quoted, warn
from boggle.formats.boards.items import Item, Prose, Unreadable


class Skipped:
    def __init__(self, name: str) -> None:
        self._name = name
        self._untold: Unreadable | None = None  # the first of some lines
        self._more = 0
        self._first: Unreadable | None = None
        self._has_faults = False
        self.has_board = False

    def add(self, line: Unreadable) -> None:
        self._first = self._first or line
        self._more += self._untold is not None
        self._untold = self._untold or line

    def tell(self) -> None:
        if line := self._untold:
            kind = "note" if self.has_board else "title"
            more = (
                f" and {counted(self._more, 'more line')} as {kind}s"
                if self._more
                else f" as a {kind}"
            )
            warn(f"{self._name}:{line.line}: skipped {quoted(line.text)}{more}")
            self._untold, self._more = None, 0

    def sifted(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if not isinstance(item, Unreadable):
                if not self.has_board:
                    self.tell()
                self.has_board = True
            elif item.prose == Prose.NOTE or (item.prose == Prose.TITLE and not self.has_board):
                self.add(item)
                continue
            else:
                self._has_faults = True
            yield item

    def finish(self) -> Iterator[Unreadable]:
        self.tell()
        if not (self.has_board or self._has_faults) and (line := self._first):
            yield line._replace(
                error=f"this file has no board; as one, this line fails: {line.error}"
            )
