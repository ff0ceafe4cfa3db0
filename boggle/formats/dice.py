"""A file of dice: with their faces together, a die a line, or JSON. docs/games.md has the rules."""

import json
import re
from collections.abc import Iterable

from boggle.errors import InputError, quoted, warn
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import content_lines
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.dice import MAX_FACES, BoggleDie, Dice, WrittenDie, read_dice
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import OUTSIDE

_CELL = re.compile(rf"""(?:(?![\s,;"']|\|{OUTSIDE}).)+""")
_GAP = re.compile(r"""[-=+|:,;"\s]*|```\w*""")  # an empty row, a table's rule, Markdown's fence
_NUMBER = re.compile(r'(?i)^[|" ]*(?:(?:die|dice|cube|d)[ _]*)?\d+"?(?:[.:)]|\s+-\s|(?=[\s,;|]))')
_TITLE = re.compile(
    r"(?i)\b(boggle|dice|die|cubes?|faces?|sides?|letters?|sep)(\b|\d)|^(?=.*\d)[\W\d]*$"
)
_NAME = re.compile(r'^[\s|"]*[^\W\d]{3,}"?[\s,;:|]+(?=\S)')
_DASH = re.compile(rf" ?[-/]{OUTSIDE} ?")
_CAPITALISED = re.compile(r"\b(?!Qu)[A-Z][a-z]{2,}\b")
_TWO_LETTER_FACE = re.compile(r"QU|[A-Z][a-z]")
_SIDE_BY_SIDE = re.compile(r"(\S ){5}\S  +\S \S")
_FORMS = "write each die as AAEEGN, or on a line of its own as A,A,E,E,G,N, with . for a block"
_ONE_FACE = "every die has one face; write a die's faces together, such as AAEEGN"


def _written(place: str, die: object) -> WrittenDie:
    """One element of a list: "AAEEGN", "A,A,E,E,G,N" or the faces."""
    if isinstance(die, list | tuple):
        return WrittenDie(place, list(map(str, die)))
    text = die.faces if isinstance(die, BoggleDie) else str(die)
    cells = _CELL.findall(text)
    return WrittenDie(place, cells if len(cells) > 1 else text.strip())


def _of_json(lines: list[tuple[int, str]], name: str) -> list[WrittenDie]:
    advice = 'write one array, such as ["AAEEGN", "ABBJOO"]'
    try:
        value = json.loads("\n".join(text for _, text in lines))
    except (ValueError, RecursionError) as error:
        number = lines[getattr(error, "lineno", 1) - 1][0]
        raise InputError(f"{name}:{number}: this is not valid JSON; {advice}") from None
    dice = value.get("dice") if isinstance(value, dict) else value
    if not isinstance(dice, list) or not all(
        isinstance(face, str) for die in dice for face in (die if isinstance(die, list) else [die])
    ):
        raise InputError(f"{name}: a die is a string, or an array of strings; {advice}")
    return [_written(name, die) for die in dice]


def _of_line(place: str, text: str) -> WrittenDie:
    """Its faces have one kind of separator. With two, the line is no single die."""
    faces = _CELL.findall(text)
    gaps = {gap.strip(" \"'") for gap in _CELL.split(text)[1:-1]}
    if len(gaps) > 1 or any(gap[1:] for gap in gaps) or _SIDE_BY_SIDE.search(text):
        raise InputError(f"{place}: {quoted(text)} is not one die; {_FORMS}")
    return WrittenDie(place, faces)


def _undashed(text: str) -> str:
    """Dashes and slashes part the faces, unless something else does, as in A E/O RE-."""
    cells = _CELL.findall(text)
    has_letter = any(len(cell) == 1 and cell.isalpha() for cell in cells)
    return text if has_letter and {"-", "/"}.isdisjoint(cells) else _DASH.sub(",", text)


def _of_text(lines: list[tuple[int, str]], name: str) -> list[WrittenDie]:
    has_words = bool(lines and _CAPITALISED.search(_NUMBER.sub("", lines[-1][1])))
    titles: list[str] = []
    rows: list[tuple[str, str]] = []
    for number, line in lines:
        text = _NUMBER.sub("", line)
        is_title = _TITLE.search(text) or (not has_words and _CAPITALISED.search(text))
        is_code = re.search(r"=(?![0-9])|\[", text.removeprefix("sep="))
        if is_title and not (rows or is_code) and number != lines[-1][0]:
            titles.append(quoted(line))
        elif is_title or is_code or not _CELL.search(_undashed(text)):
            raise InputError(f"{name}:{number}: {quoted(line)} is no die; {_FORMS}")
        else:
            rows.append((f"{name}:{number}", _undashed(text)))
    if titles:
        warn(f"{name}: skipped {' and '.join(titles[:3])} as a title or header")
    cells = [(place, cell) for place, text in rows for cell in _CELL.findall(text)]
    if len(cells) > len(rows) and any(len(cell) == 1 for _, cell in cells):
        if len(rows) == 1 and len(cells) != 6:
            raise InputError(f"{rows[0][0]}: this line shows no end to each die; {_FORMS}")
        if all(_NAME.match(text) for _, text in rows):
            rows = [(place, _NAME.sub("", text)) for place, text in rows]
        return [_of_line(place, text) for place, text in rows]
    # Among dice of six faces, HIMNQUU and AnErHeInQuTh have six too.
    has_six = any(len(cell) == 6 for _, cell in cells)
    return [
        WrittenDie(place, _TWO_LETTER_FACE.sub(r"(\g<0>)", cell))
        if has_six and cell.isalpha() and len(_TWO_LETTER_FACE.sub("x", cell)) == 6 < len(cell)
        else WrittenDie(place, cell)
        for place, cell in cells
    ]


def read_dice_file(source: StrPath, spelling: Spelling) -> Dice:
    name, lines, size = name_of(source), [], 0
    for number, line in content_lines(source):
        if not _GAP.fullmatch(text := line.partition("//")[0].strip()):
            lines.append((number, text))
        if (size := size + len(text)) > MAX_LINE_BYTES:
            raise InputError(
                f"{name}:{number}: a set of dice is limited to {MAX_FACES:,} faces, "
                "and its file to 1 MB"
            )
    if lines[1:] and {text.lower() for _, text in lines[1:]} <= {"die", "dice", "cube"}:
        raise InputError(f"{name}:{lines[1][0]}: # starts a comment; number dice without it")
    read = _of_json if lines and lines[0][1].startswith(("[", "{")) else _of_text
    dice = read_dice(name, read(lines, name), spelling)
    if len(dice[0]) == 1:
        warn(f"{name}: {_ONE_FACE}")
    return dice


def read_given_dice(given: Iterable[object], spelling: Spelling) -> Dice:
    dice = read_dice("dice", [_written("dice", die) for die in given], spelling)
    if not isinstance(given, list | tuple) and len(dice[0]) == 1:
        warn(f"dice: {_ONE_FACE}")
    return dice
