import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import duckdb
import pandas
import pyarrow.parquet
import pytest

from boggle import BoggleError, OptionError, report, solve_batch
from boggle.formats.results import parquet
from tests.formats.samples import (
    BOARDS,
    FORMULAS,
    IDS,
    LONG,
    NAMES,
    rows_in,
    save_boards,
    text_in,
    without_times,
)
from tests.support import BOGGLE, FIRST, boggle, press_ctrl_c, started, with_room_for

OPTIONS = [{}, {"words": False}, {"paths": True}, {"words": False, "paths": True}]


def as_cell(value, name):
    """How a table spells what JSON lines have as an id or a file's name."""
    is_csv = ".csv" in name
    if value is None:
        return "" if is_csv else None
    if not isinstance(value, str) or value == "\ud800":
        return json.dumps(value, separators=(",", ":"))
    return "'" + value if is_csv and value in FORMULAS else value


def test_json_lines_hold_each_board_with_its_id_and_line(small):
    solve_batch(save_boards(), output="o.jsonl", solver=small, paths=True, on_error=str)
    rows = rows_in("o.jsonl")
    assert [(row["index"], row["line"]) for row in rows[:3]] == [(0, 1), (1, 2), (3, 4)]
    assert "id" not in rows.pop(2)
    assert [row["id"] for row in rows] == IDS
    assert [row["board"] for row in rows[: len(BOARDS)]] == BOARDS
    assert [row["words"] for row in rows[2:4]] == [[], [LONG]]
    assert rows[5]["paths"] == {"кот": [[0, 0], [0, 1], [1, 0]]}


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("source", ["rolled", "a file", "two files"])
def test_every_format_holds_what_the_json_lines_do(small, source, options):
    files = {"rolled": [], "a file": ["boards"], "two files": ["boards", "=1+1"]}[source]
    options = options | ({} if files else {"random": 20, "seed": 1, "start": 2**40})
    for name in NAMES:
        solve_batch(*map(save_boards, files), output=name, solver=small, on_error=str, **options)
        expected = list(map(without_times, rows_in("o.jsonl")))
        for row in expected if ".jsonl" not in name else ():
            row |= {key: as_cell(row.get(key), name) for key in ["id", "file"][: len(files)]}
        assert list(map(without_times, rows_in(name))) == expected, name
        assert len(expected) == (len(files) * (len(IDS) + 1) or 20)


@pytest.mark.parametrize("name", NAMES)
def test_no_boards_make_a_whole_file_of_no_results(small, name):
    solve_batch(random=0, output=name, solver=small)
    assert rows_in(name) == []
    assert report(name).figures()["boards"] == 0
    assert solve_batch(name, output="again", solver=small).boards == 0
    if ".csv" in name:
        assert text_in(name) == "index,board,score,word_count,words,solve_us\n"


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("name", NAMES[3:])
@pytest.mark.parametrize("paths", [False, True])
def test_duckdb_and_pandas_need_no_options(solver, name, paths, monkeypatch):
    monkeypatch.setattr(parquet, "_BYTES_A_GROUP", 100_000)
    many = 30_000 if not paths else 3000  # DuckDB guesses a CSV's dialect from 20,000 rows
    Path("boards").write_text(
        '{"board":"aq/ax"}\n' * many + json.dumps({"board": FIRST, "id": 'a,"b"\né'})
    )
    solve_batch("boards", output=name, solver=solver, paths=paths)
    read = pandas.read_parquet if ".parquet" in name else pandas.read_csv
    with duckdb.connect() as database:
        frames = [read(name), database.sql(f"select * from '{name}'").df()]
    for frame in frames:
        assert frame["index"].tolist() == list(range(many + 1))
        assert frame["score"].tolist() == [2] * many + [121]
        assert frame["id"].dropna().tolist() == ['a,"b"\né']
        words = frame["words"][0]
        assert (words.split() if ".csv" in name else list(words)) == ["aqua", "qua"]


