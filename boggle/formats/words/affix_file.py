"""Where a hunspell dictionary keeps its affixes."""

import os

from boggle.files.compression import suffix_of, without_compression
from boggle.files.paths import StrPath


def affix_file_of(source: StrPath) -> str | None:
    """The .aff beside a hunspell .dic, or beside the file that it links to."""
    if suffix_of(source) != ".dic":
        return None
    stems = (
        os.path.splitext(without_compression(path))[0]
        for path in (source, os.path.realpath(source))
    )
    beside = (stem + suffix for stem in stems for suffix in (".aff", ".AFF"))
    return next(filter(os.path.isfile, beside), None)
