"""Stage 3: speed, as multiples of the yardstick. docs/performance.md gives the method."""

import shutil
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pipeline import paths
from pipeline.build import Built
from pipeline.timing import board_sets
from pipeline.timing.commands import (
    BOGGLE,
    ONE_THREAD,
    PROGRAM,
    PYTHON,
    SOLVE_BATCH,
    Command,
    best_in_turn,
    compiled,
    output_of,
    results_of,
    timed,
)
from pipeline.timing.cpu import cpu_name
from pipeline.timing.hard_cases import Cost, time_hard_cases
from pipeline.timing.workload_costs import WorkloadCost, split_by_extras, time_workloads
from pipeline.timing.workloads import WORKLOADS
from pipeline.timing.yardstick import compile_yardstick, run_yardstick

ONE_THREAD_TARGETS = {"avx512": 16.0, "avx2": 11.0, "sse4": 5.85, "neon": 4.5, "portable": 4.5}
NO_WORDS_TARGETS = {"avx2": 13.0}
NODE_TARGETS = {"score": 5.0, "solve": 2.0}
PYTHON_BOARDS = 200
_DO_NOTHING = "import typer\ndef main(board: str) -> None: pass\ntyper.run(main)"


class Scale(NamedTuple):
    boards: int
    rich_boards: int  # near the record, where a board takes ten times as long
    workload_boards: int  # for each row of the table of workloads
    sample: int  # what the yardstick runs on, and totals are compared on
    repeats: int
    every_row: bool


SCALES = {
    "short": Scale(300_000, 0, 0, 5_000, 1, every_row=False),
    "ci": Scale(300_000, 30_000, 50_000, 5_000, 2, every_row=True),
    "full": Scale(1_000_000, 1_000_000, 1_000_000, 30_000, 3, every_row=True),
}


class Job(NamedTuple):
    name: str
    kernel: str
    boards: Path
    length: int
    target: float | None = None
    options: Command = ("--jobs", 1)
    word_list: Path = paths.WORD_LIST
    dictionary: Path = paths.DICTIONARY
    weight: int = 1  # about how many dice boards one of these costs


@dataclass(frozen=True)
class Speed:
    """A row of the report. The totals are scores on the sample, and must agree."""

    name: str
    kernel: str
    boards: int
    boards_per_second: float
    peak_megabytes: float
    p50_us: float | None
    p99_us: float | None
    total_score: int
    yardstick_total_score: int | None
    yardstick_boards_per_second: float | None
    ratio: float | None
    target: float | None


@dataclass(frozen=True)
class Measures:
    cpu: str
    start_up_seconds: float
    speeds: list[Speed]
    costs: list[Cost]
    workloads: list[WorkloadCost]
    skipped: list[str]


