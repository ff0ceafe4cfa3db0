"""python -m pipeline.bench.cluster: two Dask workers against two local threads."""

from typing import Annotated, Literal

import typer

from pipeline.timing.commands import BOGGLE, Command, timed
from pipeline.timing.cpu import cpu_name
from pipeline.timing.local_cluster import LocalCluster

REPEATS = 2
JOBS: dict[str, Command] = {
    "report": ["report", "--random", 20_000_000],
    "search": ["search", "--steps", 5_000_000],
}


def _here_then_there(command: Command) -> tuple[float, float]:
    here = timed([*command, "--jobs", 2]).seconds
    # The cluster is up only for its own turn: even when idle, it takes CPU from the threads.
    with LocalCluster() as cluster:
        cluster.add_worker(), cluster.add_worker()
        cluster.wait_for_workers(2)
        return here, timed([*command, "--scheduler", cluster.url]).seconds


def main(
    job: Annotated[
        Literal["report", "search"] | None, typer.Argument(help="Default: both.")
    ] = None,
) -> None:
    """Time a job on two threads and on two workers, in turn, and compare the best of each."""
    print(f"CPU: {cpu_name()}", flush=True)
    for name in [job] if job else list(JOBS):
        command = [BOGGLE, *JOBS[name], "--seed", 1, "--quiet"]
        rounds = [_here_then_there(command) for _ in range(REPEATS)]
        here, there = map(min, zip(*rounds, strict=True))
        print(f"{name}: two threads {here:.1f} s, two workers {there:.1f} s: {here / there:.0%}")


if __name__ == "__main__":
    typer.run(main)
