"""Writes entries in the format that boggle.dictionary.meanings reads.

After HEADER comes the index, with a line for each block: its first word, a tab, and its size.
Each block is sorted lines, compressed apart with zlib so that a look-up reads only what it needs.

A line is a word and its meanings, parted by tabs. A meaning is a sign for when it is shown, a
letter for its part of speech, the word that it belongs to if that is another, a bar, and then its
text or else its position in that other word's line, counted from 0.
"""

import zlib
from collections.abc import Iterator, Mapping

from boggle.dictionary.meanings import FORMAT, HEADER, MAGIC
from tools.meanings.entries import Choice

BLOCK_BYTES = 64_000  # before compression


def _line(word: str, entries: Mapping[str, list[Choice]]) -> str:
    fields = [word]
    for each in entries[word]:
        owner, text = "" if each.owner == word else each.owner, each.text
        for place, other in enumerate(entries.get(owner, ())):
            if (other.owner, other.text) == (owner, each.text):
                text = str(place)
        fields.append(f"{each.when}{each.part}{owner}|{text}")
    return "\t".join(fields) + "\n"


def _blocks(entries: Mapping[str, list[Choice]]) -> Iterator[str]:
    block = ""
    for word in sorted(entries):
        block += _line(word, entries)
        if len(block) >= BLOCK_BYTES:
            yield block
            block = ""
    if block:
        yield block


def packed(entries: Mapping[str, list[Choice]]) -> bytes:
    index, body = "", b""
    for block in _blocks(entries):
        data = zlib.compress(block.encode(), 9)
        index += f"{block.split(maxsplit=1)[0]}\t{len(data)}\n"
        body += data
    return HEADER.pack(MAGIC, FORMAT, len(index)) + index.encode() + body
