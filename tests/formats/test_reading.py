import gzip
import json
import random
import re
import subprocess
import warnings
from collections import Counter
from datetime import date
from pathlib import Path

import duckdb
import pandas
import pyarrow.parquet
import pytest

from boggle import BoggleWarning, InputError, read_boards, report, solve_batch
from boggle.formats.results import parquet, records
from tests.formats.samples import (
    FORMULAS,
    NAMES,
    TEXTS,
    rows_in,
    save_boards,
    without_times,
    zstd,
)
from tests.support import BOGGLE, FIRST, PATIENCE_SECONDS, SECOND


def figures(*files, **options):
    return without_times(report(*files, **options).figures())


def faults_of(*files, **options):
    faults = []
    boards = report(*files, on_error=faults.append, **options).figures()["boards"]
    return boards, list(map(str, faults))


@pytest.mark.parametrize("options", [{}, {"words": False}, {"paths": True}], ids=str)
def test_report_gives_the_same_figures_on_every_format(small, options):
    for name in NAMES:
        solve_batch(save_boards(), output=name, solver=small, on_error=str, **options)
    rows, expected = rows_in("o.jsonl"), figures("o.jsonl")
    assert expected["boards"] == len(rows)
    assert expected["score"]["mean"] == pytest.approx(sum(r["score"] for r in rows) / len(rows))
    words = Counter(word for row in rows for word in row.get("words", ()))
    assert dict(expected.get("common_words", ())) == words
    for name in NAMES:
        assert figures(name) == expected, name
        slowest = max(row["solve_us"] for row in rows_in(name))
        assert report(name).figures()["solve_us"]["max"] == pytest.approx(slowest, 0.02, 0.02)
    assert figures(*NAMES)["boards"] == len(rows) * len(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_report_on_many_parts_is_that_of_the_rolled_boards_for_any_jobs(solver, name, monkeypatch):
    monkeypatch.setattr(records, "_BYTES_A_PART", 1)
    monkeypatch.setattr(parquet, "_BYTES_A_GROUP", 100_000)
    monkeypatch.setattr(parquet, "_ROWS_A_PART", 700)
    rolling = {"random": 7000, "seed": 1, "size": "4x4", "solver": solver}
    solve_batch(output=name, **rolling)
    assert figures(name, jobs=1) == figures(name, jobs=3) == figures(**rolling)


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("name", ["o.jsonl.zst", "o.csv.gz", "o.parquet"])
def test_a_pipe_is_read_as_the_file_is(solver, name):
    def piped(*command):
        data = Path(name).read_bytes()
        return subprocess.check_output([*BOGGLE, *command], input=data, timeout=PATIENCE_SECONDS)

    solve_batch(random=300, seed=1, output=name, solver=solver)
    assert json.loads(piped("report", "--format", "json")) == report(name).figures()
    again = map(json.loads, piped("solve-batch", "-").splitlines())
    assert [row["board"] for row in again] == [row["board"] for row in rows_in(name)]


@pytest.mark.parametrize("name", NAMES)
def test_solve_batch_reads_boards_and_ids_back(small, name):
    ids = [*TEXTS, *FORMULAS, "a\n# b\n// c\n\n"]
    solve_batch(save_boards(ids=ids), output=name, solver=small, paths=True, on_error=str)
    solve_batch(name, output="again.jsonl", solver=small)
    rows = rows_in("again.jsonl")
    assert [row["board"] for row in rows] == [row["board"] for row in rows_in(name)]
    assert "id" not in rows.pop(2)
    assert [row["id"] for row in rows] == ids


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("name", ["p.csv", "p.parquet", "d.csv", "d.parquet", "d.jsonl"])
def test_results_that_pandas_or_duckdb_saved_again_are_read(solver, name):
    ours = "o" + Path(name).suffix
    solve_batch(random=200, seed=1, size="3x3", output=ours, solver=solver)
    if name == "p.csv":
        pandas.read_csv(ours).to_csv(name)
    elif name == "p.parquet":
        pandas.read_parquet(ours).to_parquet(name)
    else:
        with duckdb.connect() as database:
            database.sql(f"copy (select * from '{ours}') to '{name}'")
    assert report(name).figures() == report(ours).figures()
    assert list(read_boards(name)) == [row["board"] for row in rows_in(ours)]


def save_table(**columns):
    pyarrow.parquet.write_table(pyarrow.table(columns), "t")
    return "t"


def test_a_bad_row_of_parquet_is_named_and_the_rest_are_read(small):
    faults, days = [], [date(2030, 1, day) for day in (1, 2, 3, 4)]
    table = save_table(Board=[FIRST, None, "ab1", "AQ/AX"], ID=days)
    solve_batch(table, output="o.jsonl", solver=small, on_error=faults.append)
    assert [fault.line for fault in faults] == [2, 3]
    rows = [(row["board"], row["line"], row["id"]) for row in rows_in("o.jsonl")]
    assert rows == [(FIRST, 1, "2030-01-01"), ("aq/ax", 4, "2030-01-04")]

    boards, faults = faults_of(save_table(board=["a"] * 3, score=[1, -1, None], word_count=[1] * 3))
    assert (boards, [fault[:12] for fault in faults]) == (1, ['t:2: "score"', 't:3: "score"'])


@pytest.mark.parametrize(
    "column",
    [[1], [[1]], [[None]], [b"\xff"], [{"a": "b"}], [[b"x"]], pyarrow.array([2**62], "date64")],
    ids=lambda column: str(pyarrow.array(column).type),
)
@pytest.mark.parametrize("name", ["board", "score", "words", "id"])
def test_a_parquet_column_of_another_type_is_read_or_refused(solver, name, column):
    table = save_table(**{"board": [FIRST], "score": [1], "word_count": [1]} | {name: column})
    boards, faults = faults_of(table)
    assert boards + len(faults) == 1
    Path("boards").write_text(FIRST)
    run = solve_batch("boards", table, output="o", solver=solver, on_error=str)
    assert run.boards + run.bad_boards + run.bad_files == 2


def test_parquet_without_the_columns_says_which_is_missing():
    with pytest.raises(InputError, match="t: none of the columns 'moves' is named 'board'"):
        list(read_boards(save_table(moves=[FIRST])))
    with pytest.raises(InputError, match=r"t: these are not results.*'score'"):
        report(save_table(board=[FIRST]))


@pytest.mark.parametrize("name", ["o.jsonl.gz", "o.csv.zst", "o.parquet"])
@pytest.mark.parametrize("read", [report, lambda name: list(read_boards(name))])
def test_a_cut_file_is_a_clear_error(solver, name, read):
    solve_batch(random=300, seed=1, output=name, solver=solver)
    data = Path(name).read_bytes()
    for size in (6, len(data) // 2, len(data) - 1):
        Path(name).write_bytes(data[:size])
        with pytest.raises(InputError, match=f"^{name}: .*cut short; get or make"):
            read(name)


@pytest.mark.parametrize("name", ["o.jsonl.gz", "o.csv.zst", "o.parquet"])
def test_a_damaged_file_is_a_clear_error_and_never_other_figures(solver, name):
    solve_batch(random=40, seed=1, output=name, solver=solver)
    data, sound, refused = Path(name).read_bytes(), figures(name), 0
    # Parquet's footer has no checksum, so a changed name there is a sound file without that column.
    names = re.finditer(b"words|solve_us" if name == "o.parquet" else b"(?!)", data)
    in_names = {place for match in names for place in range(*match.span())}
    for place in set(random.Random(1).sample(range(6, len(data)), 100)) - in_names:
        Path("bad").write_bytes(data[:place] + bytes([data[place] ^ 4]) + data[place + 1 :])
        faults = []
        try:
            assert figures("bad", on_error=faults.append, jobs=1) == sound or faults, place
        except InputError as error:
            faults.append(error)
        refused += any(re.search("damaged|cut short", str(fault)) for fault in faults)
    assert refused > 50


def test_a_wrong_count_in_a_parquet_footer_loses_no_rows_silently(solver):
    solve_batch(random=40, seed=1, output="o.parquet", solver=solver)
    data, refused = Path("o.parquet").read_bytes(), 0
    footer = range(len(data) - 8 - int.from_bytes(data[-8:-4], "little"), len(data) - 8)
    for place in (place for place in footer if data[place] == 2 * 40):  # as Thrift writes 40
        Path("bad").write_bytes(data[:place] + b"\x00" + data[place + 1 :])
        try:
            assert figures("bad", jobs=1)["boards"] == len(list(read_boards("bad"))) == 40
        except InputError:
            refused += 1
    assert refused


@pytest.mark.parametrize("pack", [gzip.compress, zstd.compress])
def test_what_other_programs_packed_is_read_even_joined(pack):
    Path("boards").write_bytes(pack(f"{FIRST}\n".encode() * 9000) + pack(SECOND.encode()))
    assert Counter(read_boards("boards")) == {FIRST: 9000, SECOND: 1}


@pytest.mark.parametrize("name", ["o.jsonl", "o.csv", "o.csv.gz", "o.parquet"])
def test_report_warns_of_an_unfinished_run(solver, name):
    with pytest.raises(ZeroDivisionError):
        solve_batch(random=10**9, output=name, solver=solver, on_progress=lambda _: 1 / 0)
    advice = "with --resume" if name in ("o.jsonl", "o.csv") else "--resume cannot"
    with pytest.warns(BoggleWarning, match=f"{name} .*not finished.*{advice}"):
        assert report(name).figures()["boards"]
    Path(f"{name}.meta.json").write_text("[")
    with warnings.catch_warnings(action="error"):
        report(name)


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("is_csv", [False, True])
def test_faults_have_their_line_numbers_across_parts(small, is_csv, jobs):
    filler = "x" * 400
    good = json.dumps({"board": FIRST, "score": 1, "word_count": 1, "id": filler}) + "\n"
    if is_csv:  # so many lines that parts must end inside a cell
        good = f'{FIRST},1,1,"{filler}\n{filler}\n""\n"\n'
    head = "A title\nboard,score,word_count,id\n" if is_csv else "# a remark\n\n"
    count = 500_000 // len(good)
    Path("o").write_text(head + (good * count + "oops\n") * 7)
    boards, faults = faults_of("o", "o", jobs=jobs)
    lines = [2 + (count * good.count("\n") + 1) * each for each in range(1, 8)]
    assert [fault.split(": ")[0] for fault in faults] == [f"o:{line}" for line in lines] * 2
    assert boards == count * 14


def test_a_csv_that_lacks_a_column_is_told_which():
    Path("o.csv").write_text("index,board,score\n0,aq/ax,2\n")
    Path("good.csv").write_text("board\nboard,score,word_count\naq/ax,2,2\n")
    assert faults_of("o.csv", "good.csv") == (
        1,
        ["o.csv: these are not results: there is no column 'word_count'"],
    )


@pytest.mark.posix
def test_piped_parquet_with_no_room_to_save_it_names_the_fix():
    solve_batch(random=500, seed=1, output="o.parquet")
    limited = ["bash", "-c", 'ulimit -f 8; cat o.parquet | "$@" report -', "-", *BOGGLE]
    done = subprocess.run(limited, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "File too large; give it as a file, or set TMPDIR" in done.stderr


@pytest.mark.parametrize(("name", "line"), [("o.jsonl", 3), ("o.csv", 4)])
def test_the_torn_last_line_of_a_killed_run_is_told(solver, name, line):
    solve_batch(random=3, seed=1, output=name, solver=solver)
    data = Path(name).read_bytes()
    Path(name).write_bytes(data[: data.rindex(b"\n", 0, -1) + 20])
    assert faults_of(name) == (2, [f"{name}:{line}: this result is cut short"])


def test_a_line_past_the_limit_ends_the_file(monkeypatch):
    monkeypatch.setattr(records, "MAX_RESULT_BYTES", 1 << 20)
    good = json.dumps({"board": FIRST, "score": 1, "word_count": 1}) + "\n"
    Path("o").write_text(good + "x" * (3 << 20) + "\n" + good)
    boards, [fault] = faults_of("o")
    assert boards == 1
    assert re.match("o: the line that starts 'xxx.* past the limit of 1 MB", fault)
