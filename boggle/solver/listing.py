"""The boards of files, one at a time, for programs that do not need chunks."""

from collections.abc import Callable, Iterator, Sequence

from boggle.errors import BoardError
from boggle.files.paths import StrPath
from boggle.files.source import check_readable
from boggle.formats.boards.items import Reading
from boggle.rules.board import SizeLike
from boggle.solver.chunks import BadBoard, Chunk, Fault, file_chunks


def raise_fault(fault: Fault) -> None:
    raise BoardError(str(fault)) if isinstance(fault, BadBoard) else fault


def good_chunks(
    files: Sequence[StrPath], reading: Reading, on_error: Callable[[Fault], object]
) -> Iterator[Chunk]:
    for file in files:
        check_readable(file)
    for piece in file_chunks(files, reading):
        if isinstance(piece, Chunk):
            yield piece
        elif piece is not None:
            on_error(piece)


def read_boards(
    *files: StrPath,
    size: SizeLike | None = None,
    column: str | None = None,
    encoding: str | None = None,
    on_error: Callable[[Fault], object] | None = None,
) -> Iterator[str]:
    """Each board of the files in its canonical form, whatever form it was saved in.

    A bad board raises BoardError, unless `on_error` takes it.
    """
    on_error = on_error or raise_fault
    for chunk in good_chunks(files, Reading.of(size, column=column, encoding=encoding), on_error):
        yield from chunk.boards().canonical().strings()
