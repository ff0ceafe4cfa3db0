"""Compiles word lists into an artifact."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import marisa_trie

from boggle.dictionary import artifact
from boggle.dictionary.locate import ARTIFACTS, SHIPPED_NAME, find_list, is_shipped
from boggle.dictionary.table import build_table
from boggle.dictionary.wordlist import (
    Accents,
    Capitals,
    WordList,
    add_entries,
    read_every_word,
    read_list,
)
from boggle.errors import DictionaryError, OptionError, counted, warn
from boggle.files.compression import without_compression
from boggle.files.output import STDOUT, check_apart, unwritable, write_whole
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, check_name, digest_of, name_of
from boggle.limits import MAX_ALPHABET, MIN_WORD_LETTERS

_REASONS = {
    "not_letters": "with apostrophes, hyphens, digits or other signs",
    "capitals": "with capitals",
    "accents": "with accents or other letters than a to z",
    "too_short": f"shorter than {MIN_WORD_LETTERS} letters",
    "repeats": "repeated",
    "excluded": "excluded",
}
# The share of entries from which a reason is worth a hint, and the hint.
_HINTS = {
    "capitals": (0.2, "--capitals fold"),
    "accents": (0.02, "--accents fold or --accents keep"),
}


@dataclass(frozen=True)
class BuildReport:
    """What `build_dict` wrote. `dropped` counts entries by reason."""

    path: Path
    size: int
    words: int
    dropped: Mapping[str, int]
    account: str


def _hints(words: WordList) -> list[str]:
    entries = len(words.words) + words.dropped.total()
    return [
        f"{words.dropped[reason]:,} of {entries:,} entries were dropped for {reason}; "
        f"boggle build-dict keeps them with {flag}"
        for reason, (share, flag) in _HINTS.items()
        if words.dropped[reason] > share * entries
    ]


def _account(words: WordList) -> list[str]:
    lines = [f"kept {counted(len(words.words), 'word')}, dropped {words.dropped.total():,}"]
    lines += [
        f"{words.dropped[key]:>9,} {why}" for key, why in _REASONS.items() if words.dropped[key]
    ]
    if words.notes:
        lines.append(words.about_notes())
    return lines + _hints(words)


def compile_words(words: Iterable[str], facts: Mapping[str, object]) -> bytes:
    # marisa's bytes depend on repeats, and the table is made from what the trie holds.
    trie = marisa_trie.Trie(sorted(set(words)))
    listed = sorted(trie.keys())
    alphabet = "".join(sorted(set("".join(listed))))
    if len(alphabet) > MAX_ALPHABET:
        raise DictionaryError(
            f"the words use {len(alphabet):,} different letters; the alphabet's limit is "
            f"{MAX_ALPHABET}, so use --accents fold or a smaller list"
        )
    table = build_table(listed)
    return artifact.pack(
        {"trie": trie.tobytes(), "nodes": table.nodes, "text": table.text},
        {
            "words": len(listed),
            "digest": hashlib.sha256("\n".join([*listed, ""]).encode()).hexdigest(),
            "alphabet": alphabet,
            "codes": table.letters,
            "complete": table.complete,
            "sources": [],
            "options": {},
            "hints": [],
            **facts,
        },
    )


def _describe(source: StrPath) -> dict[str, str | None]:
    return {"name": name_of(os.path.basename(source)), "sha256": digest_of(source)}


def compile_lists(
    sources: Sequence[StrPath],
    exclude: Sequence[StrPath] = (),
    accents: Accents = "drop",
    capitals: Capitals = "drop",
) -> tuple[bytes, WordList]:
    words = WordList()
    for source in sources:
        if artifact.is_artifact(source):
            raise DictionaryError(
                f"{name_of(source)}: this is a compiled dictionary; give its list"
            )
        read_list(source, words, accents, capitals)
    for source in exclude:
        excluded = words.words & read_every_word(source, accents)
        words.words -= excluded
        words.dropped["excluded"] += len(excluded)
    if not words.words:
        names = ", ".join(map(name_of, sources))
        why = "; ".join(line.strip() for line in _account(words)[1:])
        raise DictionaryError(f"{names}: no word is left to play: {why or 'there are no entries'}")
    options = {"accents": accents, "capitals": capitals, "exclude": list(map(_describe, exclude))}
    facts: dict[str, object] = {"sources": list(map(_describe, sources)), "options": options}
    # A list on one line, with commas, is the one case where the notes were surely words.
    facts["hints"] = _hints(words) + [words.about_notes()] * (words.notes == len(words.words) == 1)
    return compile_words(words.words, facts), words


def _check_choices(accents: Accents, capitals: Capitals) -> None:
    for option, value, choices in (("accents", accents, Accents), ("capitals", capitals, Capitals)):
        if value not in get_args(choices):
            raise OptionError(f"--{option} is {' or '.join(get_args(choices))}, not {value!r}")


def _given_entries(given: Iterable[str]) -> Iterator[tuple[int, str]]:
    if isinstance(given, str | bytes | os.PathLike) or not isinstance(given, Iterable):
        raise DictionaryError("words is an iterable of strings; for a file, use BoggleSolver(file)")
    for number, word in enumerate(given, 1):
        if not isinstance(word, str):
            raise DictionaryError(f"words:{number}: a word is a string, not {type(word).__name__}")
        if entry := word.strip():
            yield number, entry


def compile_given(given: Iterable[str], accents: Accents, capitals: Capitals) -> bytes:
    """Words that a program holds, under the rules for a list."""
    _check_choices(accents, capitals)
    words = WordList()
    add_entries(_given_entries(given), "words", words, accents, capitals)
    advice = {"not_letters": "", "too_short": ""}
    advice |= {
        "capitals": ' (capitals="fold" keeps them)',
        "accents": ' (accents="keep" keeps them)',
    }
    dropped = "; ".join(
        f"{words.dropped[key]:,} {_REASONS[key]}{hint}"
        for key, hint in advice.items()
        if words.dropped[key]
    )
    if not words.words:
        raise DictionaryError(f"no word is left to play: {dropped or 'none was given'}")
    if any(words.dropped[key] for key in advice if key != "too_short"):
        warn(f"from_words dropped {dropped}")
    return compile_words(words.words, {"options": {"accents": accents, "capitals": capitals}})


def _default_output(sources: Sequence[StrPath], plain: bool) -> Path:
    if not plain or len(sources) > 1 or sources[0] == STDIN:
        raise OptionError(
            "give -o FILE: it is needed with several lists, standard input, or an option that "
            "changes the words, so that the default dictionary never changes by accident"
        )
    name = Path(without_compression(sources[0])).stem
    if name == SHIPPED_NAME and not is_shipped(sources[0]):
        raise OptionError(
            f"give -o FILE: {name_of(sources[0])} is not the shipped {SHIPPED_NAME}, "
            "and would replace the default dictionary"
        )
    return ARTIFACTS / f"{name}{artifact.SUFFIX}"


def build_dict(
    *wordlists: StrPath,
    output: StrPath | None = None,
    exclude: StrPath | Sequence[StrPath] = (),
    accents: Accents = "drop",
    capitals: Capitals = "drop",
) -> BuildReport:
    """Compiles the lists, or the shipped one, into `output` or artifacts/<name>.bgl."""
    _check_choices(accents, capitals)
    for source in wordlists:
        check_name(source)
    if output == STDOUT:
        raise OptionError("an artifact is a file to be mapped; give -o a file's name")
    sources = [find_list(source) for source in wordlists or [SHIPPED_NAME]]
    exclude = [exclude] if isinstance(exclude, str | os.PathLike) else exclude
    plain = not exclude and accents == capitals == "drop"
    path = _default_output(sources, plain) if output is None else Path(output)
    check_apart([*sources, *exclude], [path])
    data, words = compile_lists(sources, exclude, accents, capitals)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None
    write_whole(path, data)
    dropped = {reason: words.dropped[reason] for reason in _REASONS}
    return BuildReport(path, len(data), len(words.words), dropped, "\n".join(_account(words)))
