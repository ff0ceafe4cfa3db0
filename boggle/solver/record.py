"""One board's result as a line of JSON."""

import json

from boggle.columns.boards import BoardBatch
from boggle.formats.results.fields import Rows, fields_for, wants_of
from boggle.formats.results.lines import lines_of
from boggle.rules.board import Board
from boggle.solver.engines.engine import Engine, solve_one
from boggle.solver.result import ScoredWord


def json_record(
    engine: Engine, board: Board, words: bool = True, paths: bool = False, points: bool = False
) -> str:
    fields = fields_for(words=words, paths=paths, points=points, vocabulary=engine.game.vocabulary)
    results = solve_one(engine, BoardBatch.of([board]), wants_of(fields))
    return str(lines_of(fields, Rows(results)), "utf-8")


def json_of_best(engine: Engine, board: Board, best: list[ScoredWord]) -> str:
    """The score and the count of words are still those of the whole board."""
    record = json.loads(json_record(engine, board, words=False))
    record["words"] = [each.word for each in best]
    record["points"] = [each.points for each in best]
    record["paths"] = {each.word: each.path for each in best}
    record["solve_us"] = record.pop("solve_us")
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))
