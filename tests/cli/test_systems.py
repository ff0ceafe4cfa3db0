"""Pipes, devices, open files and names, which Linux, macOS and Windows each treat in their way."""

import gc
import json
import os
import signal
import socket
import stat
import subprocess
import threading
import time
from pathlib import Path

import pytest

from boggle import BoggleSolver, OptionError, OutputError, build_dict, solve_batch
from boggle.files.interrupts import as_ctrl_c
from boggle.files.names import check_apart
from boggle.files.output import Output
from tests.support import BOGGLE, FIRST, SECOND, boggle, press_ctrl_c, records, started

ENDLESS = [*BOGGLE, "solve-batch", "-q", "--random", "1000000000"]


@pytest.mark.parametrize(
    "command",
    ["solve-batch --random 3", "report --random 3", "roll -n 3", "search --size 3x3 --steps 9"],
)
def test_the_null_device_is_no_terminal(solver, command):
    done = subprocess.run(
        [*BOGGLE, *command.split()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    assert done.returncode == 0 and done.stdout


def test_results_may_go_to_the_null_device(solver):
    assert solve_batch(random=3, output=os.devnull, solver=solver).boards == 3
    assert os.listdir() == []


def test_a_pipe_is_answered_board_by_board(solver):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with started([*BOGGLE, "solve-batch", "-q", "-"], **pipes) as process:
        for board, score in (FIRST, 121), (SECOND, 106):
            process.stdin.write(f"{board}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["score"] == score


@pytest.mark.parametrize("argument", [FIRST, "--help"])
def test_printing_into_a_closed_pipe_ends_quietly(solver, argument):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = boggle("solve", argument, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, "")


def test_what_is_redirected_is_utf_8_with_line_feeds():
    Path("list").write_bytes("żal\n".encode())
    build_dict("list", output="list.bgl", accents="keep")
    shown = subprocess.check_output([*BOGGLE, "solve", "--dict", "list.bgl", "ża/lx"])
    assert "\nżal\n".encode() in shown and b"\r" not in shown


def test_roll_saves_its_boards_with_no_help_from_the_shell(solver):
    roll = ["roll", "-n", 3, "--seed", 1]
    Path("out").write_text("earlier\n" * 99)
    assert boggle(*roll, "--min-words", 9999, "--max-tries", 9, "-o", "out").returncode == 1
    assert boggle(*roll, "--avoid", "out", "-o", "out").returncode == 2
    assert Path("out").read_text() == "earlier\n" * 99
    assert boggle(*roll, "-o", "out").stdout == ""
    assert Path("out").read_bytes() == boggle(*roll).stdout.encode() != b""


def test_a_usage_line_has_no_braces():
    assert "boggle check [OPTIONS] BOARD [FILE...]\n" in boggle("check", "--help").stdout


@pytest.mark.posix
@pytest.mark.parametrize("gives_up", [False, True])
def test_ctrl_c_waits_to_end_a_line_where_the_pipe_cannot_grow(solver, gives_up):
    """A socket stands for the pipes of macOS. The lines are longer than it holds."""
    ours, theirs = socket.socketpair()
    with ours, started([*ENDLESS, "--size", "100x100", "--paths"], stdout=theirs) as process:
        theirs.close()
        ours.recv(1, socket.MSG_PEEK)
        press_ctrl_c(process)
        time.sleep(1)
        assert process.poll() is None
        if gives_up:
            press_ctrl_c(process)
        else:
            with ours.makefile("rb") as reader:
                text = reader.read().decode()
            assert text.endswith("\n") and records(text)
        assert process.wait() == 130


def test_an_artifact_is_rebuilt_while_it_is_mapped():
    solvers = []
    for word in ("cat", "act", "tac"):
        Path("list").write_text(word)
        build_dict("list", output="words.bgl")
        solvers.append(BoggleSolver("words.bgl"))
    assert [set(each.solve("ca/tx")) for each in solvers] == [{"cat"}, {"act"}, {"tac"}]
    solvers.clear()
    gc.collect()
    build_dict("list", output="words.bgl")
    assert sorted(os.listdir()) == ["list", "words.bgl"]


@pytest.mark.posix
def test_csv_on_a_terminal_shows_escape_codes_and_a_file_keeps_them(solver):
    Path("boards").write_text(json.dumps({"id": "\x1b[2J\x9b\a", "board": FIRST}))
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as screen, open(terminal, "wb") as terminal:
        boggle("solve-batch", "boards", "--format", "csv", "--no-words", stdout=terminal)
        shown = b""
        while shown.count(b"\n") < 2:
            shown += screen.read(4096)
    assert rb"\u001b[2J\u009b\u0007" in shown and b"\x1b" not in shown
    solve_batch("boards", output="out.csv", solver=solver)
    assert "\x1b[2J\x9b\a" in Path("out.csv").read_text("utf-8")


@pytest.mark.windows
def test_wildcards_are_expanded_in_lists_of_files_only(solver):
    for name, board in ("b[1]2.txt", SECOND), ("b[1]1.txt", FIRST), ("b1.txt", "aq/ax"):
        Path(name).write_text(board)
    assert [each["score"] for each in records(boggle("solve-batch", "b[1]*.txt").stdout)] == [
        121,
        106,
    ]
    assert "<title>b?.txt</title>" in boggle("sheets", "b?.txt", "--title", "b?.txt").stdout
    assert "x*.txt: no such file" in boggle("solve-batch", "x*.txt").stderr


@pytest.mark.windows
def test_a_file_that_another_program_holds_is_named_as_such_and_kept(solver):
    Path("report.html").write_text("earlier")
    with open("report.html"):
        done = boggle("report", "--random", 1, "-o", "report.html")
    assert (done.returncode, "another program has it open" in done.stderr) == (1, True)
    (new,) = set(os.listdir()) - {"report.html"}
    assert new in done.stderr and "</html>" in Path(new).read_text("utf-8")
    assert Path("report.html").read_text() == "earlier"


@pytest.mark.windows
@pytest.mark.parametrize("name", ["why?.csv", "at 12:30.csv"])
def test_a_name_that_windows_forbids_is_explained(solver, name):
    assert "a name cannot hold" in boggle("solve-batch", "--random", 1, "-o", name).stderr
    assert os.listdir() == []


@pytest.mark.windows
@pytest.mark.parametrize("is_new", [False, True])
def test_a_virus_scanner_that_reads_the_new_file_is_waited_for(is_new):
    if not is_new:
        Path("out").write_text("earlier")
    with Output("out", None) as output:
        (draft,) = Path().glob("*.part")
        threading.Timer(0.1, draft.open().close).start()
        output.write_whole(b"new")
    assert (os.listdir(), Path("out").read_text()) == (["out"], "new")


@pytest.mark.windows
def test_ctrl_break_ends_a_round_as_ctrl_c_does():
    with pytest.raises(KeyboardInterrupt), as_ctrl_c("SIGBREAK"):
        signal.raise_signal(signal.SIGBREAK)


@pytest.mark.posix
def test_a_private_file_stays_private(solver):
    Path("out").touch(0o600)
    solve_batch(random=1, output="out", solver=solver)
    assert stat.S_IMODE(os.stat("out").st_mode) == 0o600


def test_a_read_only_file_is_refused_and_nothing_is_left_beside_it(solver):
    Path("out").write_text("earlier")
    os.chmod("out", stat.S_IREAD)
    with pytest.raises(OutputError, match="cannot write out"):
        solve_batch(random=1, output="out", solver=solver)
    assert (os.listdir(), Path("out").read_text()) == (["out"], "earlier")


def test_files_are_told_apart_on_a_drive_that_does_not_number_them(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("os.stat", lambda name: os.stat_result([stat.S_IFREG, *[0] * 9]))
        check_apart(["boards.txt"], ["results.csv"])
        with pytest.raises(OptionError, match="also an input"):
            check_apart(["boards.txt"], ["./boards.txt"])


def test_no_board_is_lost_where_opening_a_file_shares_its_place(solver, monkeypatch):
    """As on macOS, for /dev/stdin and the names in /dev/fd."""
    Path("boards").write_text(f"{FIRST}\n{SECOND}\n")
    with open("boards", "rb") as first:

        def open_shared(name, mode, opener=None):
            return open(os.dup(first.fileno()) if name == "boards" else name, mode)

        monkeypatch.setattr("boggle.files.source.open", open_shared, raising=False)
        assert solve_batch("boards", output="out", solver=solver).boards == 2
