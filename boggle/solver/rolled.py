"""Rolled boards in bulk."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import TypeVar

from boggle import native
from boggle.columns.boards import CODE_BYTES, BoardBatch, tile_codes
from boggle.errors import check_range
from boggle.limits import MAX_SEED
from boggle.rules.board import Board, Size, SizeLike
from boggle.rules.dice import Dice
from boggle.rules.games import Game
from boggle.rules.rolling import roll_board, seed_or_fresh
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import Tile, plain

Overlay = Mapping[int, Tile]  # tiles that replace the rolled ones and take their bonuses, by cell
Numbers = range | memoryview  # of boards: a run of them, or some as 64-bit numbers
_Numbers = TypeVar("_Numbers", range, Numbers)

_AS_ROLLED = 0xFFFF


def board_numbers(start: int, count: int, option: str) -> range:
    start = check_range("--start", start, 0, MAX_SEED)
    return range(start, start + check_range(option, count, 0, MAX_SEED + 1 - start))


class Roller:
    def __init__(self, game: Game, size: SizeLike | None, seed: int | None) -> None:
        self._game = game
        self.dice: Dice = game.dice
        self.size = game.size if size is None else Size.of(size)
        self.seed = seed_or_fresh(seed)
        self.faces = tuple(tile_codes(face) for die in self.dice for face in die)
        self.sides = tuple(map(len, self.dice))
        marked = (tile_codes(plain("a").with_bonus(bonus)) for bonus in game.bonuses)
        self._bonuses = b"".join(codes[CODE_BYTES:] for codes in marked)
        self._overlays: Sequence[Overlay] = ()
        self.overlay_table = b""

    def overlay(self, overlays: Sequence[Overlay]) -> None:
        """From now on, board i gets overlay i modulo their number."""
        fold = Spelling(q=self._game.q).fold_tile
        overlays = [{cell: fold(tile) for cell, tile in each.items()} for each in overlays]
        extra: dict[Tile, int] = {}
        table = array("H", [_AS_ROLLED]) * (len(overlays) * self.size.cells)
        for number, overlay in enumerate(overlays):
            for cell, tile in overlay.items():
                face = extra.setdefault(tile, len(self.faces) + len(extra))
                table[number * self.size.cells + cell] = face
        self.faces += tuple(tile_codes(tile) for tile in extra)
        self._overlays, self.overlay_table = overlays, table.tobytes()

    def split(self, numbers: _Numbers, cells: int) -> Iterator[_Numbers]:
        """Into pieces of about so many cells."""
        step = max(cells // self.size.cells, 1)
        for start in range(0, len(numbers), step):
            yield numbers[start : start + step]

    def boards(self, numbers: Numbers) -> BoardBatch:
        if not native.BUILT:
            return BoardBatch.of(map(self._board, numbers))
        start, chosen = (numbers.start, b"") if isinstance(numbers, range) else (0, bytes(numbers))
        tiles, starts, sizes = native.extension.roll(
            self.faces,
            self.sides,
            self.size,
            self.seed,
            start,
            len(numbers),
            self.overlay_table,
            chosen,
            self._bonuses,
        )
        return BoardBatch(tiles, starts, sizes)

    def _board(self, number: int) -> Board:
        board = roll_board(self._game, self.size, self.seed, number)
        overlay = self._overlays[number % len(self._overlays)] if self._overlays else {}
        tiles = list(board.tiles)
        for cell, tile in overlay.items():
            tiles[cell] = reduce(Tile.with_bonus, tiles[cell].bonuses * tile.takes_bonus, tile)
        return board._replace(tiles=tuple(tiles))
