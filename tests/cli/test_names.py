"""A file holds what its name says, and boards keep the rules that their meta file records."""

import csv
import json
import os
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from boggle import BoggleSolver, OptionError, sheets, solve_batch
from tests.support import CLASSIC, FIRST, SECOND, records


@pytest.fixture(autouse=True)
def boards():
    Path("boards").write_text(f"{FIRST}\n{SECOND}\n")


@pytest.mark.parametrize(
    ("line", "fitting"),
    [
        ("solve-batch boards -o x.xlsx", ".csv"),
        ("solve-batch boards -o x.TSV", ".csv"),
        ("solve-batch boards -o x.jsonl.xz", ".jsonl"),
        ("solve-batch boards --errors x.csv", ".jsonl"),
        ("roll -o x.csv", ".txt"),
        ("search --steps 1 -o x.csv", ".jsonl"),
        ("prove --size 1x3 -o x.csv.gz", ".jsonl"),
        ("report --random 1 -o x.pdf", ".html"),
        ("sheets boards -o x.docx", ".pdf"),
        ("web boards -o x.png", ".html"),
        ("make-dice -o x.xlsx", ".txt"),
        ("build-dict boards -o words.json", ".bgl"),
    ],
)
def test_a_name_that_promises_another_format_is_refused(command, line, fitting):
    name = line.split()[-1]
    Path(name).write_text("a workbook")
    done = command(line)
    assert (done.status, fitting in done.err) == (2, True)
    assert (sorted(os.listdir()), Path(name).read_text()) == (["boards", name], "a workbook")


def test_so_it_is_from_python(solver):
    with pytest.raises(OptionError, match=r"does not write \.docx"):
        sheets("boards", output="x.docx", solver=solver)


def test_format_overrules_the_name(command):
    assert command("solve-batch boards --format jsonl -o x.json").status == 0
    assert [each["score"] for each in records(Path("x.json").read_text())] == [121, 106]
    assert command("report x.json --format json -o x.csv").status == 0
    assert json.loads(Path("x.csv").read_text())["boards"] == 2


@pytest.mark.parametrize(
    ("line", "key", "last"),
    [
        ("solve-batch boards -o", "score", 106),
        ("solve-batch wrong --errors", "text", "ab3/cd4"),
        ("prove --size 2x2 -o", "score", 14),
        ("search --size 2x2 --seed 1 --target 14 -o", "score", 14),
    ],
)
def test_a_json_file_is_one_array(command, line, key, last):
    Path("wrong").write_text("ab1/cd2\nab3/cd4\n")
    command(f"{line} x.json")
    assert json.loads(Path("x.json").read_text())[-1][key] == last


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
        lambda text: json.dumps(json.loads(text)).encode(),
        lambda text: json.dumps(json.loads(text), separators=(",", ":")).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n]\n", "]").encode(),
    ],
    ids=["as written", "pretty", "one line", "compact", "Windows", "bracket on the last line"],
)
def test_an_array_is_read_back_however_it_was_saved(command, saved):
    solve_batch("boards", output="x.json")
    results = json.loads(Path("x.json").read_text())
    Path("x.jsonl").write_text("".join(json.dumps(each) + "\n" for each in results))
    Path("saved.json").write_bytes(saved(Path("x.json").read_text()))
    done = command("report saved.json --format json")
    assert (done.status, done.out) == (0, command("report x.jsonl --format json").out)
    done = command("solve-batch saved.json")
    assert (done.status, [each["score"] for each in records(done.out)]) == (0, [121, 106])


@pytest.mark.parametrize("reader", ["report", "solve-batch"])
@pytest.mark.parametrize("lines", [2, 3])
def test_an_array_that_is_cut_short_is_a_failure(command, reader, lines):
    solve_batch("boards", output="x.json")
    Path("cut.json").write_text("".join(Path("x.json").read_text().splitlines(True)[:lines]))
    done = command(f"{reader} cut.json")
    assert (done.status, "cut.json" in done.err) == (1, True)


