"""No command loses a file: not to a kill, a full disk, a second writer or a mistake."""

import errno
import gzip
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from boggle import BoggleWarning, InputError, OutputError, prove, report, solve_batch
from boggle.files.output import Output
from tests.support import BOGGLE, FIRST, SECOND, boggle, press_ctrl_c, records, started

NAMES = ["out", "out.csv", "out.json", "out.jsonl.gz", "out.parquet"]
WRITERS = [
    *(f"solve-batch boards -o {name}" for name in NAMES),
    "solve-batch boards --format excel -o out.csv",
    "solve-batch mixed --errors out",
    "roll -n 2 -o out",
    "search --size 2x2 --steps 1 -o out",
    "prove --size 1x3 -o out",
    "report --random 1 -o out",
    "sheets boards -o out",
    "web boards -o out",
    "make-dice --size 2x2 -o out",
    "build-dict list -o out.bgl",
]
EARLIER = b"earlier\n"

# The command, on a disk that takes one byte and then hangs.
STUCK = """
import os, sys, time
from boggle.cli import main
if "make-dice" in sys.argv:
    from boggle.commands.make_dice import make_dice as dice_making
    dice_making._WORK = 0
write = os.write
def stuck(descriptor, data):
    if not isinstance(data, memoryview):
        return write(descriptor, data)
    write(descriptor, data[:1])
    print("stuck", flush=True)
    time.sleep(600)
os.write = stuck
main()
"""


@pytest.fixture(autouse=True)
def inputs(solver, monkeypatch):
    monkeypatch.setattr("boggle.commands.make_dice.make_dice._WORK", 0)  # any dice will do
    Path("boards").write_text("perslatgsineters\n")
    Path("mixed").write_text(f"ab1/cd2\n{FIRST}\n")
    Path("list").write_text("cat\nact\ntea\n")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def output_of(writer):
    return Path(writer.split()[-1])


def check_it_replaces(command, writer):
    earlier = output_of(writer).read_bytes()
    assert command(f"{writer} --force").status == ("mixed" in writer)
    assert output_of(writer).read_bytes() not in (earlier, b"")
    assert [name for name in os.listdir() if name.startswith(".")] == []


def stop(*_):
    raise KeyboardInterrupt


def unfinished_batch(name):
    with pytest.raises(KeyboardInterrupt):
        solve_batch(random=5, seed=4242, output=name, format="jsonl", on_progress=stop)


def unfinished_proof(name):
    with pytest.raises(KeyboardInterrupt):
        prove(size="2x2", output=name, on_progress=lambda closed, classes: closed and stop())


@contextmanager
def full_disk(room):
    """No file grows past `room`. Windows has no such limit, so there the writes are refused."""
    if sys.platform == "win32":
        write = os.write

        def limited(descriptor, data):
            if (left := room - os.fstat(descriptor).st_size) <= 0:
                raise OSError(errno.ENOSPC, "")
            return write(descriptor, data[:left])

        with pytest.MonkeyPatch.context() as patched:
            patched.setattr(os, "write", limited)
            yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("writer", WRITERS)
