"""Standard output for results; standard error for progress, warnings and summaries."""

import json
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, NoReturn

from boggle.errors import BoggleWarning, printable
from boggle.files.terminal import is_terminal

if TYPE_CHECKING:
    from tqdm import tqdm

_bars: "list[tqdm[NoReturn]]" = []
_is_quiet = False


def show(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        from boggle.files.names import STDOUT
        from boggle.files.stream import reader_has_left, unwritable

        if reader_has_left(error, 1):
            raise BrokenPipeError from None
        raise unwritable(STDOUT, error) from None


def show_utf8(text: str) -> None:
    """For JSON and TOML, which are UTF-8 whatever the terminal's encoding is."""
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    show(text)


def show_json(*records: object) -> None:
    show("\n".join(json.dumps(record, separators=(",", ":")) for record in records))


def say(message: object) -> None:
    """One line on standard error. Whatever a user's text holds, it stays text."""
    with suppress(OSError):  # nobody is listening, which is no reason to stop the work
        if _bars:
            _bars[-1].write(printable(str(message)), file=sys.stderr)
        elif sys.stderr:
            print(printable(str(message)), file=sys.stderr, flush=True)


def set_quiet(quiet: bool) -> None:
    """--quiet silences `tell`, progress bars and warnings."""
    global _is_quiet
    _is_quiet = quiet
    if quiet:
        warnings.simplefilter("ignore", BoggleWarning)


def tell(message: object) -> None:
    if not _is_quiet:
        say(message)


def tell_at_terminal(message: object) -> None:
    if is_terminal(sys.stderr):
        tell(message)


def can_ask() -> bool:
    """Is there a terminal to read from, and one to write to?"""
    return is_terminal(sys.stdin) and (is_terminal(sys.stdout) or is_terminal(sys.stderr))


def files_or_pipe(files: list[str] | None) -> list[str]:
    return files or ([] if is_terminal(sys.stdin) else ["-"])


def shows_results(output: str) -> bool:
    """Results on the same terminal would tear a progress bar apart."""
    return output == "-" and is_terminal(sys.stdout)


@contextmanager
def progress(
    total: int | None, unit: str, layout: str | None = None, hidden: bool = False
) -> Iterator[Callable[..., None]]:
    """Yields a function that takes the count so far and, if there is one, a remark."""
    if hidden or _is_quiet or not is_terminal(sys.stderr):
        yield lambda count, remark="": None
        return
    from tqdm import tqdm

    sized = os.get_terminal_size(sys.stderr.fileno()).columns > 0  # some terminals say 0
    with tqdm(
        total=total,
        unit=f" {unit}",
        unit_scale=True,
        bar_format=layout,
        leave=False,
        dynamic_ncols=sized,
        ncols=None if sized else 80,
        nrows=None if sized else 24,
        miniters=0,
    ) as bar:

        def update(count: float, remark: str = "") -> None:
            bar.set_postfix_str(remark, refresh=False)
            bar.update(count - bar.n)

        _bars.append(bar)
        try:
            yield update
        finally:
            _bars.pop()
