"""Checks the types of the library's arguments by their names, which mean the same everywhere.

Whole numbers, sizes, dates, choices and boards are checked where they are read, and a flag may
be anything that is true or false.
"""

import os
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from boggle.errors import InputError, warn, wrong_type

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")
Check = Callable[[str, Any], object]  # gives what to pass on: an iterator can be read only once


def _is(wanted: str, holds: Callable[[Any], bool]) -> Check:
    def check(name: str, value: Any) -> object:
        if value is None or value is False:
            return None
        if not holds(value):
            raise wrong_type(name, wanted, value)
        return value

    return check


def is_iterable(value: Any) -> bool:
    if isinstance(value, Iterable):
        return not isinstance(value, bytes) and getattr(value, "ndim", 1) > 0
    return hasattr(value, "__getitem__")


def _file(name: str, value: Any) -> object:
    if not isinstance(value, str | os.PathLike) or not isinstance(os.fspath(value), str):
        raise wrong_type(name, "a file's name, as a string or a path", value)
    if "\0" in os.fspath(value):
        raise InputError(f"{name}: {value!r:.60} is not a file's name")
    return value


def _optional_file(name: str, value: Any) -> object:
    return None if value is None else _file(name, value)


def _word(name: str, value: Any) -> object:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def _number(name: str, value: Any) -> object:
    is_one = hasattr(value, "__float__") and getattr(value, "size", 1) == 1
    if value is not None and (not is_one or isinstance(value, str | complex)):
        raise wrong_type(name, "a number", value)
    return value


def _one_or_many(wanted: str, one: Check, each: Check) -> Check:
    def check(name: str, value: Any) -> object:
        if isinstance(value, str | os.PathLike):
            return one(name, value)
        if is_iterable(value):
            return [each(f"each of {name}", item) for item in value]
        if value:
            raise wrong_type(name, wanted, value)
        return None

    return check


def _fault_handler(name: str, value: Any) -> object:
    """A run without a fault never calls it, so a wrong one fails only at the first."""
    if value is None or value is False or callable(value):
        return None if value is False else value
    error = wrong_type(name, "a function", value)
    warn(str(error))

    def refuse(_fault: object) -> None:
        raise error

    return refuse


_FUNCTION = _is("a function", callable)
_TEXT = _is("a string", lambda value: isinstance(value, str))
_CHECKS: dict[str, Check] = {
    **dict.fromkeys(("output", "errors"), _optional_file),
    "on_error": _fault_handler,
    **dict.fromkeys(("on_progress", "on_improvement", "clock"), _FUNCTION),
    **dict.fromkeys(("title", "instructions", "page", "scheduler", "column", "encoding"), _TEXT),
    "seconds": _number,
    "boards": _is("an iterable of boards", is_iterable),
    "plant": _one_or_many("a word or an iterable of words", _word, _word),
    "spread": _one_or_many("a file's name or an iterable of words", _file, _word),
    "avoid": _one_or_many("a file's name or an iterable of words", _file, _word),
    "feature": _one_or_many("a file's name or an iterable of words", _file, _word),
    "exclude": _one_or_many("a file's name or a list of them", _file, _file),
}


def checked(function: Callable[Parameters, Returned]) -> Callable[Parameters, Returned]:
    """Checks the keywords, of which None asks for the default; and `*args`, which are files."""
    takes_files = bool(function.__code__.co_flags & 0x04)  # CO_VARARGS; inspect is slow to import

    @wraps(function)
    def call(*args: Parameters.args, **keywords: Parameters.kwargs) -> Returned:
        for file in args[function.__code__.co_argcount :] if takes_files else ():
            _file("each file", file)
        for name in [name for name in keywords if name in _CHECKS]:
            keywords[name] = _CHECKS[name](name, keywords[name])
            if keywords[name] is None and name in (function.__kwdefaults__ or ()):
                del keywords[name]
        return function(*args, **keywords)

    return call
