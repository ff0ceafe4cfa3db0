import json
import re
import subprocess

import pytest

from boggle.solver.engines.kernels import available_kernels
from tests.support import BOGGLE, FIRST, KERNELS, SECOND, boggle, records, started
from tools.terminal import Terminal


def test_solve_prints_the_box_the_words_and_the_score():
    lines = boggle("solve", "HTONELQLHDEEAAPEATNYEIVHA").stdout.splitlines()
    assert lines[3] == "│ L │ Qu│ L │ H │ D │"
    assert lines[11] == "Found the following 96 words:"
    assert [len(line.split()) for line in lines[12:-2]] == [10] * 9 + [6]
    assert re.fullmatch(r"Elapsed Time: \d+\.\d{5} seconds", lines[-2])
    assert lines[-1] == "Score: 121"


@pytest.mark.parametrize(("options", "lines"), [([], 11), (["--plain"], 5), (["--json"], 1)])
def test_the_board_that_solve_prints_reads_back(options, lines):
    shown = boggle("solve", *FIRST.split("/"), *options).stdout
    printed = "\n".join(shown.splitlines()[:lines]) + "\n\n"
    done = boggle("solve-batch", "-", stdin=printed * 2)
    assert (done.returncode, [r["board"] for r in records(done.stdout)]) == (0, [FIRST] * 2)


def test_a_terminal_that_cannot_show_the_box_gets_ascii():
    printed = boggle("solve", "aq/ax", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert printed.startswith("+---+---+\n| A | Qu|\n")


def test_a_drawn_seed_is_shown_and_gives_board_0_again():
    done = boggle("solve-batch", "--random", 1)
    seed = re.search(
        r"1 board \(5x5: 1\) in .* boards/s, dictionary .*, kernel .*, seed (\d+)", done.stderr
    )[1]
    assert (
        json.loads(boggle("solve", "--seed", seed, "--json").stdout)["board"]
        == records(done.stdout)[0]["board"]
    )


def test_a_bad_line_is_named_and_the_run_goes_on():
    done = boggle("solve-batch", "-", "--quiet", stdin=f"{FIRST}\n{'a' * 24}\n{SECOND}")
    assert done.stderr.startswith("<stdin>:2: this board has 24 tiles; a 5x5 board has 25")
    assert (done.returncode, [r["index"] for r in records(done.stdout)]) == (1, [0, 2])


def test_a_board_on_a_pipe_is_answered_before_the_next_comes():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with started([*BOGGLE, "solve-batch", "-", "-q", "-j2"], **pipes) as process:
        for board, score in ((FIRST, 121), (SECOND, 106)):
            print(board, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["score"] == score


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_environment_forces_a_kernel(kernel):
    info = json.loads(boggle("info", "--json", env={"BOGGLE_KERNEL": kernel}).stdout)
    assert (info["kernel"], info["kernels"], info["words"]) == (kernel, available_kernels(), 63_737)


def test_version_and_help():
    version, usage = boggle("--version"), boggle("--help")
    assert re.fullmatch(r"boggle \d+\.\d+\.\d+\n", version.stdout)
    assert (version.returncode, usage.returncode, "...\n  " in usage.stdout) == (0, 0, False)


@pytest.mark.posix
def test_a_terminal_shows_the_progress_of_a_batch():
    terminal = Terminal([*BOGGLE, "solve-batch", "--random", "1000000000", "-o", "/dev/null"])
    terminal.wait_for("boards/s")
    terminal.press("\x03")
    assert terminal.finish() == 130
