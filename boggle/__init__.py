"""A very fast Boggle solver. What this module exports is public; the rest is not."""

from importlib import import_module
from typing import TYPE_CHECKING

from boggle.errors import (
    BoardError,
    BoggleError,
    BoggleWarning,
    DictionaryError,
    InputError,
    OptionError,
    OutputError,
)
from boggle.version import VERSION

if TYPE_CHECKING:
    from boggle.batch.chunks import BadBoard
    from boggle.batch.listing import read_boards
    from boggle.batch.run import solve_batch
    from boggle.batch.totals import BatchSummary
    from boggle.boards.boggle import Boggle
    from boggle.dictionary.build import BuildReport, build_dict
    from boggle.play.daily import daily_board
    from boggle.play.history import high_scores, save_round
    from boggle.play.round import Guess, Hint, Round
    from boggle.rules.dice import BoggleDie
    from boggle.solver.result import Result
    from boggle.solver.solver import BoggleSolver

__version__ = VERSION

__all__ = [
    "BadBoard",
    "BatchSummary",
    "BoardError",
    "Boggle",
    "BoggleDie",
    "BoggleError",
    "BoggleSolver",
    "BoggleWarning",
    "BuildReport",
    "DictionaryError",
    "Guess",
    "Hint",
    "InputError",
    "OptionError",
    "OutputError",
    "Result",
    "Round",
    "build_dict",
    "daily_board",
    "high_scores",
    "read_boards",
    "save_round",
    "solve_batch",
]

# Each is imported when first used, so that a command loads only what it needs.
_HOMES = {
    "BadBoard": "batch.chunks",
    "BatchSummary": "batch.totals",
    "Boggle": "boards.boggle",
    "BoggleDie": "rules.dice",
    "BoggleSolver": "solver.solver",
    "BuildReport": "dictionary.build",
    "Guess": "play.round",
    "Hint": "play.round",
    "Result": "solver.result",
    "Round": "play.round",
    "build_dict": "dictionary.build",
    "daily_board": "play.daily",
    "high_scores": "play.history",
    "read_boards": "batch.listing",
    "save_round": "play.history",
    "solve_batch": "batch.run",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'boggle' has no attribute {name!r}")
        return getattr(import_module(f"boggle.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
