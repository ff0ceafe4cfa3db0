"""Compiles word lists into an artifact."""

import gzip
import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple, get_args

import marisa_trie

from boggle.dictionary import artifact
from boggle.dictionary.labels import Label, as_lines, pack_label, shipped_text
from boggle.dictionary.languages import entries_in
from boggle.dictionary.locate import NAMED_LISTS, SHIPPED_NAME, is_shipped, language_of
from boggle.dictionary.table import build_table
from boggle.errors import DictionaryError, OptionError, counted, warn
from boggle.files.paths import StrPath
from boggle.files.source import digest_of, name_of
from boggle.formats.words.affix_file import affix_file_of
from boggle.formats.words.list_file import ListFile
from boggle.formats.words.wordlist import (
    WordList,
    add_entries,
    given_entries,
    read_every_word,
    read_list,
)
from boggle.limits import MAX_ALPHABET, MIN_WORD_LETTERS, SHORTEST_WORD
from boggle.rules.games import Accents, Capitals
from boggle.rules.scripts import script_of
from boggle.rules.spelling import DOTLESS_I, Spell

REASONS = {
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


class Compiled(NamedTuple):
    data: bytes
    words: int
    dropped: Mapping[str, int]  # entries, by reason
    notes: list[tuple[str, str]]  # a list's name, what was assumed
    account: list[str]


def _hints(words: WordList) -> list[str]:
    if words.script_fault:
        return [words.script_fault]
    entries = len(words.words) + words.dropped.total()
    return [
        f"{words.dropped[reason]:,} of {entries:,} entries were dropped for {reason}; "
        f"boggle build-dict keeps them with {flag}"
        for reason, (share, flag) in _HINTS.items()
        if words.dropped[reason] > share * entries
    ]


def _reasons(words: WordList) -> list[str]:
    return [f"{words.dropped[key]:>9,} {why}" for key, why in REASONS.items() if words.dropped[key]]


def _account(words: WordList) -> list[str]:
    lines = [f"kept {counted(len(words.words), 'word')}, dropped {words.dropped.total():,}"]
    lines += _reasons(words)
    if words.short:
        short = counted(len(words.short), "two-letter word")
        lines.append(f"of those dropped, the file keeps {short} for games that allow them")
    return lines + _hints(words)


def compile_words(
    words: Iterable[str],
    facts: Mapping[str, object],
    labels: Mapping[str, bytes] | None = None,
    plays_short: bool = True,
) -> bytes:
    """Without `plays_short`, only the manifest has the two-letter words, so that they change no
    word's number, and nothing that is reckoned from the letters of the words."""
    # Words that come in order sort at once. marisa's bytes would depend on repeats.
    listed = [word for word, _ in groupby(sorted(words))]
    short = [word for word in listed if len(word) == SHORTEST_WORD]
    long = [word for word in listed if len(word) != SHORTEST_WORD] if short else listed
    listed = listed if plays_short else long
    lines = as_lines(listed)
    alphabet = "".join(sorted(set(lines.decode()) - {"\n"}))
    if len(alphabet) > MAX_ALPHABET:
        script = script_of(alphabet)
        advice = "use --accents fold or a smaller list"
        raise DictionaryError(
            f"the words use {len(alphabet):,} different letters, most of them in {script}; "
            f"the alphabet's limit is {MAX_ALPHABET}, so "
            + (advice if script == script_of("a") else "this list cannot be played")
        )
    trie = marisa_trie.Trie(listed).tobytes()
    count, digest = (
        len(long),
        hashlib.sha256(lines if listed is long else as_lines(long)).hexdigest(),
    )
    del listed, long  # the strings take more memory than the table does
    table = build_table(lines)
    return artifact.pack(
        {"trie": trie, "nodes": table.nodes, "text": table.text, **(labels or {})},
        {
            "words": count,
            "digest": digest,
            "alphabet": alphabet,
            "codes": table.letters,
            "complete": table.complete,
            "sources": [],
            "options": {},
            "hints": [],
            **facts,
            "short_words": short,
            "plays_short": plays_short and bool(short),
        },
    )


def recompile(old: artifact.Dictionary, plays_short: bool) -> bytes:
    facts = {key: old.manifest[key] for key in ("sources", "options", "hints")}
    facts["turkish"] = old.spelling.turkish
    labels = {
        label: bytes(old.section(label))
        for label in get_args(Label)
        if label in old.manifest["sections"]
    }
    words = old.lexicon.spell(bytes(old.lexicon.all_numbers()))
    return compile_words(chain(words, old.short_words or ()), facts, labels, plays_short)


def _without_abbreviations(short: set[str]) -> set[str]:
    """The shipped list is for checking spelling, and has cm, kg and xv. ENABLE has only words."""
    return short.intersection(gzip.decompress(NAMED_LISTS["enable"].read_bytes()).decode().split())


def _describe(source: StrPath) -> dict[str, str | None]:
    """The shipped list compiles to the same bytes under any name."""
    name = SHIPPED_NAME if is_shipped(source) else name_of(os.path.basename(source))
    return {"name": name, "sha256": digest_of(source)}


def _pairing(words: WordList) -> dict[str, object]:
    """How I is paired matters only where there is a dotless i."""
    return {"turkish": words.turkish} if DOTLESS_I in "".join(words.words) else {}


def _label_fault(label: Label, labelled: set[str], words: list[str]) -> str | None:
    if not labelled:
        return f"it holds no words to label {label}"
    if label != "offensive" and labelled.isdisjoint(words):
        return f"none of its {label} words is in the dictionary"
    return None


def _label_sections(labelled: dict[Label, set[str]], words: list[str]) -> dict[str, bytes]:
    if "common" in labelled and "easy" not in labelled:  # each vocabulary holds the one before
        labelled["easy"] = labelled["common"].intersection(shipped_text("easy").decode().split())
    for label in ("easy", "common"):  # the offensive ones matter beyond the list, to roll --clean
        if label in labelled:
            labelled[label].intersection_update(words)
    return {label: pack_label(some) for label, some in sorted(labelled.items())}


def compile_lists(
    sources: Sequence[StrPath],
    exclude: Sequence[StrPath] = (),
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    column: str | None = None,
    encoding: str | None = None,
    labels: Mapping[Label, StrPath] | None = None,
    plays_short: bool = False,
    spell: Spell = (),
) -> Compiled:
    words = WordList(spell=spell)
    for source in sources:
        if artifact.is_artifact(source):
            raise DictionaryError(
                f"{name_of(source)}: this is a compiled dictionary; give its list"
            )
        earlier = set(words.short)
        if language := language_of(source):
            add_entries(entries_in(language), ListFile(language), words, accents, capitals)
        else:
            read_list(source, words, accents, capitals, column, encoding)
        if is_shipped(source):
            words.short = earlier | _without_abbreviations(words.short)

    def read_beside(source: StrPath) -> set[str]:
        """A list of words that goes with these, and is spelled as they are."""
        return read_every_word(
            source,
            accents,
            encoding=encoding,
            turkish=words.turkish,
            spell=spell,
            joins_phrases=False,
        )

    for source in exclude:
        unwanted = read_beside(source)
        words.short -= unwanted
        for word in words.words.keys() & unwanted:
            del words.words[word]
            words.dropped["excluded"] += 1
    held = [*words.words, *words.short]
    if not (held if plays_short else words.words):
        names = ", ".join(map(name_of, sources))
        reasons = [line.strip() for line in _reasons(words) + _hints(words)]
        why = "; ".join(reasons + [note for _, note in words.notes])
        raise DictionaryError(f"{names}: no word is left to play: {why or 'there are no entries'}")
    options: dict[str, object] = {
        "accents": accents,
        "capitals": capitals,
        "exclude": list(map(_describe, exclude)),
    }
    unusual = {"column": column, "encoding": encoding, "spell": dict(spell)}
    options |= {key: value for key, value in unusual.items() if value}
    files = [file for source in sources for file in (source, affix_file_of(source)) if file]
    facts: dict[str, object] = {"sources": list(map(_describe, files)), "options": options}
    facts["hints"] = [note for _, note in words.notes] + _hints(words)
    labelled = {}
    for label, source in (labels or {}).items():
        options[label] = _describe(source)
        labelled[label] = read_beside(source)
        if fault := _label_fault(label, labelled[label], held):
            raise DictionaryError(f"{name_of(source)}: {fault}; mend it, or leave out --{label}")
    sections = _label_sections(labelled, held)
    facts |= _pairing(words)
    count, account = len(words.words), _account(words)
    # Only the iterator holds the words now, so compile_words can release them early.
    handed_over = iter(held)
    del held
    words.words.clear()
    data = compile_words(handed_over, facts, sections, plays_short)
    return Compiled(data, count, words.dropped, words.notes, account)


def check_choices(accents: Accents, capitals: Capitals) -> None:
    for option, value, choices in (("accents", accents, Accents), ("capitals", capitals, Capitals)):
        if value not in get_args(choices):
            raise OptionError(f"--{option} is {' or '.join(get_args(choices))}, not {value!r}")


def compile_given(
    given: Iterable[str], accents: Accents, capitals: Capitals, plays_short: bool, spell: Spell
) -> bytes:
    """Words that a program holds, under the rules for a list."""
    check_choices(accents, capitals)
    if isinstance(given, str | bytes | os.PathLike) or not isinstance(given, Iterable):
        raise DictionaryError("words is an iterable of strings; for a file, use BoggleSolver(file)")
    words = WordList(spell=spell)
    add_entries(given_entries(given, "words"), ListFile("words"), words, accents, capitals)
    advice = {
        "not_letters": "",
        "too_short": "",
        "capitals": ' (capitals="fold" keeps them)',
        "accents": ' (accents="keep" keeps them)',
    }
    dropped = "; ".join(
        f"{words.dropped[key]:,} {REASONS[key]}{hint}"
        for key, hint in advice.items()
        if words.dropped[key]
    )
    held = [*words.words, *words.short]
    if not (held if plays_short else words.words):
        raise DictionaryError(f"no word is left to play: {dropped or 'none was given'}")
    if any(words.dropped[key] for key in advice if key != "too_short"):
        warn(f"from_words dropped {dropped}")
    for _, note in words.notes:
        warn(f"from_words {note}")
    options = {"accents": accents, "capitals": capitals, "spell": dict(spell)}
    return compile_words(held, {"options": options, **_pairing(words)}, None, plays_short)
