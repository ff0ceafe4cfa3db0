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
    from boggle.commands.build_dict import BuildReport, build_dict
    from boggle.commands.check.check import check
    from boggle.commands.define import define
    from boggle.commands.make_dice.make_dice import MadeDice, make_dice
    from boggle.commands.play.daily import daily_board
    from boggle.commands.play.history import high_scores, save_round
    from boggle.commands.play.round import Guess, Hint, Round
    from boggle.commands.prove.estimate import ProofEstimate, estimate_proof
    from boggle.commands.prove.prove import Proof, prove
    from boggle.commands.prove.question import ProvenBoard
    from boggle.commands.report.report import Summary, report
    from boggle.commands.roll.roll import roll
    from boggle.commands.search.referee import Improvement
    from boggle.commands.search.search import search
    from boggle.commands.sheets.sheets import sheets
    from boggle.commands.solve_batch.run import solve_batch
    from boggle.commands.solve_batch.totals import BatchSummary
    from boggle.commands.web.web import web
    from boggle.dictionary.meanings import Definition, Meaning
    from boggle.formats.game_file import game_file, game_names
    from boggle.rules.dice import BoggleDie
    from boggle.solver.board import Boggle
    from boggle.solver.chunks import BadBoard
    from boggle.solver.listing import read_boards
    from boggle.solver.result import Result
    from boggle.solver.solver import BoggleSolver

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
    "BadBoard": "solver.chunks",
    "BatchSummary": "commands.solve_batch.totals",
    "Boggle": "solver.board",
    "BoggleDie": "rules.dice",
    "BoggleSolver": "solver.solver",
    "BuildReport": "commands.build_dict",
    "Definition": "dictionary.meanings",
    "Guess": "commands.play.round",
    "Hint": "commands.play.round",
    "Improvement": "commands.search.referee",
    "MadeDice": "commands.make_dice.make_dice",
    "Meaning": "dictionary.meanings",
    "Proof": "commands.prove.prove",
    "ProofEstimate": "commands.prove.estimate",
    "ProvenBoard": "commands.prove.question",
    "Result": "solver.result",
    "Round": "commands.play.round",
    "Summary": "commands.report.report",
    "build_dict": "commands.build_dict",
    "check": "commands.check.check",
    "daily_board": "commands.play.daily",
    "define": "commands.define",
    "estimate_proof": "commands.prove.estimate",
    "game_file": "formats.game_file",
    "game_names": "formats.game_file",
    "high_scores": "commands.play.history",
    "make_dice": "commands.make_dice.make_dice",
    "prove": "commands.prove.prove",
    "read_boards": "solver.listing",
    "report": "commands.report.report",
    "roll": "commands.roll.roll",
    "save_round": "commands.play.history",
    "search": "commands.search.search",
    "sheets": "commands.sheets.sheets",
    "solve_batch": "commands.solve_batch.run",
    "web": "commands.web.web",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'boggle' has no attribute {name!r}")
        value = getattr(import_module(f"boggle.{_HOMES[name]}"), name)
        return globals().setdefault(name, value)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
