"""A report as tables and histograms, and those as text or Markdown."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from boggle.commands.report.distribution import FIGURES, Bin, Distribution
from boggle.commands.report.tally import Tally
from boggle.errors import counted, printable

_TEXT_BINS = 16
_BAR_WIDTH = 44
_MOST_CELL = 100  # characters, enough for a 4x4 board with a value on every tile


class Table(NamedTuple):
    """The first column is text, and the others are numbers."""

    title: str
    header: list[str]
    rows: list[list[str]]


def number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"


def bound(value: float) -> str:
    """Of a bin: in full, with no zeros after the point."""
    return f"{value:,}".removesuffix(".0")


def _share(share: float) -> str:
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"


def _cell(text: str) -> str:
    return printable(text if len(text) <= _MOST_CELL else text[: _MOST_CELL - 3] + "...")


def distributions(tally: Tally) -> dict[str, Distribution]:
    named = {"Score": tally.score, "Words": tally.word_count, "Microseconds": tally.time}
    return {name: each for name, each in named.items() if each}


def tables(tally: Tally) -> Iterator[Table]:
    if not tally.boards:
        return
    figures = tally.figures()
    rows = [
        [name, *(number(value or 0) for value in each.figures().values())]
        for name, each in distributions(tally).items()
    ]
    yield Table("For one board", ["", *FIGURES], rows)
    best = [[_cell(each["board"]), number(each["score"])] for each in figures["best"]]
    yield Table("Best boards", ["board", "score"], best)
    for title, key in (("Most frequent words", "common_words"), ("Longest words", "longest_words")):
        rows = [
            [_cell(word), number(boards), _share(boards / tally.boards_with_words)]
            for word, boards in figures.get(key, [])
        ]
        if rows:
            yield Table(title, ["word", "boards", "share"], rows)


def _range_of(span: Bin) -> str:
    if span.high is None:
        return f"{bound(span.low)}+"
    last = span.high - 1 if isinstance(span.high, int) else span.high
    return bound(last) if last == span.low else f"{bound(span.low)}-{bound(last)}"


def _histogram(distribution: Distribution) -> list[str]:
    bins = distribution.bins(_TEXT_BINS)
    width, most = max(len(_range_of(each)) for each in bins), max(each.boards for each in bins)
    return [
        f"{_range_of(each):>{width}} {'█' * -(-each.boards * _BAR_WIDTH // most):{_BAR_WIDTH}} "
        f"{each.boards:>{len(number(most))},}"
        for each in bins
    ]


def _padded(rows: list[list[str]]) -> list[list[str]]:
    first, *widths = (max(3, *map(len, column)) for column in zip(*rows, strict=True))
    return [[row[0].ljust(first), *map(str.rjust, row[1:], widths)] for row in rows]


def _sections(
    tally: Tally, table: Callable[[Table], str], histogram: Callable[[list[str]], str]
) -> list[tuple[str, str]]:
    """Titles and bodies: the first table, the histograms, then the other tables."""
    sections = [(each.title, table(each)) for each in tables(tally)]
    charts = distributions(tally).items()
    sections[1:1] = [(f"{name}: boards", histogram(_histogram(each))) for name, each in charts]
    return sections


def as_text(tally: Tally) -> str:
    def table(each: Table) -> str:
        return "\n".join("  " + "  ".join(row) for row in _padded([each.header, *each.rows]))

    sections = _sections(tally, table, lambda lines: "\n".join(f"  {line}" for line in lines))
    return "\n\n".join([counted(tally.boards, "board"), *map("\n".join, sections)]) + "\n"


def as_markdown(tally: Tally) -> str:
    def table(each: Table) -> str:
        rows = [[re.sub(r"([^\w\s/]|_)", r"\\\1", text), *rest] for text, *rest in each.rows]
        header, *body = _padded([each.header, *rows])
        rule = ["-" * len(header[0]), *("-" * (len(name) - 1) + ":" for name in header[1:])]
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))

    sections = _sections(tally, table, lambda lines: "\n".join(["```", *lines, "```"]))
    parts = [f"## {title}\n\n{body}" for title, body in sections]
    return "\n\n".join([f"# {counted(tally.boards, 'board')}", *parts]) + "\n"
