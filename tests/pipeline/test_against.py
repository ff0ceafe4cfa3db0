from pathlib import Path

import pytest

from pipeline.bench import against
from pipeline.timing.commands import BOGGLE, StageFailed, Timed

pytestmark = [pytest.mark.slow_when_sanitized, pytest.mark.posix]


def checkout(script):
    """Another checkout, whose boggle is this shell script."""
    program = Path("other/.venv/bin/boggle")
    program.parent.mkdir(parents=True)
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return Path("other")


def test_the_builds_take_turns_and_their_best_times_are_compared(monkeypatch, tmp_path):
    seconds, order = {"/theirs/boggle": [4, 2], BOGGLE: [3, 5]}, []

    def stopwatch(command, kernel, silent):
        order.append(program := str(command[0]))
        return Timed(99, seconds[program].pop(0), 0)

    monkeypatch.setattr(against, "timed", stopwatch)
    row = against.Row("a row", lambda *_: [BOGGLE, "info"])
    figures = against.compare(row, tmp_path / "boards.txt", Path("/theirs"), rounds=2)
    assert figures.split() == ["1.50", "3.000", "2.000", "0.75", "to", "2.50"]
    assert order == ["/theirs/boggle", BOGGLE] * 2


def test_a_row_that_the_other_cannot_run_is_skipped_and_the_next_is_timed(capsys):
    other = checkout(f'[ "$1" = search ] && exit 2; exec "{BOGGLE}" "$@"')
    against.main(other, "search|reading CSV", boards=40, rounds=1)
    search, reading = capsys.readouterr().out.splitlines()[-2:]
    assert search.startswith("search") and "skipped" in search
    assert reading.startswith("solve-batch reading CSV") and float(reading.split()[-1]) > 0


def test_a_row_that_fails_here_is_an_error(tmp_path):
    theirs = checkout("exit 0").absolute() / ".venv/bin"
    row = against.Row("a row", lambda *_: [BOGGLE, "no-such-command"])
    with pytest.raises(StageFailed, match="no-such-command failed"):
        against.compare(row, tmp_path / "boards.txt", theirs, rounds=1)


@pytest.mark.parametrize(
    ("other", "rows", "message"),
    [("nowhere", "", "run make in it"), ("other", "xlsx", "start-up"), ("other", "(", "regular")],
)
def test_a_bad_choice_is_explained(other, rows, message):
    checkout("exit 0")
    with pytest.raises(SystemExit, match=message):
        against.main(Path(other), rows)
