"""Runs the product as a user would: as a process."""

import json
import os
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

PYTHON = sys.executable
BOGGLE = str(Path(sysconfig.get_path("scripts"), "boggle"))
PROGRAM = (PYTHON, Path(__file__).with_name("programs.py"))

Command = Sequence[object]


SOLVE_BATCH: Command = (BOGGLE, "solve-batch", "--quiet")
ONE_THREAD: Command = (*SOLVE_BATCH, "--jobs", 1)


class StageFailed(SystemExit):
    """Unless it is caught, it ends the benchmark with a message."""

    def __init__(self, command: Command) -> None:
        super().__init__(f"error: {' '.join(map(str, command))} failed")


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float  # user and system, of all its threads
    peak_bytes: int


def output_of(command: Command, kernel: str | None = None, silent: bool = False) -> str:
    """If `silent`, its messages are thrown away."""
    environment = {key: value for key, value in os.environ.items() if key != "BOGGLE_DICT"}
    environment |= {"BOGGLE_KERNEL": kernel} if kernel else {}
    environment["OPENBLAS_NUM_THREADS"] = "1"  # numpy's idle threads would count as CPU time
    words = list(map(str, command))
    messages = subprocess.DEVNULL if silent else None
    done = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=messages, encoding="utf-8", env=environment
    )
    if done.returncode:
        raise StageFailed(command)
    return done.stdout


def results_of(command: Command, kernel: str | None = None) -> list[dict[str, Any]]:
    return [json.loads(line) for line in output_of(command, kernel).splitlines()]


def compiled(word_list: Path, dictionary: Path, *options: str) -> Path:
    output_of([BOGGLE, "build-dict", "--quiet", word_list, *options, "-o", dictionary])
    return dictionary


def timed(
    command: Command,
    kernel: str | None = None,
    slow_reader: bool = False,
    printed: Path | None = None,
    silent: bool = False,
) -> Timed:
    """The command's output is thrown away, unless `printed` names a file for it."""
    sink = "--slow" if slow_reader else printed or os.devnull
    stopwatch = [PYTHON, "-S", Path(__file__).with_name("stopwatch.py"), sink]
    seconds, cpu_seconds, peak, status = output_of([*stopwatch, *command], kernel, silent).split()
    if int(status):
        raise StageFailed(command)
    return Timed(float(seconds), float(cpu_seconds), int(peak))


def best_in_turn(repeats: int, *commands: Command) -> list[Timed]:
    """The least figures of each. They take turns, so that a machine's slow spell hits all."""
    rounds = [[timed(command) for command in commands] for _ in range(repeats)]
    return [Timed(*map(min, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
