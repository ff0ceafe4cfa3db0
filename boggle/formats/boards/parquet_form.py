"""Boards in a column of a Parquet file. A board's line is its row, from 1."""

from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import Any

from boggle.columns.boards import BoardBatch
from boggle.columns.texts import NO_ID, Id, Ids
from boggle.errors import InputError, quoted, warn
from boggle.formats.boards.items import Found, Item, Reading, Unreadable
from boggle.formats.boards.json_values import read_value
from boggle.formats.boards.shapes import Shapes, is_side
from boggle.formats.boards.single import batch_if_plain
from boggle.formats.boards.tables import BOARD_NAMES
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


def _one_by_one(
    boards: list[Any],
    ids: list[Id],
    sides: dict[str, list[Any]],
    shapes: Shapes,
    first: int,
    reading: Reading,
) -> Iterator[Item]:
    for row, (board, name) in enumerate(zip(boards, ids, strict=True), first):
        if board is None:
            yield Unreadable(row, "", "the board cell of this row is empty")
            continue
        value = board.decode(errors="replace") if type(board) is bytes else board
        fields = [(side, cells[row - first]) for side, cells in sides.items()]
        item = shapes.read(partial(read_value, value, row), fields, reading._replace(column=None))
        if isinstance(item, Found):
            item = Found(reading.spelling.fold_board(item.board), row, name)
        yield item


def _board_column(names: dict[str, str], asked: str | None, file: str) -> str:
    """`names` are by their lower case."""
    known = [
        name for name in ([asked.lower()] if asked is not None else BOARD_NAMES) if name in names
    ]
    if not known:
        shown, wanted = quoted(", ".join(reversed(names.values())), 100), quoted(asked or "board")
        raise InputError(
            f"{file}: none of the columns {shown} is named {wanted}; name one with --column"
        )
    if asked is None and known[0] != "board":
        warn(
            f"{file}: boards are read from the column {quoted(names[known[0]])}; "
            "--column chooses another"
        )
    return names[known[0]]


def read_parquet(
    source: BufferedReader, name: str, reading: Reading
) -> Iterator[Item | BoardBatch]:
    with open_parquet(source, name) as file:
        names = {name.lower(): name for name in reversed(file.schema_arrow.names)}
        column = _board_column(names, reading.column, name)
        side_names, shapes = list(filter(is_side, names.values())), Shapes(name)
        wanted, first = list({column, names.get("id", column), *side_names}), 1
        for rows in rows_of(file, wanted, _ROWS_AT_ONCE):
            boards = rows.column(column).to_pylist()
            has_ids = "id" in names and rows.column(names["id"]).null_count < len(boards)
            ids = _ids_in(rows.column(names["id"])) if has_ids else []
            sides = {side: rows.column(side).to_pylist() for side in side_names}
            if not sides and (batch := batch_if_plain(boards, reading, first)):
                batch.ids = Ids.of(ids) if ids else None
                yield batch
            else:
                yield from _one_by_one(
                    boards, ids or [NO_ID] * len(boards), sides, shapes, first, reading
                )
            first += len(boards)
