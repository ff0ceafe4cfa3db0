"""A run's results and its --errors file, which replace an earlier run's together."""

from contextlib import ExitStack, suppress

from boggle.files.names import JSON
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.formats.json_records import JsonRecords
from boggle.solver.chunks import BadBoard


class Outputs:
    """Locks both until `stack` ends."""

    def __init__(
        self, stack: ExitStack, results: Output, errors: StrPath | None, force: bool
    ) -> None:
        self._results, self._errors = results, stack.enter_context(Output(errors, JSON, force))
        stack.callback(self._follow_results)
        stack.enter_context(results)
        has_both = results.has_earlier and self._errors.has_earlier
        self._records = JsonRecords(self._errors, at_once=not has_both)

    def _follow_results(self) -> None:
        if self._results.is_in_place and self._results.has_results:
            with suppress(BrokenPipeError):
                self._errors.finish()

    def add_error(self, fault: BadBoard) -> None:
        with suppress(BrokenPipeError):  # only the reader of the results ends the run by leaving
            self._records.add(fault, ensure_ascii=True)

    def after_result(self) -> None:
        if self._results.is_in_place and self._records.can_be_live:
            self._errors.is_live = True
            self._errors.take_place()

    def finish(self) -> None:
        self._results.finish()
        with suppress(BrokenPipeError):
            self._errors.finish()
