"""The solver in plain Python, on the marisa trie itself. The C kernels are held to it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from boggle.errors import BoardError
from boggle.limits import TOO_COSTLY
from boggle.rules.board import Board, Path, neighbours
from boggle.rules.games import Game
from boggle.rules.scoring import first_path_is_best, has_values, path_points
from boggle.rules.tiles import ANY
from boggle.solver.engines.engine import Check

if TYPE_CHECKING:
    from marisa_trie import Trie

SIFT_AFTER = 1 << 20  # steps; boggle/native/lib/solve/depth_first.c has the same number
_CONTINUATIONS = bytes(range(0x80, 0xC0))  # the bytes of UTF-8 that start no letter


class Walk:
    """Of one board. It leaves a branch once no word in it is still wanted."""

    def __init__(
        self, board: Board, trie: "Trie", game: Game, step_limit: int, check: Check
    ) -> None:
        self._tiles, self._trie, self._game = board.tiles, trie, game
        self._step_limit, self._check, self._steps = step_limit, check, 0
        self._touching = neighbours(board.size, game.neighbours)
        self._letters = [len("".join(tile.spellings)) for tile in board.tiles]
        self._by_values, self._first_is_best = has_values(game, board), first_path_is_best(board)
        self._settled: set[str] = set()  # found for good, or ruled out
        self._wanted: dict[str, str | None] = {}  # a prefix, and a wanted word that starts so
        self._following: dict[str, list[str]] = {}  # a prefix, and the letters that may come next
        self._found: dict[str, tuple[int, Path]] = {}  # with the points negated: the least is best
        self._counts: Callable[[str], bool] | None = None
        self.dead: set[int] = set()

    def find_words(self, counts: Callable[[str], bool] | None) -> dict[str, tuple[int, Path]]:
        """Each word's points and best path, in sorted order. With `counts`, it leaves in `dead`
        the tiles that lie on no path of any word that counts."""
        cells = [cell for cell, letters in enumerate(self._letters) if letters]
        self._counts, self.dead = counts, set(cells if counts else ())
        self._extend((), (), cells)
        return {word: (-less, path) for word, (less, path) in sorted(self._found.items())}

    def _extend(self, path: Path, parts: tuple[str, ...], cells: list[int]) -> None:
        self._count_steps(sum(self._letters[cell] for cell in cells))
        spelled = "".join(parts)
        for cell in cells:
            tile = self._tiles[cell]
            for part in self._any_letter(spelled) if ANY in tile.spellings else tile.spellings:
                prefix = spelled + part
                if not (any(self._trie.iterkeys(prefix)) if self.dead else self._is_wanted(prefix)):
                    continue
                longer = (*path, cell)
                if prefix in self._trie:
                    self._meet(prefix, longer, (*parts, part))
                if tile.place != "end":
                    self._extend(longer, (*parts, part), self._onward(longer))

    def _onward(self, path: Path) -> list[int]:
        near = self._touching[path[-1]]
        return [cell for cell in near if cell not in path and self._tiles[cell].place != "start"]

    def _any_letter(self, prefix: str) -> Iterator[str]:
        if prefix not in self._following:
            words = self._trie.iterkeys(prefix)
            self._following[prefix] = sorted({w[len(prefix)] for w in words if w != prefix})
        for letter in self._following[prefix]:
            self._count_steps(1)
            yield letter

    def _is_wanted(self, prefix: str) -> bool:
        if prefix not in self._wanted or self._wanted[prefix] in self._settled:
            wanted = (word for word in self._trie.iterkeys(prefix) if word not in self._settled)
            self._wanted[prefix] = next(wanted, None)
        return self._wanted[prefix] is not None

    def _meet(self, word: str, path: Path, parts: tuple[str, ...]) -> None:
        if self._first_is_best:
            self._settled.add(word)
        if len(word) < self._game.min_length:
            return
        if self._counts and self._counts(word):
            self.dead.difference_update(path)
        if not self._first_is_best:
            tiles = [self._tiles[cell] for cell in path]
            own = -path_points(self._game, tiles, parts, self._by_values), path
            self._found[word] = min(own, self._found.get(word, own))
        elif word not in self._found:
            self._found[word] = -self._game.score(word), path

    def _count_steps(self, steps: int) -> None:
        before, self._steps = self._steps, self._steps + steps
        if self._steps > self._step_limit:
            raise BoardError(TOO_COSTLY)
        if before // SIFT_AFTER < self._steps // SIFT_AFTER:
            self._check()
        if before <= SIFT_AFTER < self._steps:
            self._settled.update(self._impossible_words())

    def _impossible_words(self) -> Iterable[str]:
        """A long walk may be after words for which the board has too few letters."""
        letters = "".join(spelling for tile in self._tiles for spelling in tile.spellings)
        on_board, wildcards = Counter(letters.encode()), letters.count(ANY)
        ignored = _CONTINUATIONS if wildcards else b""
        for word in self._trie:
            if (Counter(word.encode().translate(None, ignored)) - on_board).total() > wildcards:
                yield word
