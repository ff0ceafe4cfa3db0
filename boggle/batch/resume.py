"""Replays a run's input against the results that are already written."""

import pickle
import re
from collections.abc import Iterator
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from boggle.batch.chunks import Chunk, Piece
from boggle.batch.meta import cannot_resume
from boggle.batch.totals import BatchSummary
from boggle.engines.c_engine import TOO_COSTLY_SCORE, Engines
from boggle.engines.reference import TOO_COSTLY
from boggle.files.paths import StrPath
from boggle.files.source import open_source
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size
from boggle.rules.tiles import split_tokens

_START = re.compile(rb'\{"index":(\d+),"board":"([^"]+)","score":(\d+),"word_count":(\d+),')


class _Written(NamedTuple):
    number: int  # the board's index
    board: bytes
    score: int
    words: int
    end: int  # where its line ends in the file


def _written(results: StrPath) -> Iterator[_Written]:
    """The whole lines. A last line without its newline was torn by the kill."""
    end = 0
    with open_source(results) as file:
        for number, line in enumerate(file, 1):
            if not line.endswith(b"\n"):
                return
            if not (match := _START.match(line)) or not line.endswith(b"}\n"):
                raise cannot_resume(results, f"its line {number} is not a result of this program")
            end += len(line)
            yield _Written(int(match[1]), match[2], int(match[3]), int(match[4]), end)


def _size_of(canonical: bytes) -> Size:
    rows = canonical.decode().removesuffix("/").split("/")
    return Size(len(rows), len(split_tokens(rows[0])))


def _unspool(spool: "SpooledTemporaryFile[bytes]", count: int) -> Iterator[Piece]:
    with spool:
        spool.seek(0)
        for _ in range(count):
            yield pickle.load(spool)


def skip_written(
    results: StrPath, pieces: Iterator[Piece], engines: Engines, summary: BatchSummary
) -> tuple[Iterator[Piece], int]:
    """Adds the written results to `summary`, changing no file.

    Returns the faults met on the way followed by the work that is left, and how many bytes
    of the file to keep. Each board is compared, which holds standard input to the run too.
    """
    written = _written(results)
    spool = SpooledTemporaryFile(MAX_LINE_BYTES)  # noqa: SIM115 - _unspool closes it
    faults = keep = 0
    rest: list[Chunk] = []
    record = next(written, None)
    while record:
        piece = next(pieces, False)
        if piece is False:
            raise cannot_resume(results, "it has more results than the input has boards")
        if not isinstance(piece, Chunk):
            pickle.dump(piece, spool)
            faults += 1
            continue
        for offset, line in enumerate(piece.text().splitlines()):
            if not record:
                rest = piece.after(offset, piece.boards)
                break
            board = line.partition(b"\t")[0]
            if record.number > piece.index + offset:
                if engines.measure(board).score[0] != TOO_COSTLY_SCORE:
                    raise cannot_resume(results, f"it lacks board {piece.index + offset}")
                pickle.dump(piece.refusal(offset, TOO_COSTLY), spool)
                faults += 1
                continue
            if record[:2] != (piece.index + offset, board):
                raise cannot_resume(results, f"board {record.number} is not that of this input")
            summary.boards += 1
            summary.score += record.score
            summary.words += record.words
            summary.sizes[str(_size_of(record.board))] += 1
            keep, record = record.end, next(written, None)
    summary.resumed = summary.boards
    return chain(_unspool(spool, faults), rest, pieces), keep
