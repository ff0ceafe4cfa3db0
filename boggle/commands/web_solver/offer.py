"""Which games the solver page offers, beside the one that it was made for."""

from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.locate import SHIPPED_DIGEST
from boggle.formats.game_file import game_names, read_game
from boggle.rules.games import DEFAULT_DICTIONARY, Game
from boggle.solver.solver import BoggleSolver


def _suits(game: Game, dictionary: Dictionary) -> bool:
    is_english = dictionary.labels.is_english
    if game.is_foreign or (game.has_short_words and dictionary.short_words is None):
        return False
    if game.dictionary != DEFAULT_DICTIONARY:  # its players expect more than the built-in words
        return is_english and dictionary.digest != SHIPPED_DIGEST
    return is_english or not game.letter_values


def _as_solved(game: Game) -> object:
    """Games that differ only in their dice or their clock are one game to a solver."""
    scoring = game.points, game.letter_values, game.length_factor
    return game.size, game.min_length, game.q, game.neighbours, scoring


def offered(solver: BoggleSolver, min_length: int | None) -> dict[str, BoggleSolver]:
    """By name, the solver's own game first. All have its words and its vocabulary."""
    own = solver.game
    solvers, seen = {own.name: solver}, {_as_solved(own)}
    for game in map(read_game, game_names()):
        game = game if min_length is None else game.with_min_length(min_length)
        is_new = game.name not in solvers and _as_solved(game) not in seen
        if is_new and _suits(game, solver.dictionary):
            seen.add(_as_solved(game))
            rules = game._replace(vocabulary=own.vocabulary, censored=own.censored)
            solvers[game.name] = solver.with_game(rules)
    return solvers
