"""A game's scoring in words, for players."""

from collections.abc import Iterable
from itertools import groupby

from boggle.rules.games import Game
from boggle.rules.tiles import QU, Tile, capital

_LEAST_LENGTHS_SHOWN = 8


def points_text(game: Game, longest: int) -> str:
    """Such as "3–4 letters: 1 · 5: 2 · ... · 8+: 11". Nothing, if length earns no points."""
    lengths = range(game.min_length, len(game.points))
    runs = [list(run) for _, run in groupby(lengths, game.points.__getitem__)]
    if len(runs) == 1 and not game.points[-1] and game.letter_values:
        return ""
    parts: list[str] = []
    for run in runs:
        if run[0] <= max(longest, game.min_length, _LEAST_LENGTHS_SHOWN):
            ends = map(str, sorted({run[0], run[-1]}))
            span = f"{run[0]}+" if run is runs[-1] else "–".join(ends)
            parts.append(f"{span}{'' if parts else ' letters'}: {game.points[run[0]]:,}")
    return " · ".join(parts)


def values_text(game: Game, tiles: Iterable[Tile]) -> str:
    """Such as "A E T: 1 · D: 2 · Qu: 5", for what these tiles can spell."""
    parts, priced = {each for tile in tiles for each in tile.spellings}, dict(game.letter_values)
    letters = {
        letter for part in parts for letter in (part.replace(QU, "") if QU in priced else part)
    }
    if any(QU in part for part in parts) or letters >= set(QU):
        letters.add(QU)
    values = sorted((value, each) for each, value in game.letter_values if each in letters)
    return " · ".join(
        f"{' '.join(capital(each[0]) + each[1:] for _, each in same)}: {value:,}"
        for value, same in groupby(values, lambda pair: pair[0])
    )
