"""The textbook solver, yardstick.c, that every speed is given as a multiple of."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from pipeline.timing.commands import output_of


class Measure(NamedTuple):
    boards_per_second: float
    total_score: int


def compile_yardstick(folder: Path) -> Path | None:
    """None without a compiler."""
    source, program = Path(__file__).with_name("yardstick.c"), folder / "yardstick"
    compiler = shlex.split(os.environ.get("CC", "cc"))
    for tuning in ("-march=native", "-mcpu=native"):  # ARM's compilers want the second
        try:
            command = [*compiler, "-O3", tuning, str(source), "-o", str(program)]
            if not subprocess.run(command, capture_output=True).returncode:
                return program
        except FileNotFoundError:
            break
    return None


def run_yardstick(program: Path, word_list: Path, boards: Path) -> Measure:
    """It takes the best of three passes itself."""
    rate, total = output_of([program, word_list, boards]).split()
    return Measure(float(rate), int(total))
