"""A search as numbered runs of the annealer. A run depends only on the plan and its number."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from boggle.columns.boards import tile_codes
from boggle.commands.roll.planting import Layout, Tray
from boggle.commands.roll.weaving import Weaver
from boggle.errors import BoardError, InputError, quoted
from boggle.rules.board import Board, Size
from boggle.rules.dice import Dice
from boggle.rules.games import Game
from boggle.rules.rolling import Stream, bag_of, roll_board
from boggle.rules.tiles import BLOCKED, LONE_Q, QU_TILE, TYPED_Q, Tile, plain
from boggle.solver.engines.c_engine import CEngine
from boggle.solver.engines.engine import Check, carry_on

_PROPOSALS = 2000
_NO_FACE = 0xFFFFFFFF
_ANY_FACE = 0xFFFF  # in a start: the annealer draws one
_FIRST_LAYOUTS, _FIRST_ATTEMPTS = 50, 1000  # to learn whether the planted words fit
_ATTEMPTS_A_RUN = 12
# One tile is a smaller share of a larger board, so temperatures are these over the cells.
_HOT, _COLD = 0.7, 0.21


class Run(NamedTuple):
    number: int
    steps: int
    steps_before: int  # of all earlier runs


class Event(NamedTuple):
    """How far a run is, and the board that it has just found, if it has."""

    run: Run
    steps: int
    faces: bytes = b""  # for each cell, the 16-bit number of one of the plan's tiles
    score: int = 0
    words: int = 0
    ended: bool = False


def _weights(engine: CEngine, dice: Dice | None) -> dict[Tile, float]:
    """Tiles are proposed by their counts in the dictionary, flattened for the rare ones."""
    text = bytes(engine.dictionary.section("text"))
    letters = [*map(plain, engine.dictionary.alphabet), TYPED_Q[engine.game.q]]
    tiles = {face for die in dice or [letters] for face in die}
    # A long entry's size byte may pass for a letter, which can only sway the odds a little.
    counts = {
        tile: 0 if tile.is_blocked else text.count(tile.letters.encode())
        for tile in sorted(tiles, key=lambda tile: tile.spellings)
    }
    if not dice and counts.keys() >= {LONE_Q, QU_TILE}:
        counts[LONE_Q] -= counts[QU_TILE]  # a lone Q is worth trying only where words need it
    return {tile: count**0.7 for tile, count in counts.items() if count or dice}


def _tray(game: Game, size: Size) -> Tray:
    return Tray(size, game.neighbours, has_qu=game.q != "q")


@dataclass(frozen=True)
class Plan:
    size: Size
    seed: int
    by_words: bool
    start: Board | None
    dice: Dice | None  # set if only their boards may be tried
    tiles: tuple[Tile, ...]
    proposals: tuple[int, ...]
    planted: tuple[str, ...]
    layout: Layout  # a way that the planted words fit, for a run that finds none of its own

    @classmethod
    def make(
        cls,
        engine: CEngine,
        size: Size,
        seed: int,
        by_words: bool,
        start: Board | None,
        dice_only: bool,
        planted: Sequence[str],
    ) -> "Plan":
        dice = engine.game.dice if dice_only else None
        weights = _weights(engine, dice)
        total = sum(weights.values()) or 1
        shares = (max(round(_PROPOSALS * weight / total), 1) for weight in weights.values())
        proposals = tuple(face for face, share in enumerate(shares) for _ in range(share))
        tray = _tray(engine.game, size)
        needed = (
            start.tiles if start else [plain(t) for word in planted for t in tray.tiles_of(word)]
        )
        tiles = tuple(dict.fromkeys([*weights, *needed]))
        plan = cls(size, seed, by_words, start, dice, tiles, proposals, tuple(planted), {})
        if planted and not start:
            return plan._with_layout(engine)
        if not plan._can_start(engine):
            raise BoardError("--from: the dice cannot show this board; leave out --dice-only")
        return plan

    def _can_start(self, engine: CEngine) -> bool:
        try:
            self.anneal(engine, Run(0, 0, 0), lambda event: 0, carry_on)
        except ValueError:
            return False
        return True

    def _with_layout(self, engine: CEngine) -> "Plan":
        """Words that share more tiles need fewer dice, so those layouts are the last resort."""
        weaver = Weaver(self.planted, _tray(engine.game, self.size), 0)  # as for any seed
        layouts = weaver.layouts(_FIRST_LAYOUTS, _FIRST_ATTEMPTS)
        for layout in sorted(layouts, key=len, reverse=True):
            if (plan := replace(self, layout=layout))._can_start(engine):
                return plan
        names = ", ".join(map(quoted, self.planted))
        raise InputError(
            f"--plant: no way was found for the dice to show {names}; leave out --dice-only"
            if layouts
            else f"--plant: no way was found to fit {names} in {self.size}; give a larger --size"
        )

    def runs(self, steps: int | None) -> Iterator[Run]:
        """The first are short, so that a short search too ends on a cooled board."""
        cells, done = self.size.cells, 0
        full = cells**3 + 100
        for number in count():
            length = min(full, 100 * cells << min(number // 2, 40))
            if not (length := length if steps is None else min(length, steps - done)):
                return
            yield Run(number, length, done)
            done += length

    def _layout_for(self, game: Game, run: Run) -> Layout:
        """A move shifts a word by one tile at most, so each run lays the words afresh."""
        weaver = Weaver(self.planted, _tray(game, self.size), Stream(self.seed, run.number).bits())
        for layout in weaver.layouts(1, _ATTEMPTS_A_RUN) if run.number else ():
            if not self.dice or Counter(layout.values()) <= Counter(self.layout.values()):
                return layout
        return self.layout

    def _spelling_table(self, word: str) -> bytes:
        """For each letter and each tile, how many letters the tile spells from there."""
        return bytes(
            len(tile.letters) if word.startswith(tile.letters, place) else 0
            for place in range(len(word))
            for tile in self.tiles
        )

    def _first_faces(self, game: Game, run: Run) -> Iterator[int]:
        if self.layout:
            laid = self._layout_for(game, run)
            faces = {cell: self.tiles.index(plain(letters)) for cell, letters in laid.items()}
            return (faces.get(cell, _ANY_FACE) for cell in range(self.size.cells))
        board = self.start or (self.dice and roll_board(game, self.size, self.seed, run.number))
        if board:
            return map(
                {tile: face for face, tile in enumerate(self.tiles)}.__getitem__, board.tiles
            )
        chance = Stream(self.seed, run.number)
        return (self.proposals[chance.below(len(self.proposals))] for _ in range(self.size.cells))

    def anneal(self, engine: CEngine, run: Run, tell: Callable[[Event], int], check: Check) -> None:
        """`tell` returns the value that a board must beat to be worth telling of."""
        hot, cold = _HOT / self.size.cells, _COLD / self.size.cells
        if self.start:  # the runs stray from it by turns a little, more, and far
            hot = cold * (hot / cold) ** ((run.number % 3 + 1) / 3)
        shows = bytes(tile in die for die in self.dice or () for tile in self.tiles)
        # The blocks of a given board are its shape, unless they are faces of the dice.
        pinned = self.tiles.index(BLOCKED) if BLOCKED in self.tiles and not self.dice else _NO_FACE
        rules = (
            self.size,
            tuple(map(tile_codes, self.tiles)),
            array("H", self.proposals).tobytes(),
            pinned,
            shows,
            len(bag_of(self.dice, self.size)) // len(self.dice) if self.dice else 0,
            tuple(map(self._spelling_table, self.planted)),
            self.by_words,
            bool(engine.game.letter_values) and not self.by_words,
        )

        def hear(steps: int, faces: bytes, score: int, words: int) -> int:
            floor = tell(Event(run, steps, faces, score, words))
            check()
            return floor

        start = array("H", self._first_faces(engine.game, run)).tobytes()
        with engine.solver_set_aside() as solver:
            solver.anneal(rules, start, self.seed, run.number, run.steps, hot, cold, hear, check)
        tell(Event(run, run.steps, ended=True))

    def value(self, event: Event) -> int:
        return -1 if not event.faces else event.words if self.by_words else event.score

    def board(self, event: Event) -> Board:
        return Board(self.size, tuple(self.tiles[face] for face in array("H", event.faces)))
