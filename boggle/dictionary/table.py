"""Lays a set of words out for the C kernels. docs/artifact.md describes the result."""

from boggle import native
from boggle.dictionary import python_table
from boggle.dictionary.python_table import WalkTable
from boggle.errors import DictionaryError
from boggle.rules.tiles import QU

_SPELLED = {"q": QU, "Q": "q"}  # the tile codes that are not their letter


def build_table(lines: bytes) -> WalkTable:
    """The words are in UTF-8, sorted, a line each."""
    if not native.BUILT:
        return python_table.build_table(lines.decode().split())
    try:
        (nodes, text, tiles), complete = native.extension.build_table(lines)
    except ValueError as error:
        raise DictionaryError(str(error)) from None
    return WalkTable(nodes, text, [_SPELLED.get(tile, tile) for tile in map(chr, tiles)], complete)
