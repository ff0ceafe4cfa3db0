"""One board's result as a line of JSON."""

from boggle.columns.boards import BoardBatch
from boggle.formats.results.fields import Rows, fields_for, wants_of
from boggle.formats.results.lines import lines_of
from boggle.rules.board import Board
from boggle.solver.engines.engine import Engine, solve_one


def json_record(engine: Engine, board: Board, words: bool = True, paths: bool = False) -> str:
    fields = fields_for(words=words, paths=paths, vocabulary=engine.game.vocabulary)
    results = solve_one(engine, BoardBatch.of([board]), wants_of(fields))
    return str(lines_of(fields, Rows(results)), "utf-8")
