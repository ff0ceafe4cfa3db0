import gzip
import json
import os
from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, OptionError, OutputError, solve_batch
from boggle.formats.boards.items import Reading
from boggle.solver.chunks import file_chunks, rolled_chunks
from boggle.solver.rolled import Roller
from tests.support import C_KERNELS, CLASSIC, FIRST, KERNELS, SECOND, records, untimed


def run(*files, **options):
    solve_batch(*files, output="out", **options)
    return Path("out").read_text()


def test_a_record_has_the_documented_shape():
    Path("boards").write_text("aq/ax")
    assert untimed(run("boards", paths=True)) == (
        '{"index":0,"board":"aq/ax","score":2,"word_count":2,"words":["aqua","qua"],'
        '"paths":{"aqua":[[0,0],[0,1],[1,0]],"qua":[[0,1],[0,0]]},"line":1}\n'
    )
    (record,) = records(run("boards", words=False))
    assert list(record) == ["index", "board", "score", "word_count", "solve_us", "line"]
    assert record["solve_us"] > 0


def test_the_bytes_are_the_same_for_any_jobs_and_kernel():
    """With paths, chunks outgrow an engine's share and are split."""
    outputs = {
        untimed(run(random=5000, seed=1, paths=True, jobs=jobs, solver=BoggleSolver(kernel=kernel)))
        for jobs, kernel in [(1, "portable"), *((jobs, k) for k in C_KERNELS for jobs in (2, 7))]
    }
    assert len(outputs) == 1
    assert [json.loads(line)["index"] for line in outputs.pop().splitlines()] == list(range(5000))


def test_chunks_without_words_grow_in_a_long_run_and_lose_no_board(monkeypatch):
    monkeypatch.setattr("boggle.columns.boards._BATCHES_BEHIND", 1)
    expected = records(run(random=24_000, seed=1, words=False, jobs=3))
    Path("boards").write_text("".join(f"{record['board']}\n" for record in expected))
    found = records(run("boards", words=False, jobs=3))
    for results in (expected, found):
        assert [record["index"] for record in results] == list(range(24_000))
    assert [(each["board"], each["score"], each["line"]) for each in found] == [
        (each["board"], each["score"], each["index"] + 1) for each in expected
    ]
    roller = Roller(BoggleSolver().game, None, 1)
    starts = [chunk.index for chunk in rolled_chunks(roller, range(5, 30), 50, 200)]
    assert starts == [5, 7, 9, 13, 21, 29]
    reading = Reading(most_cells=200_000)
    sizes = [len(chunk.boards()) for chunk in file_chunks(["boards"], reading)]
    assert sizes[0] < 2500 and 8000 <= max(sizes) < 10_500


def test_start_gives_the_same_boards_as_a_longer_run():
    whole = untimed(run(random=30, seed=9)).splitlines()
    assert untimed(run(random=10, seed=9, start=20)).splitlines() == whole[20:]


@pytest.mark.parametrize("kernel", KERNELS)
def test_bad_boards_take_an_index_and_files_and_ids_pass_through(kernel):
    odd = 'b"é.csv' if os.name == "posix" else "b'é.csv"
    Path("a.txt").write_text(f"{FIRST}\nab1\n\n{SECOND}\n")
    Path(odd).write_text(f'id,board\n"x\ty\x1b",{CLASSIC}\n')
    faults = []
    options = {"errors": "bad", "on_error": faults.append, "solver": BoggleSolver(kernel=kernel)}
    results = records(run("a.txt", odd, **options))
    assert [(r["index"], r["file"], r["line"], r.get("id")) for r in results] == [
        (0, "a.txt", 1, None),
        (2, "a.txt", 4, None),
        (3, odd, 2, "x\ty\x1b"),
    ]
    error = faults[0].error
    assert [str(fault) for fault in faults] == [f"a.txt:2: {error}"]
    expected = {"index": 1, "file": "a.txt", "line": 2, "text": "ab1", "error": error}
    assert records(Path("bad").read_text()) == [expected]
    totals = json.loads(Path("out.meta.json").read_text())["totals"]
    assert (totals["sizes"], totals["bad_boards"]) == ({"5x5": 2, "4x4": 1}, 1)
    assert totals["score"] == sum(result["score"] for result in results)


def test_lines_are_right_across_blocks_and_changing_sizes():
    Path("boards").write_text(f"{FIRST}\n{CLASSIC}\n" * 3000 + "# remark\n" + f"{FIRST}\n\n" * 3000)
    lines = [result["line"] for result in records(run("boards", words=False))]
    assert lines == [*range(1, 6001), *range(6002, 12002, 2)]


def test_a_file_that_breaks_off_keeps_its_boards_and_the_next_file():
    Path("cut.gz").write_bytes(gzip.compress(f"{FIRST}\n".encode() * 9000)[:-4])
    Path("next").write_text(SECOND)
    faults = []
    *kept, last = records(run("cut.gz", "next", words=False, on_error=faults.append))
    assert ({each["score"] for each in kept}, last["score"]) == ({121}, 106)
    assert "cut short" in str(*faults)


def test_a_costly_board_is_a_bad_board_before_and_after_a_resume():
    Path("list").write_text("a" * 20 + "bc aab")
    Path("boards").write_text("ab/aa\nbaaaa/aaaaa/aaaaa/aaaaa/aaaac\nba/aa\n")
    solver, faults = BoggleSolver("list"), []
    solver.engine._step_limit = 10**6
    for resume in (False, True):
        text = run("boards", solver=solver, resume=resume, on_error=faults.append)
        assert [result["index"] for result in records(text)] == [0, 2]
    assert [str(fault)[:20] for fault in faults] == ["boards:2: too costly"] * 2


def test_a_gz_name_gets_gzip():
    solve_batch(random=3000, seed=1, output="out.gz")
    unpacked = gzip.decompress(Path("out.gz").read_bytes()).decode()
    assert untimed(unpacked) == untimed(run(random=3000, seed=1))


@pytest.mark.parametrize(
    "options",
    [
        {"output": "link"},
        {"errors": "./boards"},
        {"output": "list"},
        {"output": "x", "errors": "x"},
    ],
)
def test_an_output_that_is_an_input_is_refused(options):
    Path("boards").write_text(FIRST)
    Path("list").write_text("cat")
    (os.symlink if os.name == "posix" else os.link)("boards", "link")
    with pytest.raises(OptionError, match="is also"):
        solve_batch("boards", solver=BoggleSolver("list"), **options)
    assert (Path("boards").read_text(), Path("list").read_text()) == (FIRST, "cat")


@pytest.mark.parametrize("source", ["missing", ".", "binary"])
def test_an_unreadable_input_leaves_an_earlier_output_alone(source):
    Path("binary").write_bytes(bytes(range(256)))
    Path("out").write_text("precious")
    with pytest.raises(InputError):
        run(source)
    assert Path("out").read_text() == "precious"


def test_a_meta_file_that_cannot_be_written_leaves_an_earlier_output_alone():
    (output := Path("x" * 250)).write_text("precious")
    with pytest.raises(OutputError):
        solve_batch(random=1, output=output)
    assert output.read_text() == "precious"
