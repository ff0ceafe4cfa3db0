"""The words of --plant, --spread and --avoid, as a board spells them."""

from collections.abc import Iterable

from boggle.errors import InputError, quoted, warn
from boggle.files.paths import StrPath
from boggle.rules.spelling import Spelling, without_accents


def words_to_plant(plant: str | Iterable[str] | None, spelling: Spelling) -> list[str]:
    """Each is read alone, since a list would only warn of an entry that it drops."""
    words: dict[str, str] = {}
    for text in [plant] if isinstance(plant, str) else plant or ():
        from boggle.formats.words.wordlist import read_as_written

        if not (read := read_as_written([text], f"--plant {quoted(str(text))}", spelling)):
            raise InputError(f"--plant: {quoted(text)} is no word; give one in letters")
        words |= read
    return list(words)


def words_to_spread(
    spread: StrPath | Iterable[str] | None, spelling: Spelling, encoding: str | None
) -> list[str]:
    """In the list's order, with its repeats."""
    if spread is None:
        return []
    from boggle.formats.words.wordlist import read_in_order

    if not (entries := read_in_order(spread, "the words to spread", spelling, encoding)):
        raise InputError("--spread: the list is empty; write a word a line")
    return [word for word, _ in entries]


def words_to_avoid(
    avoid: StrPath | Iterable[str] | None, spelling: Spelling, encoding: str | None
) -> set[str]:
    if avoid is None:
        return set()
    from boggle.formats.words.wordlist import read_every_word

    words = read_every_word(
        avoid, "keep", encoding=encoding, turkish=spelling.turkish, spell=spelling.spell
    )
    if not words:
        warn("--avoid: the list is empty")
    words = set(map(spelling.fold, words))
    return words | set(filter(str.isalpha, map(without_accents, words)))  # C-A-F-E reads as café
