"""What a word scores on a board whose tiles have bonuses or values of their own."""

from collections.abc import Sequence
from itertools import islice
from math import prod

from boggle.errors import BoardError
from boggle.limits import MAX_WORD_POINTS, NO_VALUES, TOO_MANY_POINTS
from boggle.rules.board import Board, Path
from boggle.rules.games import Game
from boggle.rules.tiles import Tile


def has_values(game: Game, board: Board) -> bool:
    """If not, word bonuses multiply the points for the length, and a letter bonus is a fault."""
    if game.letter_values or any(tile.value is not None for tile in board.tiles):
        return True
    if any(tile.letter_bonus > 1 for tile in board.tiles):
        raise BoardError(NO_VALUES)
    return False


def first_path_is_best(board: Board) -> bool:
    """Are all paths of a word worth the same, and met in the order in which they sort?"""
    return not any(
        tile.value is not None or tile.bonuses or len(tile.spellings) > 1 for tile in board.tiles
    )


def path_points(game: Game, tiles: Sequence[Tile], parts: Sequence[str], by_values: bool) -> int:
    """Each tile spells its part of the word."""
    word, total = "".join(parts), 0
    values = iter(game.values_in(word))
    for tile, part in zip(tiles, parts, strict=True):
        of_letters = sum(next(values) for _ in part)
        total += (of_letters if tile.value is None else tile.value) * tile.letter_bonus
    bonus = prod(tile.word_bonus for tile in tiles)
    points = game.with_length(total * bonus, len(word)) if by_values else game.score(word) * bonus
    if points > MAX_WORD_POINTS:
        raise BoardError(TOO_MANY_POINTS)
    return points


def best_path(game: Game, board: Board, word: str) -> tuple[int, Path]:
    """Its points and its cells; of equals, the path that sorts first. With none, (0, ())."""
    by_values = has_values(game, board)
    ways = board.ways_to_spell(word, game.neighbours)
    scored = (
        (-path_points(game, [board.tiles[cell] for cell in path], parts, by_values), path)
        for path, parts in islice(ways, 1 if first_path_is_best(board) else None)
    )
    less, path = min(scored, default=(0, ()))
    return -less, path
