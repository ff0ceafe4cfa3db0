"""python -m pipeline.bench.arm: the ARM instructions that a board takes, counted under qemu.

This is a count and not a time. The C is compiled as for the Linux wheel, and runs without Python:
it solves a batch and writes the words as JSON. What a run of one board takes is subtracted.
"""

import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from boggle import BoggleSolver
from boggle.rules.board import Board
from pipeline.driver import DRIVEN, write_inputs
from pipeline.timing.commands import BOGGLE, output_of
from pipeline.timing.tables import table
from tools.wheels.compiling import FLAGS, zig

BOARDS = 300
MOST_SHARE = 0.6
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-d", "in_asm,exec,nochain", "-D", "log"]


def _instructions(log: Iterable[str]) -> int:
    """qemu lists a block of instructions when it first meets it, and names it at each run."""
    sizes: dict[int, int] = {}
    listed = total = 0
    for line in log:
        if line.startswith("0x"):
            listed += 1
        elif line.startswith("Trace"):
            block = int(line.split()[2], 16)
            if listed:
                sizes[block], listed = listed, 0
            total += sizes[block]
    return total


def _count(folder: Path, kernel: str, boards: list[Board]) -> int:
    rules = write_inputs(folder, BoggleSolver().engine, boards)
    with (folder / f"{kernel}.jsonl").open("wb") as results:
        command = [*QEMU, "driver", kernel, *rules, "batch"]
        subprocess.run(command, cwd=folder, stdout=results, check=True)
    with (folder / "log").open(encoding="utf-8") as log:
        return _instructions(log)


def main() -> None:
    lines = output_of([BOGGLE, "roll", "-n", BOARDS + 1, "--seed", 1]).splitlines()
    boards = [Board.from_canonical(line) for line in lines]
    counts = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        flags = ["-target", "aarch64-linux-gnu.2.17", *FLAGS, "-fwrapv", "-DNDEBUG"]
        zig("cc", *flags, *sorted(DRIVEN), "-o", folder / "driver")
        for kernel in ("portable", "neon"):
            start = _count(folder, kernel, boards[:1])
            counts[kernel] = (_count(folder, kernel, boards) - start) / BOARDS
        if (folder / "neon.jsonl").read_bytes() != (folder / "portable.jsonl").read_bytes():
            raise SystemExit("neon and portable wrote different results")
    rows = [[k, f"{n:,.0f}", f"{n / counts['portable']:.0%}"] for k, n in counts.items()]
    print(f"{BOARDS} 5x5 dice boards, words written. This is a count, and not a time.\n")
    print(table(["kernel", "ARM instructions a board", "of portable's"], rows))
    verdict = "met" if counts["neon"] <= MOST_SHARE * counts["portable"] else "missed"
    print(f"\nThe target for neon, at most {MOST_SHARE:.0%}, is {verdict}.")


if __name__ == "__main__":
    main()
