import json
import random
import subprocess
import time
from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, solve_batch
from tests.support import BOGGLE, CLASSIC, FIRST, SECOND, boggle, started, untimed

OUT, META = Path("out"), Path("out.meta.json")


def state():
    errors = Path("bad").read_text() if Path("bad").exists() else None
    return untimed(OUT.read_text()), json.loads(META.read_text()), errors


def test_a_run_cut_at_any_byte_resumes_to_the_same_files():
    Path("boards").write_text(f"x1\n{FIRST}\nbad\n" + f"{SECOND}\n" * 200 + f"1\n{CLASSIC}\nx1\n")
    options = {"output": OUT, "errors": "bad", "on_error": str}
    solve_batch("boards", **options)
    whole, data = state(), OUT.read_bytes()
    line = data.index(b"\n")
    for size in [0, 1, line, line + 1, len(data), *random.Random(1).sample(range(len(data)), 15)]:
        OUT.write_bytes(data[:size])
        Path("bad").write_text('{"index":0,"fi')
        assert solve_batch("boards", resume=True, **options).resumed == data[:size].count(b"\n")
        assert state() == whole


@pytest.mark.slow_when_sanitized
def test_a_run_killed_twice_resumes_with_the_seed_that_it_drew():
    command = ["solve-batch", "--random", "150000", "--no-words", "-o", "out", "--resume"]
    for size in (1, 3_000_000):
        with started([*BOGGLE, *command], stderr=subprocess.DEVNULL) as process:
            while process.poll() is None and not (OUT.exists() and OUT.stat().st_size >= size):
                time.sleep(0.001)
            process.kill()
    assert "from the earlier run" in boggle(*command).stderr
    resumed = state()
    solve_batch(random=150_000, words=False, seed=resumed[1]["seed"], output=OUT)
    assert state() == resumed


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 2}, "with another seed"),
        ({"random": 6}, "with another --random"),
        ({"start": 1}, "with another --start"),
        ({"size": "4x4"}, "with another --size"),
        ({"words": False}, "without --no-words"),
        ({"paths": True}, "without --paths"),
        ({"solver": {"min_length": 4}}, "with another --min-length"),
        ({"solver": {"game": "master"}}, "with another game"),
        ({"solver": {"dice": ["ABC"]}}, "with another --dice"),
        ({"solver": {"dictionary": "list"}}, "with another dictionary"),
    ],
)
def test_another_run_is_refused_and_the_files_are_left_alone(change, named):
    Path("list").write_text("cat")
    options = {"random": 5, "seed": 1, "output": OUT}
    solve_batch(**options)
    OUT.write_bytes(OUT.read_bytes()[:-20])
    before = OUT.read_bytes(), META.read_bytes()
    change = change | {"solver": BoggleSolver(**change.get("solver", {}))}
    with pytest.raises(InputError, match=f"written {named}"):
        solve_batch(**options | change, resume=True)
    assert (OUT.read_bytes(), META.read_bytes()) == before


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda: Path("boards").write_text(f"{FIRST}\n{SECOND}\n{FIRST}"), "another input"),
        (META.unlink, "missing"),
        (lambda: META.write_text("[1]"), "damaged"),
        (lambda: META.write_text('{"format": 2}'), "later release"),
        (lambda: OUT.write_text("hello\n"), "line 1 is not a result"),
        (lambda: OUT.write_bytes(OUT.read_bytes().partition(b"\n")[2]), "lacks board 0"),
    ],
)
def test_files_that_do_not_belong_together_are_refused(spoil, why):
    Path("boards").write_text(f"{FIRST}\n{SECOND}\n")
    solve_batch("boards", output=OUT)
    spoil()
    before = OUT.read_bytes()
    with pytest.raises(InputError, match=why):
        solve_batch("boards", output=OUT, resume=True)
    assert OUT.read_bytes() == before


def test_standard_input_is_held_to_the_boards_that_were_written():
    command = ["solve-batch", "-", "-o", OUT, "--resume"]
    boggle(*command, stdin=FIRST)
    assert boggle(*command, stdin=f"{SECOND}\n{FIRST}").returncode == 1
    assert boggle(*command, stdin=f"{FIRST}\n{SECOND}").returncode == 0
    assert json.loads(META.read_text())["totals"]["score"] == 121 + 106
