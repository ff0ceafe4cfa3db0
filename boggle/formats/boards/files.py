"""The boards of a file, whatever it is saved as."""

from collections.abc import Iterator

from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.files.text import text_of
from boggle.formats.boards.items import Read, Reading
from boggle.formats.boards.reader import read_items
from boggle.formats.parquet_file import is_parquet


def read_file(source: StrPath, reading: Reading) -> Iterator[Read]:
    name = name_of(source)
    with open_source(source) as file:
        if is_parquet(file):
            from boggle.formats.boards.parquet_form import read_parquet

            yield from read_parquet(file, name, reading)
        else:
            yield from read_items(text_of(file, name, reading.encoding), name, reading)