def test_only_csv_for_excel_has_a_byte_order_mark():
    Path("boards").write_text("ża/lx\n", "utf-8")
    solver = BoggleSolver.from_words(["żal"], accents="keep")
    solve_batch("boards", output="plain.csv", solver=solver)
    solve_batch("boards", output="excel.csv", format="excel", solver=solver)
    plain = Path("plain.csv").read_bytes()
    assert plain.startswith(b"index,") and "żal".encode() in plain
    excel = Path("excel.csv").read_bytes()
    assert excel.startswith(BOM_UTF8 + plain.splitlines()[0]) and "żal".encode() in excel


def test_paths_that_are_too_long_for_a_cell_run_on_into_the_next(command):
    line = "solve-batch --random 1 --seed 1 --size 20x20 --paths"
    assert command(f"{line} --format excel -o x.csv").status == 0
    with open("x.csv", newline="", encoding="utf-8-sig") as file:
        header, row = csv.reader(file)
    assert len(row) > len(header) and max(map(len, row)) <= 32_767
    (result,) = records(command(line).out)
    assert json.loads("".join(row[header.index("paths") :])) == result["paths"]
    assert json.loads(command("report x.csv --format json").out)["score"]["max"] == result["score"]


@pytest.mark.parametrize("page", ["sheets", "web"])
@pytest.mark.parametrize(
    ("maker", "rules"),
    [
        ("roll --seed 1", "--game big"),
        ("roll --seed 1", "--min-length 5"),
        ("solve-batch boards", "--game hunt"),
        ("solve-batch boards", "--vocabulary easy"),
        ("solve-batch boards", "--dict list"),
    ],
)
def test_a_page_has_the_rules_that_its_boards_were_made_with(command, page, maker, rules):
    Path("boards").write_text(CLASSIC)
    Path("list").write_text("slate\nrest\n")
    assert command(f"{maker} {rules} -o made").status == 0
    Path("bare").write_bytes(Path("made").read_bytes())
    done = command(f"{page} made")
    assert (done.status, rules.strip("-") in done.err) == (0, True)
    assert done.out == command(f"{page} bare {rules}").out != command(f"{page} bare").out


def test_meta_files_that_disagree_need_an_option(command):
    solve_batch("boards", output="one")
    solve_batch("boards", output="two", solver=BoggleSolver(game="letters"))
    done = command("sheets one two -o page")
    assert (done.status, "give --game" in done.err, os.path.exists("page")) == (1, True, False)
    assert command("sheets two --game standard").out == command("sheets one").out != ""


def test_a_dictionary_that_has_changed_is_not_used_in_silence(command):
    Path("list").write_text("heap\n")
    command("solve-batch boards --dict list -o made")
    Path("list").write_text("heal\n")
    done = command("sheets made")
    assert (done.status, done.out, "give --dict" in done.err) == (1, "", True)


def test_a_file_that_is_replaced_loses_the_record_of_the_earlier_one(command):
    command("roll --game big -o out")
    command("report --random 1 -o out")
    assert sorted(os.listdir()) == ["boards", "out"]


def test_another_programs_meta_file_is_replaced_only_by_force(command):
    Path("out.meta.json").write_text("{}")
    assert (command("roll -o out").status, Path("out.meta.json").read_text()) == (2, "{}")
    assert command("roll -o out --force").status == 0


@pytest.mark.posix
def test_the_later_record_counts_for_a_file_with_two_names(command):
    Path("link").symlink_to("out")
    for name, game in ("out", "hunt"), ("link", "classic"), ("out", "big"):
        command(f"roll --game {game} -o {name}")
        assert f"game {game}" in command("sheets link").err


def test_a_meta_file_that_cannot_be_written_is_named(command):
    os.mkdir("out.meta.json")
    assert "cannot write out.meta.json: this is a folder" in command("roll -o out --force").err
