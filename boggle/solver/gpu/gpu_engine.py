"""Scores boards on an OpenCL device. What the device cannot hold goes to an engine on the CPU."""

import threading
import time
from collections import Counter
from collections.abc import Iterator

import numpy
from numpy.typing import NDArray

from boggle.columns.boards import BoardBatch
from boggle.columns.results import ResultBatch, Want
from boggle.errors import BoggleError
from boggle.limits import MAX_SEED
from boggle.rules.board import Size
from boggle.rules.rolling import bag_of
from boggle.rules.tiles import plain
from boggle.solver.engines.engine import UNBOUNDED, Bounds, Check, Engine, Sums, carry_on, solve_all
from boggle.solver.gpu.layout import TilePacker, Words, nodes_of
from boggle.solver.gpu.open_device import QUEUES, Device
from boggle.solver.gpu.program import BINS, MOST_CELLS, MOST_DICE, Mode, Program
from boggle.solver.rolled import Numbers, Roller

_SAMPLE = 48  # boards of dice: they size the set of words, and check the device
_ROOM_FOR_WORDS = 2.5  # times the sample's mean
_SAMPLE_LETTERS = 12
_NO_BOARD = Bounds(score=(MAX_SEED, MAX_SEED))
_NOTHING = memoryview(b"")


def _counts(bins: NDArray[numpy.uint32], step: int = 1) -> dict[int, int]:
    values = numpy.flatnonzero(bins)
    return dict(zip((step * values).tolist(), bins[values].tolist(), strict=True))


