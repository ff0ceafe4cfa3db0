import csv
import json
import re
import shutil
from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, solve_batch
from tests.formats.samples import rows_in, save_boards, without_times
from tests.support import ROOT, untimed

pytestmark = pytest.mark.slow_when_sanitized


def test_csv_cut_at_any_byte_resumes_to_the_same_rows():
    solver = BoggleSolver.from_words(["tea", "eat"])
    save_boards(ids=['"\n1,aq/ax,2,2,\n', "é\r\n", None])
    options = {"output": "o.csv", "solver": solver, "on_error": str, "jobs": 1}
    whole = solve_batch("boards", **options)
    data, rows = Path("o.csv").read_bytes(), list(map(without_times, rows_in("o.csv")))
    ends = [row.start() + 1 for row in re.finditer(rb"\n\d,[a-z\x80-\xff]{2,}(?<!aq)/|\n\Z", data)]
    for size in range(len(data) + 1):
        Path("o.csv").write_bytes(data[:size])
        run = solve_batch("boards", resume=True, **options)
        assert (run.resumed, run.score) == (sum(end <= size for end in ends[1:]), whole.score)
        assert list(map(without_times, rows_in("o.csv"))) == rows


@pytest.mark.parametrize("size", [0, 500])
def test_json_that_the_first_release_wrote_under_a_csv_name_resumes_as_json(size):
    stored = ROOT / "tests/promises/stored/1.0.0"
    text = (stored / "rolled.jsonl").read_text("utf-8")
    Path("o.csv").write_bytes(text[:size].encode())
    shutil.copy(stored / "rolled.jsonl.meta.json", "o.csv.meta.json")
    solve_batch(random=20, output="o.csv", resume=True, solver=BoggleSolver(stored / "words.bgl"))
    assert untimed(Path("o.csv").read_text("utf-8")) == untimed(text)


def test_a_run_keeps_its_format_and_refuses_another(solver):
    options = {"random": 5, "output": "o", "solver": solver}
    solve_batch(format="csv", **options)
    Path("o").write_bytes(cut := Path("o").read_bytes()[:-9])
    with pytest.raises(InputError, match="another --format"):
        solve_batch(format="jsonl", resume=True, **options)
    assert Path("o").read_bytes() == cut
    assert solve_batch(resume=True, **options).resumed == 4
    assert [row[0] for row in csv.reader(Path("o").read_text().splitlines())] == ["index", *"01234"]
    assert json.loads(Path("o.meta.json").read_text())["options"]["format"] == "csv"
