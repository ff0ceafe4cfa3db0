"""walk.cl for one size of board, in launches that are short enough for a desktop's watchdog."""

import time
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

import numpy
import pyopencl
from numpy.typing import NDArray

from boggle.limits import MAX_SEED
from boggle.rules.board import Neighbours, Size
from boggle.solver.engines.engine import Bounds, Check
from boggle.solver.gpu.layout import TilePacker, Words, neighbour_sets
from boggle.solver.gpu.open_device import Device
from boggle.solver.rolled import Roller

MOST_CELLS = 64
MOST_DICE = 256  # in the bag of one board
BINS = 1 << 16  # scores that the device counts; no board there has as many words

_LANES = 32
_LAUNCH_SECONDS = 0.05
_FIRST_LAUNCH, _MOST_CELLS_A_LAUNCH = 256, 1 << 25
_LEFT_TO_CPU = 1 << 31
_LEAST_SEEN_BITS, _MOST_SEEN_BITS = 8, 12
# The set of words is doubled when it is too small for so many of a launch's boards. A larger one
# leaves room for fewer work groups, but the CPU is many times slower.
_CROWDED_SHARE, _CROWDED_BOARDS = 0.005, 8


class Mode(IntEnum):
    """walk.cl has the same numbers, and says what they mean."""

    COLUMNS = 0
    SIFT = 1
    TALLY = 2


class Launched(NamedTuple):
    """What came of some boards. Places count from the first, and rise."""

    listed: NDArray[numpy.int64]
    left_to_cpu: int  # of those
    columns: NDArray[numpy.int64]  # scores, word counts and longest words
    bins: NDArray[numpy.uint32]  # of scores in the device's steps, and of word counts
    words: NDArray[numpy.uint32]  # how many boards held each


class Program:
    """At first its set has room for `words` of a board."""

    def __init__(
        self, device: Device, packer: TilePacker, size: Size, which: Neighbours, words: int
    ) -> None:
        self._device, self._packer, self._cells = device, packer, size.cells
        is_wide = size.cells > 32
        stack, set_bytes = (384, 8) if is_wide else (256, 4)
        spare = device.local_bytes - stack * (2 * set_bytes + 4) - 340 * set_bytes - 1024
        self._most_seen_bits = min(_MOST_SEEN_BITS, (spare // 4).bit_length() - 1)
        self._seen_bits = min(max(words.bit_length(), _LEAST_SEEN_BITS), self._most_seen_bits)
        defines = {"Cells": "ulong" if is_wide else "uint", "MOST_CELLS": 8 * set_bytes}
        defines |= {"LANES": _LANES, "STACK": stack, "BINS": BINS, "BAG": MOST_DICE}
        with device.queue():
            self._program = device.program(defines)
            self._neighbours = device.holding(neighbour_sets(size, which))
        self._most = min(
            _MOST_CELLS_A_LAUNCH // size.cells, device.most_bytes // (24 + 4 * size.cells)
        )
        self._launch = _FIRST_LAUNCH
        self.boards_a_second = _FIRST_LAUNCH / _LAUNCH_SECONDS

    def _launches(self, count: int, check: Check) -> Iterator[range]:
        """Each is timed, so that the next takes about as long as it should."""
        rest = range(count)
        while rest:
            check()
            part, rest = rest[: self._launch], rest[self._launch :]
            began = time.perf_counter()
            yield part
            if len(part) * 2 > self._launch:
                self.boards_a_second = len(part) / (time.perf_counter() - began)
                fitting = int(self.boards_a_second * _LAUNCH_SECONDS)
                self._launch = max(min(fitting, 4 * self._launch, self._most), 1)

    def _dice(self, roller: Roller) -> tuple[Any, ...]:
        faces = self._packer.pack(numpy.frombuffer(b"".join(roller.faces), "u4"))
        sides = numpy.array(roller.sides, "u4")
        dice = numpy.stack([sides.cumsum(dtype="u4") - sides, sides], axis=1)
        overlays = numpy.frombuffer(roller.overlay_table, "u2")
        hold, whole = self._device.holding, numpy.uint32
        of_dice = hold(faces), hold(dice), whole(len(dice))
        of_overlays = hold(overlays), whole(len(overlays) // self._cells)
        return *of_dice, *of_overlays, numpy.uint64(roller.seed)

    def run(
        self, boards: Words | tuple[Roller, range], mode: Mode, bounds: Bounds, check: Check
    ) -> Launched:
        """`boards` is a row of packed tiles for each, or the dice and the numbers to roll."""
        device, whole = self._device, numpy.uint32
        count = len(boards[1] if isinstance(boards, tuple) else boards)
        step, (least, most) = device.points_step, bounds.score
        least, most = -(-least // step), most // step
        if mode == Mode.TALLY:  # a score that has no bin is listed too
            least, most = min(least, BINS), MAX_SEED
        bounds = bounds._replace(score=(least, most))
        limits = [numpy.array([*side, 0], "i8") for side in zip(*bounds, strict=True)]
        columns = numpy.empty((3, count if mode == Mode.COLUMNS else 0), "i8")
        sums = (2 * BINS, device.word_room) if mode == Mode.TALLY else (0, 0)
        entries = [numpy.zeros(0, "i8")]
        with device.queue() as queue:
            check()
            bins, words = queue.zeroed("bins", 4 * sums[0]), queue.zeroed("words", 4 * sums[1])
            dice = self._dice(boards[0]) if isinstance(boards, tuple) else ()
            for part in self._launches(count, check):
                size, cells, bits = whole(len(part)), whole(self._cells), self._seen_bits
                tiles = queue.buffer("tiles", 4 * len(part) * self._cells)
                if isinstance(boards, tuple):
                    first, items = numpy.uint64(boards[1][part.start]), -(-len(part) // 64) * 64
                    queue.launch(
                        self._program, "roll", items, None, *dice, first, size, cells, tiles
                    )
                else:
                    queue.write(tiles, boards[part.start : part.stop])
                listed = queue.zeroed("list", 8 + 4 * len(part), zeros=8)
                figures = queue.buffer("columns", 24 * len(part) * (mode == Mode.COLUMNS))
                queue.launch(
                    self._program, "solve", min(len(part), device.groups) * _LANES, _LANES,
                    device.nodes, whole(device.root), self._neighbours, cells, tiles, size,
                    whole(mode), *limits, figures, listed, bins, words,
                    pyopencl.LocalMemory(4 << bits), whole(bits),
                )  # fmt: skip
                length, crowded = queue.read(listed, 2, "u4").tolist()
                entries.append(queue.read(listed, 2 + length, "u4")[2:].astype("i8") + part.start)
                if crowded >= max(_CROWDED_SHARE * len(part), _CROWDED_BOARDS):
                    self._seen_bits = max(self._seen_bits, min(bits + 1, self._most_seen_bits))
                if mode == Mode.COLUMNS:
                    read = queue.read(figures, 3 * len(part), "i8")
                    columns[:, part.start : part.stop] = read.reshape(3, -1)
            counts = queue.read(bins, sums[0], "u4"), queue.read(words, sums[1], "u4")
        columns[0] *= step
        every = numpy.concatenate(entries)
        places = numpy.sort(every & (_LEFT_TO_CPU - 1))
        return Launched(places, int((every >= _LEFT_TO_CPU).sum()), columns, *counts)