class Bench:
    def __init__(self, built: Built, scale: Scale, folder: Path) -> None:
        self._built, self._scale, self._folder = built, scale, folder
        self._yardstick = compile_yardstick(folder)
        self._skipped = [] if self._yardstick else ["the yardstick: no C compiler"]
        self._count = scale.boards if built.kernel != "python" else PYTHON_BOARDS
        self._dice = board_sets.write_dice_boards(folder, self._count)

    def _write(self, name: str, boards: Iterator[str]) -> Path:
        return board_sets.write_boards(self._folder / f"{name}.txt", boards)

    def _speed(self, job: Job, rolled: bool = False) -> Speed:
        """Times solve-batch on the job's file, or on the same boards `rolled` afresh."""
        solve = [*SOLVE_BATCH, "--dict", job.dictionary, *job.options]
        sample: Command = [board_sets.write_sample(job.boards, self._sample_size(job))]
        source: Command = [job.boards]
        if rolled:
            solve += ["--seed", board_sets.SEED, "--random"]
            sample, source = [self._sample_size(job)], [job.length]
        results = results_of([*solve, *sample], job.kernel)
        cuts = statistics.quantiles([result["solve_us"] for result in results], n=100)
        total = sum(result["score"] for result in results)
        return self._race(job, [*solve, *source], total, cuts[49], cuts[98])

    def _sample_size(self, job: Job) -> int:
        return min(job.length, self._scale.sample // job.weight)

    def _race(
        self, job: Job, command: Command, total: int, p50: float | None, p99: float | None
    ) -> Speed:
        sample = board_sets.write_sample(job.boards, self._sample_size(job))
        runs, others = [], []
        for _ in range(self._scale.repeats):  # in turn, so that a machine's slow spell hits both
            runs.append(timed(command, job.kernel))
            if self._yardstick:
                others.append(run_yardstick(self._yardstick, job.word_list, sample))
        other = max(others, default=None)
        rate = job.length / min(runs).seconds
        print(f"  {job.name} ({job.kernel}): {rate:,.0f} boards/s", flush=True)
        return Speed(
            job.name,
            job.kernel,
            job.length,
            rate,
            max(run.peak_bytes for run in runs) / 1e6,
            p50,
            p99,
            total,
            other.total_score if other else None,
            other.boards_per_second if other else None,
            rate / other.boards_per_second if other else None,
            job.target,
        )

    def _kernel_rows(self) -> Iterator[Speed]:
        for kernel in self._built.kernels:
            count = PYTHON_BOARDS if kernel == "python" else self._count
            boards = board_sets.write_sample(self._dice, count)
            yield self._speed(Job("5x5", kernel, boards, count, ONE_THREAD_TARGETS.get(kernel)))
        if "avx512" not in self._built.kernels:
            self._skipped.append("5x5 on avx512: this CPU lacks AVX-512")

    def _other_rows(self) -> Iterator[Speed]:
        kernel, count = self._built.kernel, self._count
        target = ONE_THREAD_TARGETS[kernel]
        dice = Job("", kernel, self._dice, count)
        yield self._speed(
            dice._replace(name="5x5, two threads", target=1.85 * target, options=["--jobs", 2])
        )
        for each in self._built.kernels:
            if each == kernel or each in NO_WORDS_TARGETS:
                job = Job("5x5, --no-words", each, self._dice, count, NO_WORDS_TARGETS.get(each))
                yield self._speed(job._replace(options=["--jobs", 1, "--no-words"]))
        yield self._speed(dice._replace(name="5x5, --random"), rolled=True)
        yield self._speed(dice._replace(name="5x5, --paths", options=["--jobs", 1, "--paths"]))

        job = dice._replace(name="5x5, solve_many", target=5)
        program = [*PROGRAM, "solve_many_scores"]
        total = int(
            output_of([*program, board_sets.write_sample(job.boards, self._sample_size(job))])
        )
        yield self._race(job, [*program, job.boards], total, None, None)

        if not (word_list := paths.enable2k()):
            self._skipped.append(f"4x4 and near-record boards: {paths.NO_ENABLE2K}")
            return
        dictionary = compiled(word_list, self._folder / "enable2k.bgl")
        boards = self._write("4x4", board_sets.dice_boards("classic", count))
        job = Job("4x4, ENABLE2K", kernel, boards, count, min(12, target))
        yield self._speed(job._replace(word_list=word_list, dictionary=dictionary))
        count = self._scale.rich_boards
        boards = self._write("rich", board_sets.near_record_boards(count))
        job = Job("5x5 near the record, ENABLE2K, --no-words", kernel, boards, count, 6, weight=10)
        options = ["--jobs", 1, "--no-words"]
        yield self._speed(job._replace(options=options, word_list=word_list, dictionary=dictionary))

    def _node_rows(self) -> Iterator[Speed]:
        if not (node := shutil.which("node")):
            self._skipped.append("the JavaScript module: no Node")
            return
        module = self._folder / "boggle.mjs"
        output_of([BOGGLE, "web-solver", "--dict", paths.DICTIONARY, "-o", module])
        for work, target in NODE_TARGETS.items():
            job = Job(f"5x5, {work} in Node", "simd128", self._dice, self._count, target)
            program: Command = [node, Path(__file__).parent / "timing/in_node.mjs", module, work]
            sample = board_sets.write_sample(job.boards, self._sample_size(job))
            total = int(output_of([*program, sample]))
            yield self._race(job, [*program, job.boards], total, None, None)

    def _start_up(self) -> list[float]:
        """Of `boggle solve`, and of a typer command that does nothing."""
        board = board_sets.RECORD_5X5
        commands = [BOGGLE, "solve", board], [PYTHON, "-c", _DO_NOTHING, board]
        return [best.seconds for best in best_in_turn(5 * self._scale.repeats, *commands)]

    def _costs(self) -> Iterator[Cost]:
        words = [word for word in paths.WORD_LIST.read_text("utf-8").split() if word.islower()]
        words = [word for word in words if len(word) > 2 and word.isascii() and word.isalpha()]

        def visits(game: str, size: str, count: int) -> float:
            sample = board_sets.dice_boards(game, self._scale.sample // 15, size)
            return count * board_sets.mean_visits(sample, words)

        commands = [[*ONE_THREAD, self._dice], [*ONE_THREAD, "--paths", self._dice]]
        games, fewer = ("standard", "super"), self._count // 3
        for game in games:
            boards = self._write(game, board_sets.dice_boards(game, fewer, "6x6"))
            commands.append([*ONE_THREAD, "--game", game, boards])
        plain, traced, *on_6x6 = (
            best.seconds for best in best_in_turn(self._scale.repeats, *commands)
        )

        detail = f"{traced / self._count * 1e6:.1f} µs against {plain / self._count * 1e6:.1f} µs"
        yield Cost("--paths, over a run without", traced / plain, 3, f"{detail} a board")
        small = plain / visits("standard", "5x5", self._count) * 1e9
        for game, seconds in zip(games, on_6x6, strict=True):
            large = seconds / visits(game, "6x6", fewer) * 1e9
            detail = f"{large:.1f} ns against {small:.1f} ns"
            yield Cost(f"a node on 6x6 ({game} dice), over one on 5x5", large / small, 2, detail)
        yield from time_hard_cases(self._folder, words, self._count // 2, self._scale.repeats)

    def _workload_costs(self) -> Iterator[WorkloadCost]:
        workloads, skipped = split_by_extras(WORKLOADS)
        self._skipped += skipped
        for row in time_workloads(workloads, self._scale.workload_boards, self._scale.repeats):
            print(f"  {row.name}: {row.cost:.2f} times plain solve-batch", flush=True)
            yield row

    def run(self) -> Measures:
        speeds = list(self._kernel_rows())
        ours, nothing = self._start_up()
        detail = f"{ours * 1000:.0f} ms against {nothing * 1000:.0f} ms"
        costs = [Cost("boggle solve, over an empty typer command", ours / nothing, 1.5, detail)]
        workload_costs: list[WorkloadCost] = []
        if self._scale.every_row and self._built.kernel != "python":
            speeds += self._other_rows()
            speeds += self._node_rows()
            costs += self._costs()
            workload_costs += self._workload_costs()
        return Measures(cpu_name(), ours, speeds, costs, workload_costs, self._skipped)
