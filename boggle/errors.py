"""The errors and the warning that the library raises, and how they show users' text."""

import operator
import warnings
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar

# Hears why the user will have to wait. The command line sets it; the library says nothing.
on_wait = ContextVar[Callable[[str], None]]("on_wait", default=lambda reason: None)


class BoggleError(Exception):
    """The base of every error that this package raises."""


class InputError(BoggleError, ValueError):
    """A file or value that was given cannot be used."""


class BoardError(InputError):
    """A board cannot be read, or is too costly to solve."""


class DictionaryError(InputError):
    """A word list or an artifact cannot be used."""


class OptionError(InputError):
    """An option is out of range, or two options contradict each other."""


class OutputError(BoggleError):
    """A file cannot be written."""


class BoggleWarning(UserWarning):
    """The work goes on, but not quite as asked."""


def warn(message: str) -> None:
    warnings.warn(message, BoggleWarning, stacklevel=2)


def printable(text: str) -> str:
    """`text` with control characters escaped, so that a terminal shows it and does not obey it."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, most: int = 40) -> str:
    """A user's text as it stands in a message."""
    return f"'{printable(text[:most])}{'...' if len(text) > most else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def missing_extra(what: str, extra: str) -> BoggleError:
    return BoggleError(
        f'{what} needs the {extra} extra; in a checkout, run: pip install ".[{extra}]"'
    )


def check_range(option: str, value: int, least: int, most: int) -> int:
    """Returns it as a plain int, which numpy's integers are not."""
    with suppress(TypeError):
        if not isinstance(value, bool) and least <= (number := operator.index(value)) <= most:
            return number
    raise OptionError(f"{option} is a whole number from {least:,} to {most:,}, not {value!r}")
