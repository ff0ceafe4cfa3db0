"""A file of dice. Its form is decided once: a list, a die a line, or dice with no inner spaces."""

import re
from collections import Counter
from collections.abc import Iterable
from math import isqrt
from typing import NamedTuple

from boggle.errors import InputError, quoted, warn
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import content_lines
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.dice import MAX_FACES, BoggleDie, Dice, WrittenDie, read_dice
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import split_tokens

_CELL = re.compile(r"""[^\s,;|"']+""")
_NUMBER = re.compile(r'(?i)[|" ]*(?:(?:die|dice|cube|d)[ _]*)?[0-9]+"?(?:[.:)]|\s+-\s|(?=[\s,;|]))')
_NO_DIE = re.compile(r"[-=+|:\s]+|```\w*")  # the rules of a table, and Markdown's fences
_LIST_START = re.compile(r"""(?:[^=]*=\s*)?(?=[\[{]|\(\s*(?:["'(\[]|$))""")
_TITLE_WORD = re.compile(r"(?i)\b(boggle|dice|die|cubes?|faces?|sides?|letters?|sep)(\b|[0-9_])|:$")
_TWO_LETTER_FACE = re.compile(r"QU|qu|[A-Z][a-z]")
_FACE = r"(?:[^\W\d]{1,2}|\.|\(\w+\))"
_DASHED_DIE = re.compile(rf"{_FACE}(?:( ?[-/] ?){_FACE})(?:\1{_FACE}){{2,}}")
_BETWEEN_DICE = tuple(map(re.compile, (";", r"\|", "\t", r"(?<![,;\s])\s+(?![,;\s])", ",")))
_MOST_TITLE_LINES = 5
_USUAL_FACES = 6


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> list[str]:
        return _CELL.findall(self.text)

    def unnumbered(self) -> "_Line":
        match = _NUMBER.match(self.text)
        return _Line(self.number, self.text[match.end() :]) if match else self


def _faces_in(cell: str) -> int:
    return len(split_tokens(cell.replace("Qu", "Q")))


def _commonest(counts: Iterable[int]) -> int:
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count == _USUAL_FACES), default=0)


