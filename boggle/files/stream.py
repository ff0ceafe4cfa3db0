"""Bytes into an open file or a pipe. Text ends on a whole line, after Ctrl-C or a full disk too."""

import errno
import os
import re
import select
import stat
import sys
from contextlib import suppress

from boggle.errors import OutputError, printable
from boggle.files.compression import Bytes
from boggle.files.names import STDOUT
from boggle.files.paths import StrPath
from boggle.files.terminal import is_terminal

_STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2}
_CONTROLS = "[\0-\x08\x0b-\x1f\x7f-\x9f]"

_FAULTS = {
    errno.ENOSPC: "the disk is full; free some space",
    errno.EDQUOT: "the disk quota is used up; free some space",
    errno.ENOENT: "its folder does not exist; create it first",
    errno.EISDIR: "this is a folder; name a file",
    errno.EACCES: "no permission to write there; choose another place",
}
_ON_WINDOWS = {
    errno.EACCES: "another program has it open, or it is protected; close that program, or choose "
    "another place",
    errno.EINVAL: 'a name cannot hold any of < > : " | ? *; choose another',
}


def reader_has_left(error: BaseException, descriptor: int) -> bool:
    """Is this fault that of a pipe which nobody reads any more?"""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
    return isinstance(error, BrokenPipeError)


def unwritable(target: StrPath, error: OSError) -> OutputError:
    name = "standard output" if target == STDOUT else printable(os.fspath(target))
    code = error.errno or 0
    fault = _FAULTS.get(code) or error.strerror or error
    if sys.platform == "win32" and target != STDOUT:
        if os.path.isdir(target):
            fault = _FAULTS[errno.EISDIR]
        elif code == errno.EINVAL or os.path.exists(target):
            fault = _ON_WINDOWS.get(code, fault)
        elif code == errno.ENOENT and os.path.isdir(os.path.dirname(os.path.realpath(target))):
            fault = "its full path is too long, or its folder is protected; choose another place"
    return OutputError(f"cannot write {name}: {fault}")


def _open(target: StrPath) -> int | None:
    """None for a standard output that takes only text."""
    if target == STDOUT:
        sys.stdout.flush()
        if sys.platform == "win32" and is_terminal(sys.stdout):
            return None  # its console would misread UTF-8
        try:
            return os.dup(sys.stdout.fileno())
        except (OSError, ValueError):  # redirected within Python
            return None
    if standard := _STANDARD.get(os.fspath(target)):
        return os.dup(standard)  # opened anew, it would have its own place in a file
    return os.open(target, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))


def _finish_line(pipe: int, rest: bytes) -> None:
    """Only Linux lets a full pipe grow. Elsewhere this waits for the reader, or a second Ctrl-C."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            room = fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) + len(rest) + select.PIPE_BUF
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, room)
    while rest:
        try:
            rest = rest[os.write(pipe, rest) :]
        except BlockingIOError:
            select.select([], [pipe], [])


def _end_line(descriptor: int, lines: bytes, done: int) -> None:
    torn = done - (lines.rfind(b"\n", 0, done) + 1)
    if not torn or done == len(lines):
        return
    if stat.S_ISREG(os.fstat(descriptor).st_mode):  # a file loses the torn part
        os.ftruncate(descriptor, os.lseek(descriptor, -torn, os.SEEK_CUR))
    else:
        _finish_line(descriptor, lines[done : lines.find(b"\n", done) + 1])


class Stream:
    """Adds to a file that exists."""

    def __init__(self, target: StrPath) -> None:
        self._descriptor = descriptor = _open(target)
        self._is_shown = is_terminal(sys.stdout) if descriptor is None else os.isatty(descriptor)
        self._is_shown &= os.fspath(target).lower() != os.devnull  # Windows' passes for a terminal

    def write(self, piece: Bytes, is_text: bool) -> None:
        if is_text and self._is_shown:  # so that it shows users' text, and does not obey it
            text = re.sub(_CONTROLS, lambda found: f"\\u{ord(found[0]):04x}", str(piece, "utf-8"))
            piece = text.encode()
        if self._descriptor is not None:
            self._write(self._descriptor, memoryview(piece), is_text)
        elif is_text:
            print(str(piece, "utf-8"), end="", flush=True)
        elif hasattr(sys.stdout, "buffer"):
            sys.stdout.buffer.write(piece)
        else:
            raise OutputError("standard output takes only text here; name a file")

    @staticmethod
    def _write(descriptor: int, data: memoryview, is_text: bool) -> None:
        written: list[int] = []
        try:
            while (done := sum(written)) < len(data):
                try:
                    # Through map, so that Ctrl-C cannot part a write from its count.
                    written.extend(map(os.write, [descriptor], [data[done:]]))
                except BlockingIOError:  # another program made the pipe non-blocking
                    select.select([], [descriptor], [])
        except (OSError, KeyboardInterrupt) as error:
            if reader_has_left(error, descriptor):
                raise BrokenPipeError from None
            if is_text:
                with suppress(OSError):
                    _end_line(descriptor, bytes(data), sum(written))
            raise

    def close(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            os.close(descriptor)
