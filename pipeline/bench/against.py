"""python -m pipeline.bench.against OTHER: this checkout's CPU time over another's, row by row."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import typer

from pipeline.timing import board_sets
from pipeline.timing.commands import BOGGLE, Command, StageFailed, results_of, timed
from pipeline.timing.cpu import cpu_name
from pipeline.timing.workload_costs import split_by_extras
from pipeline.timing.workload_parts import TEXT, Program, SolveBatch, Source, Way
from pipeline.timing.workloads import PLAIN, WORKLOADS


class Row(NamedTuple):
    name: str
    command: Callable[[Path, Path], Command]  # given its source and an empty folder
    source: Source = TEXT
    kernel: str | None = None
    more_rounds: int = 1  # a factor, for what is too short to time well


def _all_rows(count: int) -> list[Row]:
    def of_way(name: str, way: Way) -> Row:
        return Row(name, way.command, way.source)

    def of_command(name: str, words: str) -> Row:
        return Row(name, lambda *_: [BOGGLE, *words.split(), "--quiet"])

    (info,) = results_of([BOGGLE, "info", "--json"])
    kernels = [kernel for kernel in info["kernels"] if kernel != "python"]
    seeded = f"--seed {board_sets.SEED} --jobs 1"
    return [
        of_command("start-up", f"solve {board_sets.RECORD_5X5}")._replace(more_rounds=5),
        *(Row(f"solve-batch on {kernel}", PLAIN.command, kernel=kernel) for kernel in kernels),
        *(
            of_way(f"solve-batch {options}", SolveBatch(options=options))
            for options in ("--no-words", "--paths", "--jobs 2")
        ),
        of_command("solve-batch --random", f"solve-batch {seeded} --random {count}"),
        of_command("16x16 boards", f"solve-batch {seeded} --size 16x16 --random {count // 40}"),
        of_command("roll --all-tiles", f"roll {seeded} --all-tiles -n {count // 4}"),
        of_command("search", f"search {seeded} --steps {count // 4}"),
        Row("build-dict", lambda _, to: [BOGGLE, "build-dict", "--quiet", "-o", to / "x.bgl"]),
        of_way("solve_many", Program("solve_many_scores")),
        *(of_way(each.name, each.way) for each in split_by_extras(WORKLOADS)[0]),
    ]


def _cpu_seconds(row: Row, source: Path, programs: Path, silent: bool = False) -> float:
    with TemporaryDirectory(dir=source.parent) as folder:
        program, *arguments = row.command(source, Path(folder))
        command = [programs / Path(str(program)).name, *arguments]
        return timed(command, row.kernel, silent=silent).cpu_seconds


def compare(row: Row, source: Path, theirs: Path, rounds: int) -> str:
    """The ratio of the two best times, those times, and the range of the ratio over the rounds."""
    ours = Path(BOGGLE).parent
    there, here = [], []
    for _ in range(rounds * row.more_rounds):
        try:
            there.append(_cpu_seconds(row, source, theirs, silent=True))
        except StageFailed:
            return "skipped: the other cannot run it"
        here.append(_cpu_seconds(row, source, ours))
    ratios = [mine / other for mine, other in zip(here, there, strict=True)]
    times = f"{min(here):7.3f} {min(there):7.3f}"
    return f"{min(here) / min(there):5.2f} {times}  {min(ratios):.2f} to {max(ratios):.2f}"


def main(
    other: Annotated[Path, typer.Argument(help="A checkout in which `make` has run.")],
    rows: Annotated[str, typer.Option(metavar="REGEX", help="Sought in rows' names.")] = "",
    boards: Annotated[int, typer.Option(min=40, metavar="N")] = 100_000,
    rounds: Annotated[int, typer.Option(min=1, metavar="N", help="Take the best of N.")] = 3,
) -> None:
    """Run each row on both builds in turns. A ratio over 1 means that this checkout is slower."""
    theirs = other.expanduser().absolute() / ".venv" / "bin"
    if not (theirs / "boggle").is_file():
        sys.exit(f"error: there is no {theirs / 'boggle'}; name a checkout, and run make in it")
    known = _all_rows(boards)
    try:
        chosen = [row for row in known if re.search(rows, row.name)]
    except re.error as fault:
        sys.exit(f"error: {rows!r} is no regular expression: {fault}")
    if not chosen:
        names = "".join(f"\n  {row.name}" for row in known)
        sys.exit(f"error: no row has {rows!r} in its name; they are:{names}")

    width = max(len(row.name) for row in chosen)
    print(f"CPU seconds of whole processes, on {boards:,} boards, on {cpu_name()}\n")
    print(f"{'':{width}}  ratio    here   other  by round", flush=True)
    with TemporaryDirectory() as folder:
        dice = board_sets.write_dice_boards(Path(folder), boards)
        for row in chosen:
            if not (source := Path(folder, row.source.name)).exists():
                row.source.make(dice, source)
            print(f"{row.name:{width}}  {compare(row, source, theirs, rounds)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
