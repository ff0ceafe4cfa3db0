"""python -m pipeline.bench.turns OTHER: two builds of the C in one process, in short turns.

A machine's speed drifts by more within seconds than most changes gain. It drifts little within
milliseconds, so the median ratio of two turns in a row shows what whole processes cannot.
"""

import shutil
import sys
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from time import thread_time_ns
from typing import Annotated, Any
from unittest.mock import patch

import typer

from boggle import BoggleError, BoggleSolver, native
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.formats.boards.fast import tile_table
from boggle.formats.results.fields import Rows, fields_for, wants_of
from boggle.formats.results.lines import lines_of
from boggle.solver.engines.kernels import c_engine_for
from pipeline.timing.board_sets import dice_boards

BOARDS_A_TURN = 300
SETS_OF_BOARDS = 4
STAGES = "reading", "walk", "with sort", "with writing"
IN_ONE = 1  # a board's way of standing in text, as in boggle.h
FIELDS = [each for each in fields_for(words=True, paths=False) if each.wants != Want.TIMES]

Run = list[tuple[float, float]]  # for each set of boards, both builds' nanoseconds a board


class Build:
    """A fresh copy of an extension, under this checkout's Python. Where it lies sways its time."""

    def __init__(self, file: Path, folder: str, solver: Callable[[], BoggleSolver]) -> None:
        spec = spec_from_file_location("_native", shutil.copy(file, mkdtemp(dir=folder)))
        assert spec
        self.extension: Any = module_from_spec(spec)
        with patch.object(native, "extension", self.extension):
            own = solver()
            self.engine = c_engine_for("this benchmark", own.engine)
            self.reader = self.extension.BoardReader((0, 0), tile_table(own.spelling))
            self.reader.allow(own.game.size, IN_ONE)

    def turn(self, stage: str, text: bytes) -> tuple[int, list[bytes]]:
        """The stage's nanoseconds, and what it made."""
        with patch.object(native, "extension", self.extension):
            began = thread_time_ns()
            self.reader.read_text(text, 0, 1)
            columns = self.reader.take()[:4]
            made = columns if stage == "reading" else []
            if not made:
                began = thread_time_ns()
                made = self._solve(stage, BoardBatch(*columns))
            return thread_time_ns() - began, [bytes(each) for each in made]

    def _solve(self, stage: str, boards: BoardBatch) -> list[Any]:
        results = self.engine.solve(boards, Want.SCORES if stage == "walk" else wants_of(FIELDS))
        if len(results) != BOARDS_A_TURN:
            sys.exit("error: a turn's boards were not all read and solved; choose a plainer game")
        text = lines_of(FIELDS, Rows(results)) if stage == "with writing" else b""
        return [results.scores, results.word_counts, results.words, text]


def time_in_turns(ours: Build, theirs: Build, stage: str, texts: list[bytes]) -> Run:
    """They go round the texts half a lap apart, so that neither warms the caches for the other."""
    here, there, count = {}, {}, len(texts)
    for turn in range(count + 1):  # the first is cold, and is done again
        one, opposite = turn % count, (turn + count // 2) % count
        here[one] = ours.turn(stage, texts[one])
        there[opposite] = theirs.turn(stage, texts[opposite])
    if any(here[i][1] != there[i][1] for i in here):
        sys.exit(f"error: the builds' results differ, at the stage {stage!r}")
    return [(here[i][0] / BOARDS_A_TURN, there[i][0] / BOARDS_A_TURN) for i in here]


def summary(runs: list[Run]) -> str:
    """The median ratio, its 95% margin as a box plot's notch gives it, and the median times."""
    ratios = [median(here / there for here, there in run) for run in runs]
    low, ratio, high = quantiles(ratios)
    here, there = map(median, zip(*(turn for run in runs for turn in run), strict=True))
    return f"{ratio:.3f}   {1.58 * (high - low) / len(runs) ** 0.5:.3f} {here:7.0f} {there:7.0f}"


def compare(
    ours: Path, theirs: Path, game: str, solver: Callable[[], BoggleSolver], starts: int
) -> None:
    lines = [f"{each}\n" for each in dice_boards(game, BOARDS_A_TURN * SETS_OF_BOARDS)]
    texts = [
        "".join(lines[first::SETS_OF_BOARDS]).replace("/", "").encode()
        for first in range(SETS_OF_BOARDS)
    ]
    runs: dict[str, list[Run]] = {stage: [] for stage in STAGES}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for start in range(starts):
            order = -1 if start % 2 else 1
            here, there = [Build(file, folder, solver) for file in (ours, theirs)[::order]][::order]
            for stage in STAGES:
                runs[stage].append(time_in_turns(here, there, stage, texts))
    print(f"CPU nanoseconds a board, on {here.engine.name}\n")
    print(f"{'':12}  ratio  margin    here   other")
    for stage in STAGES:
        print(f"{stage:12}  {summary(runs[stage])}")


def main(
    other: Annotated[Path, typer.Argument(help="A checkout in which `make` has run.")],
    game: str = "standard",
    dictionary: Annotated[str | None, typer.Option("--dict", metavar="PATH")] = None,
    kernel: str | None = None,
    starts: Annotated[int, typer.Option(min=2, metavar="N", help="Load each N times.")] = 50,
) -> None:
    """A ratio over 1 means that this checkout is slower. The builds must have the same binding."""
    ours = Path(native.extension.__file__)
    theirs = other.expanduser() / "boggle" / "native" / ours.name
    if not theirs.is_file():
        sys.exit(f"error: there is no {theirs}; name a checkout, and run make in it")
    try:
        compare(
            ours, theirs, game, lambda: BoggleSolver(dictionary, game=game, kernel=kernel), starts
        )
    except BoggleError as error:
        sys.exit(f"error: {error}")
    except (AttributeError, TypeError) as error:
        sys.exit(f"error: {theirs} does not fit this Python ({error}); use make bench-against")


if __name__ == "__main__":
    typer.run(main)
