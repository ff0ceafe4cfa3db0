"""Reads the boards of `sheets` and `web`, and tells of those that make no puzzle."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from boggle.columns.boards import BoardBatch
from boggle.commands.board_source import BoardSource, Faults
from boggle.errors import BoardError, InputError, OptionError
from boggle.files.paths import StrPath
from boggle.solver.board import BoardLike, Boggle, as_it_is_now, batch_up_to_fault
from boggle.solver.chunks import Fault
from boggle.solver.listing import good_chunks
from boggle.solver.solver import BoggleSolver

Made = TypeVar("Made")

_AT_ONCE = 1000


def puzzles_of(
    make: Callable[[BoardBatch], Iterable[Made | BoardError]],
    source: BoardSource,
    boards: Iterable[BoardLike],
    solver: BoggleSolver,
    on_error: Callable[[Fault], object],
    output: StrPath | None,
) -> Iterator[tuple[str | None, Made]]:
    """Each with its file. `make` gives a puzzle or an error for each board of a batch, in order.

    If the puzzles are for an `output`, all faults are told and then InputError is raised: without
    one board, every later puzzle would have another number or day.
    """
    tell, reading = Faults(on_error), source.reading(solver)
    if isinstance(boards, str | Boggle):
        raise OptionError("boards is an iterable of boards; put a single one in a list")
    for chunk in good_chunks(source.files, reading, tell):
        batch = chunk.boards()
        for place, made in enumerate(make(batch)):
            if isinstance(made, BoardError):
                tell(chunk.refusal(batch, place, str(made)))
            else:
                yield chunk.file, made
    if tell.count and output is not None:
        raise InputError("nothing was written; mend or remove each bad board, and try again")
    given = map(as_it_is_now, boards)
    while some := list(islice(given, _AT_ONCE)):
        batch, fault = batch_up_to_fault(some, reading)
        if fault:
            raise fault
        for made in make(batch):
            if isinstance(made, BoardError):
                raise made
            yield None, made
