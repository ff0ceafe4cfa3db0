"""How a round differs from its game as everyone plays it. Such a round is ranked apart."""

from functools import cache
from typing import Any

from boggle.commands.play.round import Round, usual_seconds
from boggle.dictionary.locate import SHIPPED_DIGEST, SHIPPED_LIST
from boggle.errors import InputError
from boggle.formats.game_file import shipped_game
from boggle.rules.board import Board
from boggle.rules.games import DEFAULT_DICTIONARY, Game
from boggle.rules.rolling import bag_of
from boggle.rules.tiles import TYPED_Q
from boggle.solver.solver import BoggleSolver


def _of_words(solver: BoggleSolver, usual: Game) -> list[str]:
    game = solver.game
    has_usual_words = (
        solver.dictionary.digest == SHIPPED_DIGEST
        if usual.dictionary == DEFAULT_DICTIONARY
        else solver.dictionary.name == usual.dictionary
    )
    differs = {
        "dictionary": not has_usual_words and not game.needs_own_list,
        f"vocabulary {game.vocabulary}": game.vocabulary != usual.vocabulary,
        f"min-length {game.min_length}": game.min_length != usual.min_length,
        "dice": game.dice != usual.spelled(solver.dictionary.spelling).dice,
    }
    return [rule for rule in differs if differs[rule]]


def _of_size(board: str, usual: Game, rolled: bool) -> list[str]:
    """Any board may be given, so one that has no more cells than the game's is no other rule."""
    size = Board.from_canonical(board).size
    differs = size != usual.size if rolled else size.cells > usual.size.cells
    return [f"size {size}"] if differs else []


def _of_tiles(board: str, usual: Game) -> list[str]:
    """A given board may have as many special tiles as the game can deal."""
    size, tiles = Board.from_canonical(board)
    special_dice = sum(any(face.is_special for face in die) for die in bag_of(usual.dice, size))
    special = sum(tile.is_special and tile != TYPED_Q[usual.q] for tile in tiles)
    return ["special tiles"] if special > special_dice + len(usual.bonuses) else []


def _of_clock(seconds: float | None, mode: str, usual: Game) -> list[str]:
    return [f"seconds {seconds:g}"] if seconds and seconds != usual_seconds(usual, mode) else []


def house_rules_of(played: Round, rolled: bool = False) -> list[str]:
    usual = played.solver.game.as_written
    return [
        *_of_words(played.solver, usual),
        *_of_size(played.board, usual, rolled),
        *_of_tiles(played.board, usual),
        *_of_clock(played.time_given, played.mode, usual),
    ]


@cache
def _usual_solver(game: str) -> BoggleSolver:
    return BoggleSolver(SHIPPED_LIST, game=game)


def house_rules_in(record: dict[str, Any]) -> list[str]:
    """Of a saved round. Release 1.0.0 saved none, but other words show in the board's worth."""
    saved = record.get("house_rules")
    if isinstance(saved, list):
        return list(map(str, saved))
    seconds = record.get("time_given")
    if not (usual := shipped_game(record["game"].lower())):
        return ["unknown"]
    try:
        solved = _usual_solver(usual.name).result(record["board"])
    except InputError:
        return ["unknown"]
    return [
        *(["words"] if solved.score != record["best_score"] else []),
        *_of_size(solved.board, usual, rolled=False),
        *_of_clock(seconds if type(seconds) in (int, float) else None, record["mode"], usual),
    ]
