"""Writes one whole document, to a file or to standard output."""

from boggle.errors import OptionError
from boggle.files.compression import packed_for, suffix_of
from boggle.files.lock import Lock
from boggle.files.output import STDOUT, check_writable, locked, write_whole
from boggle.files.paths import StrPath
from boggle.files.sink import LineSink


def is_pdf(output: StrPath) -> bool:
    return suffix_of(output) == ".pdf"


def claim(output: StrPath) -> Lock:
    """Before the work, so that no other run starts on a file that is about to be replaced."""
    check_writable(output)
    return locked(output)


def claim_text(output: StrPath) -> Lock:
    """For a document that cannot be a PDF."""
    if is_pdf(output):
        raise OptionError("-o cannot write a PDF; write .html, and print that from a browser")
    return claim(output)


def write_document(data: bytes, lock: Lock, keeps_meta: bool = False) -> None:
    output = lock.target
    if output == STDOUT:
        with LineSink(STDOUT) as sink:
            sink.write(data)
    else:
        write_whole(output, bytes(packed_for(output, data)), lock=lock, keeps_meta=keeps_meta)
