"""The path that lights up while a word is typed."""

from boggle.rules.board import Board, Neighbours, Path, neighbours
from boggle.rules.tiles import ANY, Tile

_MOST_STEPS = 20_000  # a board of one letter has too many paths to try between keys


def _may_follow(last: Tile, tile: Tile) -> bool:
    return last.place != "end" and tile.place != "start"


def trail(board: Board, typed: str, which: Neighbours) -> tuple[Path, int]:
    """The first path that spells the most of `typed`, and how many letters that is.

    Its last tile may spell more, as Qu does after a q.
    """
    touching = neighbours(board.size, which)
    best: tuple[Path, int] = ((), 0)
    waiting = [best]
    for _ in range(_MOST_STEPS):
        if not waiting or best[1] == len(typed):
            break
        path, letters = step = waiting.pop()
        best = step if letters > best[1] else best
        rest = typed[letters:]
        for cell in reversed(touching[path[-1]] if path else range(board.size.cells)):
            tile = board.tiles[cell]
            if cell in path or (path and not _may_follow(board.tiles[path[-1]], tile)):
                continue
            for part in tile.spellings:
                if part == ANY or rest.startswith(part) or part.startswith(rest):
                    waiting.append(((*path, cell), min(letters + len(part), len(typed))))
    return best
