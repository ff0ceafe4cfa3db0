"""Results as lines of JSON or CSV. native/lib/formats/write_rows.c does the same for speed."""

import json
from collections.abc import Sequence

from boggle import native
from boggle.columns.texts import Id, IdKind, Ids, Texts
from boggle.files.compression import Bytes
from boggle.files.output import Output
from boggle.formats.results.fields import Columns, Field, Kind, Rows
from boggle.formats.spreadsheets import guarded


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _cell(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def _id_text(name: Id, csv: bool) -> str | None:
    if csv:  # always in quotes: a reader that meets none in its sample would expect none
        return _cell(guarded(name.text) if name.kind == IdKind.TEXT else name.text)
    spellings = {IdKind.NULL: "null", IdKind.TEXT: json.dumps(name.text), IdKind.JSON: name.text}
    return spellings.get(name.kind)


def _value(kind: Kind, columns: Columns, rows: Rows, row: int, csv: bool) -> str | None:
    match kind:
        case Kind.COUNTING:
            return str(columns[0][0] + row)
        case Kind.NUMBERS:
            return str(columns[0][row])
        case Kind.TIMES:
            return "{}.{:02}".format(*divmod(columns[0][row] // 10, 100))
        case Kind.TEXTS:
            return Texts(*columns).at(row) if csv else f'"{Texts(*columns).at(row)}"'
        case Kind.IDS:
            return _id_text(Ids(Texts(*columns[:2]), columns[2]).at(row), csv)
        case Kind.WORD_LISTS:
            words = rows.results.lexicon.spell(columns[1][columns[0][row] : columns[0][row + 1]])
            return " ".join(words) if csv else _compact(words)
        case Kind.NUMBER_LISTS:
            numbers = columns[1][columns[0][row] : columns[0][row + 1]].tolist()
            return " ".join(map(str, numbers)) if csv else _compact(numbers)
        case Kind.PATH_LISTS:
            paths = _compact(rows.results.paths_at(row))
            return _cell(paths) if csv else paths


def lines_of(fields: Sequence[Field], rows: Rows, csv: bool = False, end: str = "\n") -> Bytes:
    leads = ["," if csv else f',"{field.name}":' for field in fields]
    leads[0] = "" if csv else "{" + leads[0][1:]
    ending, count = end if csv else "}" + end, len(rows.results)
    parts = [
        (lead, each.kind, each.columns(rows)) for lead, each in zip(leads, fields, strict=True)
    ]
    if native.BUILT and (table := rows.results.lexicon.table):
        encoded = [(lead.encode(), kind, columns) for lead, kind, columns in parts]
        return native.extension.write_rows(table, encoded, count, ending.encode(), csv)[0]
    text = []
    for row in range(count):
        values = ((lead, _value(kind, columns, rows, row, csv)) for lead, kind, columns in parts)
        text += [*(lead + value for lead, value in values if value is not None), ending]
    return "".join(text).encode()


class LineWriter:
    def __init__(self, output: Output, fields: Sequence[Field], csv: bool) -> None:
        self._output, self._fields, self._csv = output, fields, csv
        output.is_live = output.is_text

    def begin(self) -> None:
        if self._csv:
            self._output.write(self._output.pack(self.header()))

    def header(self) -> bytes:
        return ",".join(field.name for field in self._fields).encode() + b"\n"

    def encode(self, rows: Rows) -> Bytes:
        return self._output.pack(lines_of(self._fields, rows, self._csv))

    def write(self, piece: Bytes) -> None:
        self._output.add(piece)
