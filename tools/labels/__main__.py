"""Writes data/labels. The sources are downloaded once, into build/labels."""

import zlib
from pathlib import Path

from tools.labels import sources
from tools.labels.corrections import PLAYABLE, corrections
from tools.labels.familiar import Evidence, familiar_words
from tools.labels.languages import common_words, offensive_in
from tools.labels.offensive import offensive_words
from tools.labels.wordnet import WordNet

ROOT = Path(__file__).parents[2]
DOWNLOADS = ROOT / "build/labels"
LABELS = ROOT / "data/labels"


def as_lines(words: set[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode()


def write_packed(path: Path, text: bytes) -> None:
    """Builds of zlib differ in the bytes they write, so a file that has this text is left alone."""
    if not path.exists() or zlib.decompress(path.read_bytes()) != text:
        path.write_bytes(zlib.compress(text, 9))


def write_language(language: str, code: str, english: dict[str, float]) -> None:
    offensive = offensive_in(language, sources.read_ldnoobw(DOWNLOADS, code))
    common = common_words(sources.read_frequencies(DOWNLOADS, code), english) - offensive
    (LABELS / f"{language}-common.txt").write_bytes(as_lines(common))
    write_packed(LABELS / f"{language}-offensive.dat", as_lines(offensive))
    print(f"{language}: {len(common):,} common, {len(offensive):,} offensive")


def main() -> None:
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    entries = (ROOT / "data/american-english").read_text(encoding="utf-8").split()
    evidence = Evidence(
        words=frozenset(filter(PLAYABLE.fullmatch, entries)),
        scowl=sources.read_scowl(DOWNLOADS),
        frequency=sources.read_frequencies(DOWNLOADS),
        wordnet=WordNet(sources.WORDNET.files(DOWNLOADS)),
    )
    offensive = offensive_words(sources.read_ldnoobw(DOWNLOADS), evidence.wordnet)
    easy, common = familiar_words(evidence, offensive)
    abbreviations = sources.read_abbreviations(DOWNLOADS) | corrections("abbreviations.txt")
    abbreviations -= easy | common | corrections("not_abbreviations.txt")
    (LABELS / "abbreviations.txt").write_bytes(as_lines(abbreviations))
    (LABELS / "easy.txt").write_bytes(as_lines(easy))
    (LABELS / "common.txt").write_bytes(as_lines(common))
    write_packed(LABELS / "offensive.dat", as_lines(offensive))
    print(f"{len(easy):,} easy, {len(common):,} more common, {len(offensive):,} offensive")
    write_language("french", "fr", evidence.frequency)
    write_language("german", "de", evidence.frequency)


if __name__ == "__main__":
    main()
