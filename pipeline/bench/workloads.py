"""python -m pipeline.bench.workloads: times some rows of the timing report, for tuning."""

import sys
from typing import Annotated

import typer

from pipeline.timing.cpu import cpu_name
from pipeline.timing.workload_costs import cost_table, split_by_extras, time_workloads
from pipeline.timing.workload_parts import Workload
from pipeline.timing.workloads import WORKLOADS


def workloads_named(parts: list[str]) -> list[Workload]:
    for part in parts:
        if not any(part in workload.name for workload in WORKLOADS):
            names = "".join(f"\n  {workload.name}" for workload in WORKLOADS)
            sys.exit(f"error: no workload has {part!r} in its name; they are:{names}")
    return [
        workload
        for workload in WORKLOADS
        if not parts or any(part in workload.name for part in parts)
    ]


def main(
    parts: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME-PART]...", help="Default: all.")
    ] = None,
    boards: Annotated[int, typer.Option(min=1, metavar="N")] = 1_000_000,
    repeats: Annotated[int, typer.Option(min=1, metavar="N", help="Take the best of N.")] = 3,
) -> None:
    """Time the workloads that have one of these parts in their names."""
    workloads, skipped = split_by_extras(workloads_named(parts or []))
    print(f"CPU: {cpu_name()}\n", flush=True)
    costs = list(time_workloads(workloads, boards, repeats))
    if costs:
        print(cost_table(costs))
    for what in skipped:
        print(f"Not measured: {what}.")
    if wrong := [row for row in costs if row.wrong]:
        sys.exit(f"error: the total of {wrong[0].name} is not that of plain solve-batch")


if __name__ == "__main__":
    typer.run(main)
