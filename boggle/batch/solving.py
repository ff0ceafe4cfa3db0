"""Turns chunks into finished JSON lines, in order."""

import json
from collections.abc import Generator, Iterable
from dataclasses import dataclass

from boggle.batch.chunks import BadBoard, Chunk, Piece
from boggle.engines.c_engine import Engines
from boggle.engines.reference import TOO_COSTLY
from boggle.errors import InputError
from boggle.runners.threads import Workers

Fault = BadBoard | InputError


@dataclass(frozen=True)
class Fields:
    """Which of the optional fields a record has."""

    words: bool = True
    paths: bool = False
    file: bool = False


@dataclass(frozen=True)
class Solved:
    """The first `size` bytes of `buffer` are records, until the next Solved is asked for."""

    buffer: bytearray
    size: int
    score: int
    words: int
    sizes: list[tuple[tuple[int, int], int]]
    rest: list[Chunk | Fault]


def solve_chunks(
    engines: Engines, pieces: Iterable[Piece], fields: Fields, jobs: int
) -> Generator[Solved | Fault, None, None]:
    spare: list[bytearray] = []  # fresh memory costs more in page faults than a solve does

    def solve(chunk: Chunk | Fault) -> Solved | Fault:
        if not isinstance(chunk, Chunk):
            return chunk
        try:
            buffer = spare.pop()
        except IndexError:
            buffer = bytearray()
        tail = b',"file":' + json.dumps(chunk.file).encode() if fields.file else b""
        size, score, words, sizes, too_costly = engines.mine().write(
            chunk.text(), chunk.index, chunk.line, tail, fields.words, fields.paths, buffer,
            workers.check,
        )  # fmt: skip
        done = sum(boards for _, boards in sizes)
        rest: list[Chunk | Fault] = [chunk.refusal(done, TOO_COSTLY)] if too_costly else []
        # An engine stops at its share of time or memory. Smaller chunks will fit in it.
        rest += chunk.after(done + too_costly, max(done * 3 // 4, 1))
        return Solved(buffer, size, score, words, sizes, rest)

    with Workers(engines.threads_for(jobs)) as workers:
        for outcome in workers.map(solve, pieces, lambda each: getattr(each, "rest", ())):
            yield outcome
            if isinstance(outcome, Solved):
                spare.append(outcome.buffer)
