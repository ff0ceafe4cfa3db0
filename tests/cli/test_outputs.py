"""No command loses a file: one lock for all, and nothing replaced before the first result."""

import gzip
import json
import os
import subprocess
import time
import warnings
from pathlib import Path

import pytest

from boggle import BoggleWarning, InputError, OutputError, solve_batch
from boggle.files.output import locked, write_whole
from tests.support import BOGGLE, FIRST, SECOND, boggle, records, started, with_room_for

NAMES = ["out", "out.csv", "out.jsonl.gz", "out.parquet"]
WRITERS = [
    "solve-batch --random 1 -o",
    "solve-batch --random 1 --errors",
    "search --steps 1 -o",
    "report --random 1 -o",
    "sheets boards -o",
    "build-dict boards -o",
]


@pytest.fixture(autouse=True)
def boards(solver):
    Path("boards").write_text("perslatgsineters\n")


def folder():
    return {
        path.name: b"" if path.suffix == ".lock" else path.read_bytes() for path in Path().iterdir()
    }


def wait_until(condition):
    while not condition():
        time.sleep(0.01)


def unfinished(name):
    def stop(boards):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve_batch(random=5, seed=4242, output=name, on_progress=stop)


def test_no_command_writes_the_files_of_a_running_batch():
    command = [*BOGGLE, "solve-batch", "-q", "-", "-o", "out", "--errors", "bad"]
    with started(command, stdin=subprocess.PIPE) as batch:
        batch.stdin.write(f"{FIRST}\n".encode())
        batch.stdin.flush()
        wait_until(lambda: os.path.exists("out") and os.path.getsize("out"))
        before = folder()
        others = ["report --random 1 -o bad", "report --random 1 -o out.meta.json"]
        for other in [*(f"{writer} out" for writer in WRITERS), *others]:
            done = boggle(*other.split())
            assert (done.returncode, "another run is writing" in done.stderr) == (1, True), other
        assert folder() == before
    assert [result["score"] for result in records(Path("out").read_text())] == [121]


@pytest.mark.parametrize("command", ["report", "sheets"])
def test_a_batch_cannot_start_on_a_document_that_is_still_to_come(command):
    with started([*BOGGLE, command, "-", "-o", "out"], stdin=subprocess.PIPE) as first:
        wait_until(lambda: len(os.listdir()) > 1)
        with pytest.raises(OutputError, match="another run"):
            solve_batch(random=1, output="out")
        assert not os.path.exists("out")
        first.stdin.write(b'{"board":"aq/ax","score":2,"word_count":2}\n')
    assert (first.returncode, sorted(folder())) == (0, ["boards", "out"])


@pytest.mark.posix
def test_the_lock_follows_links_and_replacements():
    Path("link").symlink_to("out")
    with locked("out") as lock:
        for text in (b"one", b"two"):
            with pytest.raises(OutputError):
                locked("link")
            write_whole("out", text, lock=lock)
    locked("link").release()


@pytest.mark.parametrize("name", NAMES)
def test_a_run_without_a_usable_board_changes_nothing(name):
    Path("wrong").write_text("ab1/cd2\nab3/cd4\n")
    before = folder()
    assert solve_batch("wrong", output=name, on_error=str).bad_boards == 2
    assert folder() == before
    Path("boards").write_text(f"{FIRST}\nxy1/zz2\n")
    solve_batch("boards", output=name, errors="bad", on_error=str)
    before = folder()
    with pytest.warns(BoggleWarning, match="left as it was"):
        solve_batch("wrong", output=name, errors="bad", on_error=str)
    assert folder() == before


def test_a_run_that_raises_before_its_first_result_leaves_no_file():
    def refuse(fault):
        raise InputError("stop")

    Path("boards").write_text(f"ab1/cd2\n{FIRST}\n")
    with pytest.raises(InputError):
        solve_batch("boards", output="out", on_error=refuse)
    assert list(folder()) == ["boards"]


@pytest.mark.parametrize("output", [None, "new"])
def test_with_no_earlier_results_every_bad_board_reaches_the_errors_file(output):
    Path("wrong").write_text("ab1/cd2\n")
    Path("bad").write_text("stale\n")
    solve_batch("wrong", output=output, errors="bad", on_error=str)
    assert [each["text"] for each in records(Path("bad").read_text())] == ["ab1/cd2"]


@pytest.mark.parametrize("name", NAMES)
def test_bad_boards_before_the_first_result_reach_the_errors_file(name):
    Path("mixed").write_text(f"ab1/cd2\nab3/cd4\n{SECOND}\nab5/cd6\n")
    for _ in range(2):
        assert solve_batch("mixed", output=name, errors="bad", on_error=str).score == 106
        assert [each["line"] for each in records(Path("bad").read_text())] == [1, 2, 4]
    solve_batch("boards", output=name, errors="bad")
    assert Path("bad").read_text() == ""


@pytest.mark.parametrize("source", [{"random": 0}, {}])
def test_no_boards_give_an_empty_result(source):
    Path("empty").touch()
    for name in ("out", "out.gz", "out.csv"):
        solve_batch("boards", output=name)
        solve_batch(*([] if source else ["empty"]), output=name, **source)
        assert json.loads(Path(f"{name}.meta.json").read_text())["totals"]["boards"] == 0
    assert Path("out").read_bytes() == gzip.decompress(Path("out.gz").read_bytes()) == b""
    assert Path("out.csv").read_text().count("\n") == 1


@pytest.mark.posix
@pytest.mark.parametrize(
    ("command", "room"),
    [
        ("search --steps 1 -o out", 10),
        ("search --steps 1 -o new", 0),
        ("solve-batch boards --errors bad -o out", 0),
        ("solve-batch boards --errors new-bad -o new", 0),
        # The meta file and the header fit, and the result does not.
        *((f"solve-batch boards --errors bad -o {name}", 1500) for name in NAMES),
    ],
)
def test_a_full_disk_changes_nothing(command, room):
    for name in NAMES:
        solve_batch(random=2, output=name)
    Path("bad").write_text("earlier\n")
    before = folder()
    done = boggle(*command.split(), **with_room_for(room))
    assert (done.returncode, "cannot write" in done.stderr) == (1, True)
    assert folder() == before


@pytest.mark.parametrize("writer", WRITERS)
def test_replacing_an_unfinished_run_tells_its_seed_and_drops_its_record(writer):
    unfinished("out")
    assert "had not finished, with seed 4242" in boggle(*writer.split(), "out").stderr
    assert "4242" not in str(folder().get("out.meta.json"))


def test_resuming_or_replacing_a_finished_run_says_nothing():
    unfinished("out")
    with warnings.catch_warnings(action="error"):
        solve_batch(random=5, output="out", resume=True)
        solve_batch(random=5, output="out")


def test_results_are_rewritten_in_place():
    solve_batch(random=2, output="out")
    os.link("out", "link")
    solve_batch(random=3, output="out")
    assert len(records(Path("link").read_text())) == 3


@pytest.mark.parametrize("command", ["solve", "play"])
@pytest.mark.parametrize(
    "name", ["board.txt", "games/a.csv", "BOARD1.JSON", "board.bog", "week.yaml"]
)
def test_a_missing_file_is_no_board(command, name):
    done = boggle(command, name)
    assert (done.returncode, done.stdout, "no such file" in done.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("typed", "board"),
    [("mil.deksa", "mil/.de/ksa"), ("boa/rd./txt",) * 2, ("abcde/fghij/k.dat",) * 2],
)
def test_a_blocked_cell_is_no_suffix(typed, board):
    assert json.loads(boggle("solve", typed, "--json").stdout)["board"] == board
