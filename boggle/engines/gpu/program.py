"""walk.cl on a device: its memory, and launches that are short enough for a desktop's watchdog."""

import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from importlib.resources import files
from typing import Any, NamedTuple

import numpy
import pyopencl
from numpy.typing import NDArray

from boggle.boards.rolled import Roller
from boggle.engines.engine import Bounds, Check
from boggle.engines.gpu.devices import name_of
from boggle.engines.gpu.layout import TilePacker, Words, neighbour_sets
from boggle.errors import BoggleError
from boggle.rules.board import Size

MOST_CELLS = 64
MOST_DICE = 256  # in the bag of one board
BINS = 1 << 16  # scores that the device counts; no board there has as many words

_LANES = 32
_GROUPS_A_UNIT = 256
_LAUNCH_SECONDS = 0.05
_FIRST_LAUNCH, _MOST_CELLS_A_LAUNCH = 256, 1 << 25
_LEFT_TO_CPU = 1 << 31
_ZERO = numpy.zeros(1, "u4")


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
    bins: NDArray[numpy.uint32]  # of scores, and of word counts
    words: NDArray[numpy.uint32]  # how many boards held each


class Device:
    """A dictionary's nodes on a device."""

    def __init__(self, device: Any, nodes: Words, word_room: int) -> None:
        self.name, self.word_room, self.root = name_of(device), word_room, len(nodes) - 32
        self.groups = device.max_compute_units * _GROUPS_A_UNIT
        self.local_bytes: int = device.local_mem_size
        self.most_bytes: int = device.max_mem_alloc_size
        with self.plain_failures():
            self.context = pyopencl.Context([device])
            self.nodes = self.holding(nodes)

    def holding(self, array: NDArray[Any]) -> Any:
        flags = pyopencl.mem_flags.READ_WRITE | pyopencl.mem_flags.COPY_HOST_PTR
        whole = numpy.ascontiguousarray(array if array.size else numpy.zeros(1, array.dtype))
        return pyopencl.Buffer(self.context, flags, hostbuf=whole)

    @contextmanager
    def plain_failures(self) -> Iterator[None]:
        try:
            yield
        except pyopencl.Error as error:
            first_line = str(error).strip().partition("\n")[0]
            raise BoggleError(f"{self.name} failed: {first_line}; use --device cpu") from error


class _Lane:
    """One thread's queue, kernels and memory."""

    def __init__(self, device: Device, program: Any) -> None:
        self._device = device
        self.queue = pyopencl.CommandQueue(device.context)
        self.roll, self.solve = (pyopencl.Kernel(program, name) for name in ("roll", "solve"))
        self._buffers: dict[str, Any] = {}

    def buffer(self, name: str, size: int) -> Any:
        if name not in self._buffers or self._buffers[name].size < size:
            flags = pyopencl.mem_flags.READ_WRITE
            self._buffers[name] = pyopencl.Buffer(self._device.context, flags, max(size, 4))
        return self._buffers[name]

    def zeroed(self, name: str, size: int, zeros: int | None = None) -> Any:
        buffer = self.buffer(name, size)
        pyopencl.enqueue_fill_buffer(self.queue, buffer, _ZERO, 0, zeros or max(size, 4))
        return buffer

    def read(self, buffer: Any, count: int, kind: str) -> NDArray[Any]:
        array = numpy.empty(count, kind)
        if count:
            pyopencl.enqueue_copy(self.queue, array, buffer)
        return array


