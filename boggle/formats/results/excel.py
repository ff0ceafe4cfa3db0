"""Results as the CSV that Excel opens rightly with a double click."""

import csv
import io
from codecs import BOM_UTF8
from collections.abc import Sequence

from boggle.columns.lexicon import Lexicon
from boggle.errors import OutputError
from boggle.files.compression import Bytes
from boggle.files.output import Output
from boggle.formats.results.csv import written as written
from boggle.formats.results.fields import Field, Kind, Rows
from boggle.formats.results.lines import LineWriter, lines_of

_MOST_IN_A_CELL = 32_767  # characters


class ExcelWriter(LineWriter):
    """With a byte order mark, and with `paths` last, so that it can run on into further cells."""

    def __init__(self, output: Output, fields: Sequence[Field], lexicon: Lexicon) -> None:
        super().__init__(
            output, sorted(fields, key=lambda each: each.kind == Kind.PATH_LISTS), True
        )

    def header(self) -> bytes:
        return BOM_UTF8 + super().header()

    def _fitted(self, cells: list[str]) -> list[str]:
        if self._fields[-1].kind == Kind.PATH_LISTS:
            paths = cells.pop()
            while len(paths) > _MOST_IN_A_CELL:
                cut = paths.rindex(',"', 0, _MOST_IN_A_CELL) + 1  # before a word
                cells.append(paths[:cut])
                paths = paths[cut:]
            cells.append(paths)
        if max(map(len, cells)) > _MOST_IN_A_CELL:
            raise OutputError(
                f"the result of board {cells[0]} is too long for Excel, whose cells hold "
                f"{_MOST_IN_A_CELL:,} characters; add --no-words, or write another format"
            )
        return cells

    def encode(self, rows: Rows) -> Bytes:
        lines = bytes(lines_of(self._fields, rows, csv=True))
        if max(map(len, lines.split(b"\n"))) > _MOST_IN_A_CELL:
            csv.field_size_limit(max(csv.field_size_limit(), len(lines)))
            given, fitted = io.StringIO(lines.decode(), newline=""), io.StringIO()
            csv.writer(fitted, lineterminator="\n").writerows(map(self._fitted, csv.reader(given)))
            lines = fitted.getvalue().encode()
        return self._output.pack(lines)


writer = ExcelWriter
