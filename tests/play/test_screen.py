"""The real program, in a pseudo-terminal."""

import json
import os
import re
import shlex
import signal
from pathlib import Path

import pytest

from tests.support import BOGGLE, FIRST
from tools.terminal import Terminal

pytestmark = pytest.mark.posix

ESC, CTRL_C, CTRL_G, DOWN = "\x1b", "\x03", "\x07", "\x1b[B"


@pytest.fixture
def play(solver):
    """Runs it under a shell that notes the terminal's settings before and after."""
    started = []

    def start(*args, board=FIRST, **options):
        game = shlex.join([*BOGGLE, "play", board, "--json", *args])
        noting_pid = f"sh -c 'echo $$ >pid; exec \"$@\"' - {game}"
        script = f"stty -g >before; {noting_pid} >json; echo $? >status; stty -g >after"
        started.append(terminal := Terminal(["sh", "-c", script], **options))
        return terminal

    yield start
    for terminal in started:
        terminal.child.close(force=True)


def outcome(terminal, status=0):
    """Whatever the way out, the terminal is as it was found."""
    terminal.finish()
    assert int(Path("status").read_text()) == status
    assert Path("before").read_text() == Path("after").read_text()
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
    assert (modes[b"1049"], modes[b"25"], modes[b"2004"]) == (b"l", b"h", b"l")
    assert b"Traceback" not in terminal.output
    return json.loads(Path("json").read_text().splitlines()[-1])


def lit(terminal):
    """The letters of the board that stand in reverse, in reading order."""
    chars = (terminal.screen.buffer[y][x] for y in range(13) for x in range(22))
    return "".join(char.data for char in chars if char.reverse).replace(" ", "")


def test_the_path_lights_up_and_guesses_are_judged_at_once(play):
    terminal = play("--uncensored")
    terminal.wait_for("Score 0 of 121")
    terminal.press("toq")
    terminal.wait_for("> toq")
    assert lit(terminal) == "TOQu"
    terminal.press("ux\x7fe\rcat\r")
    terminal.wait_for("cat: a word, but not on this board")
    terminal.press("?\t")
    terminal.wait_for("│ E │ E │ E │ L │ H │")
    assert "Hint: eq____" in terminal.text and "Score 1" in terminal.text
    terminal.press(CTRL_G)
    terminal.wait_for("1 of 95")
    terminal.press(DOWN)
    terminal.wait_for("2 of 95")
    assert sorted(lit(terminal)) == sorted("HYPHEN")
    terminal.press("\r")
    assert outcome(terminal)["found"] == ["toque"]


def test_time_runs_out_in_the_middle_of_a_word(play):
    terminal = play("--seconds", "2")
    terminal.wait_for("Score 0")
    terminal.press("hat\rpho")
    terminal.wait_for("Time is up.")
    terminal.press("ne\r")
    assert terminal.watch(1.2), "the rest of the word dismissed the results"
    terminal.press("\r")
    summary = outcome(terminal)
    assert (summary["found"], summary["rejected"], summary["seconds"]) == (["hat"], [], 2)


def test_a_pause_hides_the_board_and_stops_the_clock(play):
    terminal = play("--seconds", "2.5")
    terminal.wait_for("Qu")
    terminal.press(ESC)
    terminal.wait_for("Paused")
    terminal.press("hat")
    terminal.watch(2.6)
    assert "Qu" not in terminal.text and "Paused" in terminal.text
    terminal.press(ESC)
    terminal.wait_for("Qu")
    terminal.press(CTRL_C)
    assert outcome(terminal, 130)["found"] == []


@pytest.mark.parametrize("way", [CTRL_C, "SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_round_is_kept(play, way):
    rounds = Path(os.environ["BOGGLE_HOME"], "rounds.jsonl")
    rounds.unlink(missing_ok=True)
    terminal = play()
    terminal.wait_for("Score 0")
    terminal.press("phone\r")
    terminal.wait_for("Score 2")
    terminal.press(way) if way == CTRL_C else os.kill(
        int(Path("pid").read_text()), signal.Signals[way]
    )
    assert outcome(terminal, 130)["score"] == json.loads(rounds.read_text())["score"] == 2


def test_a_window_that_is_too_small_says_so_and_the_clock_waits(play):
    terminal = play("--seconds", "2.5")
    terminal.wait_for("Score 0")
    terminal.resize(40, 10)
    terminal.wait_for("too small: 40x10")
    terminal.watch(2.6)
    terminal.resize(100, 30)
    terminal.wait_for("Score 0")
    terminal.press(CTRL_C)
    assert outcome(terminal, 130)["seconds"] < 2.5


@pytest.mark.parametrize(("setting", "coloured"), [("1", False), ("", True)])
def test_no_color_is_honoured_and_the_path_still_shows(play, setting, coloured):
    terminal = play(env={"NO_COLOR": setting})
    terminal.wait_for("Score 0")
    terminal.press("hot")
    terminal.wait_for("> hot")
    colours = {char.fg for row in terminal.screen.buffer.values() for char in row.values()}
    assert (colours != {"default"}, len(lit(terminal))) == (coloured, 3)


def test_finding_every_word_ends_the_round_and_n_starts_another(play):
    terminal = play("--mode", "zen", board="aq/ax")
    terminal.wait_for("Score 0")
    terminal.press("aqua qua ")
    terminal.wait_for("You found them all!")
    terminal.watch(1.1)
    terminal.press("n")
    terminal.watch(0.5)
    terminal.press(CTRL_C)
    outcome(terminal, 130)
    assert len(Path("json").read_text().splitlines()) == 2


def test_a_daily_that_was_never_seen_is_neither_spent_nor_spoiled(play, new_home):
    terminal = play(board="--daily", columns=60, rows=10)
    terminal.wait_for("too small")
    terminal.press(CTRL_C)
    terminal.finish()
    assert (Path("json").read_text(), Path("home/rounds.jsonl").exists()) == ("", False)


def test_a_torn_line_in_the_saved_rounds_does_not_reach_the_screen(play, new_home):
    Path("home/rounds.jsonl").write_text('{"torn')
    terminal = play(board="--daily")
    terminal.wait_for("Score 0")
    terminal.press(CTRL_G)
    terminal.wait_for("You gave up")
    assert terminal.output.rindex(b"warning") < terminal.output.index(b"\x1b[?1049h")


def test_the_computers_count_rises_and_both_lists_fit_the_least_window(play):
    terminal = play("--opponent", "unbeatable", "--seed", "1", columns=65, rows=18)
    terminal.wait_for("Computer (unbeatable): 1")
    terminal.press("phone\r" + CTRL_G)
    terminal.wait_for("The computer wins")
    assert re.search(r"x phone +x phone", terminal.text) and "Enter leave" in terminal.text
    terminal.press("\x1b[C" + DOWN + "m")
    terminal.wait_for("Missed, familiar first (1 of")
    terminal.press("\r")
    assert outcome(terminal)["opponent"]["your_score"] == 0
