"""Where a command's boards come from: files, or the dice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from boggle.errors import OptionError
from boggle.files.paths import StrPath
from boggle.files.source import check_readable
from boggle.files.text import check_encoding
from boggle.formats.boards.items import Reading
from boggle.rules.board import SizeLike
from boggle.solver.chunks import Fault
from boggle.solver.rolled import Roller, board_numbers
from boggle.solver.solver import BoggleSolver


class BoardSource(NamedTuple):
    files: Sequence[StrPath]
    size: SizeLike | None = None
    column: str | None = None
    encoding: str | None = None
    random: int | None = None
    seed: int | None = None
    start: int | None = None

    def check(self, **for_dice: object) -> None:
        """`for_dice` holds the command's other options that files have no use for."""
        if self.files and self.random is not None:
            raise OptionError("give files or --random N, not both")
        if not self.files and self.random is None:
            raise OptionError("give a file, - for standard input, or --random N")
        for name, value in {"seed": self.seed, "start": self.start, **for_dice}.items():
            if self.files and value is not None:
                raise OptionError(f"--{name} is for rolled boards; use it with --random N")
        check_encoding(self.encoding)
        if not self.files and (self.column, self.encoding) != (None, None):
            raise OptionError("--column and --encoding are for files, not for --random N")
        for file in self.files:
            check_readable(file)

    def reading(self, solver: BoggleSolver) -> Reading:
        return Reading.of(self.size, solver.spelling, self.column, self.encoding)

    def rolled(self, solver: BoggleSolver) -> tuple[Roller, range]:
        """With the numbers of the boards to roll."""
        numbers = board_numbers(self.start or 0, self.random or 0, "--random")
        return Roller(solver.game, self.size, self.seed), numbers


class Faults:
    """Counts them on their way to `on_error`."""

    def __init__(self, on_error: Callable[[Fault], object]) -> None:
        self._on_error, self.count = on_error, 0

    def __call__(self, fault: Fault) -> None:
        self.count += 1
        self._on_error(fault)
