"""The measured boards, with special tiles on some of their cells."""

import random
from itertools import islice
from pathlib import Path

from pipeline.timing.board_sets import SEED, write_lines
from pipeline.timing.workload_parts import Source


def _with_tiles(name: str, forms: list[str], one_in: int = 1) -> Source:
    """Each form goes round the letter of another cell. Slow boards are fewer, by `one_in`."""

    def make(boards: Path, path: Path) -> None:
        chance = random.Random(SEED)

        def marked(board: str) -> str:
            tiles = list(board.strip())
            for form, cell in zip(forms, chance.sample(range(len(tiles)), len(forms)), strict=True):
                tiles[cell] = form.format(tiles[cell].replace("q", "qu"))
            return "".join(tiles)

        with boards.open() as lines:
            write_lines(path, map(marked, islice(lines, 0, None, one_in)))

    return Source(name, make)


BONUSES = _with_tiles("bonuses.txt", ["({}:2l)", "({}:3l)", "({}:2w)", "({}:3w)"])
WILDCARD = _with_tiles("wildcard.txt", ["?"], one_in=5)
CHOICES = _with_tiles("choices.txt", ["({}|e)", "({}|s)"], one_in=2)
