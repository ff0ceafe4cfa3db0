"""The tables that benchmarks print."""

from collections.abc import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Markdown, padded so that it reads as well in a terminal."""
    cells = [header, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    padded = ([cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def against_limit(value: float, at_most: float | None) -> str:
    """The cell that gives a limit, and says if the value is over it."""
    return "" if at_most is None else f"{at_most:g}" + " (missed)" * (value > at_most)
