"""Keeping users' text from opening as a formula. native/lib/formats/write_rows.c does the same."""

import re

# Text that looks guarded already is guarded again, so that reading can always undo it.
_FORMULA = re.compile(r"[ ']*[=+\-@\t\r\n]")


def guarded(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _FORMULA.match(text) else text
