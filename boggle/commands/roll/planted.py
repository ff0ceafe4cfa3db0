"""Boards that hold given words, none of them twice.

They are rolled in series. A series has some layouts of the words, which its boards take in turn,
and it ends when these wear out: when they give mostly repeats, or all that the dice can add.
A layout says which cells the words take, and a hand is the words of one board.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import closing

from boggle.commands.roll.planting import Layout, Tray, most_layouts
from boggle.commands.roll.repeats import Repeats
from boggle.commands.roll.sifting import Chunks, Quota, Sifter
from boggle.commands.roll.spreading import Hand
from boggle.commands.roll.weaving import Weaver
from boggle.errors import quoted
from boggle.limits import MAX_SEED
from boggle.rules.games import Game
from boggle.rules.rolling import Stream
from boggle.rules.tiles import plain
from boggle.solver.rolled import Roller

_FIRST_LAYOUTS = 2  # beyond one for each board that is wanted
_FIRST_FOR_A_HAND = 12  # at most: a layout takes as long as some dozens of boards
_TRIES_A_LAYOUT = 64  # until a series has the most layouts
_FAILURES_A_LAYOUT = 4
_THROWS_A_FACE = 20  # after which a free cell has surely shown them all
_SPARE_REPEATS = 2000  # that a series may give, beyond one for each new board
_BARREN_SERIES = 8  # in a row, before the words are given up
_HANDS_AT_ONCE = 500  # times through the hands, whose boards wait for their turn


class _WornOutError(Exception):
    """No more boards of a hand were found. The text says what to do."""


class Planted:
    def __init__(self, sifter: Sifter, quota: Quota, game: Game, plain: Roller, start: int) -> None:
        self._sifter, self._quota, self._game, self._start = sifter, quota, game, start
        self._size, self._seed, self._faces = plain.size, plain.seed, len(plain.faces)
        self._seeds = Stream(Stream(plain.seed, MAX_SEED + 3).bits(), start)
        self._repeats = Repeats(plain.size)
        self._last_new = 0  # tries until the last new board
        self._rejected: tuple[Roller, range] | None = None  # the last series, if no repeats

    def _tries_left(self) -> int:
        limit = self._quota.max_tries or self._last_new + self._sifter.patience
        return limit - self._quota.tried

    def _series(
        self,
        hand: Hand,
        layouts: Sequence[Layout],
        seed: int,
        numbers: range,
        wanted: int,
        spare: int,
    ) -> Iterator[list[str]]:
        """The new boards. With no `spare` repeats, the first one ends it."""
        quota, roller = self._quota, Roller(self._game, self._size, seed)
        roller.overlay([{cell: plain(each[cell]) for cell in each} for each in layouts])
        free = min(self._size.cells - min(map(len, layouts)), 4)
        numbers = numbers[: len(layouts) * (self._faces * _THROWS_A_FACE) ** free]
        patience = None if quota.max_tries else self._sifter.patience
        if quota.max_tries:
            numbers = numbers[: self._tries_left()]
        before, found, repeats = quota.tried - numbers.start, 0, 0
        with closing(self._sifter.sifted(roller, numbers, patience, hand.words)) as parts:
            for tried, passed, boards in parts:
                new, stop, is_over = list[str](), tried.stop, False
                keys = self._repeats.keys(boards)
                if 0 < len(keys) < wanted - found and self._repeats.add(keys):  # as is usual
                    new, keys = boards, []
                    found, self._last_new = found + len(new), before + passed[-1] + 1
                for number, board, key in zip(passed, boards, keys, strict=False):
                    if self._repeats.add([key]):
                        new.append(board)
                        found, self._last_new = found + 1, before + number + 1
                    else:
                        repeats += 1
                    if found == wanted or repeats > (spare and spare + found):
                        stop, is_over = number + 1, True
                        break
                quota.tried = before + stop
                self._rejected = None if repeats else (roller, range(numbers.start, stop))
                yield new
                if is_over:
                    break

    def _holding(self, hand: Hand, wanted: int, size: int) -> Iterator[list[str]]:
        """So many new boards, or _WornOutError. The first series has `size` layouts."""
        if not wanted:
            return
        weaver = Weaver(hand.words, Tray.of(self._game, self._size), self._seeds.bits())
        most, barren = most_layouts(self._size), 0
        while wanted:
            if barren == _BARREN_SERIES or self._tries_left() <= 0:
                raise _WornOutError(self._advice(hand))
            size = min(size, most)
            failures = _FAILURES_A_LAYOUT * max(size, 32)
            layouts = weaver.layouts(size, failures) or [hand.layout]
            numbers = range(MAX_SEED if size == most else size * _TRIES_A_LAYOUT)
            seed, before = self._seeds.bits() & MAX_SEED, wanted
            for boards in self._series(hand, layouts, seed, numbers, wanted, _SPARE_REPEATS):
                wanted -= len(boards)
                yield boards
            barren, size = barren + 1 if wanted == before and size == most else 0, size * 4

    def _advice(self, hand: Hand) -> str:
        sifter, names = self._sifter, ", ".join(map(quoted, hand.words))
        is_out_of_tries = self._tries_left() <= 0
        if self._rejected and sifter.sieves:
            remedy = "raise --max-tries" if is_out_of_tries else "give a larger --size"
            blame = sifter.blame(*self._rejected, hand.words)
            return f"with {names} on the board, {blame}, or {remedy}"
        if is_out_of_tries and self._quota.max_tries:
            return "raise --max-tries"
        meeting = " and meets the constraints" if sifter.sieves else ""
        return (
            f"no other {self._size} board was found that holds {names}{meeting}, turns and mirror "
            "images aside; give a larger --size, fewer words or a smaller -n"
        )

    def all_alike(self, hand: Hand, first: Sequence[Layout]) -> Chunks:
        """The seed's own boards under the `first` layouts, and from their first repeat others."""
        quota = self._quota
        if first:
            numbers = range(self._start, MAX_SEED + 1)
            numbers = numbers[: MAX_SEED if self._sifter.sieves else quota.wanted]
            for boards in self._series(hand, first, self._seed, numbers, quota.wanted, 0):
                yield from quota.give(boards)
        try:
            left = quota.wanted - quota.found
            for boards in self._holding(hand, left, left + _FIRST_LAYOUTS):
                yield from quota.give(boards)
        except _WornOutError as error:
            raise quota.unmet(str(error)) from None

    def in_turn(self, hands: Sequence[Hand]) -> Chunks:
        """A board waits for one that holds its own hand, so no constraint can drop a word."""
        quota, block = self._quota, len(hands) * _HANDS_AT_ONCE
        for first in range(0, quota.wanted, block):
            turns = [turn % len(hands) for turn in range(min(block, quota.wanted - first))]
            needed, waiting = Counter(turns), defaultdict[int, deque[str]](deque)
            failures: dict[int, str] = {}
            for turn in turns:
                wanted = needed.pop(turn, 0)
                size = min(wanted + _FIRST_LAYOUTS, _FIRST_FOR_A_HAND)
                try:
                    for boards in self._holding(hands[turn], wanted, size):
                        waiting[turn] += boards
                        yield from quota.give([])
                except _WornOutError as error:
                    failures[turn] = str(error)
                if not waiting[turn]:
                    raise quota.unmet(failures[turn])
                yield from quota.give([waiting[turn].popleft()])
