"""python -m tools.meanings [FOLDER], where FOLDER holds WordNet 3.0's database files."""

import sys
import zlib
from pathlib import Path

from boggle.dictionary.meanings import ALWAYS
from tools.meanings.entries import Entries
from tools.meanings.packing import packed
from tools.meanings.wordnet import read_wordnet

DATA = Path(__file__).parents[2] / "data"
DEBIAN_FOLDER = "/usr/share/wordnet"
MOST_BYTES = 1_990_000
# Words outside the shipped list fill the room that is left, the short ones first since boards
# hold more of them.
LONGEST_UNLISTED, MOST_FOR_UNLISTED = 8, 2


def main(folder: str = DEBIAN_FOLDER) -> None:
    if not Path(folder, "data.noun").exists():
        sys.exit(f"WordNet is not in {folder}: install wordnet-base, or give WORDNET=FOLDER")
    lines = (DATA / "american-english").read_text(encoding="utf-8").split()
    listed = {word for word in lines if word.isascii() and word.isalpha() and word.islower()}
    labels = DATA / "labels"
    offensive = set(zlib.decompress((labels / "offensive.dat").read_bytes()).decode().split())
    common = {w for name in ("easy.txt", "common.txt") for w in (labels / name).read_text().split()}

    source = Entries(read_wordnet(Path(folder)), listed, offensive)
    entries = {}
    for word in sorted(source.words()):
        if word in listed or word in offensive:
            entries[word] = source.of(word)
        elif 2 < len(word) <= LONGEST_UNLISTED:
            entries[word] = source.of(word)[:MOST_FOR_UNLISTED]
    entries = {word: choices for word, choices in entries.items() if choices}
    data = packed(entries)
    if len(data) > MOST_BYTES:
        sys.exit(f"{len(data):,} bytes is over {MOST_BYTES:,}: lower LONGEST_UNLISTED")
    (DATA / "meanings.dat").write_bytes(data)

    defined = {word for word in entries if any(each.when == ALWAYS for each in entries[word])}
    print(f"data/meanings.dat: {len(data):,} bytes, {len(entries):,} words")
    for name, words in (("common", common), ("listed", {w for w in listed if len(w) > 2})):
        print(f"{len(words & defined) / len(words):.1%} of the {len(words):,} {name} words")


if __name__ == "__main__":
    main(*sys.argv[1:2])
