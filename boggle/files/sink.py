"""A stream of lines that ends on a whole line, even after Ctrl-C or on a full disk."""

import os
import select
import sys
from contextlib import suppress
from typing import Self

from boggle.errors import OutputError
from boggle.files.compression import Bytes, compression_named, packed_for
from boggle.files.output import STDOUT, unwritable
from boggle.files.paths import StrPath

if sys.platform != "win32":
    import fcntl

_STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2}
_PATIENCE_SECONDS = 0.5  # for a pipe's reader to take the end of a line after Ctrl-C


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
                sys.stdout.write(str(piece, "utf-8"))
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
            except BrokenPipeError:
                raise
            except (OSError, KeyboardInterrupt) as error:
                with suppress(OSError):
                    self._end_line(self._descriptor, bytes(data), sum(written))
                if isinstance(error, OSError):
                    raise unwritable(self._target, error) from None
                raise

    def _end_line(self, descriptor: int, lines: bytes, done: int) -> None:
        torn = done if self._binary else done - (lines.rfind(b"\n", 0, done) + 1)
        if not torn or done == len(lines):
            return
        with suppress(OSError):  # a file loses the torn part
            os.ftruncate(descriptor, os.lseek(descriptor, -torn, os.SEEK_CUR))
            return
        rest = lines[done : lines.find(b"\n", done) + 1]  # a pipe gets the rest of it
        if sys.platform == "linux":
            with suppress(OSError):
                room = fcntl.fcntl(descriptor, fcntl.F_GETPIPE_SZ) + len(rest) + select.PIPE_BUF
                fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, room)
        while rest and select.select([], [descriptor], [], _PATIENCE_SECONDS)[1]:
            rest = rest[os.write(descriptor, rest[: select.PIPE_BUF]) :]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._descriptor is not None:
            try:
                os.close(self._descriptor)
            except OSError as error:
                raise unwritable(self._target, error) from None