def test_parquet_has_plain_types_and_is_the_same_in_many_row_groups(solver, monkeypatch):
    monkeypatch.setattr(parquet, "_BYTES_A_GROUP", 100_000)
    for name in ("o.jsonl", "o.parquet"):
        solve_batch(random=12_000, seed=1, size="3x3", output=name, solver=solver, jobs=3)
    file = pyarrow.parquet.ParquetFile("o.parquet")
    assert file.num_row_groups > 1
    assert file.schema_arrow.field("words").type.value_type == pyarrow.string()
    assert file.read()["words"].to_pylist() == [row["words"] for row in rows_in("o.jsonl")]


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("O.CSV", None, b"index,"),
        ("o.csv", "jsonl", b'{"index"'),
        ("o.xlsx", "csv", b"index,"),
        ("o", "parquet", b"PAR1"),
        ("o.txt", None, b'{"index"'),
    ],
)
def test_the_option_chooses_the_format_and_else_the_name(solver, name, format, start):
    solve_batch(random=1, output=name, format=format, solver=solver)
    assert Path(name).read_bytes().startswith(start)
    assert report(name).figures()["boards"] == 1


@pytest.mark.parametrize("name", ["o.xlsx", "o.jsonl.xz", "o.sqlite", "o.tsv.gz"])
def test_a_name_that_promises_another_format_is_refused(solver, name):
    for format in (None, "excel"):
        with pytest.raises(OptionError, match=r"give a name that ends in .*\.csv"):
            solve_batch(random=1, output=name, format=format, solver=solver)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "options",
    [
        {"output": "o", "format": "xml"},
        {"output": "o.parquet.gz"},
        {"output": "o.parquet", "resume": True},
        {"output": "o.csv.zst", "resume": True},
    ],
)
def test_what_cannot_be_written_is_refused_before_any_file_is_made(solver, options):
    with pytest.raises(OptionError):
        solve_batch(random=1, solver=solver, **options)
    assert os.listdir() == []


@pytest.mark.parametrize("name", ["o.parquet", "o.csv.gz", "o.jsonl.zst"])
def test_an_interrupted_run_leaves_a_whole_file_of_what_was_solved(solver, name):
    solved = []

    def interrupt(boards):
        solved.append(boards)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve_batch(random=10**9, output=name, words=False, solver=solver, on_progress=interrupt)
    assert [row["index"] for row in rows_in(name)] == list(range(*solved))


@pytest.mark.slow_when_sanitized
def test_ctrl_c_leaves_valid_parquet_in_a_pipe():
    command = [*BOGGLE, "solve-batch", "--random", "1000000000", "--format", "parquet"]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        first = process.stdout.read(1)
        press_ctrl_c(process)
        Path("o").write_bytes(first + process.stdout.read())
        assert b"Traceback" not in process.stderr.read()
    indexes = pyarrow.parquet.read_table("o", columns=["index"])["index"].to_pylist()
    assert indexes == list(range(len(indexes))) != []
    assert process.returncode in (130, -signal.SIGINT)


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize(
    "command",
    ["solve-batch --random 1 -o o.parquet", "solve-batch o.parquet -o o.csv", "report o.parquet"],
)
def test_a_missing_pyarrow_is_one_line_and_leaves_earlier_output_alone(solver, command):
    for name in ("o.parquet", "o.csv"):
        solve_batch(random=3, output=name, solver=solver)
    before = {path: path.read_bytes() for path in Path().glob("o.*")}
    Path("hiding").mkdir()
    Path("hiding/pyarrow.py").write_text("raise ModuleNotFoundError('pyarrow')")
    folders = filter(None, ["hiding", os.environ.get("PYTHONPATH")])
    done = boggle(*command.split(), env={"PYTHONPATH": os.pathsep.join(folders)})
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and 'pip install ".[arrow]"' in line
    assert {path: path.read_bytes() for path in Path().glob("o.*")} == before


def test_a_table_without_pyarrow_says_what_to_install(solver, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(BoggleError, match=r'pip install "\.\[arrow\]"'):
        solver.table([FIRST])


@pytest.mark.posix
@pytest.mark.slow_when_sanitized
def test_parquet_that_lost_a_row_group_leaves_no_file():
    command = ["solve-batch", "--random", "500000", "--seed", "1", "-o", "o.parquet"]
    done = boggle(*command, **with_room_for(60_000 * 1024))
    assert (done.returncode, done.stderr) == (1, "error: cannot write o.parquet: File too large\n")
    assert not list(Path().iterdir())
