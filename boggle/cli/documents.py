"""What `sheets`, `web` and `report` share: files or a pipe in, and faults counted."""

import sys

from typer import Exit

from boggle.cli.console import say
from boggle.files.source import STDIN
from boggle.files.terminal import is_terminal


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else [STDIN])


class Faults:
    """Tells each one as it comes."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, fault: object) -> None:
        self.count += 1
        say(fault)

    def exit_if_any(self) -> None:
        if self.count:
            raise Exit(1)
