"""What `sheets` and `report` share: files or a pipe in, one document out, faults counted."""

import sys

from typer import Exit

from boggle.cli.console import is_terminal, say
from boggle.errors import OptionError
from boggle.files.compression import packed_for
from boggle.files.lock import Lock
from boggle.files.output import STDOUT, check_writable, locked, write_whole
from boggle.files.sink import LineSink
from boggle.files.source import STDIN


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else [STDIN])


def claim_output(output: str) -> Lock:
    """Before the work, so that no other run starts on a file that is about to be replaced."""
    if output.lower().endswith(".pdf"):
        raise OptionError("-o cannot write a PDF; write .html, and print that from a browser")
    check_writable(output)
    return locked(output)


def deliver(document: str, lock: Lock, encoding: str = "utf-8") -> None:
    output = lock.target
    data = document.encode(encoding, "backslashreplace")
    if output == STDOUT:
        with LineSink(STDOUT) as sink:
            sink.write(data)
    else:
        write_whole(output, bytes(packed_for(output, data)), lock=lock)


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
