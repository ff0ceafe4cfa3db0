"""Files that are easy to misread: each gives its boards, or a message that names the cause."""

import json
import subprocess
import warnings
from pathlib import Path

import numpy
import pyarrow
import pyarrow.parquet
import pytest

from boggle import Boggle, BoggleSolver, InputError, Round, build_dict, read_boards, solve_batch
from tests.support import BOGGLE, CLASSIC, FIRST, boggle, records, started

SAVED = Path(__file__).with_name("saved")
FLAT = FIRST.replace("/", "")
GRID = CLASSIC.replace("/", "\n") + "\n"


def read(path, **options):
    """The boards, the warnings and the faults."""
    faults = []
    with warnings.catch_warnings(record=True, action="always") as told:
        boards = " ".join(read_boards(path, on_error=faults.append, **options))
    return boards, [str(each.message) for each in told], list(map(str, faults))


def check(outcome, boards, warning, fault):
    assert outcome[0] == boards
    for said, part in zip(outcome[1:], (warning, fault), strict=True):
        assert part in said[0] if part else not said, said


@pytest.mark.parametrize(
    ("name", "boards", "warning", "fault"),
    [
        ("boardrow.txt", "board/games/tiles/words/plays", "", ""),
        ("heading.csv", "mild/eksa/ntor corw/dunp/sale", "column 'Grid'; --column", ""),
        ("heading-id.csv", "mild/eksa/ntor/cupe corw/dunp/sale/time", "'Letters'", ""),
        ("rowcolumns.csv", "mild/eksa/ntor/cupe", "'row1' to 'row4'", ""),
        ("blankcell.csv", "", "", "empty cells as blocks"),
        ("month.txt", "mild/eksa/ntor/cupe", "'September' as a title", ""),
        ("spacegap.json", ".mil/dek./.san/tor.", "", ""),
        ("underscore.txt", "mil/d.k/san", "", ""),
        ("tileperline.txt", "mil/dek", "", ""),
        ("trailer.txt", "mil/dek/san", "'Language: English' as a note", ""),
        ("scorefirst.txt", "mil/dek/san cor/wdu/nps", "numbers", ""),
        ("pyquote.txt", "mil/dek/san", "", ""),
        ("starcause.txt", "mil/d?k/san", "", ""),
        ("eitheror.txt", "mil/d(e|o)k/san", "", ""),
    ],
)
def test_files_as_they_were_found(name, boards, warning, fault):
    check(read(SAVED / name), boards, warning, fault)


