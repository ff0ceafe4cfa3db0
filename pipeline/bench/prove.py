"""python -m pipeline.bench.prove: the proofs under ENABLE2K on one thread, beside the yardstick."""

from pathlib import Path
from tempfile import TemporaryDirectory

import boggle
from pipeline import paths
from pipeline.timing import board_sets
from pipeline.timing.commands import BOGGLE, best_in_turn, compiled
from pipeline.timing.cpu import cpu_name
from pipeline.timing.tables import against_limit, table
from pipeline.timing.yardstick import compile_yardstick, run_yardstick

SAMPLE_SECONDS = 120
# A tenth of hybrid-boggle's time, in the 5x5 dice boards that the yardstick scores meanwhile.
MOST_BOARDS = {"3x3": 420_000, "3x4": 91_000_000}


def _3x3_seconds(word_list: Path, folder: Path) -> float:
    """The whole process, but for compiling the list."""
    dictionary, output = compiled(word_list, folder / "words.bgl"), folder / "proof.jsonl"
    options = ["--size", "3x3", "--min-score", 500, "--jobs", 1, "--dict", dictionary, "-o", output]
    seconds = best_in_turn(3, [BOGGLE, "prove", "--quiet", *options])[0].seconds
    if (found := len(output.read_text().splitlines())) != 42:
        raise SystemExit(f"3x3: {found} boards were found, and 42 are published")
    return seconds


def main() -> None:
    if not (word_list := paths.enable2k()):
        raise SystemExit(f"this {paths.NO_ENABLE2K}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        if not (yardstick := compile_yardstick(folder)):
            raise SystemExit("the yardstick needs a C compiler")
        boards = board_sets.write_dice_boards(folder, 30_000)

        def rate() -> float:
            return run_yardstick(yardstick, paths.WORD_LIST, boards).boards_per_second

        rates = [rate()]
        seconds = {"3x3": _3x3_seconds(word_list, folder)}
        rates.append(rate())
        solver = boggle.BoggleSolver(word_list)
        guess = boggle.estimate_proof(
            size="3x4", min_score=1500, seconds=SAMPLE_SECONDS, jobs=1, solver=solver
        )
        seconds["3x4"] = guess.cpu_seconds
        rates.append(rate())
    rows = []
    for (size, most), before, after in zip(MOST_BOARDS.items(), rates, rates[1:], strict=False):
        share = seconds[size] * max(before, after) / most
        figures = f"{seconds[size]:,.1f}", f"{max(before, after):,.0f}", f"{share:.2f}"
        rows.append([size, *figures, against_limit(share, 1)])
    print(f"CPU: {cpu_name()}\n")
    print(
        table(["size", "seconds", "yardstick's boards/s", "share of the target", "at most"], rows)
    )
    print(f"\n3x4 is from {guess.samples} samples, with a standard error of {guess.error:,.0f} s.")


if __name__ == "__main__":
    main()
