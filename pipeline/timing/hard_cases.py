"""What large boards, large alphabets and dead tiles cost, over the plain queue walk."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

from pipeline.timing import board_sets
from pipeline.timing.board_sets import write_lines
from pipeline.timing.commands import (
    BOGGLE,
    ONE_THREAD,
    Command,
    best_in_turn,
    compiled,
)

_CYRILLIC = dict(zip(ascii_lowercase, "абцдефгхижклмнопщрстувшчйз", strict=True))
_SECOND_SPELLINGS = dict(zip("aeiosub", "яэыёьюъ", strict=True))  # the rest of the 33 letters
_RAREST = _CYRILLIC["q"] + _CYRILLIC["j"]


@dataclass(frozen=True)
class Cost:
    """One time over another, where less is better."""

    name: str
    ratio: float
    at_most: float
    detail: str


def _cpu_seconds(repeats: int, *commands: Command) -> list[float]:
    """The least of each, in turn, less the start-up that the first of them measures."""
    start_up, *seconds = (best.cpu_seconds for best in best_in_turn(repeats, *commands))
    return [max(each - start_up, 1e-3) for each in seconds]


def _large_boards(folder: Path, count: int, repeats: int) -> Iterator[Cost]:
    commands, cells = [], []
    for side in (1, 8, 16, 256):
        boards = 1 if side == 1 else max(1, 8 * count // side**2)
        rolled = board_sets.dice_boards("standard", boards, f"{side}x{side}" if side > 1 else None)
        commands.append([*ONE_THREAD, write_lines(folder / f"side-{side}.txt", rolled)])
        cells.append(boards * side**2)
    seconds = _cpu_seconds(repeats, *commands)
    small, *large = (each / number * 1e9 for each, number in zip(seconds, cells[1:], strict=True))
    for size, each in zip(("16x16", "256x256"), large, strict=True):
        detail = f"{each:.0f} ns against {small:.0f} ns"
        yield Cost(f"a cell of {size}, over one of 8x8", each / small, 3, detail)


def _all_tiles(count: int, repeats: int) -> Cost:
    roll: Command = [BOGGLE, "roll", "--jobs", 1, "--seed", board_sets.SEED]
    plain, covered = _cpu_seconds(
        repeats,
        [*roll, "--min-words", 1],
        [*roll, "--min-words", 1, "-n", count],
        [*roll, "--all-tiles", "-n", count],
    )
    detail = f"{covered / count * 1e6:.1f} µs against {plain / count * 1e6:.1f} µs a board kept"
    return Cost("roll --all-tiles, over --min-words 1", covered / plain, 4, detail)


def _spread(folder: Path, count: int, repeats: int) -> Cost:
    listed = write_lines(
        folder / "spelling.txt", ["because", "friend", "school", "people", "thought"]
    )
    roll: Command = [BOGGLE, "roll", "--jobs", 1, "--seed", board_sets.SEED, "--min-words", 1]
    plain, spread = _cpu_seconds(
        repeats, roll, [*roll, "-n", count], [*roll, "--spread", listed, "-n", count]
    )
    detail = f"{spread / count * 1e6:.1f} µs against {plain / count * 1e6:.1f} µs a board kept"
    return Cost("roll --spread, over none", spread / plain, 12, detail)


def _in_cyrillic(texts: Iterable[str], chance: random.Random) -> Iterator[str]:
    def spell(letter: str) -> str:
        if letter in _SECOND_SPELLINGS and chance.random() < 0.2:
            return _SECOND_SPELLINGS[letter]
        return _CYRILLIC.get(letter, letter)

    return ("".join(map(spell, text)) for text in texts)


def _cyrillic(folder: Path, words: list[str], count: int, repeats: int) -> Cost:
    """The list and the dice are the English ones respelled, and every board has a rare letter."""
    chance, distinct = random.Random(board_sets.SEED), min(count, 10_000)
    english = [board.replace("/", "") for board in board_sets.dice_boards("standard", distinct)]
    russian_words = list(_in_cyrillic(words, chance))
    russian = []
    for board in _in_cyrillic(english, chance):
        cell = chance.randrange(len(board))
        russian.append(board[:cell] + chance.choice(_RAREST) + board[cell + 1 :])
    word_list = write_lines(folder / "cyrillic.txt", russian_words)
    dictionary = compiled(word_list, folder / "cyrillic.bgl", "--accents", "keep")

    copies = count // distinct
    seconds = _cpu_seconds(
        repeats,
        [*ONE_THREAD, write_lines(folder / "one-board.txt", english[:1])],
        [*ONE_THREAD, write_lines(folder / "english-boards.txt", english * copies)],
        [
            *ONE_THREAD,
            "--dict",
            dictionary,
            write_lines(folder / "cyrillic-boards.txt", russian * copies),
        ],
    )

    def nanoseconds_a_visit(spent: float, boards: list[str], listed: list[str]) -> float:
        sample = ("/".join(b[at : at + 5] for at in range(0, 25, 5)) for b in boards[:300])
        return spent / (copies * distinct * board_sets.mean_visits(sample, listed)) * 1e9

    plain = nanoseconds_a_visit(seconds[0], english, words)
    rare = nanoseconds_a_visit(seconds[1], russian, russian_words)
    detail = f"{rare:.1f} ns against {plain:.1f} ns"
    return Cost("a node under 33 Cyrillic letters, over one in English", rare / plain, 2, detail)


def time_hard_cases(folder: Path, words: list[str], count: int, repeats: int) -> Iterator[Cost]:
    """`words` is the English list. Each side does about the work of `count` 5x5 boards."""
    yield from _large_boards(folder, count, repeats)
    yield _all_tiles(count, repeats)
    yield _spread(folder, count, repeats)
    yield _cyrillic(folder, words, count, repeats)