@pytest.mark.parametrize(
    ("text", "options", "boards", "warning", "fault"),
    [
        ("GAMES\nBOARD\nTILES\nWORDS\nPLAYS", {}, "games/board/tiles/words/plays", "", ""),
        (f"board\n{FLAT}\n{CLASSIC}", {}, f"{FIRST} {CLASSIC}", "", ""),
        ("board", {}, "", "", ""),
        (GRID.capitalize() * 12, {}, " ".join([CLASSIC] * 12), "", ""),
        (f"dimension 4\n{CLASSIC}", {}, CLASSIC, "looks like words", ""),
        (f'Name\tGrid\tNote\nwest\t"{GRID.strip()}"\teasy', {}, CLASSIC, "'Grid'", ""),
        ("M I L D\nD E/O K A/B\nS A N T\nA B C D", {}, "mild/d(e|o)k(a|b)/sant/abcd", "", ""),
        ('[["M","I","L"],["D","E/O","K"],["S","A","N"]]', {}, "mil/d(e|o)k/san", "", ""),
        ("Name;Grid;Note\nwest;pers latg sine ters;easy", {}, CLASSIC, "'Grid'", ""),
        (f"month\tletters\nSeptember\t{FLAT}", {}, FIRST, "'letters'", ""),
        (f"board_str,n\n{FLAT},1\n{FLAT},2", {}, f"{FIRST} {FIRST}", "as a title", ""),
        (f"west,{FLAT},easy\neast,{CLASSIC},hard", {}, "", "", "give --column"),
        (f"1. {FLAT}\n2. {CLASSIC}", {}, f"{FIRST} {CLASSIC}", "numbers", ""),
        (f"1,{FLAT}\n2,abc\n3,{FLAT}\n4,{FLAT}", {}, f"{FIRST} " * 2 + FIRST, "numbers", "f:2:"),
        (f"old,new\n{FLAT},{CLASSIC}", {}, "", "as a title", "give --column"),
        (f"old,new\n{FLAT},{CLASSIC}", {"column": "NEW"}, CLASSIC, "", ""),
        (f"{FLAT},{CLASSIC}", {"column": "2"}, CLASSIC, "", ""),
        (f"old,new\n{FLAT},{CLASSIC}", {"column": "next"}, "", "", "no column 'next'"),
        ("name,top,middle,low\nx,mil,dek,san", {}, "", "as a title", "give --column"),
        ("name,top,middle,low\nx,mil,dek,san", {"column": "top,middle,low"}, "mil/dek/san", "", ""),
        (
            "id," + ",".join(f"c{n}" for n in range(9)) + "\n7,m,i,l,d,,k,s,a,Qu",
            {},
            "mil/d.k/saq",
            "'c0'",
            "",
        ),
        ("m,i,l,\nd,e,k,\ns,a,,n", {"size": "3x4"}, "mil./dek./sa.n", "", ""),
        (",i,l\nd,,k\ns,a,", {}, ".il/d.k/sa.", "", ""),
        ("m\ti\tl\td\ne\t\t\ta\nn\tt\to\t\nc\tu\tp\te", {}, "mild/e..a/nto./cupe", "", ""),
        ("m,i,l,\nd,e,k,\ns,a,n,\n" * 2, {}, "mil/dek/san mil/dek/san", "", ""),
        (",m,i,l,,\n,d,,k,,\n,s,a,n,,", {}, "mil/d.k/san", "", ""),
        ("m\t\ti\t\tl\nd\t\te\t\tk\ns\t\ta\t\tn", {}, "", "", "empty cells as blocks"),
        ("m,i,l,d,,k,s,a,n", {}, "mil/d.k/san", "", ""),
        (f"{GRID}_________\n{GRID}", {}, f"{CLASSIC} {CLASSIC}", "as a note", ""),
        (f"Easy\n{GRID}", {}, CLASSIC, "'Easy' as a title", ""),
        (f"Puzzles\n{FLAT}", {}, FIRST, "'Puzzles' as a title", ""),
        (f"Big Fun Set\n{GRID}", {}, CLASSIC, "'Big Fun Set' as a title", ""),
        (f"SEPTEMBER\n{GRID}", {}, CLASSIC, "as a title", ""),
        (
            f"{GRID}Wednesday\n{GRID}",
            {},
            f"{CLASSIC} {CLASSIC}",
            "as a note",
            "",
        ),
        (GRID.capitalize(), {}, CLASSIC, "", ""),
        (
            f"{GRID}Score: 12\n{GRID}Score: 14",
            {},
            f"{CLASSIC} {CLASSIC}",
            "as a note",
            "",
        ),
        (f"{FLAT}\nBoard: {CLASSIC}", {}, FIRST, "", "f:2:"),
        (f"{FLAT}\n{FLAT[1:]}: 12", {}, FIRST, "", "24 tiles"),
        ("\n".join(FLAT * 2), {"size": "5x5"}, f"{FIRST} {FIRST}", "", ""),
        ("2\n2\na b\nQu d", {}, "ab/qd", "", ""),
        (f"M ? L\nD E K\nS A N\n{GRID}", {}, f"m?l/dek/san {CLASSIC}", "", ""),
        (f"pers\nl*tg\nsine\nters\n{GRID}", {}, f"pers/l?tg/sine/ters {CLASSIC}", "", ""),
        (f"{FLAT}\nperslatgs#neters", {}, FIRST, "", "blocked cell"),
        (f"{FLAT}\nmil/dek/###\nmil/###", {}, FIRST, "", "blocked cell"),
        (f"{FLAT}\nm i l / d e k / # a n", {}, FIRST, "", "blocked cell"),
        (f"{FLAT}\n#il/dek/san\n#mil/dek/san", {}, FIRST, "as a comment", ""),
        ("AEI###", {}, "", "", "blocked cell"),
        (f"{FLAT}\n#ERS\nLATG\nSINE\nTERS", {}, FIRST, "", "blocked cell"),
        ("M I L\n# E K\nS A N", {}, "", "", "blocked cell"),
        ("id,board\n1,perslatgs#neters", {}, "", "", "blocked cell"),
        ('{"board": "mil/dek/###"}', {}, "", "", "blocked cell"),
        ('{"board": ["mil#", "dek#", "san#"]}', {}, "", "", "blocked cell"),
        ('{"board": [["m", "#"], ["d", "e"]]}', {}, "", "", "blocked cell"),
        ("top,mid,bot\nmil,dek,san", {}, "", "", "--column 1,2,3"),
        ("uno;dos;tre\nMIL;DEK;SAN", {}, "", "", "--column 1,2,3"),
        (f"{FLAT}\n" * 50 + "highscore: 30", {}, " ".join([FIRST] * 50), "", "f:51:"),
        ("mildeksan: 3\n" * 3, {}, " ".join(["mil/dek/san"] * 3), "numbers", ""),
        ("M I L D E/O K S A N", {}, "", "", "write '(e|o)'"),
        ("M I L D E / O K S A N", {}, "milde/oksan", "", ""),
        (f"pers\nlatg\n\n{FLAT}", {}, FIRST, "", "2 rows of 4"),
        ('["m", "i", "l"]', {}, "", "", "3 tiles"),
        ('[("m", "i"), ("d", "e")]', {}, "", "", "write a tuple's ( ) as [ ]"),
        ("A|E I L\nD E K\nS A N", {}, "(a|e)il/dek/san", "", ""),
        ('["m l", "dek", "san"]', {}, "m.l/dek/san", "", ""),
        ('["m i l", "d e k", "s a n"]', {}, "mil/dek/san", "", ""),
        ('["a b", "c d", "e f"]', {}, "ab/cd/ef", "", ""),
        ('["mil ", "dek ", "san "]', {}, "mil/dek/san", "", ""),
        ('[["m", ""], [" ", "_"]]', {}, "m./..", "", ""),
        (f"[{{'id': 1, 'board': '{FLAT}'}}]", {}, FIRST, "", ""),
        (f'# Ann\'s\n[{{"id": "it\'s", "board": "{FLAT}"}}]', {}, FIRST, "", ""),
        (f'{{"name": "x", "grid": "{FLAT}"}}\n' * 2, {}, f"{FIRST} {FIRST}", "key 'grid'", ""),
        (f'{{"boards": ["{FLAT}", "{CLASSIC}"]}}', {}, f"{FIRST} {CLASSIC}", "key 'boards'", ""),
        (f'{{"a": "{FLAT}", "b": "{CLASSIC}"}}', {}, "", "", "with --column"),
        (f'{{"a": "{FLAT}", "b": "{CLASSIC}"}}', {"column": "B"}, CLASSIC, "", ""),
        (f'{{"a": "{FLAT}"}}', {"column": "b"}, "", "", "no key 'b'"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_others_of_their_kinds(text, options, boards, warning, fault):
    Path("f").write_text(text, "utf-8")
    check(read("f", **options), boards, warning, fault)


def square(side):
    return ["".join("aeiostrnl"[(r * r + c) % 9] for c in range(side)) for r in range(side)]


@pytest.mark.parametrize("prose", ["BIG BAD SET", "the end now", "highscore 30", "best game ever"])
def test_no_line_of_prose_becomes_a_board(prose):
    Path("f").write_text(f"{prose}\n{prose}\n{CLASSIC}\n{CLASSIC}\n{prose}\n")
    check(read("f"), f"{CLASSIC} {CLASSIC}", "as a title", "f:5:")


@pytest.mark.parametrize(
    ("text", "options", "boards", "warning", "fault"),
    [
        ("mildeksan", {}, "mil/dek/san", "", ""),
        ("mildeksan\ncor/wdu/nps\nmil dek san", {}, "mil/dek/san cor/wdu/nps mil/dek/san", "", ""),
        (f"{CLASSIC}\nmildeksan", {"size": "3x3"}, f"{CLASSIC} mil/dek/san", "", ""),
        ("best game ever", {}, "", "as a title", "give --size 3x4"),
        ("best game ever\nsome more text", {}, "", "as a title", "this file has no board"),
        ("best game ever", {"size": "3x4"}, "best/game/ever", "", ""),
        ("pers late sind", {}, "pers/late/sind", "", ""),
        ("pers/late/sind\nbest game ever", {}, "pers/late/sind", "", "f:2: 'best game ever' looks"),
        ("pers latg sine ters\nwell done all.", {}, CLASSIC, "", "looks like words"),
        ("Über drei Tage", {}, "", "as a title", "looks like words"),
        ("sehr gute idee\nmildeksan\nmildeksan", {}, "mil/dek/san mil/dek/san", "as a title", ""),
        ("BIG BAD SET\nmil/dek/san", {}, "mil/dek/san", "as a title", ""),
        ("mil\ndek\nsan\n\nthe end now", {}, "mil/dek/san", "", "f:5:"),
        ("his/her", {}, "", "", "give --size 2x3"),
        (f"{CLASSIC}\nhis/her\nn/a\nAnn/Bob", {}, CLASSIC, "", "f:2: 'his/her' looks"),
        ("tea/net\nxkr/abe\nhis/her", {}, "tea/net xkr/abe his/her", "", ""),
        ("cat/dog/pen\naqua/", {}, "cat/dog/pen aqua/", "", ""),
        (f"id,board\n1,N/A\n2,{FLAT}\n3,cancelled\n4,not yet set", {}, FIRST, "", "f:2: 'N/A'"),
        (f"{FLAT}\n{FLAT} {FLAT} {FLAT}", {}, FIRST, "", "could be 3 boards"),
        (f"[Week 12]\n{FLAT}", {}, FIRST, "'[Week 12]' as a title", ""),
        (f"Mine\n=====\n{FLAT}\n-----\n2030-05-01\n{FLAT}", {}, f"{FIRST} {FIRST}", "title", ""),
        ("0,1,2\nm,i,l\nd,e,k\ns,a,n", {}, "mil/dek/san", "'0,1,2' as a title", ""),
        (f"{CLASSIC} (hard)", {}, "", "", "' # ' before any note"),
        ("Club night\nthe end now", {}, "", "as a title", "this file has no board"),
        ("\n".join(square(12)), {}, "/".join(square(12)), "", ""),
        ("\n".join(square(12) * 2), {}, "", "", "12 tiles"),
        (f"{GRID}mild", {}, "", "", "5 rows of 4"),
        (f"Easy\n{GRID * 3}", {}, " ".join([CLASSIC] * 3), "as a title", ""),
        (f"#one\n{GRID}", {}, CLASSIC, "as a comment", ""),
        (
            f'["{FLAT}",\n "{CLASSIC}",\n "aa',
            {},
            f"{FIRST} {CLASSIC}",
            "",
            "f:3: this is not valid",
        ),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_doubtful_lines_and_blocks(text, options, boards, warning, fault):
    Path("f").write_text(text, "utf-8")
    check(read("f", **options), boards, warning, fault)


def test_words_that_are_given_as_the_one_board_are_it():
    assert Boggle("best game ever").canonical == "best/game/ever"
    assert boggle("solve", "-", stdin="his/her\n").stdout.count("├") == 1


def test_a_line_of_json_far_past_the_limit_ends_the_file():
    good = json.dumps({"board": FIRST}) + "\n"
    Path("f").write_text(good + json.dumps({"board": "a" * (5 << 20)}) + "\n" + good)
    boards, _, faults = read("f")
    assert boards == FIRST and "1 MB" in faults[0] and "the rest" in faults[1]


def test_a_block_that_could_be_lines_is_lines_but_solve_takes_any_block():
    Path("f").write_text("\n".join(square(16)))
    boards, told, _ = read("f")
    assert len(boards.split()) == 16 and "--size 16x16" in told[0]
    for rows in (square(16), square(5)[:4], [*GRID.split(), "mild"]):
        assert Boggle("\n".join(rows)).canonical == "/".join(rows)
    solved = boggle("solve", "-", stdin=f"{GRID}mild\n")
    assert solved.stdout.count("├") == 4


def saved_as(form, rows):
    if form == "parquet":
        return pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), "f")
    table = [",".join(map(str, cells)) for cells in [rows[0], *(row.values() for row in rows)]]
    lines = {"table": table, "lines": map(json.dumps, rows), "array": [json.dumps(rows)]}[form]
    return Path("f").write_text("\n".join(lines))


@pytest.mark.parametrize("form", ["table", "lines", "array", "parquet"])
@pytest.mark.parametrize("key", ["board", "grid"])
@pytest.mark.parametrize("sides", ["rows cols", "Height Width", "n_rows numColumns"])
def test_a_record_states_the_shape_of_its_board(form, key, sides):
    rows = [("perslatesind", 3, 4), ("perslatgsineters", 2, 8), ("perslatesind", 4, 3)]
    saved_as(form, [dict(zip([key, *sides.split()], row, strict=True)) for row in rows])
    check(
        read("f"),
        "pers/late/sind perslatg/sineters per/sla/tes/ind",
        "'grid'" * (key == "grid"),
        "",
    )


@pytest.mark.parametrize("form", ["table", "lines", "parquet"])
@pytest.mark.parametrize(
    ("record", "options", "warning"),
    [
        ({"board": CLASSIC, "rows": 2, "cols": 8}, {}, "4x4, but its record says 2x8"),
        ({"board": CLASSIC.replace("/", ""), "width": 8}, {}, "says ?x8"),
        ({"board": CLASSIC.replace("/", ""), "width": 640, "height": 480}, {}, "says 480x640"),
        ({"board": CLASSIC.replace("/", ""), "rows": 2, "cols": 8}, {"size": "4x4"}, "says 2x8"),
        ({"board": CLASSIC.replace("/", ""), "rows": 4.0, "cols": "4"}, {}, ""),
    ],
)
def test_a_shape_that_is_not_followed_is_told_of_once(form, record, options, warning):
    saved_as(form, [record] * 3)
    check(read("f", **options), " ".join([CLASSIC] * 3), warning, "")


def test_a_shape_may_be_stated_late_or_for_a_list():
    Path("f").write_text(f'{{"board": "{FLAT}"}}\n{{"board": "perslatgs", "rows": 1, "cols": 9}}')
    check(read("f"), f"{FIRST} perslatgs/", "", "")
    Path("f").write_text('{"rows": 2, "cols": 3, "boards": ["mildek", "santor"]}')
    check(read("f"), "mil/dek san/tor", "key 'boards'", "")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("first", ["September", "June"])
def test_a_file_that_starts_with_a_heading_may_have_one_over_each_board(first, gap):
    headings = [first, *["July", "October", "Christmas"] * 20]
    Path("f").write_text("".join(f"{heading}{gap}{GRID}\n" for heading in headings))
    boards, told, faults = read("f")
    assert (boards.split(), faults) == ([CLASSIC] * 61, [])
    assert first in told[0] and "56 more lines" in told[-1]


def test_a_list_of_several_megabytes_on_one_line():
    Path("f").write_text(json.dumps([FLAT, CLASSIC] * 60_000))
    check(read("f"), " ".join([FIRST, CLASSIC] * 60_000), "", "")


@pytest.mark.slow_when_sanitized
def test_an_encoding_is_named():
    Path("f").write_bytes("дом/кот/ток".encode("cp1251"))
    check(read("f", encoding="cp1251"), "дом/кот/ток", "", "")
    [result] = records(boggle("solve-batch", "f", "--encoding", "cp1251").stdout)
    assert result["board"] == "дом/кот/ток"


def test_parquet_has_columns_too():
    pyarrow.parquet.write_table(pyarrow.table({"Grid": [FLAT], "new": [CLASSIC]}), "f")
    check(read("f"), FIRST, "column 'Grid'", "")
    check(read("f", column="new"), CLASSIC, "", "")
    check(read("f", column="old"), "", "", "--column")


def test_another_column_is_another_run():
    Path("f").write_text(f"old,new\n{FLAT},{CLASSIC}")
    solve_batch("f", column="old", output="out")
    with pytest.raises(InputError, match="another --column"):
        solve_batch("f", column="new", output="out", resume=True)


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("lines", [["Name,Grid,Note", f"x,{FLAT},y"], FIRST.split("/"), [FLAT]])
def test_a_pipe_is_answered_as_soon_as_its_form_and_a_board_are_there(lines):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with started([*BOGGLE, "solve-batch", "-q", "-"], **pipes) as process:
        for line in lines:
            print(line, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["board"] == FIRST
        process.stdin.close()


def test_a_folded_dictionary_folds_boards_from_everywhere():
    Path("list").write_text("été\nmaße\n", "utf-8")
    solver = BoggleSolver(build_dict("list", accents="fold", output="a.bgl").path)
    Path("f").write_text("ÉT/Éx\n" * 3 + "ma/ße\n", "utf-8")
    solve_batch("f", solver=solver, output="out")
    found = [(each["board"], each["words"]) for each in records(Path("out").read_text())]
    assert found == [("et/ex", ["ete"])] * 3 + [("ma/(ss)e", ["masse"])]
    assert solver.solve("ét/éx") == {"ete"} and Round("ét/éx", solver=solver).missed == ["ete"]
    letters = numpy.array([list("étéx"), list("maße")]).reshape(2, 2, 2)
    assert list(solver.scores(letters)) == [1, 2]


def test_a_turkish_dictionary_pairs_each_i_with_its_capital():
    dotless = "k\N{LATIN SMALL LETTER DOTLESS I}r"
    solver = BoggleSolver.from_words([dotless, "kir"], accents="keep")
    assert (solver.solve("KI/RX"), solver.solve("Kİ/RX")) == ({dotless}, {"kir"})
    Path("f").write_text("ID,BOARD\n" + "I,KI/RX\nİ,Kİ/RX\n" * 2, "utf-8")
    solve_batch("f", solver=solver, output="out")
    found = [(each["id"], each["words"]) for each in records(Path("out").read_text("utf-8"))]
    assert found == [("I", [dotless]), ("İ", ["kir"])] * 2