class GpuEngine:
    cells_at_once = 1 << 21
    most_threads = QUEUES

    def __init__(self, cpu: Engine, device: object) -> None:
        self.cpu, self.dictionary, self.game = cpu, cpu.dictionary, cpu.game
        nodes = nodes_of(self.dictionary, self.game)
        self._device = Device(device, nodes, self.dictionary.lexicon.room)
        self._packer = TilePacker(self.dictionary)
        self._programs: dict[Size, Program] = {}
        self._lock = threading.Lock()
        self.name = self._device.name
        self.left_to_cpu = 0
        self.cells_a_second = cpu.cells_a_second

    def _note_left(self, boards: int) -> None:
        with self._lock:
            self.left_to_cpu += boards

    def _program(self, size: Size) -> Program:
        with self._lock:
            if size not in self._programs:
                self._programs[size] = self._checked_program(size)
            return self._programs[size]

    def _sample(self, size: Size) -> tuple[Roller, NDArray[numpy.int64]]:
        """Dice that the device can roll, and the CPU's figures for their first boards. Where the
        game's spell nothing, they are made of the dictionary's letters."""
        letters = tuple(map(plain, self.dictionary.manifest["codes"][:_SAMPLE_LETTERS]))
        for dice in self.game.dice, (letters,):
            roller = Roller(self.game._replace(dice=dice, bonuses=()), size, seed=0)
            figures, _ = self._on_cpu(roller.boards(range(_SAMPLE)), carry_on)
            if self._can_roll(roller) and figures.any():
                break
        return roller, figures

    def _checked_program(self, size: Size) -> Program:
        """Drivers differ, and some give wrong answers with no error."""
        roller, expected = self._sample(size)
        numbers = range(expected.shape[1])
        words = int(_ROOM_FOR_WORDS * expected[1].sum() / _SAMPLE)
        program = Program(self._device, self._packer, size, self.game.neighbours, words)
        solved = program.run((roller, numbers), Mode.COLUMNS, UNBOUNDED, carry_on)
        summed = program.run((roller, numbers), Mode.TALLY, _NO_BOARD, carry_on)
        scores, word_counts, _ = numpy.delete(expected, summed.listed, axis=1).tolist()
        if (
            numpy.delete(solved.columns != expected, solved.listed, axis=1).any()
            or _counts(summed.bins[:BINS], self._device.points_step) != Counter(scores)
            or _counts(summed.bins[BINS:]) != Counter(word_counts)
            or summed.words.sum() != sum(word_counts)
        ):
            raise BoggleError(
                f"{self.name} gives wrong answers on a few known boards; "
                "update its OpenCL driver, or use --device cpu"
            )
        return program

    def _can_roll(self, roller: Roller) -> bool:
        return (
            roller.size.cells <= MOST_CELLS and len(bag_of(roller.dice, roller.size)) <= MOST_DICE
        )

    def _on_cpu(self, boards: BoardBatch, check: Check) -> tuple[NDArray[numpy.int64], str | None]:
        """The figures up to the first board that is refused, and why if there is one."""
        parts = [numpy.zeros((3, 0), "i8")]
        for solved in solve_all(self.cpu, boards, Want.LONGEST, check):
            columns = solved.scores, solved.word_counts, solved.longest
            parts.append(numpy.array([numpy.frombuffer(column, "i8") for column in columns]))
            if solved.refusal:
                return numpy.hstack(parts), solved.refusal
        return numpy.hstack(parts), None

    def _by_size(self, boards: BoardBatch) -> Iterator[tuple[Size, NDArray[numpy.intp], Words]]:
        """The places and the tiles of the boards of each size that the device takes."""
        codes = numpy.frombuffer(boards.tiles, "u4")[boards.starts[0] : boards.starts[-1]]
        tiles, sides = self._packer.pack(codes), numpy.frombuffer(boards.sizes, "u4").reshape(-1, 2)
        sizes = boards.count_sizes()
        for size in (size for size in sizes if size.cells <= MOST_CELLS):
            if len(sizes) == 1:
                yield size, numpy.arange(len(boards)), tiles.reshape(len(boards), -1)
                return
            places = numpy.flatnonzero((sides == size).all(axis=1))
            ends = sides.prod(axis=1, dtype="i8").cumsum()[places]
            yield size, places, tiles[ends[:, None] - size.cells + numpy.arange(size.cells)]

    def solve(self, boards: BoardBatch, wants: Want, check: Check = carry_on) -> ResultBatch:
        figures = numpy.zeros((3, len(boards)), "i8")
        is_left = numpy.ones(len(boards), bool)
        groups = [
            (self._program(size), places, tiles) for size, places, tiles in self._by_size(boards)
        ]
        began = time.perf_counter_ns()  # compiling a program is no part of a board's time
        for program, places, tiles in groups:
            launched = program.run(tiles, Mode.COLUMNS, UNBOUNDED, check)
            figures[:, places] = launched.columns
            is_left[places] = False
            is_left[places[launched.listed]] = True
        left = numpy.flatnonzero(is_left)
        rest, refusal = self._on_cpu(boards.chosen(left.tolist()), check)
        figures[:, left[: rest.shape[1]]] = rest
        self._note_left(rest.shape[1])
        count = int(left[rest.shape[1]]) if refusal else len(boards)
        share = (time.perf_counter_ns() - began) // max(len(boards), 1) // 10 * 10
        scores, word_counts, longest = (column[:count].data for column in figures)
        times = numpy.full(count, share, "i8").data
        columns = [scores, word_counts, times, longest, *[_NOTHING] * 9]
        return ResultBatch(boards.part(0, count), self.dictionary.lexicon, refusal, *columns)

    def screen(
        self, roller: Roller, numbers: range, bounds: Bounds, check: Check, sums: Sums | None = None
    ) -> Numbers:
        if self.game.bonuses or not self._can_roll(roller):
            self._note_left(len(numbers))
            return numbers
        program, began = self._program(roller.size), time.perf_counter_ns()
        launched = program.run((roller, numbers), Mode.TALLY if sums else Mode.SIFT, bounds, check)
        self._note_left(launched.left_to_cpu)
        self.cells_a_second = int(program.boards_a_second * roller.size.cells)
        if sums and (counted := len(numbers) - len(launched.listed)):
            share = (time.perf_counter_ns() - began) // len(numbers) // 10 * 10
            sums.scores.update(_counts(launched.bins[:BINS], self._device.points_step))
            sums.word_counts.update(_counts(launched.bins[BINS:]))
            sums.nanoseconds[share] += counted
            sums.words.add_counts(launched.words.astype("i8").data)
        return (launched.listed + numbers.start).data
