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
from boggle.version import VERSION as _VERSION

if TYPE_CHECKING:
    from boggle.batch.chunks import BadBoard
    from boggle.batch.listing import read_boards
    from boggle.batch.run import solve_batch
    from boggle.batch.totals import BatchSummary
    from boggle.boards.boggle import Boggle
    from boggle.dictionary.build import BuildReport, build_dict
    from boggle.dictionary.meanings import Definition, Meaning, define
    from boggle.formats.game_file import game_file, game_names
    from boggle.hunt.dice_making import MadeDice, make_dice
    from boggle.hunt.referee import Improvement
    from boggle.hunt.search import search
    from boggle.play.check import check
    from boggle.play.daily import daily_board
    from boggle.play.history import high_scores, save_round
    from boggle.play.round import Guess, Hint, Round
    from boggle.printing.sheets import sheets
    from boggle.proof.estimate import ProofEstimate, estimate_proof
    from boggle.proof.prove import Proof, prove
    from boggle.proof.question import ProvenBoard
    from boggle.puzzles.roll import roll
    from boggle.rules.dice import BoggleDie
    from boggle.solver.result import Result
    from boggle.solver.solver import BoggleSolver
    from boggle.summaries.summary import Summary, report
    from boggle.webgame.web import web

__version__ = _VERSION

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
    "Definition",
    "DictionaryError",
    "Guess",
    "Hint",
    "Improvement",
    "InputError",
    "MadeDice",
    "Meaning",
    "OptionError",
    "OutputError",
    "Proof",
    "ProofEstimate",
    "ProvenBoard",
    "Result",
    "Round",
    "Summary",
    "build_dict",
    "check",
    "daily_board",
    "define",
    "estimate_proof",
    "game_file",
    "game_names",
    "high_scores",
    "make_dice",
    "prove",
    "read_boards",
    "report",
    "roll",
    "save_round",
    "search",
    "sheets",
    "solve_batch",
    "web",
]

# Each is imported when first used, so that a command loads only what it needs.
_HOMES = {
    "BadBoard": "batch.chunks",
    "BatchSummary": "batch.totals",
    "Boggle": "boards.boggle",
    "BoggleDie": "rules.dice",
    "BoggleSolver": "solver.solver",
    "BuildReport": "dictionary.build",
    "Definition": "dictionary.meanings",
    "Guess": "play.round",
    "Hint": "play.round",
    "Improvement": "hunt.referee",
    "MadeDice": "hunt.dice_making",
    "Meaning": "dictionary.meanings",
    "Proof": "proof.prove",
    "ProofEstimate": "proof.estimate",
    "ProvenBoard": "proof.question",
    "Result": "solver.result",
    "Round": "play.round",
    "Summary": "summaries.summary",
    "build_dict": "dictionary.build",
    "check": "play.check",
    "daily_board": "play.daily",
    "define": "dictionary.meanings",
    "estimate_proof": "proof.estimate",
    "game_file": "formats.game_file",
    "game_names": "formats.game_file",
    "high_scores": "play.history",
    "make_dice": "hunt.dice_making",
    "prove": "proof.prove",
    "read_boards": "batch.listing",
    "report": "summaries.summary",
    "roll": "puzzles.roll",
    "save_round": "play.history",
    "search": "hunt.search",
    "sheets": "printing.sheets",
    "solve_batch": "batch.run",
    "web": "webgame.web",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'boggle' has no attribute {name!r}")
        value = getattr(import_module(f"boggle.{_HOMES[name]}"), name)
        if not isinstance(value, type):
            value = import_module("boggle.arguments").checked(value)
            value.__module__ = __name__  # where a pickle finds it
        return globals().setdefault(name, value)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
