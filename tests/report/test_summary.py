import gzip
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from boggle import BoggleSolver, report, solve_batch
from boggle.commands.report.distribution import Distribution, Times
from tests.support import KERNELS, MARKUP, Page, boggle, records


def without_times(summary):
    return summary.figures() | {"solve_us": None}


def test_figures_are_those_worked_out_from_the_records():
    solve_batch(random=1000, seed=1, output="out")
    results, figures = records(Path("out").read_text()), report("out").figures()
    for name in ("score", "word_count", "solve_us"):
        values = sorted(result[name] for result in results)
        ranks = {"min": 0, "p50": 499, "p90": 899, "p99": 989, "max": 999}
        expected = {"mean": pytest.approx(sum(values) / 1000, abs=1e-3)}
        assert figures[name] == expected | {key: values[rank] for key, rank in ranks.items()}
    best = sorted(results, key=lambda result: (-result["score"], result["board"]))[:10]
    assert figures["best"] == [{"board": r["board"], "score": r["score"]} for r in best]
    words = Counter(word for result in results for word in result["words"])
    assert figures["common_words"][0] == list(words.most_common(1)[0])
    assert len(figures["longest_words"][0][0]) == max(map(len, words))


@pytest.mark.parametrize("kernel", KERNELS)
def test_rolled_boards_give_the_figures_of_their_file_and_parts_add_up(kernel):
    count = 20 if kernel == "python" else 15_000
    same = {"seed": 4, "solver": BoggleSolver(kernel=kernel, game="classic")}
    solve_batch(random=count, output="out.gz", **same)
    whole = without_times(report("out.gz"))
    assert without_times(report(random=count, jobs=3, **same)) == whole
    parts = report(random=count - 7, start=7, **same) + report(random=7, **same)
    assert without_times(parts) == whole


def test_results_without_words_and_no_results():
    solve_batch(random=5, output="out", words=False)
    assert "common_words" not in report("out").figures()
    nothing = report(random=0)
    assert nothing.figures()["score"]["p50"] is None
    assert all("0 boards" in nothing.render(form) for form in ("text", "markdown", "html"))


def test_bad_lines_are_named_and_skipped():
    good = '{"board":"aq/ax","score":2,"word_count":2,"solve_us":1.5}'
    bad = ["aq/ax", "[]", good.replace("1.5", "NaN"), good.replace(":2,", ':"2",'), good[:-9]]
    Path("out.gz").write_bytes(gzip.compress("\r\n".join([good, *bad, "", good]).encode()))
    done = boggle("report", "out.gz", "-", "--format", "json", stdin=good)
    assert [line.split(": ")[0] for line in done.stderr.splitlines()] == [
        f"out.gz:{n}" for n in range(2, 7)
    ]
    assert (done.returncode, json.loads(done.stdout)["boards"]) == (1, 3)


def test_histograms_hold_every_board():
    chance = random.Random(1)
    for values in ([7], [0, 10**9], [int(chance.expovariate(0.01)) for _ in range(5000)]):
        (distribution := Distribution()).add(Counter(values))
        bins = distribution.bins(16)
        assert len(bins) <= 16
        expected = [sum(low <= v < (high or 10**10) for v in values) for low, high, _ in bins]
        assert [each.boards for each in bins] == expected and sum(expected) == len(values)


@pytest.mark.slow_when_sanitized
def test_times_stay_few_and_close():
    (times := Times()).add(Counter(range(1_001, 501_001)))
    figures = times.figures()
    assert (figures["min"], figures["max"], len(times._counts) < 3000) == (1.001, 501.0, True)
    assert figures["p50"] == pytest.approx(251, rel=0.005)


def test_text_from_a_results_file_stays_text_in_every_format():
    record = {"board": MARKUP, "score": 1, "word_count": 1, "words": ["\x1b[2J|*x*"], "solve_us": 1}
    Path("out").write_text(json.dumps(record))
    summary = report("out")
    page = Page(summary.render("html"))
    assert MARKUP in page.text and page.is_inert_and_offline and page.tags.count("svg") == 3
    assert "\x1b" not in summary.render("text")
    assert r"\<script\>" in summary.render("markdown") and r"\|\*x\*" in summary.render("markdown")


def test_the_format_follows_the_outputs_name_and_bars_the_terminal():
    boggle("report", "--random", 9, "-o", "out.json")
    assert json.loads(Path("out.json").read_text())["boards"] == 9
    assert "####" in boggle("report", "--random", 9, env={"PYTHONIOENCODING": "ascii"}).stdout


def test_the_wrong_file_or_an_option_that_would_be_ignored_replaces_no_report():
    Path("boards").write_text("aq/ax")
    Path("old.html").write_text("precious")
    assert boggle("report", "boards", "-o", "old.html").returncode == 1
    assert boggle("report", "boards", "-o", "old.html", "--game", "big").returncode == 2
    assert Path("old.html").read_text() == "precious"


def test_results_that_went_through_a_data_tool_and_a_gzipped_report():
    Path("out").write_text(
        '{"board":"aq/ax","score":2.0,"word_count":2,"words":null,"solve_us":null}'
    )
    boggle("report", "out", "-o", "out.json.gz")
    assert json.loads(gzip.decompress(Path("out.json.gz").read_bytes()))["score"]["max"] == 2