class Program:
    """The walk for boards of one size, with a set that has room for `words` of a board."""

    def __init__(self, device: Device, packer: TilePacker, size: Size, words: int) -> None:
        self._device, self._packer, self._cells = device, packer, size.cells
        is_wide = size.cells > 32
        stack, set_bytes = (384, 8) if is_wide else (256, 4)
        spare = device.local_bytes - stack * (2 * set_bytes + 4) - 340 * set_bytes - 1024
        seen_bits = min(max(words.bit_length(), 8), 12, (spare // 4).bit_length() - 1)
        defines = {"Cells": "ulong" if is_wide else "uint", "MOST_CELLS": 8 * set_bytes}
        defines |= {"LANES": _LANES, "STACK": stack, "SEEN_BITS": seen_bits, "BINS": BINS}
        defines["BAG"] = MOST_DICE
        options = ["-cl-std=CL1.2", *(f"-D{name}={value}" for name, value in defines.items())]
        source = files(__package__).joinpath("walk.cl").read_text("utf-8")
        with device.plain_failures(), warnings.catch_warnings(action="ignore"):
            self._program = pyopencl.Program(device.context, source).build(options)
            self._neighbours = device.holding(neighbour_sets(size))
        self._most = min(_MOST_CELLS_A_LAUNCH, device.most_bytes // 24) // size.cells
        self._local = threading.local()
        self._launch = _FIRST_LAUNCH
        self.boards_a_second = _FIRST_LAUNCH / _LAUNCH_SECONDS

    def _lane(self) -> _Lane:
        if not hasattr(self._local, "lane"):
            self._local.lane = _Lane(self._device, self._program)
        lane: _Lane = self._local.lane
        return lane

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
        counts = whole(len(dice)), whole(len(overlays) // self._cells)
        return (
            hold(faces),
            hold(dice),
            counts[0],
            hold(overlays),
            counts[1],
            numpy.uint64(roller.seed),
        )

    def run(
        self, boards: Words | tuple[Roller, range], mode: Mode, bounds: Bounds, check: Check
    ) -> Launched:
        """`boards` is a row of packed tiles for each, or the dice and the numbers to roll."""
        device, whole = self._device, numpy.uint32
        count = len(boards[1] if isinstance(boards, tuple) else boards)
        limits = [numpy.array([*side, 0], "i8") for side in zip(*bounds, strict=True)]
        columns = numpy.empty((3, count if mode == Mode.COLUMNS else 0), "i8")
        sums = (2 * BINS, device.word_room) if mode == Mode.TALLY else (0, 0)
        entries = [numpy.zeros(0, "i8")]
        with device.plain_failures():
            lane = self._lane()
            bins, words = lane.zeroed("bins", 4 * sums[0]), lane.zeroed("words", 4 * sums[1])
            dice = self._dice(boards[0]) if isinstance(boards, tuple) else ()
            for part in self._launches(count, check):
                size, cells = whole(len(part)), whole(self._cells)
                tiles = lane.buffer("tiles", 4 * len(part) * self._cells)
                if isinstance(boards, tuple):
                    first, items = numpy.uint64(boards[1][part.start]), -(-len(part) // 64) * 64
                    lane.roll(lane.queue, (items,), None, *dice, first, size, cells, tiles)
                else:
                    pyopencl.enqueue_copy(lane.queue, tiles, boards[part.start : part.stop])
                listed = lane.zeroed("list", 4 + 4 * len(part), zeros=4)
                figures = lane.buffer("columns", 24 * len(part) * (mode == Mode.COLUMNS))
                lane.solve(
                    lane.queue, (min(len(part), device.groups) * _LANES,), (_LANES,),
                    device.nodes, whole(device.root), self._neighbours, cells, tiles, size,
                    whole(mode), *limits, figures, listed, bins, words,
                )  # fmt: skip
                length = int(lane.read(listed, 1, "u4")[0])
                entries.append(lane.read(listed, 1 + length, "u4")[1:].astype("i8") + part.start)
                if mode == Mode.COLUMNS:
                    read = lane.read(figures, 3 * len(part), "i8")
                    columns[:, part.start : part.stop] = read.reshape(3, -1)
            every = numpy.concatenate(entries)
            return Launched(
                numpy.sort(every & (_LEFT_TO_CPU - 1)),
                int((every >= _LEFT_TO_CPU).sum()),
                columns,
                lane.read(bins, sums[0], "u4"),
                lane.read(words, sums[1], "u4"),
            )
