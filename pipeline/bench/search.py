"""python -m pipeline.bench.search: how soon `boggle search` finds the best known boards."""

import json
import secrets
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from pipeline import paths
from pipeline.timing.commands import BOGGLE, output_of
from pipeline.timing.cpu import cpu_name
from pipeline.timing.tables import table

SEEDS = 10


class Record(NamedTuple):
    size: str
    score: int  # under ENABLE2K, from danvk/hybrid-boggle
    seconds: int
    target: str


RECORDS = [
    Record("3x3", 545, 1, "10 of 10"),
    Record("3x4", 1651, 2, "10 of 10"),
    Record("4x4", 3625, 10, "10 of 10, median under 1 s"),
    Record("5x5", 10406, 120, "9 of 10, median under 20 s"),
]


def _seconds_to_find(record: Record) -> float:
    """Of the whole process, start-up included. Infinite for a miss."""
    options = {"dict": paths.enable2k(), "size": record.size, "target": record.score, "jobs": 2}
    options |= {"seconds": record.seconds, "seed": secrets.randbits(53)}
    command = [BOGGLE, "search", "--quiet", *(f"--{key}={value}" for key, value in options.items())]
    began = time.perf_counter()
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    seconds = time.perf_counter() - began
    found = json.loads(lines[-1])["score"] >= record.score and seconds <= record.seconds
    return seconds if found else float("inf")


def _row(record: Record) -> list[str]:
    times = sorted(_seconds_to_find(record) for _ in range(SEEDS))
    print(record.size, *(f"{each:.2f}" for each in times), file=sys.stderr, flush=True)
    hits = f"{sum(each <= record.seconds for each in times)} of {SEEDS} within {record.seconds} s"
    return [
        record.size,
        f"{record.score:,}",
        hits,
        f"{statistics.median(times):.2f} s",
        record.target,
    ]


def main() -> None:
    if not (word_list := paths.enable2k()):
        sys.exit(f"error: this {paths.NO_ENABLE2K}")
    output_of([BOGGLE, "info", "--dict", word_list])  # fills the cache
    rows = list(map(_row, RECORDS))
    print(f"CPU: {cpu_name()}\n\n{table(['size', 'best known', 'hits', 'median', 'target'], rows)}")


if __name__ == "__main__":
    main()
