"""python -m tools.pictures: the README's pictures, from real runs in a fresh clone."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from tools.terminal import Terminal

_CELL, _MARGIN, _FONT_SIZE = (12, 24), 18, 20
_PAPER, _INK = "#16181d", "#dcdfe4"
_COLOURS = {"default": _INK, "brightblack": "#7d8595", "red": "#ef6b73", "green": "#8fd17f"}
_COLOURS |= {"brown": "#e5c07b", "cyan": "#5ccfe6"}
_FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")


def photograph(terminal: Terminal, path: Path) -> None:
    fonts = [
        ImageFont.truetype(_FONTS / f"DejaVuSansMono{bold}.ttf", _FONT_SIZE)
        for bold in ("", "-Bold")
    ]
    rows, columns = len(terminal.text.rstrip().split("\n")), terminal.screen.columns
    width, height = _CELL
    image = Image.new("RGB", (columns * width + 2 * _MARGIN, rows * height + 2 * _MARGIN), _PAPER)
    pen = ImageDraw.Draw(image)
    for row in range(rows):
        for column, char in terminal.screen.buffer[row].items():
            x, y = _MARGIN + column * width, _MARGIN + row * height
            ink = _COLOURS.get(char.fg, _INK)
            if char.reverse:
                pen.rectangle((x, y, x + width - 1, y + height - 1), ink)
            pen.text((x, y), char.data, _PAPER if char.reverse else ink, fonts[char.bold])
    image.quantize(64).save(path, optimize=True)


def _run(clone: str, command: str, path: Path) -> None:
    script = f"cd {clone} && PATH=$PATH:.venv/bin && echo '$ {command}' && {command}"
    terminal = Terminal(["sh", "-c", script], 116, 80, {"MAKELEVEL": "", "MAKEFLAGS": ""})
    if terminal.finish(patience=300):
        raise SystemExit(f"{command} failed:\n{terminal.text}")
    photograph(terminal, path)


def _play(clone: str, path: Path) -> None:
    command = [f"{clone}/.venv/bin/boggle", "play", "htone/lqlhd/eeaap/eatny/eivha"]
    terminal = Terminal(command, env={"BOGGLE_HOME": clone, "NO_COLOR": ""})
    terminal.wait_for("Score 0")
    for word in ("tone", "toned", "hole", "path", "late", "than", "palate", "phone", "?", "phoned"):
        terminal.press(f"{word}\r")
        terminal.watch(2)
    terminal.press("equat")
    terminal.wait_for("> equat")
    photograph(terminal, path)
    terminal.press("\x03")
    terminal.finish()


def main() -> None:
    docs = Path("docs")
    with TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", ".", clone], check=True)
        _run(clone, "make", docs / "compile.png")
        _run(clone, "make run", docs / "execute.png")
        _run(clone, "boggle search --seconds 10 --seed 1 | tail -n 4", docs / "search.png")
        _play(clone, docs / "play.png")


if __name__ == "__main__":
    main()
