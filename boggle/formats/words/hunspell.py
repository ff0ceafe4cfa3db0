"""A hunspell .dic file: stems with flags, expanded by the .aff beside it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from boggle.errors import DictionaryError, OptionError, quoted
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.files.text import check_encoding
from boggle.formats.words.affixes import Affixes
from boggle.formats.words.reading import Entry, Line, Reading

_SET = re.compile(rb"(?:^|[\r\n]|^\xef\xbb\xbf)SET[ \t]+(\S+)")
_FLAGGED = re.compile(r"[^\s/,;]+/[^\s/]+(?:\s|$)")
_MORPHOLOGY = re.compile(r"\t| +(?=\S\S:|#)| +\d+$")
_SLASH = re.compile(r"(?<=[^\\])/")
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_COMPOUNDING = {"COMPOUNDFLAG", "COMPOUNDBEGIN"}


def looks_like_stems(lines: Sequence[str], suffix: str) -> bool:
    flagged = sum(1 for line in lines if _FLAGGED.match(line))
    if lines[0].isdecimal():
        return flagged * 20 >= len(lines) or (suffix == ".dic" and flagged > 0)
    return flagged * (5 if suffix == ".dic" else 2) >= len(lines)


def _stems(lines: Iterable[Line]) -> Iterator[tuple[int, str, str]]:
    """Each with its line and its flags. A line that is indented by a tab is a comment."""
    for number, line in lines:
        entry = _MORPHOLOGY.split(line, maxsplit=1)[0].strip()
        if entry and entry[0] not in "#/" and not (number == 1 and entry.isdecimal()):
            stem, *flags = _SLASH.split(entry, maxsplit=1)
            yield number, stem, "".join(flags).partition(" ")[0]


def stems_only(lines: Iterable[Line], reading: Reading) -> Iterator[Entry]:
    reading.notes.append(
        "kept only the stems of this hunspell dictionary; for plurals and other forms, "
        "name it NAME.dic and put its NAME.aff beside it"
    )
    return ((number, stem) for number, stem, _ in _stems(lines))


def _declared_encoding(affix_file: StrPath) -> str | None:
    with open_source(affix_file) as file:
        declared = _SET.search(file.read())
    name = declared[1].decode("latin-1").lower() if declared else None
    try:
        return name and check_encoding(_ENCODINGS.get(name, name))
    except OptionError:
        raise DictionaryError(
            f"{name_of(affix_file)}: SET names the unknown encoding {quoted(str(name))}; "
            "give another with --encoding"
        ) from None


def expanded(source: StrPath, affix_file: StrPath, reading: Reading) -> Iterator[Entry]:
    encoding = reading.encoding or _declared_encoding(affix_file)
    # The comments and flags of a UTF-8 .aff are often Latin-1, which is no fault.
    lenient = replace(reading, encoding=None if encoding == "utf-8" else encoding, notes=[])
    affixes = Affixes(lenient.lines(affix_file), name_of(affix_file))
    stems = [
        (number, affixes.letters(stem), affixes.flags(flags))
        for number, stem, flags in _stems(reading.lines(source, encoding))
    ]
    if not _COMPOUNDING.isdisjoint(affixes.settings):
        reading.notes.append("left out the compound words that its .aff allows")
    if "COMPLEXPREFIXES" in affixes.settings:
        reading.notes.append("left out the words with two prefixes that its .aff allows")
    forbidden: set[str] = set()
    for _, stem, flags in stems:
        if affixes.forbidden in flags:
            forbidden |= affixes.words(stem, flags)
    for number, stem, flags in stems:
        if affixes.only_in_compounds not in flags:
            yield from ((number, word) for word in sorted(affixes.words(stem, flags) - forbidden))
