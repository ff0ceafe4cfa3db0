"""What `sheets` and `report` share: files or a pipe in, one document out, faults counted."""

import sys

from typer import Exit

from boggle.cli.console import is_terminal, say
from boggle.files.output import STDOUT, write_whole
from boggle.files.sink import LineSink
from boggle.files.source import STDIN


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else [STDIN])


class Faults:
    """Tells each one, and makes the exit status 1 once the document is written."""

    def __init__(self) -> None:
        self._count = 0

    def __call__(self, fault: object) -> None:
        self._count += 1
        say(fault)

    def deliver(self, document: str, output: str, encoding: str = "utf-8") -> None:
        data = document.encode(encoding, "backslashreplace")
        if output == STDOUT:
            with LineSink(STDOUT) as sink:
                sink.write(data)
        else:
            write_whole(output, data)
        if self._count:
            raise Exit(1)
