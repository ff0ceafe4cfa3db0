"""Results with points, and with boards whose tiles are special."""

import csv
import json
import re
from pathlib import Path

import pytest

from boggle import BoggleSolver, read_boards, report, solve_batch
from boggle.errors import InputError, OptionError
from boggle.formats.spreadsheets import guarded

BOARDS = ["(-ing)(e|o)s/ta(r:3w)/(re-)?(d=9)", "zz/zz", "ca/ts"]
SOLVER = BoggleSolver(game="letters")


def solved(name, **options):
    Path("boards.txt").write_text("\n".join(BOARDS) + "\n")
    return solve_batch("boards.txt", output=name, solver=SOLVER, **{"points": True} | options)


def points_in(name):
    if name.endswith(".parquet"):
        import pyarrow.parquet

        return pyarrow.parquet.read_table(name)["points"].to_pylist()
    text = Path(name).read_text("utf-8-sig")
    if name.endswith(".csv"):
        return [list(map(int, row["points"].split())) for row in csv.DictReader(text.splitlines())]
    rows = json.loads(text) if name.endswith(".json") else map(json.loads, text.splitlines())
    return [row["points"] for row in rows]


def expected():
    return [[each.points[word] for word in each.words] for each in SOLVER.solve_many(BOARDS)]


@pytest.mark.parametrize("format", ["jsonl", "json", "csv", "excel", "parquet"])
def test_every_format_has_the_points_and_reads_back(format):
    if format == "parquet":
        pytest.importorskip("pyarrow")
    name = "out." + format.replace("excel", "csv")
    run = solved(name, format=format, paths=True)
    assert points_in(name) == expected()
    assert sum(map(sum, expected())) == run.score
    assert list(read_boards(name)) == BOARDS
    assert report(name).figures()["best"][0] == {"board": BOARDS[0], "score": sum(expected()[0])}


def test_a_table_has_the_points():
    pytest.importorskip("pyarrow")
    assert SOLVER.table(BOARDS, points=True)["points"].to_pylist() == expected()


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_run_resumes_only_with_the_same_option(name):
    solved(name)
    Path(name).write_bytes(Path(name).read_bytes()[:-9])
    with pytest.raises(InputError, match="written with --points"):
        solved(name, resume=True, points=False)
    assert solved(name, resume=True).resumed == 2
    assert points_in(name) == expected()


def test_a_run_from_before_the_option_resumes_without_it():
    solved("out.jsonl", points=False)
    meta = json.loads((path := Path("out.jsonl.meta.json")).read_text())
    del meta["options"]["points"]
    path.write_text(json.dumps(meta))
    with pytest.raises(InputError, match="written without --points"):
        solved("out.jsonl", resume=True)
    assert solved("out.jsonl", resume=True, points=False).resumed == 3


def test_points_need_their_words():
    with pytest.raises(OptionError, match="leave out --no-words or --points"):
        solved("out.jsonl", words=False)
    assert not Path("out.jsonl").exists()


def test_special_tiles_stay_text_in_a_spreadsheet_and_in_a_report():
    solved("out.csv")
    cell = next(csv.DictReader(Path("out.csv").read_text().splitlines()))["board"]
    assert cell == guarded(cell) == BOARDS[0]
    summary = report("out.csv")
    assert BOARDS[0] in summary.render("text")
    assert f"<td>{BOARDS[0]}</td>" in summary.render("html")
    [row] = [line for line in summary.render("markdown").splitlines() if "3w" in line]
    _, board, _, _ = re.split(r"(?<!\\)\|", row)
    assert board.strip().replace("\\", "") == BOARDS[0]
