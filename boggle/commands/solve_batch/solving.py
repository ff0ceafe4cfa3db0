"""Solves chunks, and has their results encoded for the writer on the same thread."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from boggle.columns.counting import total
from boggle.columns.results import Want
from boggle.formats.results.fields import Rows
from boggle.formats.results.formats import Writer
from boggle.rules.board import Size
from boggle.solver.chunks import Chunk, Fault, Piece
from boggle.solver.engines.engine import Engine
from boggle.solver.runners.runner import Runner, Worker


@dataclass(frozen=True)
class Solved:
    encoded: object
    score: int
    words: int
    sizes: dict[Size, int]
    rest: list[Chunk | Fault]  # of the chunk


def solve_chunks(
    engine: Engine, pieces: Iterable[Piece], wants: Want, writer: Writer, runner: Runner
) -> Generator[Solved | Fault, None, None]:
    def solve(chunk: Chunk | Fault, worker: Worker) -> Solved | Fault:
        if not isinstance(chunk, Chunk):
            return chunk
        boards = chunk.boards()
        results = engine.solve(boards, wants, worker.check)
        done, refusal = len(results), results.refusal
        rest: list[Chunk | Fault] = [chunk.refusal(boards, done, refusal)] if refusal else []
        # An engine stops at its share of time or memory. Smaller chunks will fit in it.
        rest += chunk.after(boards, done + bool(refusal), max(done * 3 // 4, 1))
        encoded = writer.encode(Rows(results, chunk.index, chunk.file)) if done else None
        totals = total(results.scores), total(results.word_counts)
        return Solved(encoded, *totals, results.boards.count_sizes(), rest)

    return runner.map(solve, pieces, left_over=lambda outcome: getattr(outcome, "rest", ()))
