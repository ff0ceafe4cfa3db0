"""Sieves for words that a board must not hold, and what the user's own words excuse."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from typing import TypeVar

from boggle.columns.results import Want
from boggle.commands.roll.constraints import Candidates, Sieve
from boggle.commands.roll.planting import Tray
from boggle.limits import MIN_WORD_LETTERS
from boggle.rules.board import Board, Neighbours
from boggle.solver.solver import BoggleSolver

_Item = TypeVar("_Item")


def _runs(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    for way in items, items[::-1]:
        for stop in range(len(way) + 1):
            for start in range(stop):
                yield way[start:stop]


def within(word: str, tray: Tray) -> set[str]:
    """What runs along the word, either way, and so is on every board that holds it."""
    return set(map("".join, _runs(tray.tiles_of(word))))  # part of Qu is no path


@lru_cache(maxsize=256)  # where room is short, the same few boards come again and again
def _stay_within(board: Board, words: Set[str], hosts: Sequence[str], which: Neighbours) -> bool:
    """Does every path of the words run along a host? Only one path of each host is its own."""
    own = {run for host in hosts for run in _runs(next(board.paths(host, which)))}
    return all(path in own for word in words for path in board.paths(word, which))


def avoiding(
    option: str,
    remedy: str,
    words: Set[str],
    solver: BoggleSolver,
    tray: Tray,
    by_path: bool = False,
) -> Sieve:
    """A board may hold only those of the words that lie within its hidden ones.

    `by_path`, it may hold even those nowhere else.
    """
    short = {word for word in words if len(word) < MIN_WORD_LETTERS}
    finder = solver.finder_of(words - short, option).engine if words - short else None

    def keep(candidates: Candidates, places: Sequence[int]) -> list[int]:
        hosts = {word: held for word in candidates.hidden if (held := within(word, tray) & words)}
        excused = frozenset[str]().union(*hosts.values())
        if finder:  # the excused words are on every board, so one more is another word
            most = len(excused - short)
            places = candidates.with_at_most(most, "word_counts", Want.SCORES, finder, places)
        traced = short - excused
        if not (traced or (by_path and excused)):
            return list(places)

        def passes(board: Board) -> bool:
            if any(next(board.paths(word, tray.neighbours), None) for word in traced):
                return False
            return not by_path or _stay_within(board, excused, tuple(hosts), tray.neighbours)

        return [place for place in places if passes(candidates.boards.at(place))]

    return Sieve(option, keep, remedy)
