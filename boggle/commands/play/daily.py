"""The board of the day. Like a seed's boards, a date's board must never change."""

import datetime
import os

from boggle.columns.boards import BoardBatch
from boggle.commands.dates import as_date
from boggle.dictionary.artifact import is_artifact
from boggle.dictionary.locate import SHIPPED_LIST
from boggle.files.paths import StrPath
from boggle.formats.game_file import GameLike, read_game
from boggle.rules.games import DEFAULT_GAME, Game
from boggle.rules.rolling import roll_board
from boggle.solver.result import result_of
from boggle.solver.solver import BoggleSolver

_LEAST_WORDS = 100
_MOST_TRIED = 2000


def daily_board(
    date: datetime.date | str | None = None,
    *,
    game: GameLike = DEFAULT_GAME,
    dictionary: StrPath | None = None,
) -> str:
    """The first board of seed YYYYMMDD with 100 words, today by default; or, if none of its first
    2,000 has so many, the richest of those.

    The words are counted in the shipped list, so that the board is the same for everyone. Only a
    game for another language counts them in `dictionary`.
    """
    day, rules = as_date(date), read_game(game)
    own = BoggleSolver(dictionary, game=rules) if rules.is_foreign else None
    return board_of_day(day, rules, own)


def _as_first_counted(own: BoggleSolver) -> BoggleSolver:
    """german's dates got their boards when it played the ä of a plain list as a, and keep them."""
    game, name = own.game.as_written, own.dictionary.name
    if game.spell != read_game("german").spell or not os.path.isfile(name) or is_artifact(name):
        return own
    return BoggleSolver(name, game=game._replace(spell=()))


def board_of_day(day: datetime.date, rules: Game, own: BoggleSolver | None) -> str:
    """`own` has the list that is played with."""
    if own:
        own.check_dice()
    if own and rules.is_foreign:
        own = _as_first_counted(own)
        solver = own.with_game(rules.spelled(own.dictionary.spelling))
    else:
        solver = BoggleSolver(SHIPPED_LIST, game=rules)
    seed, tried = day.year * 10_000 + day.month * 100 + day.day, []
    for number in range(_MOST_TRIED):
        board = roll_board(solver.game, rules.size, seed, number)
        solved = result_of(solver.engine, BoardBatch.of([board]))
        if solved.word_count >= _LEAST_WORDS:
            return solved.board
        tried.append((solved.word_count, solved.board))
    return max(tried)[1]
