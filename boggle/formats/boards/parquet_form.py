"""Boards in a column of a Parquet file. A board's line is its row, from 1."""

from collections.abc import Iterator
from io import BufferedReader
from typing import Any

from boggle.columns.boards import BoardBatch
from boggle.columns.texts import NO_ID, Id, Ids
from boggle.errors import BoardError, InputError, quoted
from boggle.formats.boards.items import Found, Item, Reading, Unreadable
from boggle.formats.boards.records import SIDE, Records, board_fields, tell_fields
from boggle.formats.boards.single import batch_if_plain
from boggle.formats.parquet_file import open_parquet, rows_of

_ROWS_AT_ONCE = 2000


def _id_of(value: Any) -> Id:
    try:
        return NO_ID if value is None else Id.of(value)
    except (ValueError, TypeError):  # a date, a decimal or the like
        return Id.of(str(value))


def _ids_in(column: Any) -> list[Id]:
    try:
        values = column.to_pylist()
    except (OverflowError, ValueError):  # Python's times have no nanoseconds, and end in 9999
        values = column.cast("string").to_pylist()
    return list(map(_id_of, values))


def read_parquet(
    source: BufferedReader, name: str, reading: Reading
) -> Iterator[Item | BoardBatch]:
    with open_parquet(source, name) as file:
        names, records = file.schema_arrow.names, Records(name, reading)
        if not (columns := [names[place] for place in board_fields(names, reading.column)]):
            shown, wanted = quoted(", ".join(names), 100), quoted(reading.column or "board")
            raise InputError(
                f"{name}: none of the columns {shown} is named {wanted}; name one with --column"
            )
        tell_fields(name, "column", columns, reading)
        id_names = [each for each in names if each.lower() == "id"][:1]
        sides, line = list(filter(SIDE.fullmatch, names)), 1
        for rows in rows_of(file, list({*columns, *id_names, *sides}), _ROWS_AT_ONCE):
            cells = {column: rows.column(column).to_pylist() for column in [*columns, *sides]}
            has_ids = id_names and rows.column(id_names[0]).null_count < len(rows)
            ids = _ids_in(rows.column(id_names[0])) if has_ids else []
            if len(cells) == 1 and (batch := batch_if_plain(cells[columns[0]], reading, line)):
                batch.ids = Ids.of(ids) if ids else None
                yield batch
            else:
                for row in range(len(rows)):
                    own = [cells[column][row] for column in columns]
                    own = [c.decode(errors="replace") if type(c) is bytes else c for c in own]
                    fields = [(side, cells[side][row]) for side in sides]
                    try:
                        board = reading.spelling.typed_board(records.board(own, fields, line + row))
                        yield Found(board, line + row, ids[row] if ids else NO_ID)
                    except BoardError as error:
                        yield Unreadable(line + row, str(own[0] or ""), str(error))
            line += len(rows)
