"""An open OpenCL device: a dictionary's nodes, walk.cl's kernels, and queues that threads share."""

import atexit
import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib.resources import files
from queue import Empty, SimpleQueue
from typing import Any
from weakref import WeakSet

import numpy
import pyopencl
from numpy.typing import NDArray

from boggle.dictionary.python_table import CODES
from boggle.errors import BoggleError, printable
from boggle.solver.gpu.devices import name_of, refuse_after_fork
from boggle.solver.gpu.layout import Words

QUEUES = 3  # one keeps the device busy while the others read, write or wait

_GROUPS_A_UNIT = 256
_SECONDS_AT_EXIT = 30  # a driver may be compiling
_ZERO = numpy.zeros(1, "u4")

_open: "WeakSet[Device]" = WeakSet()


class Queue:
    """A queue of commands, with kernels and memory of its own. One thread has it at a time."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._commands = pyopencl.CommandQueue(context)
        self._kernels: dict[tuple[Any, str], Any] = {}
        self._buffers: dict[str, Any] = {}

    def launch(
        self, program: Any, name: str, items: int, group: int | None, *arguments: Any
    ) -> None:
        if (program, name) not in self._kernels:
            self._kernels[program, name] = pyopencl.Kernel(program, name)
        self._kernels[program, name](self._commands, (items,), group and (group,), *arguments)

    def buffer(self, name: str, size: int) -> Any:
        if name not in self._buffers or self._buffers[name].size < size:
            flags = pyopencl.mem_flags.READ_WRITE
            self._buffers[name] = pyopencl.Buffer(self._context, flags, max(size, 4))
        return self._buffers[name]

    def zeroed(self, name: str, size: int, zeros: int | None = None) -> Any:
        buffer = self.buffer(name, size)
        pyopencl.enqueue_fill_buffer(self._commands, buffer, _ZERO, 0, zeros or max(size, 4))
        return buffer

    def write(self, buffer: Any, array: NDArray[Any]) -> None:
        pyopencl.enqueue_copy(self._commands, buffer, array)

    def read(self, buffer: Any, count: int, kind: str) -> NDArray[Any]:
        array = numpy.empty(count, kind)
        if count:
            pyopencl.enqueue_copy(self._commands, array, buffer)
        return array


class Device:
    def __init__(self, device: Any, nodes: Words, word_room: int) -> None:
        self.name, self.word_room, self.root = name_of(device), word_room, len(nodes) - CODES
        # The device counts points in these, so that scores by the hundred fit its bins too.
        self.points_step = int(numpy.gcd.reduce(nodes[:, 3])) or 1
        nodes[:, 3] //= self.points_step
        self.groups = device.max_compute_units * _GROUPS_A_UNIT
        self.local_bytes: int = device.local_mem_size
        self.most_bytes: int = device.max_mem_alloc_size
        self._programs: dict[tuple[str, ...], Any] = {}
        self._building = threading.Lock()
        self._idle: SimpleQueue[Queue] = SimpleQueue()
        with self._plain_failures():
            self._context = pyopencl.Context([device])
            self.nodes = self.holding(nodes)
            for _ in range(QUEUES):
                self._idle.put(Queue(self._context))
        _open.add(self)

    def holding(self, array: NDArray[Any]) -> Any:
        flags = pyopencl.mem_flags.READ_ONLY | pyopencl.mem_flags.COPY_HOST_PTR
        whole = numpy.ascontiguousarray(array if array.size else numpy.zeros(1, array.dtype))
        return pyopencl.Buffer(self._context, flags, hostbuf=whole)

    def program(self, defines: Mapping[str, object]) -> Any:
        options = ("-cl-std=CL1.2", *(f"-D{name}={value}" for name, value in defines.items()))
        with self._building:
            if options not in self._programs:
                source = files(__package__).joinpath("walk.cl").read_text("utf-8")
                with warnings.catch_warnings(action="ignore"):
                    built = pyopencl.Program(self._context, source).build(list(options))
                self._programs[options] = built
            return self._programs[options]

    @contextmanager
    def _plain_failures(self) -> Iterator[None]:
        try:
            yield
        except pyopencl.Error as error:
            said = printable(" ".join(str(error).split()))  # with the compiler's log, if any
            message = f"{self.name} failed, so use --device cpu; its driver said: {said}"
            raise BoggleError(message) from error

    @contextmanager
    def queue(self, patience: float | None = None) -> Iterator[Queue]:
        """Waits for a free one. A thread calls the driver only while it has one."""
        refuse_after_fork()
        queue = self._idle.get(timeout=patience)
        try:
            with self._plain_failures():
                yield queue
        finally:
            self._idle.put(queue)


@atexit.register
def _wait_for_drivers() -> None:
    """A thread that comes back from a driver after Python has ended aborts the process. A second
    Ctrl-C leaves such threads behind."""
    with suppress(BoggleError, Empty, KeyboardInterrupt), ExitStack() as held:
        for device in list(_open):
            for _ in range(QUEUES):
                held.enter_context(device.queue(_SECONDS_AT_EXIT))
