"""The boards of a file, whatever it is saved as."""

from collections.abc import Iterator

from boggle.files.paths import StrPath
from boggle.files.source import name_of, raw_blocks
from boggle.files.text import text_of
from boggle.formats.boards.reader import Read, read_items
from boggle.formats.parquet_file import peek_parquet
from boggle.rules.board import Size


def read_file(source: StrPath, size: Size | None) -> Iterator[Read]:
    is_parquet, blocks = peek_parquet(raw_blocks(source))
    if is_parquet:
        from boggle.formats.boards.parquet_form import read_parquet

        return read_parquet(source, blocks, size)
    return read_items(text_of(blocks, name_of(source)), name_of(source), size)
