"""Each fault gets one line and its exit status, and loses nothing."""

import gzip
import os
import subprocess
import time
from pathlib import Path

import pytest

from tests.support import BOGGLE, FIRST, boggle, press_ctrl_c, records, started, with_room_for

ENDLESS = [*BOGGLE, "solve-batch", "--random", "1000000000"]


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        ("solve-batch missing", 1, "missing: no such file"),
        ("solve-batch .", 1, "folder"),
        ("solve-batch --random 1 -o missing/out", 1, "folder does not exist"),
        pytest.param(
            "solve-batch --random 1 -o /dev/full", 1, "disk is full", marks=pytest.mark.linux
        ),
        ("solve-batch --random 1 -o .", 1, "this is a folder"),
        ("solve abc1", 1, "'1' is not a tile"),
        ("info --dict missing.bgl", 1, "no such file"),
        ("build-dict missing", 1, "no such file"),
        ("solve-batch", 2, "give a file"),
        ("solve-batch a --random 1", 2, "not both"),
        ("solve-batch - --seed 1", 2, "--random"),
        ("solve-batch --random -1", 2, "--random"),
        ("solve-batch --random 1 --seed 9007199254740992", 2, "--seed"),
        ("solve-batch --random 1 --size 257x1", 2, "256x256"),
        ("solve-batch --random 1 --jobs 0", 2, "--jobs"),
        ("solve-batch --random 1 --resume", 2, "-o"),
        ("solve --game chess", 2, "classic"),
        ("solve --colour", 2, "--help"),
        ("build-dict --accents keep", 2, "-o FILE"),
        ("build-dict - --exclude - -o x.bgl", 2, "only once"),
        ("-v", 2, "boggle --help"),
        ("slove", 2, "solve"),
    ],
)
def test_one_line_and_the_right_status(args, status, message):
    done = boggle(*args.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr


def test_an_unavailable_kernel_is_an_error():
    done = boggle("solve", FIRST, env={"BOGGLE_KERNEL": "sse9"})
    assert (done.returncode, "BOGGLE_KERNEL" in done.stderr) == (1, True)


@pytest.mark.linux
@pytest.mark.parametrize(
    "args", [["solve", FIRST], ["info"], ["solve-batch", "--random", 1], ["--help"]]
)
def test_a_full_standard_output(args):
    with open("/dev/full", "w") as full:
        done = boggle(*args, stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@pytest.mark.posix
def test_a_file_that_can_grow_no_more_ends_on_a_whole_line_and_resumes(solver):
    command = ["solve-batch", "--random", 500, "-o", "out"]
    done = boggle(*command, **with_room_for(50_000))
    assert (done.returncode, 10 < len(records(Path("out").read_text())) < 500) == (1, True)
    boggle(*command, "--resume")
    assert len(records(Path("out").read_text())) == 500


@pytest.mark.posix
def test_a_closed_standard_output():
    assert boggle("solve", FIRST, stdout=None, preexec_fn=lambda: os.close(1)).returncode == 1


@pytest.mark.parametrize(
    "args", ["solve-batch boards", "solve --dict boards", "info --dict boards"]
)
def test_appending_to_an_input_is_refused(args):
    Path("boards").write_text("perslatgsineters")
    with open("boards", "a") as file:
        assert boggle(*args.split(), stdout=file).returncode == 2
    assert Path("boards").read_text() == "perslatgsineters"


def test_a_second_run_cannot_write_over_a_running_one():
    with started([*BOGGLE, "solve-batch", "-q", "-", "-o", "out"], stdin=subprocess.PIPE) as first:
        first.stdin.write(f"{FIRST}\n".encode())
        first.stdin.flush()
        while not os.path.exists("out") or not os.path.getsize("out"):
            time.sleep(0.01)
        assert "another run" in boggle("solve-batch", "--random", 1, "-o", "out").stderr
    assert records(Path("out").read_text())[0]["board"] == FIRST


def test_a_closed_pipe_ends_the_command_quietly():
    with started(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.linux
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_leaves_whole_lines_in_a_pipe_that_nobody_reads(jobs):
    with started([*ENDLESS, "-q", "-j", jobs], stdout=subprocess.PIPE) as process:
        process.stdout.peek(1)
        time.sleep(0.2)
        press_ctrl_c(process)
        assert process.wait(30) == 130
        text = process.stdout.read().decode()
    assert text.endswith("\n") and records(text)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_costly_board_before_its_verdict(jobs):
    Path("list").write_text("a" * 20 + "bc")
    Path("boards").write_text("baaaa/aaaaa/aaaaa/aaaaa/aaaac\n" * 50)
    command = [*BOGGLE, "solve-batch", "boards", "--dict", "list", "-o", "out", "-j", jobs]
    with started(command, stderr=subprocess.PIPE, text=True) as process:
        while not list(Path().glob(".out.*.part")):
            time.sleep(0.01)
        time.sleep(0.1)
        press_ctrl_c(process)
        assert process.stderr.read() == "interrupted; --resume continues the run\n"
    assert process.returncode == 130


def test_ctrl_c_inside_an_exec_still_ends_with_its_status():
    Path("stopped.py").write_text(
        "from boggle.cli import app, main\n"
        "app.run = lambda arguments: exec('raise KeyboardInterrupt')\n"
        "main()\n"
    )
    assert subprocess.run([BOGGLE[0], "-m", "stopped"], check=False).returncode == 130


def test_a_gzip_of_one_endless_line_is_refused():
    Path("bomb.gz").write_bytes(gzip.compress(b"a" * 10**7) * 1000)
    for command, limit in ("solve-batch", 1), ("build-dict", 64):
        done = boggle(command, "bomb.gz")
        assert done.returncode == 1
        assert f"bomb.gz:1: this line is past the limit of {limit} MB" in done.stderr


@pytest.mark.posix
def test_control_characters_never_reach_the_terminal():
    evil = "\x1b]0;x\x07\x9b\u202e"
    Path(f"a{evil}").write_text(f"A title {evil}\nid,board\n{evil},{FIRST}\n1,ab{evil}\n")
    Path(f"list{evil}").write_text("cat")
    for args in (
        ["solve-batch", f"a{evil}", f"list{evil}", "--errors", "/dev/stderr"],
        ["solve", evil],
        ["solve", f"--{evil}"],
        ["solve", "--game", evil],
        ["info", "--dict", f"list{evil}"],
        ["build-dict", f"list{evil}"],
    ):
        done = boggle(*args)
        assert (done.stdout + done.stderr).replace("\n", "").isprintable()
