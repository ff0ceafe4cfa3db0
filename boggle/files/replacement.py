"""A stream that leaves the earlier file alone until it has a result, and the room to write it."""

import os
from collections.abc import Callable
from contextlib import suppress

from boggle.files.compression import Bytes
from boggle.files.earlier_run import forget_run
from boggle.files.lock import Lock, temporary_beside
from boggle.files.output import is_regular, unwritable
from boggle.files.sink import LineSink

# Gets the function that empties the file, and calls it when the files beside it are ready.
Changeover = Callable[[Callable[[], None]], None]


class Replacement(LineSink):
    """What is written before `expect_result`, such as a header, is held back until the next write.

    The file is rewritten in place, so that it keeps its links, its owner and its readers. A new
    file that gets no result is removed. A pipe or a device is written to at once.
    """

    def __init__(
        self, lock: Lock, binary: bool = False, changeover: Changeover | None = None
    ) -> None:
        self._lock, self._changeover = lock, changeover or self._without_meta
        self._held = b""
        self._expects_result = False
        self.has_begun = not is_regular(lock.target)
        try:
            lock.create()
        except OSError as error:
            raise unwritable(lock.target, error) from None
        super().__init__(lock.target, binary)

    def _without_meta(self, cut: Callable[[], None]) -> None:
        forget_run(self._target)
        cut()

    def expect_result(self) -> None:
        self._expects_result = True

    def write_packed(self, piece: Bytes) -> None:
        if self.has_begun:
            super().write_packed(piece)
        elif self._expects_result:
            self.begin(piece)
        else:
            self._held += piece

    def begin(self, piece: Bytes = b"", keep: int = 0) -> None:
        """Cuts the file to `keep` bytes, unless that is done. `piece` is packed."""
        if self.has_begun:
            return
        piece = bytes(piece)
        first_result = piece if self._binary else piece[: piece.find(b"\n") + 1]

        def cut() -> None:
            assert self._descriptor is not None
            os.ftruncate(self._descriptor, keep)
            self.has_begun = True

        self._expects_result = False  # after a fault here, a footer must not try again
        self._check_room(self._held + first_result)
        try:
            self._changeover(cut)
        except OSError as error:
            raise unwritable(self._target, error) from None
        super().write_packed(self._held + piece or self.pack(b""))  # packed, nothing has a header

    def _check_room(self, data: bytes) -> None:
        trial = temporary_beside(self._lock.path)
        try:
            trial.write_bytes(data)
        except PermissionError:  # the file may be writable where its folder is not
            pass
        except OSError as error:
            raise unwritable(self._target, error) from None
        finally:
            with suppress(OSError):
                trial.unlink()

    def __exit__(self, *_: object) -> None:
        try:
            super().__exit__()
        finally:
            if not self.has_begun:
                self._lock.remove_if_new()
