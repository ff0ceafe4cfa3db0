"""Builds the walk table where there is no C: the twin of native/lib/table/build.c and trie.c."""

import sys
from array import array
from collections import Counter
from typing import NamedTuple

from boggle.columns.lexicon import SLOT_BYTES, TEXT_PADDING
from boggle.errors import DictionaryError
from boggle.rules.tiles import QU

# boggle/native/lib/table/table.h has the same numbers.
CODES = 32
MOST_CODES = CODES - 1
NODE_FIELDS = 3
LENGTH_SHIFT = 24

_TOUCHING = 4.5  # about how many ways a path can go on
_WINDOW = 256  # how far back the packer looks for holes


class WalkTable(NamedTuple):
    nodes: bytes | memoryview
    text: bytes | memoryview
    letters: list[str]  # what each code spells
    complete: bool  # every letter has a code


def _word_text(words: list[str]) -> tuple[bytes, "array[int]"]:
    """The text section, and each word's value for a node."""
    text, values = bytearray(), array("I")
    for word in words:
        if len(text) // SLOT_BYTES >= (1 << LENGTH_SHIFT) - TEXT_PADDING:
            raise DictionaryError("the words are past the limit of 256 MB of text; use fewer")
        values.append(len(word) << LENGTH_SHIFT | len(text) // SLOT_BYTES)
        encoded = word.encode()
        text += b'%c%b",%b' % (len(encoded) - 1, encoded, bytes(-(len(encoded) + 3) % SLOT_BYTES))
    return bytes(text + bytes(TEXT_PADDING)), values


class _Trie:
    """Nodes in depth-first order, as columns. Node 0 is the root, and stands for none."""

    def __init__(self, words: list[str], values: "array[int]", odds: dict[str, float]) -> None:
        self.codes = {letter: code for code, letter in enumerate(odds)}
        self.mask, self.word, self.code = array("I", [0]), array("I", [0]), array("B", [0])
        self.parent = array("I", [0])
        self.copies: dict[int, int] = {}  # a Qu node, and the node that it copies
        self.visits = array("d", [1.0])  # how often a board reaches the node, roughly
        path, previous = [0], ""
        coded = set(odds)
        for word, value in zip(words, values, strict=True):
            if not coded.issuperset(word):
                continue
            while not word.startswith(previous):
                previous = previous[:-1]
            del path[len(previous) + 1 :]
            for letter in word[len(previous) :]:
                path.append(self._add(path[-1], self.codes[letter], odds[letter]))
            self.word[path[-1]] = value
            previous = word
        if QU in odds:
            self._add_qu_children(odds[QU])

    def _add(self, parent: int, code: int, odds: float) -> int:
        node = len(self.mask)
        self.mask[parent] |= 1 << code
        self.mask.append(0)
        self.word.append(0)
        self.code.append(code)
        self.parent.append(parent)
        self.visits.append(self.visits[parent] * odds)
        return node

    def _add_qu_children(self, odds: float) -> None:
        """The Qu tile is a letter of its own, whose node is a copy of the one two steps down."""
        q, u = self.codes["q"], self.codes["u"]
        for node in [node for node, code in enumerate(self.code) if code == u]:
            if (parent := self.parent[node]) and self.code[parent] == q:
                self.copies[self._add(self.parent[parent], self.codes[QU], odds)] = node


def _place(trie: _Trie) -> tuple["array[int]", int]:
    """Gives each parent a base, so that no two children meet at base + code.

    Often visited parents go first, which packs the nodes that matter into few cache lines.
    """
    base = array("I", bytes(4 * len(trie.mask)))
    parents = [node for node, mask in enumerate(trie.mask) if mask and trie.parent[node]]
    parents.sort(key=trie.visits.__getitem__, reverse=True)

    # Bit i of `taken` stands for place `start + i`. The rows of pairs come before all others.
    start, taken = CODES * (CODES - 1), (1 << CODES) - 1
    for node in parents:
        mask = rest = trie.mask[node]
        clashes = 0
        while rest:
            clashes |= taken >> (rest.bit_length() - 1)
            rest ^= 1 << (rest.bit_length() - 1)
        offset = (~clashes & (clashes + 1)).bit_length() - 1
        base[node] = start + offset
        taken |= mask << offset
        if taken.bit_length() > _WINDOW:
            start, taken = start + CODES, taken >> CODES
    return base, start + taken.bit_length() + CODES + 1


def build_table(words: list[str]) -> WalkTable:
    """`words` is sorted. The most frequent letters get codes; words with others get no nodes."""
    text, values = _word_text(words)
    counts = Counter("".join(words))
    ranked = sorted(counts, key=lambda letter: (letter not in "qu", -counts[letter], letter))
    has_qu = "q" in counts and "u" in counts
    letters = sorted(ranked[: MOST_CODES - has_qu], key=lambda letter: (-counts[letter], letter))
    odds = {letter: _TOUCHING * counts[letter] / counts.total() for letter in letters}
    if has_qu:
        odds[QU] = odds["q"]

    trie = _Trie(words, values, odds)
    base, places = _place(trie)
    nodes = array("I", bytes(4 * NODE_FIELDS * places))

    def put(place: int, node: int) -> None:
        at, source = NODE_FIELDS * place, trie.copies.get(node, node)
        nodes[at] = trie.mask[source]
        nodes[at + 1] = NODE_FIELDS * base[source]
        nodes[at + 2] = trie.word[source]

    # The node for "qu" has its children twice: at its base, and in the Qu tile's row of pairs.
    first_qu = next((source for copy, source in trie.copies.items() if not trie.parent[copy]), -1)
    for node, parent in enumerate(trie.parent):
        if parent:
            row = base[parent] if trie.parent[parent] else CODES * trie.code[parent]
            put(row + trie.code[node], node)
        if parent == first_qu:
            put(CODES * trie.codes[QU] + trie.code[node], node)
    if sys.byteorder == "big":
        nodes.byteswap()
    return WalkTable(nodes.tobytes(), text, list(odds), len(letters) == len(counts))