def _mostly(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _is_face(cell: str) -> bool:
    return re.fullmatch(_FACE, cell) is not None


def _without_dashes(line: _Line) -> _Line:
    """A-A-E-E-G-N and A/A/E/E/G/N."""
    die = _DASHED_DIE.fullmatch(line.unnumbered().text.strip())
    return (
        line._replace(text=line.text.replace(die[0], die[0].replace(die[1], ","))) if die else line
    )


def _die_a_line(lines: list[_Line]) -> list[_Line]:
    """Parts dice that share a line, as in `A,B,C,D,E,F G,H,I,J,K,L`."""
    for gap in _BETWEEN_DICE:
        parts = [_Line(line.number, text) for line in lines for text in gap.split(line.text)]
        dice = [part for part in parts if part.cells]
        if len(dice) > len(lines) and _mostly(
            [len(die.cells) == _USUAL_FACES and all(map(_is_face, die.cells)) for die in dice]
        ):
            return dice
    return lines


def _with_blocks(lines: list[_Line]) -> list[_Line]:
    """A spreadsheet's empty cells, where they give every die the same number of faces."""
    for delimiter in ",;":
        rows = [[cell.strip() for cell in line.text.split(delimiter)] for line in lines]
        if len(set(map(len, rows))) == 1 and len(rows[0]) > 2:
            columns = [column for column in zip(*rows, strict=True) if any(column)]
            if not columns or 2 * columns[-1].count("") > len(rows):  # then those are padding
                return lines
            return [
                line._replace(text=",".join(cell or "." for cell in row))
                for line, row in zip(lines, zip(*columns, strict=True), strict=True)
            ]
    return lines


class _Table:
    """Lines of text. If most cells are one face, each line is a die; if not, each cell is."""

    def __init__(self, lines: list[_Line]) -> None:
        self.notes: list[str] = []
        self._lines = lines = _die_a_line(list(map(_without_dashes, lines)))
        if _mostly([_NUMBER.match(line.text) is not None for line in lines]):
            self._lines = [line.unnumbered() for line in lines]
            self.notes.append("ignored the dice's numbers")
        rows = [line.cells for line in self._lines]
        cells = [cell for row in rows for cell in row]
        width = _commonest(map(len, rows))
        self._by_line = (
            _mostly([_faces_in(cell) == 1 for cell in cells])
            and width > 1
            and (len(rows) > 1 or width == _USUAL_FACES)
        )
        self._faces = width if self._by_line else _commonest(map(_faces_in, cells))
        self._in_capitals = _mostly([cell.isupper() for cell in cells])
        self._dice = len(rows if self._by_line else cells)
        self._skip_titles(lines)
        if self._by_line:
            self._settle_faces()
        elif self._in_capitals:
            self._doubt_words()

    def _settle_faces(self) -> None:
        rows = [line.cells for line in self._lines]
        if all(row and len(row[0]) > 2 and row[0].isalpha() for row in rows):
            self._lines = [
                line._replace(text=line.text.replace(line.cells[0], "", 1)) for line in self._lines
            ]
            self.notes.append("ignored the dice's names")
        filled = _with_blocks(self._lines)
        if [line.cells for line in filled] != [line.cells for line in self._lines]:
            self._lines = filled
            self.notes.append("took empty cells for blocked faces")
        faces = _commonest(len(line.cells) for line in self._lines)
        if len({line.number for line in self._lines}) < len(self._lines):
            self.notes.append(f"read each group of {faces} faces as one die")
        else:
            self.notes.append(f"read each line as one die of {faces} faces")

    def _doubt_words(self) -> None:
        for line in self._lines:
            if line.text.isalpha() and line.text.istitle() and len(line.text) > 2:
                self.notes.append(
                    f"read {quoted(line.text)} as a die (if it is a title, put # before it)"
                )
                return

    def _is_title(self, line: _Line, whole: str) -> bool:
        """A die with a slip in it is none: that must be refused, not skipped."""
        cells, named = line.cells, _TITLE_WORD.search(whole)
        if not any(map(str.isalpha, whole)) and whole.strip("._ ,;\t"):
            return True
        if self._by_line:
            return not _mostly(list(map(_is_face, cells)))
        if all(_faces_in(cell) == self._faces for cell in cells):
            rest = self._dice - len(cells)  # a word such as Boggle would do for a die
            is_odd = self._in_capitals and whole.istitle() and whole[:2] != "Qu"
            leaves_square = rest > 1 and isqrt(rest) ** 2 == rest
            return sum(map(bool, (named, is_odd, leaves_square))) >= 2
        like_dice = [
            (cell[-2:].isupper() or cell.isupper() if self._in_capitals else cell.islower())
            and (len(cells) == 1 or _faces_in(cell) == self._faces)
            for cell in cells
        ]
        return bool(named) or not (_mostly([*like_dice, True]) or self._regrouped(whole) != whole)

    def _skip_titles(self, lines: list[_Line]) -> None:
        count = 0
        while count < min(_MOST_TITLE_LINES, len(lines) - 1):
            if not self._is_title(self._lines[count], lines[count].text):
                break
            self._dice -= 1 if self._by_line else len(self._lines[count].cells)
            count += 1
        self._lines = self._lines[count:]
        self.notes[:0] = _about_titles(lines[:count])

    def _regrouped(self, cell: str) -> str:
        """HIMNQUU and AnErHeInQuTh, where only that gives the right number of faces."""
        if _faces_in(cell) == self._faces or "(" in cell or cell.istitle():
            return cell
        grouped = _TWO_LETTER_FACE.sub(r"(\g<0>)", cell)
        return grouped if len(split_tokens(grouped)) == self._faces else cell

    def dice(self, name: str) -> list[WrittenDie]:
        if self._by_line:
            return [WrittenDie(f"{name}:{line.number}", line.cells) for line in self._lines]
        cells = [(line.number, cell) for line in self._lines for cell in line.cells]
        if regrouped := [cell for _, cell in cells if self._regrouped(cell) != cell]:
            self.notes.append(f"read {quoted(regrouped[0])} as {self._regrouped(regrouped[0])}")
        return [WrittenDie(f"{name}:{number}", self._regrouped(cell)) for number, cell in cells]


def _about_titles(lines: list[_Line]) -> list[str]:
    titles = " and ".join(quoted(line.text) for line in lines)
    return [f"skipped {titles} as a title or header"] if lines else []


def _content(source: StrPath) -> list[_Line]:
    lines, size = [], 0
    for number, line in content_lines(source):
        text = line.partition("//")[0].strip()
        if _CELL.search(text) and not _NO_DIE.fullmatch(text):
            lines.append(_Line(number, text))
        if (size := size + len(text)) > MAX_LINE_BYTES:
            raise InputError(
                f"{name_of(source)}:{number}: a set of dice is limited to {MAX_FACES:,} faces, "
                "and its file to 1 MB"
            )
    return lines


def _written(place: str, die: str | list[str]) -> WrittenDie:
    """One element of a list: "AAEEGN", "A,A,E,E,G,N" or the faces."""
    if not isinstance(die, str):
        return WrittenDie(place, die)
    cells = _CELL.findall(die)
    return WrittenDie(place, cells if len(cells) > 1 else die.strip())


def read_dice_file(source: StrPath, spelling: Spelling) -> Dice:
    name, lines = name_of(source), _content(source)
    if len(lines) > 1 and {line.text.lower() for line in lines[1:]} <= {"die", "dice", "cube"}:
        raise InputError(f"{name}:{lines[1].number}: # starts a comment; number dice without it")
    for place, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        if start := _LIST_START.match(line.text):
            from boggle.formats.dice_list import listed_dice  # the parser is slow to import

            listed = listed_dice(
                name, [(line.number, line.text[start.end() :]), *lines[place + 1 :]]
            )
            written = [_written(f"{name}:{number}", die) for number, die in listed]
            notes = _about_titles(lines[:place])
            break
    else:
        table = _Table(lines)
        written, notes = table.dice(name), table.notes
    dice = read_dice(name, written, spelling)
    if len(dice[0]) == 1:
        notes.append("every die has one face; write a die's faces together, such as AAEEGN")
    if notes:
        warn(f"{name}: {'; '.join(notes)}")
    return dice


def read_given_dice(given: Iterable[object], spelling: Spelling) -> Dice:
    def text_of(die: object) -> str | list[str]:
        if isinstance(die, list | tuple):
            return list(map(str, die))
        return die.faces if isinstance(die, BoggleDie) else str(die)

    dice = read_dice("dice", [_written("dice", text_of(die)) for die in given], spelling)
    if not isinstance(given, list | tuple) and len(dice[0]) == 1:
        warn("dice: every die has one face; write a die's faces together, such as AAEEGN")
    return dice
