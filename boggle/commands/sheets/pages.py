"""Puts puzzles on numbered pages, and fills in sheets.html."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from boggle.commands.sheets import layout
from boggle.commands.sheets.content import Puzzle
from boggle.commands.sheets.paper import MM, Paper
from boggle.errors import counted, printable, warn
from boggle.files.pages import render_page
from boggle.formats.pictures.measure import BOLD, LINE, fit
from boggle.formats.pictures.tray import tray_of
from boggle.rules.games import Game
from boggle.rules.scoring_text import moves_text, points_table, tiles_text, values_text
from boggle.rules.tiles import plain
from boggle.solver.engines.engine import Engine

Item = TypeVar("Item")

_LEAST_READABLE_TILE = 2.5 * MM
_LEAST_READABLE_EM = 5
_CONTENTS_ROW = 2.4  # ems


@dataclass(frozen=True)
class Style:
    paper: Paper
    per_page: int
    title: str
    instructions: str | None
    name_line: bool


class Section(NamedTuple):
    name: str  # none, if the puzzles are not in sections
    puzzles: list[Puzzle]


class _Entry(NamedTuple):
    number: int
    puzzle: Puzzle
    placed: layout.Placed


class _Part(NamedTuple):
    """A section on its pages."""

    name: str
    first_page: int
    entries: list[_Entry]
    pages: list[Sequence[_Entry]]


def _in_groups(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _tidy(text: str) -> str:
    return printable(" ".join(text.split()))


def _how_to_play(style: Style, game: Game, has_bank: bool) -> str:
    if style.instructions is not None:
        return "\n".join(map(_tidy, style.instructions.strip().splitlines()))
    return (
        f"Find {'the words in the box, and other ' * has_bank}words of {game.min_length} letters "
        f"or more. {moves_text(game)}"
    )


def _scoring(engine: Engine, puzzles: list[Puzzle], has_table: bool) -> str:
    game = engine.game
    sentences = []
    if values := values_text(game, map(plain, engine.dictionary.alphabet)):
        start = "To the points below, add" if has_table else "Points"
        sentences.append(f"{start} for each letter: {values}.")
    tiles = {tile for puzzle in puzzles for tile in puzzle.board.tiles}
    sentences += tiles_text(game, tiles, engine.dictionary.spelling)
    if game.vocabulary != "all":
        kind = "easy" if game.vocabulary == "easy" else "everyday"
        sentences.append(f"The counts are of {kind} words; any other word is a bonus.")
    if any(puzzle.targets for puzzle in puzzles):
        sentences.append("Tick each target that your score reaches.")
    return " ".join(sentences)


def _parts(sections: list[Section], slot: layout.Slot, first_page: int) -> list[_Part]:
    parts, first = [], 1
    for name, puzzles in sections:
        entries = [
            _Entry(number, each, layout.place(each, slot))
            for number, each in enumerate(puzzles, first)
        ]
        parts.append(_Part(_tidy(name), first_page, entries, _in_groups(entries, slot.grid.cells)))
        first, first_page = first + len(entries), first_page + len(parts[-1].pages)
    return parts


def _warn_of_crowding(entries: list[_Entry]) -> None:
    advice = "a larger --page or a lower --per-page gives more room"
    least = min(entries, key=lambda entry: entry.placed.tile)
    if least.placed.tile < _LEAST_READABLE_TILE:
        warn(f"puzzle {least.number}: its tiles are {least.placed.tile / MM:.1f} mm wide; {advice}")
    elif small := next((entry for entry in entries if entry.placed.em < _LEAST_READABLE_EM), None):
        warn(f"puzzle {small.number}: its text is {small.placed.em:.1f} points high; {advice}")
    if cut := next((entry for entry in entries if entry.placed.left_out), None):
        warn(f"puzzle {cut.number}: only the answers have its whole word bank; {advice}")


def render(sections: list[Section], style: Style, engine: Engine) -> str:
    paper, title = style.paper, _tidy(style.title)
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    how_to_play = _how_to_play(style, engine.game, any(puzzle.bank for puzzle in puzzles))
    longest = max((each.by_length[0][0] for each in puzzles if each.by_length), default=0)
    points = points_table(engine.game, longest)
    scoring, is_book = _scoring(engine, puzzles, bool(points)), bool(sections[0].name)
    rows_a_page = int(0.55 * paper.height / paper.em / _CONTENTS_ROW)
    contents_pages = len(sections) // rows_a_page + 1 if is_book else 0  # the answers have a row

    header_with = partial(
        layout.header_of, paper, title, points=points, name_line=style.name_line, sections=is_book
    )
    header, preface = header_with(f"{how_to_play}\n{scoring}".strip()), []
    if not header.rules.is_whole:
        preface = layout.pages_of_text(f"{how_to_play}\n\n{scoring}".strip(), paper)
        header = header_with(f"How to play is on page {contents_pages + 1}. {scoring}")

    slot = layout.slot_of(paper, header, style.per_page)
    parts = _parts(sections, slot, 1 + contents_pages + len(preface))
    _warn_of_crowding([entry for part in parts for entry in part.entries])
    return render_page(
        "boggle",
        "commands/sheets/sheets.html",
        title=title,
        cover=fit(title, paper.width / BOLD, 0.25 * paper.height, 3 * paper.em, paper.em),
        contents=_in_groups([*parts, None], rows_a_page) if is_book else [],
        contents_row=_CONTENTS_ROW,
        preface=preface,
        parts=parts,
        answers_page=parts[-1].first_page + len(parts[-1].pages),
        paper=paper,
        line=LINE,
        header=header,
        slot=slot,
        name_line=style.name_line,
        counted=counted,
        totals_text=layout.totals_text,
        may_break=partial(layout.answer_may_break, paper=paper),
        tray_of=partial(tray_of, game=engine.game, spelling=engine.dictionary.spelling),
    )
