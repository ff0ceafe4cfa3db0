"""python -m pipeline: build, solve, measure, report."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from pipeline import paths
from pipeline.baseline import save_baseline
from pipeline.build import build
from pipeline.measure import SCALES, Bench
from pipeline.report import report, wrong_totals
from pipeline.solve import last_result, solve


def main(
    scale: Annotated[
        Literal["short", "ci", "full"], typer.Option(help="How long to measure.")
    ] = "short",
    baseline: Annotated[bool, typer.Option("--save-baseline", help="Keep these ratios.")] = False,
) -> None:
    """Build the dictionary, solve data/boards.txt, measure, and write the timing report."""
    os.chdir(Path(__file__).parent.parent)
    print(f"[1/4] build {paths.DICTIONARY}", flush=True)
    built = build()
    print(f"[2/4] solve {paths.BOARDS} into {paths.RESULTS}", flush=True)
    solved = solve()
    print(last_result())
    print("[3/4] measure", flush=True)
    with TemporaryDirectory() as folder:
        measures = Bench(built, SCALES[scale], Path(folder)).run()
    print(f"[4/4] report in {paths.TIMING_MARKDOWN} and {paths.TIMING_JSON}\n", flush=True)
    print(report(built, solved, measures, scale), end="")
    if wrong := wrong_totals(measures):
        sys.exit(f"error: {wrong[0]}")
    if baseline:
        save_baseline(measures, scale)


typer.run(main)
