"""Awkward input, and readers of results that owe nothing to the package."""

import csv
import gzip
import io
import json
import sys
from pathlib import Path

import pyarrow.parquet

from tests.support import FIRST, records

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

NAMES = ["o.jsonl", "o.jsonl.gz", "o.jsonl.zst", "o.csv", "o.csv.gz", "o.csv.zst", "o.parquet"]
LONG = "counterrevolutionaries"
WORDS = ["aqua", "qua", "qat", "tea", "eat", "ate", "the", "net", "ten", "toe", "été", "кот", LONG]
BOARDS = [FIRST, "aqe/tea/été", "zz/zz", f"{LONG}/", "(th)e./(q)at", "ко/т.", "t/e/a"]
FORMULAS = ["=1+1", "+x", "-1", "@sum", " =x", "\t=x", "'=x", "\n=x"]
TEXTS = ["ann", 'a "b"', "a,b;c", "two\nlines, here\n", " pad ", "é😀\u2028“x”", "\\", "'", "#1"]
IDS = [*TEXTS, *FORMULAS, "", "a\rb", "\ud800", None, 7, -1, 2.5, True, [1, "é"], {"a": None}]


def save_boards(name="boards", ids=IDS):
    """A board for each id and one without, with a bad one among them."""
    rows = [{"board": BOARDS[at % len(BOARDS)], "id": each} for at, each in enumerate(ids)]
    rows[2:2] = [{"board": "ab1"}, {"board": FIRST}]
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


def text_in(name):
    unpack = {".gz": gzip.decompress, ".zst": zstd.decompress}.get(Path(name).suffix, bytes)
    return unpack(Path(name).read_bytes()).decode()


def rows_in(name):
    """With the types that JSON gives, but for ids and file names."""
    if ".jsonl" in name:
        return records(text_in(name))
    if ".parquet" in name:
        rows, read = pyarrow.parquet.read_table(name).to_pylist(), {"paths": dict}
    else:
        rows = csv.DictReader(io.StringIO(text_in(name), newline=""), strict=True)
        read = dict.fromkeys(["index", "score", "word_count", "solve_us", "line"], json.loads)
        read |= {"paths": json.loads, "words": str.split}
    return [
        {key: read[key](value) if key in read else value for key, value in row.items()}
        for row in rows
    ]


def without_times(figures):
    return {key: value for key, value in figures.items() if key != "solve_us"}
