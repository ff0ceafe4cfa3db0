"""Replays a run's input against the results that are already written."""

import pickle
from collections.abc import Iterator
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from boggle.columns.results import Want
from boggle.commands.meta import cannot_resume
from boggle.commands.solve_batch.totals import BatchSummary
from boggle.files.paths import StrPath
from boggle.files.source import open_source
from boggle.formats.results.formats import ResultFormat, module_of
from boggle.limits import MAX_LINE_BYTES
from boggle.solver.chunks import Chunk, Piece
from boggle.solver.engines.engine import Engine


class _Written(NamedTuple):
    number: int  # the board's index
    board: str
    score: int
    words: int
    end: int  # where its line ends in the file


def _written(results: StrPath, format: ResultFormat) -> Iterator[_Written]:
    """The whole results. A last one without its newline was torn by the kill."""
    end, number = 0, 1
    with open_source(results) as file:
        for text, match in module_of(format).written(file):
            if not text.endswith(b"\n"):
                return
            end, number = end + len(text), number + text.count(b"\n")
            if not match:
                raise cannot_resume(
                    results, f"its line {number - 1} is not a result of this program"
                )
            board = match[2].decode(errors="replace")
            yield _Written(int(match[1]), board, int(match[3]), int(match[4]), end)


def _unspool(spool: "SpooledTemporaryFile[bytes]", count: int) -> Iterator[Piece]:
    with spool:
        spool.seek(0)
        for _ in range(count):
            yield pickle.load(spool)


def skip_written(
    results: StrPath,
    format: ResultFormat,
    pieces: Iterator[Piece],
    engine: Engine,
    summary: BatchSummary,
) -> tuple[Iterator[Piece], int]:
    """Adds the written results to `summary`, changing no file.

    Returns the faults met on the way followed by the work that is left, and how many bytes
    of the file to keep. Each board is compared, which holds standard input to the run too.
    """
    written = _written(results, format)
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
        boards = piece.boards()
        for offset, board in enumerate(boards.canonical().strings()):
            if not record:
                rest = piece.after(boards, offset, len(boards))
                break
            if record.number > piece.index + offset:
                refusal = engine.solve(boards.part(offset, offset + 1), Want.SCORES).refusal
                if not refusal:
                    raise cannot_resume(results, f"it lacks board {piece.index + offset}")
                pickle.dump(piece.refusal(boards, offset, refusal), spool)
                faults += 1
                continue
            if record[:2] != (piece.index + offset, board):
                raise cannot_resume(results, f"board {record.number} is not that of this input")
            summary.boards += 1
            summary.score += record.score
            summary.words += record.words
            summary.sizes[str(boards.size_at(offset))] += 1
            keep, record = record.end, next(written, None)
    summary.resumed = summary.boards
    return chain(_unspool(spool, faults), rest, pieces), keep
