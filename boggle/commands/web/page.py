"""Puts a page's data, script and style into one file that asks for nothing else.

The script's modules are joined here, in Python, so that installing needs no Node.
"""

import base64
import hashlib
import json
import posixpath
import re
import zlib
from collections.abc import Iterable
from importlib.resources import files

from boggle.files.pages import render_page
from boggle.files.paths import SHIPPED_FOLDER

_PACKAGE = "boggle.commands"
_IMPORT = re.compile(r'^import \{[^}]*\} from "([\w./-]+\.js)";\n', re.M)
# By the file with a notice that every copy must carry, its line of credit.
_CREDITS = {
    "meanings.copyright": "Meanings: WordNet 3.0, by Princeton University",
    "labels/NOTICE": "Labels of easy, common and offensive words: made from wordfreq "
    "(CC BY-SA 4.0), Shutterstock's list (CC BY 4.0), SCOWL and WordNet",
    "american-english.copyright": "English words: SCOWL, by Kevin Atkinson and others",
    "enable.copyright": "English words: ENABLE, by Alan Beale and M. Cooper",
    "labels/languages.copyright": "Labels of common and offensive words: made from wordfreq "
    "(CC BY-SA 4.0) and Shutterstock's list (CC BY 4.0)",
    "french.copyright": "French words: DELA, by the LADL (LGPLLR), and pyspellchecker (MIT)",
    "german.copyright": "German words: pyspellchecker (MIT), after igerman98 by Björn Jacke (GPL)",
}


def _read(path: str) -> str:
    return files(_PACKAGE).joinpath(path).read_text("utf-8")


def without_exports(module: str) -> str:
    return re.sub(r"(?m)^export ", "", module)


def joined(path: str, done: set[str]) -> str:
    """A module behind those that it imports. They share one scope, so their names must differ."""
    if path in done:
        return ""
    done.add(path)
    source = _read(path)
    imported = (posixpath.normpath(f"{path}/../{name}") for name in _IMPORT.findall(source))
    before = "".join(joined(each, done) for each in imported)
    return before + without_exports(_IMPORT.sub("", source))


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _credit(file: str) -> tuple[str, list[str]]:
    """With its notice in paragraphs, which fit any screen."""
    notice = (SHIPPED_FOLDER / file).read_text("utf-8")
    return _CREDITS[file], re.split(r"\n(?:[-=]+\n|\s*\n)+", notice)


def packed(data: object) -> str:
    """`unpacked` in script/elements.js reads it."""
    text = json.dumps(data, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def assembled(
    stem: str,
    notices: Iterable[str],
    runs_solver: bool = False,
    more_styles: Iterable[str] = (),
    **values: object,
) -> str:
    """`stem` names its template and its style, as web/game does. Its script is beside them."""
    script = joined(f"{posixpath.dirname(stem)}/script/main.js", set())
    style = "".join(map(_read, ["web/shared.css", *more_styles, f"{stem}.css"]))
    for_solver = " 'wasm-unsafe-eval'; worker-src blob:" * runs_solver
    return render_page(
        _PACKAGE,
        f"{stem}.html",
        credits=list(map(_credit, notices)),
        script=script,
        style=style,
        policy=f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
        f"script-src {_allowed(script)}{for_solver}",
        **values,
    )
