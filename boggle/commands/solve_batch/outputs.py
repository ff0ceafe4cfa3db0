"""A run's results and its --errors file, which replace an earlier run's together."""

import os
import sys
from contextlib import ExitStack, suppress
from typing import NamedTuple

from boggle.commands.meta import check_resume_or_force, read_meta
from boggle.commands.solve_batch.totals import BatchSummary
from boggle.errors import OptionError, warn
from boggle.files.meta import Meta, meta_path
from boggle.files.names import JSON, STDOUT, is_regular
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.files.source import check_name, name_of
from boggle.files.terminal import is_terminal
from boggle.formats.json_records import JsonRecords
from boggle.formats.results.formats import (
    BINARY,
    ResultFormat,
    can_resume,
    format_for,
    suffixes_for,
)
from boggle.solver.chunks import BadBoard

_TOTALS = ("boards", "score", "words", "sizes", "bad_boards", "bad_files")


class Destination(NamedTuple):
    output: StrPath
    format: ResultFormat | None
    errors: StrPath | None
    resume: bool
    force: bool

    def check(self) -> None:
        check_name(self.output)
        check_name(self.errors or STDOUT)
        check_resume_or_force(self.resume, self.force)

    def check_format(self, format: ResultFormat) -> None:
        if self.resume and not (is_regular(self.output) and can_resume(self.output, format)):
            raise OptionError(
                "--resume needs -o with a regular file of JSON lines or CSV, not compressed"
            )
        if format in BINARY and self.output == STDOUT and is_terminal(sys.stdout):
            raise OptionError(f"{format.title()} is not for a terminal; give -o FILE.{format}")


class Outputs:
    """Locks both until `stack` ends. `earlier` is the record of the run that is resumed."""

    def __init__(self, stack: ExitStack, destination: Destination) -> None:
        output, format, errors, resume, force = destination
        chosen = format_for(output, format)
        self.results = results = Output(output, suffixes_for(format), force or resume)
        self._errors = stack.enter_context(Output(errors, JSON, force))
        stack.callback(self._follow_results)
        stack.enter_context(results)
        has_both = results.has_earlier and self._errors.has_earlier
        self._records = JsonRecords(self._errors, at_once=not has_both)
        has_run = results.has_earlier or (results.is_file and os.path.exists(meta_path(output)))
        self.earlier = read_meta(output) if resume and has_run else None
        self.format: ResultFormat = format or (
            self.earlier["options"]["format"] if self.earlier else chosen
        )
        destination.check_format(self.format)

    def _follow_results(self) -> None:
        if self.results.is_in_place and self.results.has_results:
            with suppress(BrokenPipeError):
                self._errors.finish()

    def add_error(self, fault: BadBoard) -> None:
        with suppress(BrokenPipeError):  # only the reader of the results ends the run by leaving
            self._records.add(fault, ensure_ascii=True)

    def after_result(self) -> None:
        if self.results.is_in_place and self._records.can_be_live:
            self._errors.is_live = True
            self._errors.take_place()

    def finish(self, meta: Meta, summary: BatchSummary) -> None:
        """A run that solved nothing replaces no earlier results."""
        if not summary.boards and (summary.bad_boards or summary.bad_files):
            if self.results.has_earlier:
                warn(
                    f"no board could be solved, so {name_of(self.results.target)} is left as it was"
                )
            return
        if not (summary.boards or self.earlier):
            self.results.check_nothing_is_lost()
        totals = {name: getattr(summary, name) for name in _TOTALS}
        self.results.describe(meta | {"totals": totals})
        self.results.finish()
        with suppress(BrokenPipeError):
            self._errors.finish()
