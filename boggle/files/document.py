"""Writes one whole document, to a file or to standard output."""

import os

from boggle.files.compression import packed_for, without_compression
from boggle.files.lock import Lock
from boggle.files.output import STDOUT, check_writable, locked, write_whole
from boggle.files.paths import StrPath
from boggle.files.sink import LineSink


def is_pdf(output: StrPath) -> bool:
    return without_compression(os.fspath(output)).lower().endswith(".pdf")


def claim(output: StrPath) -> Lock:
    """Before the work, so that no other run starts on a file that is about to be replaced."""
    check_writable(output)
    return locked(output)


def write_document(data: bytes, lock: Lock, keeps_meta: bool = False) -> None:
    output = lock.target
    if output == STDOUT:
        with LineSink(STDOUT) as sink:
            sink.write(data)
    else:
        write_whole(output, bytes(packed_for(output, data)), lock=lock, keeps_meta=keeps_meta)
