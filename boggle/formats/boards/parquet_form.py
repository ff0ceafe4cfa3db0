"""Boards in the `board` column of a Parquet file. A board's line is its row, from 1."""

from collections.abc import Iterator
from typing import Any

from boggle.columns.boards import BoardBatch
from boggle.columns.texts import NO_ID, Id, Ids
from boggle.errors import InputError, quoted
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.formats.boards.items import Found, Item, Unreadable
from boggle.formats.boards.json_values import read_value
from boggle.formats.boards.single import batch_if_plain
from boggle.formats.parquet_file import open_parquet
from boggle.rules.board import Size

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


def _one_by_one(boards: list[Any], ids: list[Id], first: int, size: Size | None) -> Iterator[Item]:
    for row, (board, name) in enumerate(zip(boards, ids, strict=True), first):
        if board is None:
            yield Unreadable(row, "", "the board cell of this row is empty")
            continue
        item = read_value(
            board.decode(errors="replace") if type(board) is bytes else board, row, size
        )
        yield item._replace(id=name) if isinstance(item, Found) else item


def read_parquet(
    source: StrPath, blocks: Iterator[bytes], size: Size | None
) -> Iterator[Item | BoardBatch]:
    with open_parquet(source, blocks) as file:
        names = {name.lower(): name for name in reversed(file.schema_arrow.names)}
        if "board" not in names:
            shown = quoted(", ".join(file.schema_arrow.names), 100)
            raise InputError(f"{name_of(source)}: none of the columns {shown} is named board")
        wanted, first = [names[name] for name in ("board", "id") if name in names], 1
        for rows in file.iter_batches(_ROWS_AT_ONCE, columns=wanted, use_threads=False):
            boards = rows.column(names["board"]).to_pylist()
            has_ids = "id" in names and rows.column(names["id"]).null_count < len(boards)
            ids = _ids_in(rows.column(names["id"])) if has_ids else []
            if batch := batch_if_plain(boards, size, first):
                batch.ids = Ids.of(ids) if ids else None
                yield batch
            else:
                yield from _one_by_one(boards, ids or [NO_ID] * len(boards), first, size)
            first += len(boards)
