"""What an output may be called: not after another format, and not after an input."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from boggle.errors import OptionError
from boggle.files import meta
from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, name_of

STDOUT = "-"

HTML = (".html", ".htm")
JSON = (".jsonl", ".json", ".ndjson", ".txt")
TEXT = (".txt",)

_FORMATS = """.txt .json .jsonl .ndjson .csv .tsv .parquet .pq .xlsx .xlsm .xls .ods .numbers
    .sqlite .sqlite3 .db .duckdb .sql .arrow .feather .orc .avro .h5 .pkl .pickle .npy .npz
    .msgpack .xml .yaml .yml .toml .bgl .dic .aff .js .mjs .cjs .ts .mts .wasm .py .ipynb
    .html .htm .md .pdf .ps .docx .doc .odt .pages .rtf .pptx .epub .tex .png .jpg .jpeg .gif .svg
    .gz .zst .xz .bz2 .lz4 .lzma .br .zip .7z .rar .tar .tgz .zstd .gzip"""
_NO_FILES = ("/dev/std", "/dev/fd/", "/proc/", "\\\\.\\")  # the last leads to Windows' devices


def is_regular(target: StrPath) -> bool:
    """Is it a regular file, or will it be one? /dev/stdout is none, wherever it leads."""
    if target == STDOUT or os.path.abspath(target).startswith(_NO_FILES):
        return False
    return os.path.isfile(target) or not os.path.exists(target)


def check_name_fits(target: StrPath, suffixes: Sequence[str] | None) -> None:
    """`suffixes` are those of the formats that the command writes; None if one was asked for."""
    if any(str(name).lower().endswith(meta.SUFFIX) for name in (target, os.path.realpath(target))):
        raise OptionError(
            f"{name_of(target)}: a name that ends in {meta.SUFFIX} is for the record of a run; "
            "write to another file"
        )
    suffix = suffix_of(target)
    if suffixes is not None and suffix in _FORMATS.split() and suffix not in suffixes:
        names = " or ".join(filter(None, [", ".join(suffixes[:-1]), suffixes[-1]]))
        raise OptionError(
            f"{name_of(target)}: this command does not write {suffix} files; "
            f"give a name that ends in {names}"
        )


def _identity(file: StrPath, standard: TextIO) -> object:
    """Equal for two names of one regular file; None for a pipe or a device."""
    with suppress(OSError, ValueError, AttributeError):
        status = os.fstat(standard.fileno()) if file == STDIN else os.stat(file)
        if not stat.S_ISREG(status.st_mode):
            return None
        if status.st_ino:  # on some network drives, no file has a number
            return status.st_dev, status.st_ino
    return None if file == STDIN else os.path.realpath(file)


def check_apart(inputs: Sequence[StrPath | None], outputs: Sequence[StrPath | None]) -> None:
    """Refuses an output or its meta file that is an input or another output, under any name."""
    if inputs.count(STDIN) > 1:
        raise OptionError("standard input can be read only once; give - once")
    taken = {_identity(file, sys.stdin): "an input" for file in inputs if file is not None}
    files = [file for file in outputs if file is not None]
    for file in files + [meta.meta_path(file) for file in files if is_regular(file)]:
        if (identity := _identity(file, sys.stdout)) is None:
            continue
        if identity in taken:
            name = "standard output" if file == STDOUT else name_of(file)
            raise OptionError(f"{name} is also {taken[identity]}; write to another file")
        taken[identity] = "another output"
