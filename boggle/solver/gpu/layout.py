"""A dictionary and boards as the arrays that walk.cl reads."""

import numpy
from numpy.typing import NDArray

from boggle.columns.boards import JOINED, tile_codes
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.python_table import CODES, LENGTH_SHIFT, NODE_FIELDS
from boggle.dictionary.standing import Standing, standings
from boggle.rules.board import Neighbours, Size, neighbours
from boggle.rules.games import Game
from boggle.rules.tiles import BLOCKED, QU, plain

Words = NDArray[numpy.uint32]

_NO_LETTER = CODES - 1
_UNCODED = 255
_CODE_BITS = 5
_MOST_CODES_A_TILE = 6
_MARKS = list(b"?|-=:")  # a special tile has one of these


def nodes_of(dictionary: Dictionary, game: Game) -> Words:
    """The walk table with the game worked in. The last 32 nodes are the root's children."""
    table = numpy.frombuffer(dictionary.section("nodes"), "<u4").reshape(-1, NODE_FIELDS)
    masks, bases, words = table.T
    numbers = words & ((1 << LENGTH_SHIFT) - 1)
    counts = words >> LENGTH_SHIFT >= game.min_length
    if standing := standings(dictionary, game):
        counts &= numpy.frombuffer(standing, "u1")[numbers] == Standing.COUNTED
    points = numpy.frombuffer(dictionary.lexicon.points(game), "u4")[numbers]

    nodes = numpy.zeros((len(table) + CODES, 4), "u4")
    nodes[: len(table)] = numpy.stack([masks, bases // NODE_FIELDS, words * counts, points], axis=1)
    has_pair = (masks | words)[: CODES * CODES].reshape(CODES, CODES) != 0
    nodes[len(table) :, 0] = (has_pair << numpy.arange(CODES, dtype="u8")).sum(axis=1)
    nodes[len(table) :, 1] = CODES * numpy.arange(CODES)
    if QU in (codes := dictionary.manifest["codes"]):  # that tile alone may be a word
        pair = CODES * codes.index("q") + codes.index("u")
        nodes[len(table) + codes.index(QU), 2:] = nodes[pair, 2:]
    nodes[:, 0] &= (1 << _NO_LETTER) - 1
    return nodes


def neighbour_sets(size: Size, which: Neighbours) -> NDArray[numpy.uint64]:
    return numpy.array([sum(1 << cell for cell in near) for near in neighbours(size, which)], "u8")


class TilePacker:
    def __init__(self, dictionary: Dictionary) -> None:
        letters = [BLOCKED, *map(plain, dictionary.manifest["codes"])]
        points = numpy.frombuffer(b"".join(map(tile_codes, letters)), "u4")
        other = _NO_LETTER if dictionary.manifest["complete"] else _UNCODED
        last = max(int(points.max()), *_MARKS) + 1  # for all beyond
        self._codes = numpy.full(last + 1, other, "u4")
        self._codes[_MARKS] = _UNCODED
        self._codes[points] = [_NO_LETTER, *range(len(points) - 1)]
        self._alone: Words = (self._codes | 1 << _CODE_BITS) * (self._codes != _UNCODED)  # as tiles

    def pack(self, codes: Words) -> Words:
        """A number for each tile, or 0 for one that the device cannot hold."""
        if not len(codes) or codes.max() < JOINED:
            return self._alone.take(codes, mode="clip")
        own = self._codes.take(codes & (JOINED - 1), mode="clip")
        ends = numpy.flatnonzero(codes < JOINED) + 1
        starts = numpy.concatenate([[0], ends[:-1]])
        lengths = ends - starts
        places = numpy.arange(len(codes)) - starts.repeat(lengths)
        shifted = own.astype("i8") << _CODE_BITS * numpy.minimum(places, _MOST_CODES_A_TILE)
        tiles = numpy.add.reduceat(shifted, starts) | 1 << _CODE_BITS * lengths.clip(
            0, _MOST_CODES_A_TILE
        )
        fits = (lengths <= _MOST_CODES_A_TILE) & (numpy.maximum.reduceat(own, starts) != _UNCODED)
        return numpy.where(fits, tiles, 0).astype("u4")
