"""The board of the day. Like a seed's boards, a date's board must never change."""

import datetime

from boggle.dictionary.locate import SHIPPED_LIST
from boggle.errors import OptionError, quoted
from boggle.files.paths import StrPath
from boggle.formats.game_file import GameLike, read_game
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import roll_board
from boggle.solver.solver import BoggleSolver, engine_of

LEAST_WORDS = 100
_MOST_TRIED = 2000


def as_date(day: datetime.date | str | None) -> datetime.date:
    """Today, if none is given."""
    if isinstance(day, datetime.date):
        return datetime.date(day.year, day.month, day.day)  # of a datetime too
    try:
        return datetime.date.today() if day is None else datetime.date.fromisoformat(day)
    except (ValueError, TypeError):
        raise OptionError(f"--date is a day as YYYY-MM-DD, not {quoted(str(day))}") from None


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
    day = as_date(date)
    words = dictionary if read_game(game).needs_own_list else SHIPPED_LIST
    solver = BoggleSolver(words, game=game)
    rules, seed = engine_of(solver).game, day.year * 10_000 + day.month * 100 + day.day
    boards = (str(roll_board(rules.dice, rules.size, seed, n)) for n in range(_MOST_TRIED))
    tried = []
    for each in solver.solve_many(boards):
        if each.word_count >= LEAST_WORDS:
            return each.board
        tried.append((each.word_count, each.board))
    return max(tried)[1]
