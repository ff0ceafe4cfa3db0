"""Puts the answers, the script and the style into one file that asks for nothing else."""

import base64
import hashlib
import json
import re
import zlib
from importlib.resources import files
from typing import Any

from boggle.files.pages import render_page
from boggle.files.paths import SHIPPED_FOLDER

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.M)
# A line of credit, and the file with the notice that every copy must carry.
_CREDITS = {
    "meanings": ("Meanings: WordNet 3.0, by Princeton University", "meanings.copyright"),
    "labels": (
        "Labels of easy, common and offensive words: made from wordfreq (CC BY-SA 4.0), "
        "Shutterstock's list (CC BY 4.0), SCOWL and WordNet",
        "labels/NOTICE",
    ),
    "words": ("English words: SCOWL, by Kevin Atkinson and others", "american-english.copyright"),
}


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _joined(module: str, done: set[str]) -> str:
    """A module behind those that it imports. They share one scope, so their names must differ."""
    if module in done:
        return ""
    done.add(module)
    source = _read(f"script/{module}")
    before = "".join(_joined(name, done) for name in _IMPORT.findall(source))
    return before + re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _credit(name: str) -> tuple[str, list[str]]:
    """With its notice in paragraphs, which fit any screen."""
    line, file = _CREDITS[name]
    return line, re.split(r"\n(?:[-=]+\n|\s*\n)+", (SHIPPED_FOLDER / file).read_text("utf-8"))


def page_of(title: str, answers: dict[str, Any]) -> str:
    """Packing the answers keeps the page small, and its words from a glance at the source."""
    script, style = _joined("main.js", set()), _read("shared.css") + _read("game.css")
    packed = zlib.compress(json.dumps(answers, separators=(",", ":")).encode(), 9)
    return render_page(
        __package__,
        "game.html",
        title=title,
        credits=list(map(_credit, answers["credits"])),
        script=script,
        style=style,
        policy=f"default-src 'none'; img-src data:; script-src {_allowed(script)}; "
        f"style-src {_allowed(style)}",
        answers=base64.b64encode(packed).decode(),
    )
