"""The measured boards, saved in the other forms that solve-batch reads."""

import json
from collections.abc import Callable
from pathlib import Path

from pipeline.timing.commands import compiled
from pipeline.timing.workload_parts import Source

_SIDE = 5


def _rows(board: str) -> list[str]:
    return [board[start : start + _SIDE] for start in range(0, len(board), _SIDE)]


def _form(name: str, each: Callable[[int, str], str], start: str = "", end: str = "") -> Source:
    def make(boards: Path, path: Path) -> None:
        with boards.open() as lines, path.open("w", encoding="utf-8") as file:
            file.write(start)
            file.writelines(each(number, line.strip()) for number, line in enumerate(lines))
            file.write(end)

    return Source(name, make)


def _spaced(number: int, board: str) -> str:
    return "".join(" ".join(row).replace("Q", "Qu") + "\n" for row in _rows(board.upper())) + "\n"


def _accented(boards: Path, path: Path) -> None:
    """Every e is an é, in the boards and in a dictionary beside them, so the scores stay."""
    path.write_text(boards.read_text().replace("e", "é"), "utf-8")
    words = (Path(__file__).parents[2] / "data/american-english").read_text("utf-8").split()
    text = "\n".join(word.replace("e", "é") for word in words if word.isascii())
    (listed := path.with_suffix(".list")).write_text(text, "utf-8")
    compiled(listed, path.with_suffix(".bgl"), "--accents", "keep")
    listed.unlink()


CSV = _form("ids.csv", lambda number, board: f"puzzle-{number},{board}\n", "id,board\n")
JSON_LINES = _form("objects.jsonl", lambda n, board: json.dumps({"id": n, "board": board}) + "\n")
JSON_ARRAY = _form("array.json", lambda n, board: ", " * (n > 0) + json.dumps(board), "[", "]")
JSON_TILES = _form("tiles.jsonl", lambda n, board: json.dumps(list(map(list, _rows(board)))) + "\n")
SPACED_GRIDS = _form("grids.txt", _spaced)
ROWS_WITH_SPACES = _form("rows.txt", lambda number, board: " ".join(_rows(board)) + " \n")
ACCENTED = Source("accented.txt", _accented)
