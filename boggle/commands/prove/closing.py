"""What workers run. To close a class is to find all of its boards that reach the target."""

import threading
from array import array
from typing import TYPE_CHECKING, NamedTuple

from boggle import native
from boggle.columns.boards import tile_codes
from boggle.commands.prove.classes import Class, fixing_order, halves
from boggle.commands.prove.words import Words
from boggle.errors import BoardError, InputError
from boggle.limits import MAX_PROVEN_BOARDS, TOO_COSTLY
from boggle.rules.board import Board, Size, neighbours
from boggle.rules.tiles import TYPED_Q, plain
from boggle.solver.engines.c_engine import CEngine
from boggle.solver.engines.engine import Check
from boggle.solver.engines.kernels import Sendable

if TYPE_CHECKING:
    from boggle.native._native import Prover

BYTES_A_THREAD = 1500 << 20
MOST_TURNS = 8  # of one board
_MOST_BAR = 2**32 - 1


class Closed(NamedTuple):
    boards: set[str]  # each as the first of its turns
    bound: int  # no board of the class is worth more


def too_many_boards(target: int) -> InputError:
    return InputError(
        f"over {MAX_PROVEN_BOARDS:,} boards reach {target:,}, which is the limit; "
        "give a higher --min-score"
    )


class Closer:
    """It pickles, and any number of threads may use it. Each then has memory of its own."""

    def __init__(self, engine: CEngine, words: Words, size: Size, by_words: bool) -> None:
        self.words, self.size = words, size
        self._sendable, self._by_words, self._bytes = Sendable(engine), by_words, BYTES_A_THREAD
        self._order = fixing_order(size)[::-1]  # the C fixes its highest cell first
        self._touching = neighbours(size, engine.game.neighbours)
        self._tiles = [
            TYPED_Q[engine.game.q] if each == "q" else plain(each) for each in words.letters
        ]
        self._provers: dict[int, Prover] = {}  # by thread

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_provers": {}}

    def _prover(self) -> "Prover":
        if (thread := threading.get_ident()) not in self._provers:
            words, order, near = self.words, self._order, self._touching
            self._provers[thread] = native.extension.Prover(
                words.patterns,
                words.words,
                bytes(end for group in words.groups for end in (group.start, group.stop)),
                b"".join(map(tile_codes, self._tiles)),
                self.size,
                bytes(order),
                array("H", [sum(1 << order.index(n) for n in near[c]) for c in order]).tobytes(),
                self._by_words,
                self._bytes,
            )
        return self._provers[thread]

    def close_whole(self, whole: Class, target: int, check: Check) -> Closed | None:
        """None if the class is too large for a thread's memory."""
        engine, unit, cells = self._sendable.engine, self.words.unit, self.size.cells
        assert isinstance(engine, CEngine)
        own = [whole.ranges[cell] for cell in self._order]
        ranges = bytes(end for letters in own for end in (letters.start, letters.stop))
        not_below = array("H", [0]) * cells
        for first, second in whole.in_order:
            not_below[self._order.index(second)] |= 1 << self._order.index(first)
        bar, most = min(-(-target // unit), _MOST_BAR), MOST_TURNS * MAX_PROVEN_BOARDS
        check()
        with engine.solver_set_aside() as solver:
            (found,), bound, is_too_large, is_costly = self._prover().close(
                solver, ranges, not_below.tobytes(), target, bar, most, check
            )
        if is_costly:
            raise BoardError(f"the proof cannot finish, since a board is {TOO_COSTLY}")
        if is_too_large:
            return None
        if len(found) > most * cells:
            raise too_many_boards(target)
        tiles, boards = self._tiles, set[str]()
        for at in range(0, len(found), cells):
            check()
            board = Board(self.size, tuple(tiles[letter] for letter in found[at : at + cells]))
            boards.add(board.first_of_its_turns())
        return Closed(boards, bound * unit)

    def close(self, whole: Class, target: int, check: Check) -> set[str]:
        boards, waiting = set[str](), [whole]
        while waiting:
            if closed := self.close_whole(part := waiting.pop(), target, check):
                boards |= closed.boards
            else:
                waiting += halves(self.words, self.size, part)
            if len(boards) > MAX_PROVEN_BOARDS:
                raise too_many_boards(target)
        return boards
