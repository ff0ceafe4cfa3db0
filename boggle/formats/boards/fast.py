"""The readers' fast paths in C, which gather the boards that they are sure of into batches."""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters

from boggle import native
from boggle.columns.boards import BoardBatch, batch_cells
from boggle.columns.texts import Ids, Texts
from boggle.errors import InputError
from boggle.formats.boards.items import Found, Read, Reading
from boggle.rules.spelling import Spelling

_KNOWN_CHARACTERS = 1 << 16
_FULL = 1 << 15  # tiles, with the bytes of their ids
_JAMO = range(0x1100, 0x1200)  # the only letters that join their neighbours when text is normalised


@cache
def tile_table(spelling: Spelling) -> "array[int]":
    """Each character's tile code, or 0. Letters outside ASCII are added as they are met."""
    table = array("H", bytes(2 * _KNOWN_CHARACTERS))
    for letter in ascii_letters:
        table[ord(letter)] = ord(spelling.fold(letter))
    table[ord(".")] = table[ord("_")] = ord(".")
    return table


def learn_letters(text: str, spelling: Spelling) -> None:
    """From now on the C takes those letters of `text` that make a tile of one letter."""
    table = tile_table(spelling)
    for letter in set() if text.isascii() else set(text):
        if letter.isalpha() and (point := ord(letter)) < _KNOWN_CHARACTERS and not table[point]:
            tile = spelling.fold(letter)
            is_single = len(tile) == len(spelling.lower(letter)) == 1 and tile.isalpha()
            if is_single and tile != "q" and ord(tile) < _KNOWN_CHARACTERS and point not in _JAMO:
                table[point] = ord(tile)


class FastReader:
    def __init__(self, reading: Reading) -> None:
        self._spelling = reading.spelling
        self._most_cells, self._cells_taken = reading.most_cells, 0
        self.c = None
        if native.BUILT:
            self.c = native.extension.BoardReader(
                reading.size or (0, 0), tile_table(reading.spelling)
            )

    def take(self, least: int = 1) -> Iterator[BoardBatch]:
        if self.c is not None and len(self.c) >= least:
            tiles, starts, sizes, lines, id_starts, id_text, kinds = self.c.take()
            self._cells_taken += len(tiles)
            has_ids = kinds.tobytes().strip(b"\0")
            yield BoardBatch(
                tiles,
                starts,
                sizes,
                lines,
                Ids(Texts(id_starts, id_text), kinds) if has_ids else None,
            )

    def take_if_full(self) -> Iterator[BoardBatch]:
        return self.take(batch_cells(_FULL, self._most_cells, self._cells_taken))

    def merged_with(self, items: Iterable[Read]) -> Iterator[Read]:
        """What Python has read, each item behind the boards that the C read before it."""
        try:
            for item in items:
                yield from self.take()
                if isinstance(item, Found):
                    item = item._replace(board=self._spelling.fold_board(item.board))
                yield item
        except InputError:
            yield from self.take()
            raise
        yield from self.take()
