"""Signals that ask a run to stop, and work that they must not cut in two."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


@contextmanager
def _handled(
    names: Iterable[str], if_now: Callable[[object], bool], handler: Callable[[int, object], None]
) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in names if is_main and hasattr(signal, name)]
    usual = {number: now for number in numbers if if_now(now := signal.getsignal(number))}
    try:
        for number in usual:
            signal.signal(number, handler)
        yield
    finally:
        for number, now in usual.items():
            signal.signal(number, now)


@contextmanager
def as_ctrl_c(*names: str) -> Iterator[None]:
    """Only the first counts: a terminal that closes sends two. One that nohup ignores stays so."""
    came: list[int] = []

    def stop(number: int, _: object) -> None:
        came.append(number)
        if len(came) == 1:
            raise KeyboardInterrupt

    with _handled(names, lambda now: now == signal.SIG_DFL, stop):
        yield


@contextmanager
def stops_held_back() -> Iterator[None]:
    """A signal waits for the end of the block. A second Ctrl-C does not: a pipe may be stuck."""
    held: list[int] = []

    def hold(number: int, _: object) -> None:
        if number in held and number == signal.SIGINT:
            raise KeyboardInterrupt
        held.append(number)

    with _handled(("SIGINT", "SIGTERM", "SIGHUP"), callable, hold):
        yield
    for number in held:
        signal.raise_signal(number)
