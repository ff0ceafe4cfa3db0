"""The board of the day. Like a seed's boards, a date's board must never change."""

import datetime
from itertools import count

from boggle.dictionary.locate import SHIPPED_LIST
from boggle.errors import OptionError, quoted
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import roll_board
from boggle.solver.solver import BoggleSolver, engine_of

LEAST_WORDS = 100


def as_date(day: datetime.date | str | None) -> datetime.date:
    """Today, if none is given."""
    if isinstance(day, datetime.date):
        return datetime.date(day.year, day.month, day.day)  # of a datetime too
    try:
        return datetime.date.today() if day is None else datetime.date.fromisoformat(day)
    except (ValueError, TypeError):
        raise OptionError(f"--date is a day as YYYY-MM-DD, not {quoted(str(day))}") from None


def daily_board(date: datetime.date | str | None = None, *, game: str = DEFAULT_GAME) -> str:
    """The first board of seed YYYYMMDD with 100 words, today by default.

    The words are counted in the shipped list, so that the board is the same for everyone.
    """
    day = as_date(date)
    solver = BoggleSolver(SHIPPED_LIST, game=game)
    rules, seed = engine_of(solver).game, day.year * 10_000 + day.month * 100 + day.day
    boards = (str(roll_board(rules.dice, rules.size, seed, number)) for number in count())
    return next(each.board for each in solver.solve_many(boards) if each.word_count >= LEAST_WORDS)
