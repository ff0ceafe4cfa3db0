"""What `sheets` and `report` share: files or a pipe in, one document out, faults counted."""

import sys

from typer import Exit

from boggle.cli.console import is_terminal, say
from boggle.errors import OptionError
from boggle.files.compression import packed_for
from boggle.files.output import STDOUT, check_writable, write_whole
from boggle.files.sink import LineSink
from boggle.files.source import STDIN


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else [STDIN])


def check_output(output: str) -> None:
    if output.lower().endswith(".pdf"):
        raise OptionError("-o cannot write a PDF; write .html, and print that from a browser")
    check_writable(output)


def deliver(document: str, output: str, encoding: str = "utf-8") -> None:
    data = document.encode(encoding, "backslashreplace")
    if output == STDOUT:
        with LineSink(STDOUT) as sink:
            sink.write(data)
    else:
        write_whole(output, bytes(packed_for(output, data)))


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
