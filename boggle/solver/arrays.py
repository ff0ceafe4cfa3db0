"""The boards that a program holds, as batches: a numpy array, or any iterable."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from math import isqrt
from string import ascii_lowercase
from typing import Any

import numpy
from numpy.typing import NDArray

from boggle.columns.boards import CODE_BYTES, BoardBatch, tile_codes
from boggle.errors import BoardError, InputError, OptionError
from boggle.formats.boards.items import Reading
from boggle.rules.board import Size
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import read_tile
from boggle.solver.board import Boggle, as_it_is_now, batch_up_to_fault

# The number of a batch's first board, and a way to make the batch on any thread.
Slice = tuple[int, Callable[[], BoardBatch]]

_USUAL_CELLS = 25
_ASCII = bytes(range(128)).decode()
_NO_TILE, _LONG_TILE = 0, 1  # the latter has several codes, as (ss) and (q|qu) have


def _code_of(point: int, spelling: Spelling) -> int:
    try:
        codes = tile_codes(spelling.typed_tile(read_tile(spelling.lower(chr(point)))))
    except (ValueError, OverflowError):
        return _NO_TILE
    return array("I", codes)[0] if len(codes) == CODE_BYTES else _LONG_TILE


@cache
def _table(letters: str, spelling: Spelling) -> NDArray[numpy.uint32]:
    """It ends in a value that is no tile, to which whatever is out of range is clipped."""
    return numpy.array([*(_code_of(ord(each), spelling) for each in letters), _NO_TILE], "u4")


def _codes(cells: NDArray[Any], by_number: bool, spelling: Spelling) -> NDArray[numpy.uint32]:
    if cells.dtype.kind in "SU":
        is_unicode = cells.dtype.kind == "U"
        cells = numpy.ascontiguousarray(cells, "U1" if is_unicode else "S1")
        cells = cells.view("u4" if is_unicode else "u1")
        if is_unicode and cells.max() >= 128:
            points, places = numpy.unique(cells.ravel(), return_inverse=True)
            codes = numpy.array([_code_of(point, spelling) for point in points.tolist()], "u4")
            return codes[places]
    table = _table(ascii_lowercase if by_number else _ASCII, spelling)
    places = cells.astype("i8", order="C").ravel()
    if cells.dtype != "u1":
        places[places < 0] = len(table)
    return table.take(places, mode="clip")


def _are_numbered(cells: NDArray[Any]) -> bool:
    """From 0 for a, and not in ASCII."""
    return cells.dtype.kind in "iu" and bool(cells.flat[0] < ord(" "))


def _not_a_tile(cells: NDArray[Any], place: int, size: Size, by_number: bool) -> str:
    row, column = divmod(place % size.cells, size.columns)
    wanted = "a number from 0 to 25" if by_number else "a letter, or . for a block"
    if cells.dtype.kind in "iu":
        wanted += ", as the array's first is" if by_number else ", in ASCII"
    value = cells.ravel()[place].item()
    return f"{value!r} in row {row}, column {column} is not a tile; each is {wanted}"


def _letters(cells: NDArray[Any], by_number: bool) -> NDArray[Any]:
    return numpy.asarray(cells + ord("a") * by_number, "u4").view("U1")


def as_lists(board: object) -> object:
    """An array that holds one board, as its rows, its tiles or its text."""
    cells = numpy.asarray(board)
    kind = cells.dtype.kind
    if cells.ndim > 2 or not cells.size or kind not in ("iuSUTO" if cells.ndim else "SUTO"):
        raise BoardError(
            f"an array of {cells.dtype} shaped {cells.shape} is not a board; give letters or "
            "their codes shaped (rows, columns) or (cells,), or use scores for many boards"
        )
    if kind in "iu":
        by_number = _are_numbered(cells)
        if not (codes := _codes(cells, by_number, Spelling())).all():
            size = Size(*numpy.atleast_2d(cells).shape)
            raise BoardError(_not_a_tile(cells, int(codes.argmin()), size, by_number))
        cells = _letters(cells, by_number)
    cells = numpy.char.decode(cells, "utf-8", "replace") if kind == "S" else cells
    return cells.item() if cells.shape == (1,) else cells.tolist()


def _letter_batch(cells: NDArray[Any], first: int, reading: Reading, by_number: bool) -> BoardBatch:
    size, codes = reading.size, _codes(cells, by_number, reading.spelling)
    assert size
    if not codes.all():
        place = int(codes.argmin())
        fault = _not_a_tile(cells, place, size, by_number)
        raise BoardError(f"board {first + place // size.cells}: {fault}")
    if codes.min() == _LONG_TILE:
        if cells.dtype.kind in "iu":
            cells = _letters(cells, by_number)
        rows = numpy.ascontiguousarray(cells, "U1").reshape(len(cells), -1)
        return _batch(rows.view(f"U{size.cells}").ravel().tolist(), first, reading)
    starts = numpy.arange(0, len(codes) + 1, size.cells, dtype="i4")
    return BoardBatch(codes.data, starts.data, memoryview(array("I", size) * len(cells)))


def _size_of(shape: tuple[int, ...], given: Size | None) -> Size:
    if len(shape) == 3:
        size = Size(*shape[1:]).checked()
    elif given:
        size = given
    elif (side := isqrt(shape[1])) > 2 and side * side == shape[1]:
        size = Size(side, side).checked()
    else:
        raise BoardError(
            f"an array shaped {shape} has boards of {shape[1]:,} tiles; give their size, "
            "or shape it (boards, rows, columns), with 1 for a single board"
        )
    if given and (given != size or (len(shape) == 2 and shape[1] != given.cells)):
        raise OptionError(f"an array shaped {shape} does not hold boards of size {given}")
    return size


def _batch(boards: list[Any], first: int, reading: Reading) -> BoardBatch:
    batch, fault = batch_up_to_fault(boards, reading)
    if fault:
        raise BoardError(f"board {first + len(batch)}: {fault}")
    return batch


def _of_iterable(boards: Iterable[Any], reading: Reading, cells: int) -> Iterator[Slice]:
    rest = (each if isinstance(each, str) else as_it_is_now(each) for each in boards)
    first = 0
    while some := list(islice(rest, max(cells // _USUAL_CELLS, 1))):
        yield first, partial(_batch, some, first, reading)
        first += len(some)


def _of_array(boards: NDArray[Any], reading: Reading, cells: int) -> Iterator[Slice]:
    kind = boards.dtype.kind
    is_letters = kind in "iu" or boards.dtype.str[1:] in ("S1", "U1")
    if not 1 <= boards.ndim <= 3 or kind not in "iuSUTO" or (kind in "iu" and boards.ndim == 1):
        raise InputError(
            f"an array of {boards.dtype} shaped {boards.shape} holds no boards; give strings, "
            "or letters or their codes shaped (boards, rows, columns) or (boards, cells)"
        )
    if boards.shape[1:] == (1,) and not is_letters:  # a table's one column of boards
        boards = boards[:, 0]
    shape = _size_of(boards.shape, reading.size) if boards.ndim > 1 else reading.size
    reading = reading._replace(size=shape)
    step = max(cells // (shape.cells if shape else _USUAL_CELLS), 1)
    by_number = _are_numbered(boards)
    for first in range(0, len(boards), step):
        some = boards[first : first + step]
        if shape and is_letters and boards.ndim > 1:
            yield first, partial(_letter_batch, some, first, reading, by_number)
            continue
        some = numpy.char.decode(some, "utf-8", "replace") if kind == "S" else some
        flat = some.reshape(len(some), -1) if boards.ndim > 1 else some
        listed = list(map(as_it_is_now, flat)) if kind == "O" else flat.tolist()
        yield first, partial(_batch, listed, first, reading)


def slices_of(boards: object, reading: Reading, cells: int) -> Iterator[Slice]:
    """Batches of about `cells` tiles. Making one raises BoardError for a bad board in it."""
    if hasattr(boards, "__array__"):
        boards = numpy.asarray(boards)
        return _of_array(boards, reading, cells) if boards.shape[:1] != (0,) else iter(())
    if isinstance(boards, str | bytes | Boggle) or not isinstance(boards, Iterable):
        raise InputError("boards is an iterable or an array of boards; put a single one in a list")
    return _of_iterable(boards, reading, cells)
