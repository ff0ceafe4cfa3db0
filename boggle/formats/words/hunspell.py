"""A hunspell .dic file: stems with flags, expanded by the .aff beside it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from json import detect_encoding

from boggle.errors import DictionaryError, OptionError, quoted
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.files.text import check_encoding, text_blocks
from boggle.formats.words.affixes import Affixes
from boggle.formats.words.list_file import Entry, Line, ListFile, texts_of

_SET = re.compile(rb"(?:^|[\r\n]|^\xef\xbb\xbf)SET[ \t]+(\S+)")
_FLAGGED = re.compile(r"[^\s/,;]+/[^\s/]+(?:\s|$)")
_MORPHOLOGY = re.compile(r"\t| +(?=\S\S:|#)| +\d+$")
_SLASH = re.compile(r"(?<=[^\\])/")
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_COMPOUNDING = {"COMPOUNDFLAG", "COMPOUNDBEGIN"}


def are_stems(lines: Sequence[Line], suffix: str) -> bool:
    """A .dic starts with a count. Under another name or without one, the first lines show it."""
    flagged = [_FLAGGED.match(line) for _, line in lines]
    return any(flagged) if suffix == ".dic" or lines[0][1].isdecimal() else all(flagged[:3])


def _stems(lines: Iterable[Line]) -> Iterator[tuple[int, str, str]]:
    """Each with its line and its flags. A line that is indented by a tab is a comment."""
    for number, line in lines:
        entry = _MORPHOLOGY.split(line, maxsplit=1)[0].strip()
        if entry and entry[0] not in "#/" and not (number == 1 and entry.isdecimal()):
            stem, *flags = _SLASH.split(entry, maxsplit=1)
            yield number, stem, "".join(flags).partition(" ")[0]


def stems_only(lines: Iterable[Line], file: ListFile) -> Iterator[Entry]:
    file.notes.append(
        "kept only the stems of this hunspell dictionary; for plurals and other forms, "
        "name it NAME.dic and put its NAME.aff beside it"
    )
    return ((number, stem) for number, stem, _ in _stems(lines))


def _encoding_of(data: bytes, name: str, given: str | None) -> str:
    """What SET names. --encoding serves where that is missing or unknown."""
    declared = _SET.search(data)
    encoding = declared[1].decode("latin-1").lower() if declared else given
    try:
        return check_encoding(encoding and _ENCODINGS.get(encoding, encoding)) or "utf-8"
    except OptionError:
        if given:
            return given
        raise DictionaryError(
            f"{name}: SET names the unknown encoding {quoted(str(encoding))}; "
            "give another with --encoding"
        ) from None


def expanded(source: StrPath, affix_file: StrPath, file: ListFile) -> Iterator[Entry]:
    with open_source(affix_file) as opened:
        data = opened.read()
    encoding = _encoding_of(data, name_of(affix_file), file.encoding)
    marked = detect_encoding(data)
    # The comments and flags of a UTF-8 .aff are often Latin-1, which is no fault.
    rules = data.decode(encoding if marked == "utf-8" else marked, "surrogateescape")
    affixes = Affixes(enumerate(re.split("\r\n?|\n", rules), 1), name_of(affix_file))
    texts = texts_of(text_blocks(source, encoding), file.name)
    lines = (line for first, text in texts for line in enumerate(text.split("\n"), first))
    stems = [
        (number, affixes.letters(stem), affixes.flags(flags))
        for number, stem, flags in _stems(lines)
    ]
    if not _COMPOUNDING.isdisjoint(affixes.settings):
        file.notes.append("left out the compound words that its .aff allows")
    if "COMPLEXPREFIXES" in affixes.settings:
        file.notes.append("left out the words with two prefixes that its .aff allows")
    forbidden: set[str] = set()
    for _, stem, flags in stems:
        if affixes.forbidden in flags:
            forbidden |= affixes.words(stem, flags)
    for number, stem, flags in stems:
        if affixes.only_in_compounds not in flags:
            for word in sorted(affixes.words(stem, flags) - forbidden):
                yield number, affixes.written(word)
