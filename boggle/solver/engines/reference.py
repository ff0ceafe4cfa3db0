"""The solver in plain Python, on the marisa trie itself. The C kernels are held to it."""

from collections import Counter
from typing import TYPE_CHECKING

from boggle.errors import BoardError
from boggle.limits import MAX_STEPS, TOO_COSTLY
from boggle.rules.board import Board, Neighbours, Path, neighbours
from boggle.rules.tiles import ANY

if TYPE_CHECKING:
    from marisa_trie import Trie

    from boggle.dictionary.artifact import Dictionary

SIFT_AFTER = 1 << 20  # steps; boggle/native/lib/solve/depth_first.c has the same number


class _Search:
    """What is still worth looking for, and how many steps the looking has taken."""

    def __init__(self, board: Board, trie: "Trie", step_limit: int) -> None:
        self._board, self._trie, self._step_limit = board, trie, step_limit
        self.settled: set[str] = set()  # found, or ruled out
        self._wanted: dict[str, str | None] = {}  # a prefix, and a wanted word that starts so
        self._steps = 0

    def has_wanted_word(self, prefix: str) -> bool:
        if prefix not in self._wanted or self._wanted[prefix] in self.settled:
            wanted = (word for word in self._trie.iterkeys(prefix) if word not in self.settled)
            self._wanted[prefix] = next(wanted, None)
        return self._wanted[prefix] is not None

    def count_steps(self, steps: int) -> None:
        self._steps += steps
        if self._steps > self._step_limit:
            raise BoardError(TOO_COSTLY)
        if self._steps - steps <= SIFT_AFTER < self._steps and not self._board.has_special_tiles:
            # A long walk may be after words for which the board has too few of some letter.
            on_board = Counter("".join(tile.letters for tile in self._board.tiles).encode())
            self.settled.update(w for w in self._trie if not Counter(w.encode()) <= on_board)


def find_words(
    board: Board, dictionary: "Dictionary", which: Neighbours = "all", step_limit: int = MAX_STEPS
) -> dict[str, Path]:
    """Every word on the board, with the first path that was found to it."""
    touching, trie = neighbours(board.size, which), dictionary.trie
    search = _Search(board, trie, step_limit)
    found: dict[str, Path] = {}

    def extend(path: Path, spelled: str) -> None:
        for cell in touching[path[-1]] if path else range(board.size.cells):
            tile = board.tiles[cell]
            if cell in path or (path and tile.place == "start"):
                continue
            for letters in dictionary.alphabet if ANY in tile.spellings else tile.spellings:
                search.count_steps(len(letters))
                prefix = spelled + letters
                if search.has_wanted_word(prefix):
                    if prefix in trie and prefix not in search.settled:
                        found[prefix] = (*path, cell)
                        search.settled.add(prefix)
                    if tile.place != "end":
                        extend((*path, cell), prefix)

    extend((), "")
    return found


def count_dead_tiles(board: Board, words: list[str], which: Neighbours) -> int:
    """The tiles that lie on no path of any of the words."""
    dead = {cell for cell, tile in enumerate(board.tiles) if tile.spellings}
    for word in words:
        for path in board.paths(word, which):
            dead.difference_update(path)
            if not dead:
                return 0
    return len(dead)
