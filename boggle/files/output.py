"""The one way to write a file: lock it, write a draft, and let that take its place.

A file that is valid after every line, and can be resumed, is `live`: it takes the place at its
first result, and grows there. Any other does so when it is whole. A pipe is just written to.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Self

from boggle.errors import InputError, OptionError, OutputError
from boggle.files.compression import Bytes, compression_named, packed_for
from boggle.files.draft import Draft
from boggle.files.interrupts import stops_held_back
from boggle.files.lock import locked
from boggle.files.meta import (
    Meta,
    check_finished,
    meta_path,
    meta_removed,
    meta_replaced,
    record_of,
)
from boggle.files.names import check_name_fits, is_regular
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.stream import Stream, unwritable


class Output:
    """Enter it before the work, and `finish` it after. With no target, nothing is written.

    `suffixes` are those that its name may have; see `check_name_fits`.
    """

    def __init__(
        self,
        target: StrPath | None,
        suffixes: Sequence[str] | None,
        force: bool = False,
        patience_seconds: float = 0,
    ) -> None:
        self.target = os.devnull if target is None else target
        with self._faults_told():
            check_name_fits(self.target, suffixes)
        self.is_file = is_regular(self.target)
        self.is_in_place = not self.is_file
        self.is_text = not compression_named(self.target)
        self.is_live = self.has_results = self.has_earlier = False
        self.ending: Callable[[], object] = lambda: None  # writes what makes the file whole
        self._force, self._patience = force, patience_seconds
        self._meta: Meta | None = None
        self._draft: Draft | None = None
        self._is_torn = self._has_ended = False

    @contextmanager
    def _faults_told(self, name: StrPath | None = None) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(name or self.target, error) from None

    def __enter__(self) -> Self:
        with self._faults_told(), ExitStack() as held:
            if self.is_file:
                held.enter_context(locked(self.target, self._patience))
                if not self._force:
                    check_finished(self.target)
                self._draft = Draft(self.target)
                held.callback(lambda: self._draft.discard() if self._draft else None)
                self.has_earlier = os.path.exists(self.target) and os.path.getsize(self.target) > 0
            self._stream = Stream(self._draft.path if self._draft else self.target)
            held.callback(lambda: self._stream.close())
            self._held = held.pop_all()
        return self

    def __exit__(self, kind: object, fault: BaseException | None, _: object) -> None:
        """A part of the results replaces an earlier file only if the user stopped the run."""
        try:
            if self.has_results and (kind is KeyboardInterrupt or not self.has_earlier):
                self.finish()
            elif fault and self.has_results and not self.is_in_place:
                fault.add_note(f"{name_of(self.target)} is left as it was")
        finally:
            with self._faults_told():
                self._held.close()

    def describe(self, meta: Meta) -> None:
        """A file gets this as its meta file, when it takes its place."""
        path = meta_path(self.target)
        if self.is_file and not self._meta:
            if os.path.lexists(path) and not (self._force or record_of(self.target)):
                raise OptionError(
                    f"{name_of(path)} is damaged, or is another program's; the record of this "
                    "run would replace it, so write to another file or add --force"
                )
            with self._faults_told(path):
                Draft(path).discard()  # to fail now, if it cannot be written
        self._meta = meta if self.is_file else None

    def pack(self, data: Bytes) -> Bytes:
        """Compresses it, if the name says so. For any thread to call."""
        return packed_for(self.target, data)

    @contextmanager
    def in_one_piece(self) -> Iterator[None]:
        """If the block fails, the file is torn: it takes no more, and replaces nothing."""
        with nullcontext() if self.is_live else stops_held_back():
            try:
                yield
            except BaseException:
                self._is_torn = True
                raise

    def write(self, piece: Bytes) -> None:
        """A packed piece that is no result, such as a header."""
        if not self._is_torn:
            with self.in_one_piece(), self._faults_told():
                self._stream.write(piece, self.is_text)

    def add(self, piece: Bytes) -> None:
        """A packed piece of results. An earlier file stays until there has been room for one."""
        if self.is_live and not self.has_earlier:
            self.take_place()
        with self.in_one_piece():
            self.write(piece)
            self.has_results = True
        if self.is_live:
            self.take_place()

    def write_whole(self, data: bytes) -> None:
        self.write(self.pack(data))
        self.finish()

    def continue_after(self, size: int) -> None:
        """Adds to the first bytes of the earlier file, and drops the draft."""
        assert self._draft
        with stops_held_back(), self._faults_told():
            self._stream.close()
            self._draft.discard()
            self.save_meta()
            os.truncate(self.target, size)
            self._draft, self._stream = None, Stream(self.target)
            self.is_in_place = self.has_results = True

    def check_nothing_is_lost(self) -> None:
        """For a run that has found no board."""
        if self.has_earlier:
            raise InputError(f"there is no board, so {name_of(self.target)} is left as it was")

    def finish(self) -> None:
        if self._is_torn or self._has_ended:
            return
        with stops_held_back():
            self._has_ended = True
            self.ending()
            if not self.has_results and compression_named(self.target):
                self.write(self.pack(b""))  # which is not empty
            if self.is_in_place:
                self.save_meta()
            self.take_place()

    def save_meta(self) -> None:
        with self._faults_told(), meta_replaced(self.target, self._meta):
            pass

    def take_place(self) -> None:
        if not self._draft or self._is_torn:
            return
        with stops_held_back(), self.in_one_piece(), self._faults_told():
            self._stream.close()  # Windows renames no file that is open
            with (
                meta_replaced(self.target, self._meta),
                meta_removed(self.target),
                meta_removed(os.path.realpath(self.target)),
            ):
                draft, self._draft = self._draft, None
                try:
                    draft.put_in_place()
                except OSError as error:
                    raise OutputError(f"{unwritable(self.target, error)}; {draft.keep()}") from None
            self.is_in_place = True
            if not self._has_ended:
                self._stream = Stream(self.target)
