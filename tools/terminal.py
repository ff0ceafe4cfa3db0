"""A program in a pseudo-terminal, and the screen that it draws: for pictures and tests."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

import pexpect
import pyte

_PATIENCE_SECONDS = 60


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        columns: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
    ) -> None:
        settings = {**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1", **(env or {})}
        self.child = pexpect.spawn(
            command[0], [*command[1:]], env=settings, dimensions=(rows, columns)
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(columns, rows)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    def watch(self, seconds: float = 0.05) -> bool:
        """Takes in what is written for so long. False once the program has closed the terminal."""
        end = time.monotonic() + seconds
        try:
            while (left := end - time.monotonic()) > 0:
                with suppress(pexpect.TIMEOUT):
                    data = self.child.read_nonblocking(1 << 16, left)
                    self.output += data
                    self._stream.feed(data)
        except pexpect.EOF:
            return False
        return True

    def wait_for(self, text: str) -> None:
        end = time.monotonic() + _PATIENCE_SECONDS
        while self.watch() and text not in self.text and time.monotonic() < end:
            pass
        if text not in self.text:
            raise TimeoutError(f"{text!r} did not appear on this screen:\n{self.text}")

    def press(self, keys: str) -> None:
        self.child.send(keys.encode())

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def finish(self, patience: float = _PATIENCE_SECONDS) -> int | None:
        """Waits for the program to end, and returns its exit status."""
        if self.watch(patience):
            self.child.close(force=True)
            raise TimeoutError(f"the program did not end on this screen:\n{self.text}")
        status: int | None = self.child.wait()
        return status
