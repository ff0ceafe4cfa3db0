"""Tallies results files, a part to a task."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from boggle.commands.meta import warn_if_unfinished
from boggle.commands.report.tally import Tally
from boggle.errors import InputError
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.formats.results.formats import parts_of
from boggle.formats.results.records import Part, WordCounters
from boggle.solver.chunks import Fault
from boggle.solver.runners.runner import Runner, Worker

_Task = tuple[int, Part | InputError]  # with its file's number
_Outcome = tuple[int, Tally, list[tuple[int, str]] | InputError, int]  # and how many lines it had


def _tasks(files: Sequence[StrPath]) -> Iterator[_Task]:
    for number, file in enumerate(files):
        if len(files) > 1 and os.fspath(file).endswith(".meta.json"):  # as `results*` brings along
            continue
        warn_if_unfinished(file)
        try:
            for part in parts_of(file):
                yield number, part
        except InputError as error:
            yield number, error


def tally_results(
    files: Sequence[StrPath],
    runner: Runner,
    on_error: Callable[[Fault], object],
    on_progress: Callable[[int], object],
) -> Tally:
    def read(task: _Task, worker: Worker) -> _Outcome:
        (file, part), some = task, Tally()
        if isinstance(part, InputError):
            return file, some, part, 0
        faults, lines = [], 0
        for each in part(counters.of_this_thread()):
            some.add(each.scores, each.word_counts, each.nanoseconds, each.board_at, tally.bar)
            some.boards_with_words += each.with_words
            faults += [(lines + line, fault) for line, fault in each.faults]
            lines += each.lines
        return file, some, faults, lines

    tally, counters, next_line = Tally(), WordCounters(), [1] * len(files)
    with closing(runner.map(read, _tasks(files))) as outcomes:
        for file, some, faults, lines in outcomes:
            if isinstance(faults, InputError):
                on_error(faults)
                continue
            for line, fault in faults:
                on_error(InputError(f"{name_of(files[file])}:{next_line[file] + line}: {fault}"))
            next_line[file] += lines
            tally.merge(some)
            on_progress(tally.boards)
    tally.words = counters.total()
    return tally