def test_a_second_writer_is_refused_and_a_kill_keeps_the_earlier_file(command, writer):
    output_of(writer).write_bytes(EARLIER)
    with started([sys.executable, "-c", STUCK, *writer.split()], stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"stuck"
        before = sorted(os.listdir())
        second = command(f"{writer} --force")
        assert (second.status, "another run is writing" in second.err) == (1, True)
        assert sorted(os.listdir()) == before
        first.kill()
    assert output_of(writer).read_bytes() == EARLIER
    check_it_replaces(command, writer)


@pytest.mark.parametrize("writer", WRITERS)
def test_a_full_disk_keeps_the_earlier_file(command, writer):
    command(writer)
    before = folder()
    with full_disk(5):
        done = command(writer)
    assert (done.status, "cannot write" in done.err) == (1, True)
    after = folder()
    if writer.startswith("prove"):  # whose record may hold the work that it has done
        del before["out.meta.json"], after["out.meta.json"]
    assert after == before


@pytest.mark.parametrize("name", NAMES)
def test_a_disk_with_room_for_all_but_the_results_changes_nothing(command, name):
    solve_batch(random=2, output=name)
    Path("bad").write_bytes(EARLIER)
    before = folder()
    with full_disk(1500):
        done = command(f"solve-batch boards --errors bad -o {name}")
    assert (done.status, "cannot write" in done.err, folder()) == (1, True, before)


@pytest.mark.parametrize("writer", WRITERS)
def test_an_unfinished_batch_is_replaced_only_by_force(command, writer):
    unfinished_batch("run")
    for suffix in ("", ".meta.json"):
        os.rename(f"run{suffix}", f"{output_of(writer)}{suffix}")
    before = folder()
    done = command(writer)
    assert (done.status, "--resume" in done.err, "--force" in done.err) == (2, True, True)
    assert folder() == before
    check_it_replaces(command, writer)
    assert b'"seed": 4242' not in folder().get(f"{output_of(writer)}.meta.json", b"")


@pytest.mark.parametrize("writer", WRITERS)
def test_an_unfinished_proof_is_replaced_only_by_force(command, writer):
    unfinished_proof("run")
    os.rename("run.meta.json", f"{output_of(writer)}.meta.json")
    before = folder()
    done = command(writer)
    assert (done.status, "--resume" in done.err, "--force" in done.err) == (2, True, True)
    assert folder() == before


@pytest.mark.parametrize(
    ("begin", "other"),
    [(unfinished_batch, "prove --size 2x2"), (unfinished_proof, "solve-batch --random 5")],
)
def test_resume_does_not_replace_the_run_of_another_command(command, begin, other):
    begin("out")
    before = folder()
    assert command(f"{other} -o out --resume").status != 0
    assert folder() == before


def test_a_proof_keeps_the_earlier_boards_until_it_has_its_own(command):
    command("prove --size 1x3 -o best.jsonl")
    earlier = Path("best.jsonl").read_bytes()
    unfinished_proof("best.jsonl")
    assert Path("best.jsonl").read_bytes() == earlier != b""
    assert command("prove --size 2x2 -o best.jsonl --resume").status == 0
    assert [each["score"] for each in records(Path("best.jsonl").read_text())] == [14] * 3


def test_a_resumed_batch_is_finished_and_may_be_replaced(command):
    unfinished_batch("out")
    assert command("solve-batch --random 5 -o out --resume").status == 0
    assert [each["index"] for each in records(Path("out").read_text())] == [0, 1, 2, 3, 4]
    assert command("solve-batch boards -o out").status == 0


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("out.json", "Ctrl-C"),
        pytest.param("out.parquet", "SIGTERM", marks=pytest.mark.posix),
        pytest.param("out.csv.gz", "SIGHUP", marks=pytest.mark.posix),
    ],
)
def test_a_stopped_run_leaves_a_valid_file_of_what_was_solved(name, how):
    Path(name).write_bytes(EARLIER)
    batch = [*BOGGLE, "solve-batch", "-", "-o", name]
    with started(batch, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(f"{FIRST}\n{SECOND}\nab1/cd2\n".encode())
        process.stdin.flush()
        assert b":3:" in process.stderr.readline()
        assert Path(name).read_bytes() == EARLIER
        press_ctrl_c(process) if how == "Ctrl-C" else process.send_signal(getattr(signal, how))
        if sys.platform == "win32":  # where it waits for a silent pipe
            time.sleep(0.2)
            process.stdin.close()
        assert process.wait() == 130
    assert [(each["board"], each["score"]) for each in solved_again(name)] == [
        (FIRST, 121),
        (SECOND, 106),
    ]


def solved_again(name):
    with pytest.warns(BoggleWarning, match="has not finished"):
        report(name, output="report.json")
    assert json.loads(Path("report.json").read_text())["boards"] == 2
    return records(boggle("solve-batch", name).stdout)


def test_results_go_on_when_the_reader_of_the_errors_leaves():
    Path("mixed").write_text("ab1/cd2\nca/tx\n" * 20)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = boggle("solve-batch", "mixed", "-o", "out", "--errors", "-", stdout=pipe)
    assert (done.returncode, len(records(Path("out").read_text()))) == (1, 20)


def test_a_pipe_from_a_failed_program_leaves_the_results_alone():
    solve_batch("boards", output="out")
    before = folder()
    done = boggle("solve-batch", "-", "-o", "out", stdin="")
    assert (done.returncode, "left as it was" in done.stderr, folder()) == (1, True, before)


@pytest.mark.parametrize(
    "start",
    [
        *(f"{name} empty" for name in ("solve-batch", "report", "sheets", "web")),
        "solve-batch --random 0",
        "roll -n 0",
        "sheets mixed",
        "web mixed",
    ],
)
def test_no_board_or_a_bad_one_for_a_page_changes_nothing(command, start):
    Path("empty").touch()
    Path("out").write_bytes(EARLIER)
    before = folder()
    assert (command(f"{start} -o out").status, folder()) == (1, before)


def test_no_boards_give_a_new_file_that_is_empty_and_valid():
    for name in ("out", "out.gz", "out.csv", "out.json"):
        solve_batch(random=0, output=name)
        assert json.loads(Path(f"{name}.meta.json").read_text())["totals"]["boards"] == 0
    assert Path("out").read_bytes() == gzip.decompress(Path("out.gz").read_bytes()) == b""
    assert Path("out.csv").read_text().count("\n") == 1
    assert json.loads(Path("out.json").read_text()) == []


@pytest.mark.parametrize(
    "line",
    [
        "report r.jsonl -o r.jsonl.meta.json",
        "report r.jsonl -o r.jsonl --format json --force",
        "search --steps 1 --dict t.dic -o t.aff",
        "solve-batch boards --dict t.dic --format csv -o t.aff",
        "solve-batch boards -o r.jsonl --errors r.jsonl.meta.json",
        "web boards -o boards",
    ],
)
def test_no_command_overwrites_its_own_input(command, line):
    solve_batch("boards", output="r.jsonl")
    Path("t.dic").write_text("2\ncat/S\nact\n")
    Path("t.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    before = folder()
    assert (command(line).status, folder()) == (2, before)


@pytest.mark.posix
def test_a_round_that_a_full_disk_loses_is_a_failure(new_home):
    with full_disk(0):
        done = boggle("play", FIRST, stdin="heap\n")
    assert (done.returncode, "saved" in done.stderr) == (1, True)


@pytest.mark.posix
def test_a_link_is_followed_and_shares_the_lock():
    Path("link").symlink_to("out")
    with Output("out", None), pytest.raises(OutputError, match="another run"):
        solve_batch(random=1, output="link")
    solve_batch(random=3, output="link")
    assert Path("link").is_symlink() and len(records(Path("out").read_text())) == 3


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
    before = folder()
    with pytest.raises(InputError):
        solve_batch("boards", output="out", on_error=refuse)
    assert folder() == before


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


@pytest.mark.parametrize("verb", ["solve", "play"])
@pytest.mark.parametrize(
    "name", ["board.txt", "games/a.csv", "BOARD1.JSON", "board.bog", "week.yaml"]
)
def test_a_missing_file_is_no_board(verb, name):
    done = boggle(verb, name)
    assert (done.returncode, done.stdout, "no such file" in done.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("typed", "board"),
    [("mil.deksa", "mil/.de/ksa"), ("boa/rd./txt",) * 2, ("abcde/fghij/k.dat",) * 2],
)
def test_a_blocked_cell_is_no_suffix(typed, board):
    assert json.loads(boggle("solve", typed, "--json").stdout)["board"] == board
