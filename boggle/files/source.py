"""An input file, or standard input."""

import errno
import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import cast

from boggle.errors import InputError, printable
from boggle.files.paths import StrPath

if sys.platform == "win32":
    from boggle.files import windows

STDIN = "-"
BLOCK_BYTES = 1 << 16

_FAULTS = {
    errno.ENOENT: "no such file; check the name",
    errno.EISDIR: "this is a folder; name a file in it",
    errno.EACCES: "no permission to read it",
}


def name_of(source: StrPath) -> str:
    """The file's name in messages."""
    return "<stdin>" if source == STDIN else printable(os.fspath(source)) or "''"


def unreadable(source: StrPath, error: OSError) -> InputError:
    code = error.errno or 0
    fault = _FAULTS.get(code) or f"cannot be read: {error.strerror or error}"
    if sys.platform == "win32" and source != STDIN:  # it gives one code for several causes
        if os.path.isdir(source):
            fault = _FAULTS[errno.EISDIR]
        elif code == errno.EACCES:
            fault = "another program has it open, or it is protected; close that program"
        elif code == errno.EINVAL and not os.path.exists(source):
            fault = _FAULTS[errno.ENOENT]
    return InputError(f"{name_of(source)}: {fault}")


@contextmanager
def open_source(source: StrPath) -> Iterator[BufferedReader]:
    """A file can be replaced while it is open, or mapped, on any system."""
    opener = None
    if sys.platform == "win32":
        opener = windows.open_movable
    try:
        if source != STDIN:
            with open(source, "rb", opener=opener) as file:
                if os.path.isfile(source) and file.seekable():
                    file.seek(0)  # on macOS, /dev/stdin opens where its last reader stopped
                yield file
        elif sys.stdin is None:
            raise OSError(errno.EBADF, "it is closed")
        else:
            yield cast(BufferedReader, sys.stdin.buffer)
    except OSError as error:
        raise unreadable(source, error) from None


def check_name(source: StrPath) -> None:
    if "\0" in os.fspath(source):
        raise InputError(f"{source!r:.60} is not a file's name")


def check_readable(source: StrPath) -> None:
    """Fails now, if reading would fail at once. The file is left unopened."""
    check_name(source)
    if source == STDIN:
        return
    try:
        if stat.S_ISDIR(os.stat(source).st_mode):
            raise OSError(errno.EISDIR, "")
        if not os.access(source, os.R_OK):
            raise OSError(errno.EACCES, "")
    except OSError as error:
        raise unreadable(source, error) from None


def digest_of(source: StrPath) -> str | None:
    """A regular file's SHA-256. Anything else can be read only once, and has none."""
    import hashlib

    if source == STDIN or not os.path.isfile(source):
        return None
    with open_source(source) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def wait_for_input(file: BufferedReader, seconds: float | None) -> bool | None:
    """Waits that long at most, and says if it can be read now. None if there is no telling."""
    try:
        descriptor = file.fileno()
    except (OSError, ValueError):  # in memory
        return True
    try:
        if sys.platform == "win32":
            return windows.wait_for_input(descriptor, seconds)
        return bool(select.select([descriptor], [], [], seconds)[0])
    except (OSError, ValueError):  # select takes only low descriptors
        return os.path.isfile(descriptor) or None
