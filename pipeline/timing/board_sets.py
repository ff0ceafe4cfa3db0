"""The boards that are measured, as files with one board a line."""

import random
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from string import ascii_lowercase

import boggle
from boggle.rules.board import Board, neighbours
from boggle.rules.tiles import ANY

SEED = 1
RECORD_5X5 = "ligdrmanesietildsracsepes"  # under ENABLE2K, from danvk/hybrid-boggle


def dice_boards(game: str, count: int, size: str | None = None) -> Iterator[str]:
    return boggle.roll(count, seed=SEED, size=size, solver=boggle.BoggleSolver(game=game))


def near_record_boards(count: int) -> Iterator[str]:
    chance = random.Random(SEED)
    for _ in range(count):
        cell = chance.randrange(len(RECORD_5X5))
        letter = chance.choice(ascii_lowercase.replace(RECORD_5X5[cell], ""))
        yield RECORD_5X5[:cell] + letter + RECORD_5X5[cell + 1 :]


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path


def write_boards(path: Path, boards: Iterable[str]) -> Path:
    """Square boards of single letters lose their slashes, which the yardstick cannot read."""
    return write_lines(path, (each if "(" in each else each.replace("/", "") for each in boards))


def write_dice_boards(folder: Path, count: int) -> Path:
    """The 5x5 boards that most figures are for."""
    return write_boards(folder / "5x5.txt", dice_boards("standard", count))


def write_sample(boards: Path, count: int) -> Path:
    sample = boards.with_suffix(f".{count}.txt")
    with boards.open() as source, sample.open("w") as file:
        file.writelines(islice(source, count))
    return sample


def mean_visits(boards: Iterable[str], words: Iterable[str]) -> float:
    """The trie nodes that a textbook walk enters on a board, on average."""
    prefixes = {word[:length] for word in words for length in range(1, len(word) + 1)}

    def visits(board: Board, cells: Iterable[int], used: int, spelled: str) -> int:
        return sum(
            1 + visits(board, neighbours(board.size, "all")[cell], used | 1 << cell, prefix)
            for cell in cells
            if not used >> cell & 1
            for spelling in board.tiles[cell].spellings
            for letters in (ascii_lowercase if spelling == ANY else [spelling])
            if (prefix := spelled + letters) in prefixes
        )

    parsed = list(map(Board.from_canonical, boards))
    return sum(visits(board, range(board.size.cells), 0, "") for board in parsed) / len(parsed)
