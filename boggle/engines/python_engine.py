"""The `python` kernel: the reference solver behind the interface of the C engine."""

import json
import time
from array import array
from collections import Counter
from collections.abc import Callable

from boggle.dictionary.artifact import Dictionary
from boggle.engines.reference import count_dead_tiles, find_words
from boggle.errors import BoardError
from boggle.rules.board import Board, Path
from boggle.rules.games import Game

_SHARE_OF_NANOSECONDS = 100_000_000


class PythonEngine:
    def __init__(self, dictionary: Dictionary, game: Game, step_limit: int) -> None:
        self._dictionary, self._game, self._step_limit = dictionary, game, step_limit
        self._tally: Counter[str] = Counter()

    def _solve(self, board: Board) -> dict[str, Path] | None:
        """In sorted order. None if the board is too costly."""
        try:
            found = find_words(board, self._dictionary.trie, self._step_limit)
        except BoardError:
            return None
        return {word: found[word] for word in sorted(found) if len(word) >= self._game.min_length}

    def write(
        self,
        text: bytes,
        index: int,
        line: int,
        tail: bytes,
        words: bool,
        paths: bool,
        output: bytearray,
        check: Callable[[], object],
        /,
    ) -> tuple[int, int, int, list[tuple[tuple[int, int], int]], bool]:
        output.clear()
        total_score = total_words = 0
        sizes: list[tuple[tuple[int, int], int]] = []
        began = time.perf_counter_ns()
        for number, entry in enumerate(text.splitlines()):
            if (before := time.perf_counter_ns()) - began > _SHARE_OF_NANOSECONDS and sizes:
                break
            canonical, _, own_tail = entry.partition(b"\t")
            board = Board.from_canonical(canonical.decode())
            if (found := self._solve(board)) is None:
                return len(output), total_score, total_words, sizes, True
            score = sum(map(self._game.score, found))
            record: dict[str, object] = {"index": index + number, "board": str(board)}
            record |= {"score": score, "word_count": len(found)}
            if words:
                record["words"] = list(found)
            if paths:
                columns = board.size.columns
                record["paths"] = {w: [divmod(cell, columns) for cell in found[w]] for w in found}
            output += json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()[:-1]
            output += b',"solve_us":%.2f' % ((time.perf_counter_ns() - before) / 1000)
            output += (b',"line":%d' % (line + number) if line else b"") + own_tail + tail + b"}\n"
            total_score, total_words = total_score + score, total_words + len(found)
            sizes.append((board.size, 1))
        return len(output), total_score, total_words, sizes, False

    def measure(
        self, text: bytes, dead_tiles: bool, tally: bool, check: Callable[[], object], /
    ) -> bytes:
        figures = array("q")
        for canonical in text.splitlines():
            check()
            before = time.perf_counter_ns()
            board = Board.from_canonical(canonical.decode())
            found = self._solve(board)
            words = list(found or ())
            figures.append(-1 if found is None else sum(map(self._game.score, words)))
            figures.extend([len(words), max(map(len, words), default=0)])
            figures.append(
                count_dead_tiles(board, words) if dead_tiles and found is not None else 0
            )
            figures.append(time.perf_counter_ns() - before)
            if tally:
                self._tally.update(words)
        return figures.tobytes()

    def take_tally(self) -> dict[str, int]:
        tally, self._tally = self._tally, Counter()
        return dict(tally)
