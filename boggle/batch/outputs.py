"""A run's results, meta file and --errors file, which replace an earlier run's together."""

import json
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from typing import IO

from boggle.batch.chunks import BadBoard
from boggle.batch.meta import Meta, write_meta
from boggle.batch.totals import BatchSummary
from boggle.errors import warn
from boggle.files.earlier_run import meta_path, warn_of_replacing
from boggle.files.output import is_regular, locked, unwritable
from boggle.files.paths import StrPath
from boggle.files.replacement import Replacement
from boggle.files.source import BLOCK_BYTES, name_of
from boggle.limits import MAX_LINE_BYTES


class Outputs:
    """Locks them all at once, until `stack` ends. None is changed before the first result."""

    def __init__(self, stack: ExitStack, results: StrPath, errors: StrPath | None) -> None:
        self._stack, self._name = stack, results
        self._lock = stack.enter_context(locked(results))
        recorded = is_regular(results)
        self._meta_lock = stack.enter_context(locked(meta_path(results))) if recorded else None
        self._errors_lock = None if errors is None else stack.enter_context(locked(errors))
        self._has_earlier = recorded and not self._lock.is_new
        self._errors: Replacement | None = None
        self._held_errors: IO[bytes] | None = None

    def open(self, meta: Meta | None, binary: bool, resumed: bool) -> Replacement:
        self._meta, self._resumed = meta, resumed
        self._sink = self._stack.enter_context(Replacement(self._lock, binary, self._change_over))
        if self._errors_lock:
            self._errors = self._stack.enter_context(Replacement(self._errors_lock))
            self._errors.expect_result()
            if self._has_earlier and not (self._errors_lock.is_new or self._errors.has_begun):
                from tempfile import SpooledTemporaryFile

                spool = SpooledTemporaryFile(MAX_LINE_BYTES)  # noqa: SIM115 - the stack closes it
                self._held_errors = self._stack.enter_context(spool)
        if self._meta_lock and self._meta_lock.is_new and not self._has_earlier:
            # With nothing to lose, the seed is on record from the start.
            self._stack.callback(self._withdraw_meta)
            self._write_meta()
        return self._sink

    def _withdraw_meta(self) -> None:
        if self._meta_lock and not self._sink.has_begun:
            self._meta_lock.remove_if_new()

    def _write_meta(
        self, summary: BatchSummary | None = None, when_ready: Callable[[], object] = lambda: None
    ) -> None:
        if self._meta and self._meta_lock:
            write_meta(self._meta_lock, self._meta, summary, when_ready)

    def _change_over(self, cut: Callable[[], None]) -> None:
        def when_ready() -> None:
            if not self._resumed:
                warn_of_replacing(self._name, self._has_earlier)
            cut()

        # The results are cut first, so a kill leaves none beside another run's record.
        self._write_meta(when_ready=when_ready)
        self.begin_errors()

    def begin_errors(self) -> None:
        if not self._errors:
            return
        self._errors.begin()
        held, self._held_errors = self._held_errors, None
        if held:
            held.seek(0)
            while lines := held.readlines(BLOCK_BYTES):
                self._errors.write(b"".join(lines))

    def expect_result(self) -> None:
        self._sink.expect_result()
        if self._sink.has_begun:
            self.begin_errors()

    def add_error(self, fault: BadBoard) -> None:
        if not self._errors or not self._errors_lock:
            return
        line = json.dumps(asdict(fault), separators=(",", ":")).encode() + b"\n"
        try:
            (self._held_errors or self._errors).write(line)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(self._errors_lock.target, error) from None

    def finish(self, summary: BatchSummary) -> None:
        """After the writer's end. An input without any board gives an empty result."""
        if summary.boards or not (summary.bad_boards or summary.bad_files):
            self._sink.begin()
            self.begin_errors()
            self._write_meta(summary)
        elif self._has_earlier and os.path.getsize(self._name):
            warn(f"no board could be solved, so {name_of(self._name)} is left as it was")
