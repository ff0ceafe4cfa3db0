"""Dice saved as JSON, or copied from a program: a list of strings, or of lists of faces."""

import ast
import re
import warnings
from collections.abc import Sequence

from boggle.errors import InputError

_ADVICE = 'write one list, such as ["AAEEGN", "ABBJOO"] or [["A", "A", "E", "E", "G", "N"]]'
_LIST_A_LINE = re.compile(r"(?<=\])(?=\n+\[)")


def _elements(node: ast.expr) -> list[ast.expr] | None:
    if isinstance(node, ast.Dict):
        return node.values
    return node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else None


def _under_key(node: ast.expr, *names: str) -> ast.expr:
    """Of an object such as {"name": "house", "dice": [...]}; anything else stays as it is."""
    if isinstance(node, ast.Dict):
        for key, value in zip(node.keys, node.values, strict=True):
            if isinstance(key, ast.Constant) and str(key.value).lower() in names:
                return value
        if len(node.values) == 1 and _elements(node.values[0]):
            return node.values[0]
    return node


def listed_dice(name: str, lines: Sequence[tuple[int, str]]) -> list[tuple[int, str | list[str]]]:
    """Each die with its line. The text is parsed, never run."""

    def fault(line: int | None, problem: str) -> InputError:
        return InputError(f"{name}:{number_of(line or 1)}: {problem}; {_ADVICE}")

    def number_of(line: int) -> int:
        return lines[min(line, len(lines)) - 1][0]

    def string(node: ast.expr) -> str:
        if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
            raise fault(node.lineno, "a die or a face is a string in quotes")
        return node.value

    text = _LIST_A_LINE.sub(",", "\n".join(line for _, line in lines).removesuffix(";"))
    try:
        with warnings.catch_warnings(action="ignore"):
            whole = _under_key(ast.parse(f"({text})", mode="eval").body, "dice", "cubes")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise fault(getattr(error, "lineno", None), "this list cannot be read") from None
    if (nodes := _elements(whole)) is None:
        raise fault(whole.lineno, "this is no list of dice")
    dice: list[tuple[int, str | list[str]]] = []
    for node in nodes:
        die = _under_key(node, "faces", "sides", "letters")
        faces = None if isinstance(die, ast.Dict) else _elements(die)
        dice.append(
            (number_of(die.lineno), string(die) if faces is None else [*map(string, faces)])
        )
    return dice
