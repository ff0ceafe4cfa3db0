"""The boards of a file, whatever it is saved as."""

from collections.abc import Iterator

from boggle.files.paths import StrPath
from boggle.files.source import name_of, raw_blocks
from boggle.files.text import text_of
from boggle.formats.boards.items import Read, Reading
from boggle.formats.boards.reader import read_items
from boggle.formats.parquet_file import peek_parquet


def read_file(source: StrPath, reading: Reading) -> Iterator[Read]:
    is_parquet, blocks = peek_parquet(raw_blocks(source))
    if is_parquet:
        from boggle.formats.boards.parquet_form import read_parquet

        return read_parquet(source, blocks, reading)
    return read_items(text_of(blocks, name_of(source), reading.encoding), name_of(source), reading)
