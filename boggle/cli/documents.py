"""What `sheets` and `report` share: files or a pipe in, one document out, faults counted."""

import sys

from typer import Exit

from boggle.cli.console import say
from boggle.files.document import write_document
from boggle.files.lock import Lock
from boggle.files.source import STDIN
from boggle.files.terminal import is_terminal


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else [STDIN])


def deliver(document: str, lock: Lock, encoding: str = "utf-8") -> None:
    write_document(document.encode(encoding, "backslashreplace"), lock)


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
