"""A stream of lines that ends on a whole line, even after Ctrl-C or on a full disk."""

import os
import select
import stat
import sys
from contextlib import suppress
from typing import Self

from boggle.errors import OutputError
from boggle.files.compression import Bytes, compression_named, packed_for
from boggle.files.output import STDOUT, reader_has_left, unwritable
from boggle.files.paths import StrPath
from boggle.files.terminal import is_terminal

if sys.platform == "linux":
    import fcntl

_STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2}


def _make_room(pipe: int, size: int) -> None:
    """Only Linux lets a full pipe grow."""
    if sys.platform == "linux":
        with suppress(OSError):
            room = fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) + size + select.PIPE_BUF
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, room)


def _finish_line(pipe: int, rest: bytes) -> None:
    """Where the pipe is full, this waits for its reader, or for a second Ctrl-C."""
    _make_room(pipe, len(rest))
    while rest:
        try:
            rest = rest[os.write(pipe, rest) :]
        except BlockingIOError:
            select.select([], [pipe], [])


class LineSink:
    """Adds to `target`, compressed as its name says. For a file, see `Replacement`.

    If it is `binary`, what is written is no text.
    """

    def __init__(self, target: StrPath, binary: bool = False) -> None:
        self._target = target
        self._binary = binary or compression_named(target) is not None
        try:
            self._descriptor = self._open()
        except OSError as error:
            raise unwritable(target, error) from None

    def _open(self) -> int | None:
        if self._target == STDOUT:
            sys.stdout.flush()
            if sys.platform == "win32" and is_terminal(sys.stdout):
                return None  # its console takes text, and would misread UTF-8
            try:
                return os.dup(sys.stdout.fileno())
            except (OSError, ValueError):  # redirected within Python
                return None
        if standard := _STANDARD.get(os.fspath(self._target)):
            return os.dup(standard)  # opened anew, it would have its own place in a file
        flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
        return os.open(self._target, flags, 0o666)

    def pack(self, lines: Bytes) -> Bytes:
        """For any thread to call."""
        return packed_for(self._target, lines)

    def write(self, lines: Bytes) -> None:
        self.write_packed(self.pack(lines))

    def write_packed(self, piece: Bytes) -> None:
        if self._descriptor is None:
            if not self._binary:
                print(str(piece, "utf-8"), end="", flush=True)
            elif hasattr(sys.stdout, "buffer"):
                sys.stdout.buffer.write(piece)
            else:
                raise OutputError("standard output takes only text here; name a file")
            return
        written: list[int] = []
        with memoryview(piece) as data:
            try:
                while (done := sum(written)) < len(data):
                    try:
                        # Through map, so that Ctrl-C cannot part a write from its count.
                        written.extend(map(os.write, [self._descriptor], [data[done:]]))
                    except BlockingIOError:  # another program made the pipe non-blocking
                        select.select([], [self._descriptor], [])
            except (OSError, KeyboardInterrupt) as error:
                if reader_has_left(error, self._descriptor):
                    raise BrokenPipeError from None
                with suppress(OSError):
                    self._end_line(self._descriptor, bytes(data), sum(written))
                if isinstance(error, OSError):
                    raise unwritable(self._target, error) from None
                raise

    def _end_line(self, descriptor: int, lines: bytes, done: int) -> None:
        torn = done if self._binary else done - (lines.rfind(b"\n", 0, done) + 1)
        if not torn or done == len(lines):
            return
        if stat.S_ISREG(os.fstat(descriptor).st_mode):  # a file loses the torn part
            os.ftruncate(descriptor, os.lseek(descriptor, -torn, os.SEEK_CUR))
        elif not self._binary:
            _finish_line(descriptor, lines[done : lines.find(b"\n", done) + 1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._descriptor is not None:
            try:
                os.close(self._descriptor)
            except OSError as error:
                raise unwritable(self._target, error) from None
