"""The board of the day. Like a seed's boards, a date's board must never change."""

import datetime
from itertools import count

from boggle.dictionary.locate import SHIPPED_LIST
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import roll_board
from boggle.solver.solver import BoggleSolver, engines_of

LEAST_WORDS = 100


def daily_board(date: datetime.date | None = None, *, game: str = DEFAULT_GAME) -> str:
    """The first board of seed YYYYMMDD with 100 words, today by default.

    The words are counted in the shipped list, so that the board is the same for everyone.
    """
    day = date or datetime.date.today()
    solver = BoggleSolver(SHIPPED_LIST, game=game)
    rules, seed = engines_of(solver).game, day.year * 10_000 + day.month * 100 + day.day
    boards = (str(roll_board(rules.dice, rules.size, seed, number)) for number in count())
    return next(each.board for each in solver.solve_many(boards) if each.word_count >= LEAST_WORDS)
