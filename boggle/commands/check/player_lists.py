"""Players' lists as people type them. Whatever has a letter in it is a guess."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from boggle.errors import InputError
from boggle.files.compression import stem_of
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, name_of
from boggle.files.text import TOO_LONG, LongLine, tidy, whole_lines
from boggle.formats.words.list_file import list_blocks

# An apostrophe or a hyphen within a word stays, so that neither half of it scores.
_BETWEEN = re.compile(r"""[\s,;:|/.!?()\[\]{}<>"*=+&«»„…•·\u2013\u2014\u3001\uff0c]+""")
_AROUND = re.compile(r"\A(?:\d+-|[\W_])+|(?<![-'`_#\u2019])[-'`_#\u2019]+\Z")


def guesses_in(text: str) -> Iterator[str]:
    """Without numbering, bullets, quotes and the points that a player noted."""
    for piece in _BETWEEN.split(tidy(text)):
        if any(map(str.isalpha, piece)):
            yield _AROUND.sub("", piece)


def read_guesses(file: StrPath, encoding: str | None) -> Iterator[str]:
    for block in whole_lines(list_blocks(file, encoding), name_of(file)):
        if isinstance(block, LongLine):
            raise InputError(f"{name_of(file)}: {TOO_LONG}; break it into lines")
        yield from guesses_in(block.decode())


def _stem(file: StrPath) -> str:
    return "stdin" if file == STDIN else stem_of(file)


def player_names(files: Sequence[StrPath], others: Sequence[str]) -> list[str]:
    """The files' stems, then `others`. Where stems are equal, the files' whole names serve."""
    uses = Counter(map(_stem, files))
    names: list[str] = []
    for wanted in (*(_stem(f) if uses[_stem(f)] == 1 else str(f) for f in files), *others):
        name, number = wanted, 1
        while name in names:
            number += 1
            name = f"{wanted} ({number})"
        names.append(name)
    return names
