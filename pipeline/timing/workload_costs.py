"""A workload's cost: its CPU time for a board on one thread, over that of plain solve-batch."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import boggle
from pipeline.timing import board_sets
from pipeline.timing.commands import SOLVE_BATCH, output_of, timed
from pipeline.timing.tables import against_limit, table
from pipeline.timing.workload_parts import Way, Workload, totals_in_meta
from pipeline.timing.workloads import PLAIN

_WORD_LIST = Path(__file__).parents[2] / "data/american-english"
_SAMPLE = 100  # boards whose visits are counted


@dataclass(frozen=True)
class WorkloadCost:
    """The times are of the whole process, for a board. The totals must agree."""

    name: str
    boards: int
    cost: float
    at_most: float | None
    cpu_us: float
    plain_cpu_us: float
    total_of: str
    total: int
    plain_total: int

    @property
    def wrong(self) -> bool:
        return self.total != self.plain_total


def split_by_extras(workloads: Sequence[Workload]) -> tuple[list[Workload], list[str]]:
    """The workloads that can run here, and for each of the others, why it cannot."""
    lacking = [
        workload for workload in workloads if workload.needs and not find_spec(workload.needs)
    ]
    reasons = [f"{workload.name}: needs {workload.needs}" for workload in lacking]
    return [workload for workload in workloads if workload not in lacking], reasons


def _run(way: Way, source: Path, check: bool) -> tuple[float, int]:
    """CPU seconds, and the total if `check`."""
    # Each run has a new folder, or it would pay for truncating the output of the one before.
    with TemporaryDirectory(dir=source.parent) as name:
        folder = Path(name)
        printed = folder / "printed" if way.prints_total else None
        seconds = timed(way.command(source, folder), printed=printed).cpu_seconds
        text = printed.read_text("utf-8") if printed else ""
        return seconds, way.total(source, folder, text) if check else 0


def _visits(file: Path) -> float:
    """To trie nodes, on all of its boards, as estimated from the first few."""
    words = [word for word in _WORD_LIST.read_text("utf-8").split() if re.fullmatch("[a-z]+", word)]
    sample = islice(boggle.read_boards(file), _SAMPLE)
    return board_sets.mean_visits(sample, words) * file.read_bytes().count(b"\n")


class _Timer:
    def __init__(self, count: int, repeats: int, folder: Path) -> None:
        self._count, self._repeats, self._folder = count, repeats, folder
        self._boards = board_sets.write_dice_boards(folder, count)
        self._plain_totals = cache(self._solve_for_totals)

    def _solve_for_totals(self, options: str, boards: Path) -> dict[str, int]:
        output = self._folder / "plain.jsonl"
        solve = [*SOLVE_BATCH, "--no-words", *shlex.split(options)]
        output_of([*solve, boards, "-o", output])
        output.unlink()
        return totals_in_meta(output)

    def around_plain(self, workloads: Sequence[Workload]) -> list[WorkloadCost]:
        """Times one workload or two. The plain run goes between them, and so is next to each."""
        ways = [workload.way for workload in workloads]
        ways.insert(1, PLAIN)
        with TemporaryDirectory(dir=self._folder) as name:
            files = {way.source: Path(name, way.source.name) for way in ways}
            for source, path in files.items():
                source.make(self._boards, path)
            sources = [
                files[each.way.source] if each.has_own_boards else self._boards
                for each in workloads
            ]
            # This comes first because it also fills the dictionary's cache.
            expected = [
                self._plain_totals(each.scored_as, source)[each.way.sums]
                for each, source in zip(workloads, sources, strict=True)
            ]
            shares = [
                _visits(source) / _visits(self._boards) if each.per_visit else 1
                for each, source in zip(workloads, sources, strict=True)
            ]
            rounds = [
                [_run(way, files[way.source], not left and way is not PLAIN) for way in ways]
                for left in reversed(range(self._repeats))
            ]
        best = [min(runs)[0] / self._count * 1e6 for runs in zip(*rounds, strict=True)]
        totals = [total for _, total in rounds[-1]]
        plain, _ = best.pop(1), totals.pop(1)
        best = [cpu_us / share for cpu_us, share in zip(best, shares, strict=True)]
        return [
            WorkloadCost(
                name=workload.name,
                boards=self._count,
                cost=cpu_us / plain,
                at_most=workload.at_most,
                cpu_us=cpu_us,
                plain_cpu_us=plain,
                total_of=workload.way.sums,
                total=total,
                plain_total=plain_total,
            )
            for workload, cpu_us, total, plain_total in zip(
                workloads, best, totals, expected, strict=True
            )
        ]


def time_workloads(
    workloads: Sequence[Workload], boards: int, repeats: int
) -> Iterator[WorkloadCost]:
    with TemporaryDirectory() as folder:
        timer = _Timer(boards, repeats, Path(folder))
        for first in range(0, len(workloads), 2):
            yield from timer.around_plain(workloads[first : first + 2])


def cost_table(costs: Sequence[WorkloadCost]) -> str:
    """With the sentence that explains it."""

    def cells(row: WorkloadCost) -> list[str]:
        total = f"{row.total:,}" + " words" * (row.total_of == "words") + " **WRONG**" * row.wrong
        times = f"{row.cpu_us:.2f}", f"{row.plain_cpu_us:.2f}"
        return [row.name, f"{row.cost:.2f}", against_limit(row.cost, row.at_most), *times, total]

    header = ["workload", "cost", "at most", "CPU µs", "plain µs", "total score"]
    return (
        "A workload's cost is its CPU time for a board on one thread, over that of plain "
        f"`solve-batch`\nto /dev/null. The two are timed in turn on {costs[0].boards:,} 5x5 "
        f"boards, start-up included. In a row for a visit, the time is\nfor as many visits to "
        f"trie nodes as a plain board takes.\n\n{table(header, map(cells, costs))}"
    )
