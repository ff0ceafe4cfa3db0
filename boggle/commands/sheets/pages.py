"""Puts puzzles on numbered pages, and fills in sheets.html."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from boggle.commands.sheets import book, layout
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
_CONTENTS_ROW, _BELOW_RULES = 2.4, 7  # ems


@dataclass(frozen=True)
class Style:
    paper: Paper
    per_page: int | None
    title: str
    instructions: str | None
    name_line: bool
    book: bool
    author: str


class Section(NamedTuple):
    name: str  # none, if the puzzles are not in sections
    puzzles: list[Puzzle]


class _Entry(NamedTuple):
    number: int
    puzzle: Puzzle
    placed: layout.Placed


class _Rules(NamedTuple):
    play: str
    scoring: str
    points: list[tuple[str, str]]


class _Opening(NamedTuple):
    page: int
    follows_blank: bool


class _Part(NamedTuple):
    """A section on its pages."""

    name: str
    opening: _Opening
    slot: layout.Slot
    entries: list[_Entry]
    pages: list[Sequence[_Entry]]


class _Plan(NamedTuple):
    paper: Paper
    header: layout.Header
    preface: list[str]
    parts: list[_Part]
    answers: _Opening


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


def _opening_after(pages: int, style: Style) -> _Opening:
    """In a book it is a right-hand page, and those have the odd numbers."""
    follows_blank = style.book and pages % 2 == 1
    return _Opening(pages + 1 + follows_blank, follows_blank)


def _warn_of_crowding(entries: list[_Entry]) -> None:
    advice = "a larger --page or a lower --per-page gives more room"
    least = min(entries, key=lambda entry: entry.placed.tile)
    if least.placed.tile < _LEAST_READABLE_TILE:
        warn(f"puzzle {least.number}: its tiles are {least.placed.tile / MM:.1f} mm wide; {advice}")
    elif small := next((entry for entry in entries if entry.placed.em < _LEAST_READABLE_EM), None):
        warn(f"puzzle {small.number}: its text is {small.placed.em:.1f} points high; {advice}")
    if cut := next((entry for entry in entries if entry.placed.left_out), None):
        warn(f"puzzle {cut.number}: only the answers have its whole word bank; {advice}")


def _rows_of_contents(paper: Paper) -> int:
    return int(0.55 * paper.height / paper.em / _CONTENTS_ROW)


def _plan(sections: list[Section], style: Style, paper: Paper, rules: _Rules) -> _Plan:
    has_sections, all_rules = bool(sections[0].name), f"{rules.play}\n\n{rules.scoring}".strip()
    # The answers have a row of the contents too.
    front = len(sections) // _rows_of_contents(paper) + 1 if has_sections else 0
    header_with = partial(
        layout.header_of,
        paper,
        _tidy(style.title),
        points=rules.points,
        name_line=style.name_line,
        sections=has_sections,
    )
    header, preface = header_with(f"{rules.play}\n{rules.scoring}".strip()), []
    if style.book:
        front += 2  # the title page and its back
        spare = header.points.height + _BELOW_RULES * paper.em
        preface = layout.pages_of_text(all_rules, paper, spare) or [""]
        height = (book.RUNNING_HEAD + layout.NAME_LINE * style.name_line) * paper.em
        slots = [book.slot_for(each.puzzles, paper, height, style.per_page) for each in sections]
    else:
        if not header.rules.is_whole:
            preface = layout.pages_of_text(all_rules, paper)
            header = header_with(f"How to play is on page {front + 1}. {rules.scoring}")
        slots = [layout.slot_of(paper, header.height, style.per_page or 2)] * len(sections)

    place = book.place if style.book else layout.place
    parts, first, used = [], 1, front + len(preface)
    for (name, puzzles), slot in zip(sections, slots, strict=True):
        entries = [_Entry(at, each, place(each, slot)) for at, each in enumerate(puzzles, first)]
        pages = _in_groups(entries, slot.grid.cells)
        parts.append(_Part(_tidy(name), _opening_after(used, style), slot, entries, pages))
        first, used = first + len(entries), parts[-1].opening.page + len(pages) - 1
    return _Plan(paper, header, preface, parts, _opening_after(used, style))


def _bound(sections: list[Section], style: Style, rules: _Rules) -> _Plan:
    """With the narrowest gutter that suits its count of pages."""
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    for most_pages, paper in book.bindings(style.paper):
        plan = _plan(sections, style, paper, rules)
        if plan.answers.page + book.answer_pages(puzzles, paper) <= most_pages:
            break
    return plan


def render(sections: list[Section], style: Style, engine: Engine) -> str:
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    how_to_play = _how_to_play(style, engine.game, any(puzzle.bank for puzzle in puzzles))
    longest = max((each.by_length[0][0] for each in puzzles if each.by_length), default=0)
    points = points_table(engine.game, longest)
    rules = _Rules(how_to_play, _scoring(engine, puzzles, bool(points)), points)

    if style.book:
        plan = _bound(sections, style, rules)
    else:
        plan = _plan(sections, style, style.paper, rules)
    paper = plan.paper
    _warn_of_crowding([entry for part in plan.parts for entry in part.entries])
    title, room = _tidy(style.title), paper.width / BOLD
    rows = [*plan.parts, None] if sections[0].name else []
    return render_page(
        "boggle",
        "commands/sheets/sheets.html",
        **plan._asdict(),
        title=title,
        cover=fit(title, room, 0.25 * paper.height, 3 * paper.em, paper.em),
        author=fit(_tidy(style.author), room, 0.15 * paper.height, 1.6 * paper.em, paper.em),
        contents=_in_groups(rows, _rows_of_contents(paper)),
        contents_row=_CONTENTS_ROW,
        book=style.book,
        running_head=book.RUNNING_HEAD,
        line=LINE,
        name_line=style.name_line,
        is_unaccented=engine.dictionary.spelling.folds_accents,
        counted=counted,
        totals_text=layout.totals_text,
        may_break=partial(layout.answer_may_break, paper=paper),
        tray_of=partial(tray_of, game=engine.game, spelling=engine.dictionary.spelling),
    )
