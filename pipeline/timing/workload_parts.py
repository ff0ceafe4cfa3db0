"""What a workload is made of: an input, a way to run on it, and a way to learn its total."""

import json
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from pipeline.timing.commands import BOGGLE, ONE_THREAD, PROGRAM, SOLVE_BATCH, Command, output_of

Sum = Literal["score", "words"]  # keys of a meta file's totals


@dataclass(frozen=True)
class Source:
    """An input file. `make(boards, path)` writes it from the one-line boards, and is not timed."""

    name: str
    make: Callable[[Path, Path], object]


def _save_array(boards: Path, path: Path) -> None:
    import numpy

    letters = numpy.frombuffer(boards.read_bytes().replace(b"\n", b""), numpy.uint8)
    numpy.save(path, letters.reshape(-1, 5, 5))


def _save_results(boards: Path, path: Path) -> None:
    output_of([*SOLVE_BATCH, boards, "-o", path])


TEXT = Source("boards.txt", lambda boards, path: path.symlink_to(boards.resolve()))
ARRAY = Source("boards.npy", _save_array)


def results(suffix: str) -> Source:
    """What solve-batch writes under such a name."""
    return Source(f"results{suffix}", _save_results)


def totals_in_meta(output: Path) -> dict[str, int]:
    return dict(json.loads(Path(f"{output}.meta.json").read_text())["totals"])


class Way(Protocol):
    """`source` is the input once it is made, and `folder` an empty one for what a run writes."""

    @property
    def source(self) -> Source: ...

    @property
    def sums(self) -> Sum: ...

    @property
    def prints_total(self) -> bool:
        """If not, standard output goes to /dev/null."""

    def command(self, source: Path, folder: Path) -> Command: ...

    def total(self, source: Path, folder: Path, printed: str) -> int:
        """What the run that has just ended found."""


@dataclass(frozen=True)
class SolveBatch:
    source: Source = TEXT
    options: str = ""
    output: str | None = None  # a file's name; else /dev/null
    own_dictionary: bool = False  # the .bgl that was made beside the source
    sums: Sum = "score"
    prints_total = False

    def command(self, source: Path, folder: Path) -> Command:
        output: Command = ["-o", folder / self.output] if self.output else []
        own = ["--dict", source.with_suffix(".bgl")] * self.own_dictionary
        return [*ONE_THREAD, *own, *shlex.split(self.options), source, *output]

    def total(self, source: Path, folder: Path, printed: str) -> int:
        if self.output:
            return totals_in_meta(folder / self.output)[self.sums]
        # A run to /dev/null leaves no meta file, so the same run is made to a file.
        output_of([*self.command(source, folder), "-o", folder / "check"])
        return totals_in_meta(folder / "check")[self.sums]


@dataclass(frozen=True)
class Report:
    source: Source
    sums: Sum = "score"
    prints_total = True

    def command(self, source: Path, folder: Path) -> Command:
        return [BOGGLE, "report", "--quiet", "--jobs", 1, "--format", "json", source]

    def total(self, source: Path, folder: Path, printed: str) -> int:
        """A report has no total, but its mean is not rounded."""
        figures = json.loads(printed)
        mean: float = figures["score" if self.sums == "score" else "word_count"]["mean"] or 0
        return round(mean * int(figures["boards"]))


@dataclass(frozen=True)
class Program:
    function: str  # in programs.py
    source: Source = TEXT
    sums: Sum = "score"
    prints_total = True

    def command(self, source: Path, folder: Path) -> Command:
        return [*PROGRAM, self.function, source]

    def total(self, source: Path, folder: Path, printed: str) -> int:
        return int(printed)


@dataclass(frozen=True)
class Workload:
    name: str
    way: Way
    at_most: float | None = None
    needs: str | None = None  # a module that an extra installs
    scored_as: str = ""  # those of its options that change scores; its total is plain's with them
    has_own_boards: bool = False  # its source holds other boards, so its total is for those
    per_visit: bool = False  # its time is for as many visits to trie nodes as the plain boards take
