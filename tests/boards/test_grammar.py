import json
import warnings
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoardError, Boggle, BoggleWarning, native, read_boards
from boggle.columns.boards import BoardBatch
from boggle.columns.texts import NO_ID, Id
from boggle.formats.boards.items import Found, Reading, Unreadable
from boggle.formats.boards.reader import read_items
from boggle.rules.drawing import ASCII, draw_box, draw_plain
from boggle.rules.tiles import read_tile
from tests.support import CLASSIC, FIRST, SECOND, boards, reference, rows_of

FORMS = Path(__file__).with_name("forms")
FLAT = FIRST.replace("/", "")
GRID = "pers\nlatg\nsine\nters\n"


def items(text, size=None, block_size=1 << 16):
    """Plain runs are taken apart, so that they compare with what Python read."""
    data = text.encode()
    blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
    with warnings.catch_warnings(action="ignore", category=BoggleWarning):
        for item in read_items(blocks, "f", Reading.of(size)):
            if isinstance(item, BoardBatch):
                ids = map(item.id_at, range(len(item)))
                yield from zip(item.canonical().strings(), item.lines, ids, strict=True)
            else:
                yield (str(item.board), item.line, item.id) if isinstance(item, Found) else item


def read(text, size=None, **options):
    found = items(text, size, **options)
    return " ".join(f"error@{i.line}" if isinstance(i, Unreadable) else i[0] for i in found)


@pytest.mark.filterwarnings("ignore::boggle.BoggleWarning")
@pytest.mark.parametrize("row", rows_of(FORMS / "expected.tsv"), ids=lambda row: row["file"])
def test_forms_as_people_save_them(row):
    seen = []
    for board in read_boards(
        FORMS / row["file"], on_error=lambda b: seen.append(f"error@{b.line}")
    ):
        seen.append(board)
    assert seen == row["boards"].split()


def test_princetons_files():
    for row in rows_of(reference("princeton/expected.tsv")):
        assert list(read_boards(reference("princeton") / row["file"])) == [row["board"]]


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        ("perslatesind", "3x4", "pers/late/sind"),
        ("pers\nlate\nsind\npers\nlate\nsind", "3x4", "pers/late/sind pers/late/sind"),
        (f"{CLASSIC}\npers latg sine ters", "3x3", f"{CLASSIC} {CLASSIC}"),
        ("2 3\nabcdef\nabcdefghi", None, "abc/def error@3"),
        (f"3 3\n{CLASSIC}\n{CLASSIC}", None, f"error@1 {CLASSIC}"),
        (f"{CLASSIC}\n3 4", None, f"{CLASSIC} error@2"),
        (f"300 300\n{CLASSIC}", None, f"error@1 {CLASSIC}"),
        ("quabcdefg", None, "qua/bcd/efg"),
        ("quabcdefgh", None, "qab/cde/fgh"),
        ("qua/bc", None, "qa/bc"),
        ("qua\nqub\nquc", None, "qua/qub/quc"),
        ("qua\nqub", None, "qa/qb"),
        ("ququa/bcd/quue", None, "qqa/bcd/que"),
        ("a b / (ing) th", None, "ab/(ing)(th)"),
        ("a b c d e f g h ing", None, "error@1"),
        ("A\xa0B\xa0C\nD;E;F\n\u200bG\tH\tI,", None, "abc/def/ghi"),
        ('"a","b"\n"c","d"', None, "ab/cd"),
        ("E\u0301b/cÜ", None, "éb/cü"),
        (f"{FLAT},121\n{FLAT} 121\n{FIRST} : 121", None, f"{FIRST} {FIRST} {FIRST}"),
        ("pers\n# a remark\nlatg # another\nsine\nters", None, CLASSIC),
        (f"pers\n\n{GRID}", None, f"error@1 {CLASSIC}"),
        (f"pers\nlatg\n{FLAT}\n{GRID}", None, f"error@1 {FIRST} {CLASSIC}"),
        (f"pers\nlatg\n\nsine\nters\n\n{GRID}", None, f"error@1 error@4 {CLASSIC}"),
        (f"Week 12\nClub night 12/05/2026\n{FLAT}\nClub night", None, FIRST),
        ("Club night, week 12\n", None, "error@1"),
        (f"{' '.join(FLAT[:24])}\n{FLAT}", None, f"error@1 {FIRST}"),
        (f"╭───┬───╮\n│ A │ B │\n{FLAT}", None, f"error@1 {FIRST}"),
        (f"╭───┬───╮\n│ A │ 1 │\n╰───┴───╯\n{FLAT}", None, f"error@1 {FIRST}"),
        (f"{'a' * 257}/\n{'a/' * 257}\n{'a' * 256}/", None, f"error@1 error@2 {'a' * 256}/"),
        (f"{FLAT}\n{'a' * 2**21}\n{FLAT}", None, f"{FIRST} error@2 {FIRST}"),
        (
            f'sep=;\nPuzzles\nnote;BOARD\n"two\nlines";{FLAT}\nx;\ny;"{GRID}"',
            None,
            f"{FIRST} error@6 {CLASSIC}",
        ),
        (
            f'board,note\n{FLAT},"open\n{CLASSIC},x\n{SECOND},"shut"',
            None,
            f"error@2 {CLASSIC} {SECOND}",
        ),
        (f"id,board\n#1,{FLAT}\n# a remark\nid,board\n2,{CLASSIC}", None, f"{FIRST} {CLASSIC}"),
        (json.dumps(list(FLAT)), None, FIRST),
        (json.dumps(FIRST.split("/")), None, FIRST),
        (json.dumps([FLAT, FLAT[1:], SECOND], indent=1), None, f"{FIRST} error@3 {SECOND}"),
        (json.dumps([FIRST.split("/"), CLASSIC.split("/")]), None, f"{FIRST} {CLASSIC}"),
        (json.dumps([[["a", "b"], ["c", "d"]]] * 2), None, "ab/cd ab/cd"),
        (json.dumps([list(FLAT)] * 2), None, f"{FIRST} {FIRST}"),
        (json.dumps([list("abcdefghi")] * 9), None, "/".join(["abcdefghi"] * 9)),
        ('["ab","cd"]\n["a","b","c","d"]', "2x2", "error@1 ab/cd"),
        (
            f'{{"board": "{FLAT}"\n{{"x": 1}}\n"{CLASSIC}"\n7',
            None,
            f"error@1 error@2 {CLASSIC} error@4",
        ),
        (f'{{"id": NaN, "board": "{FLAT}"}}', None, "error@1"),
        ("[]", None, ""),
        (f'[{{"board":"{FLAT}","x":{"[" * 9 + "]" * 9}}},"{CLASSIC}"]', None, f"error@1 {CLASSIC}"),
        (f' {{"board": x}}\n {{"board": "{FLAT}"}}', None, f"error@1 {FIRST}"),
        (f"aq/ax\nFound the following 96 words:\n{FLAT}", None, f"aq/ax {FIRST}"),
        (f"name,board\n#1,{FLAT}\n# 2,{FLAT}", None, f"{FIRST} {FIRST}"),
        (f"tag,board\n#easy, beginners\n#N/A,{CLASSIC}\n## 1, 2", None, CLASSIC),
        (
            f"board,id\n#NV,1\n#¡REF!,2\n#1,3\n#WHY? no\n{FLAT},4",
            None,
            f"error@2 error@3 error@4 {FIRST}",
        ),
        (f"#columns: id, board, score\n{FLAT}", None, FIRST),
        (f"# of words,board\n12,{FLAT}", None, FIRST),
        (f'"Submitted\nby","Board\nnumber",board\nx,1,{FLAT}', None, FIRST),
        (f'# 5" tiles\nid,"Notes\nx",board\n1,a,{FLAT}', None, FIRST),
        (f'"Week 12\n{FLAT}\n{CLASSIC}', None, f"{FIRST} {CLASSIC}"),
        ('"Week 12\n' + f"{FLAT}\n" * 30, None, " ".join([FIRST] * 30)),
        (f'id,board,note\n1,{FLAT},"see\n// this"', None, FIRST),
        (f"board,id\n#REF!,1\n#N/A,2\n#{FLAT},3\n{FLAT},4", None, f"error@2 error@3 {FIRST}"),
        (f"#,board\n1,{FLAT}", None, FIRST),
        (f"#\tboard\n1\t{FLAT}", None, FIRST),
        (f"# id,board\n{FLAT}", None, FIRST),
        (f"id,board,{'x' * 200_000}\n1,{FLAT},a", None, FIRST),
        (f'id,board,"Notes\n(if any)",x\n1,{FLAT},a,b', None, FIRST),
        (f'id,"Notes\n\n(if any)",board,"More\nnotes"\n1,a,{FLAT},b', None, FIRST),
        (f'id,board,5" tiles\n1,{FLAT},a', None, FIRST),
        (f'id,board,"notes\n1,{FLAT},a', None, "error@2"),
        (f'"a,b";board\n1;{FLAT}', None, FIRST),
        (f"id,board,note\n1,{FLAT},a\vb\u2028c\n2,{CLASSIC},d", None, f"{FIRST} {CLASSIC}"),
        ("id,board\n1,abcdefghi,abcdefghi,abcdefghi", None, "error@2"),
        (f"pers / latg / sin 123\n{FLAT}", None, f"error@1 {FIRST}"),
        (f"note,board,x\nhello, wednesday,{FLAT},3", None, "error@2"),
        (f"{FLAT}\u2028{FLAT}\u2028{FLAT}", None, "error@1"),
        (f"{GRID.strip()}\t3625", None, "error@1"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_the_rules(text, size, expected):
    assert read(text, size) == expected
    if len(text) < 1000:
        assert read(text, size, block_size=3) == expected


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 9 + "]" * 9, "8 levels"),
        ("[" * 100_000, "8 levels"),
        ('{"board": "' + "a" * 2**21 + '"}', "1 MB"),
        (json.dumps(["a"] * 400_000), "1 MB"),
        (json.dumps(["abc"] * 300), "256x256"),
        (f"({'a' * 65})b/cd", "64"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_limit(text, limit):
    assert limit in next(items(text)).error


@pytest.mark.parametrize("body", [FLAT, f"board\n{FLAT}", f'["{FLAT}"]'])
def test_fences_and_remarks_hold_no_boards(body):
    assert read(f"```text\n// mine\n{body}\n```") == FIRST


def test_stray_quotes_in_a_table_are_told_and_soon_over():
    text = f'id,board,note\n1,{FLAT},"abc\n2,{FLAT},x\n3,{FLAT},5"\n'
    with pytest.warns(BoggleWarning, match="f:2: a quoted cell"):
        assert len(list(read_items(iter([text.encode()]), "f", Reading()))) == 1
    assert read("id,board,note\n" + f'2",{FLAT},"x\n' * 1000).count("error") == 1000


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"tag,board\n#easy,{FLAT}", "f:2: skipped .* as a comment"),
    ],
)
def test_what_may_be_misread_in_a_table_is_told(text, warning):
    with pytest.warns(BoggleWarning, match=warning):
        list(read_items(iter([text.encode()]), "f", Reading()))


def test_a_formula_that_failed_is_named():
    assert "'#REF!'; mend its formula" in next(items("board,id\n#REF!,1")).error


def test_a_header_of_several_lines_is_no_title_and_names_all_its_columns():
    text = f'"Notes\n(if any)",board,"More\nnotes",id\na,{FLAT},b,7\n'
    with warnings.catch_warnings(action="error"):
        [found] = read_items(iter([text.encode()]), "f", Reading())
    assert (str(found.board), found.line, found.id) == (FIRST, 4, Id.of("7"))


def test_ids_pass_through_and_lines_say_where_a_board_starts():
    assert list(items(f"\nid,board\n007,{FLAT}")) == [(FIRST, 3, Id.of("007"))]
    assert list(items(f'[\n{{"id": [1, null],\n"board": "{FLAT}"}}]')) == [
        (FIRST, 2, Id.of([1, None]))
    ]
    assert list(items(f"\n{GRID}{GRID}")) == [(CLASSIC, 2, NO_ID), (CLASSIC, 6, NO_ID)]


def test_a_top_level_array_is_read_as_it_comes():
    def endless():
        yield b"["
        while True:
            yield f'"{FLAT}",'.encode()

    assert str(next(read_items(endless(), "f", Reading())).at(0)) == FIRST


def test_a_title_is_skipped_with_a_warning():
    with pytest.warns(BoggleWarning, match=":1: skipped 'Club night, week 12' as a title"):
        assert len(list(read_boards(FORMS / "title-and-comments.txt"))) == 2


SOME = ". a u q (q) (th) (ing) é ß σ 字 (qua)"
SOME += " ? (e|o) (q|qu) (q|x) (ing|ed) (a|e|i:2w) (pre-) (-ing) (q:3w) (qu:2l) (la=9) (?=0:4l:2w)"


@given(boards(list(map(read_tile, SOME.split())), 10))
def test_whatever_is_printed_reads_back(board):
    canonical = str(board)
    record = json.dumps({"index": 0, "board": canonical, "words": ["x"]})
    for text in (canonical, draw_box(board), draw_box(board, ASCII), draw_plain(board), record):
        assert Boggle(text).canonical == canonical
        assert read(f"{text}\n{text}\n\n{text}") == " ".join([canonical] * 3)


TILES = st.text("aQqUu.", max_size=17)
LINES = st.one_of(
    st.builds("".join, st.tuples(TILES, st.sampled_from(["", "/", ": 12", "\t3", ":", " 7"]))),
    st.builds(lambda row, rows: "/".join([row] * rows), TILES, st.integers(1, 4)),
    st.text("aqu/.:1 ", max_size=12),
    st.lists(st.sampled_from(["a", "/", "/", "(Th)", "(q)", "(qU)", "(a)", "(", "()"])).map(
        "".join
    ),
    st.sampled_from([FLAT, FLAT.upper(), "a" * 36, "3 3", "quaquaqua"]),
)


@given(st.lists(LINES, max_size=30), st.sampled_from([None, "3x3", "1x4", "4x1", "2x2", "1x1"]))
def test_the_fast_path_and_the_python_reader_agree(lines, size):
    text = "\n".join([FIRST, *lines])
    fast = list(items(text, size))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(native, "BUILT", False)
        assert list(items(text, size)) == fast


def test_plain_files_take_the_fast_path_with_capitals_and_scores():
    text = f"{FLAT}\n{FLAT.upper()}\n{FIRST}: 121\n{FLAT}\t121\n".encode()
    with pytest.warns(BoggleWarning, match="f:3: numbers"):
        _, before, _, behind = read_items(iter([text]), "f", Reading())
    assert [*before.lines, *behind.lines] == [2, 4]


@pytest.mark.parametrize(
    "board", ["", FLAT[1:], f"{FIRST}\n{FIRST}", "Club night", 7, b"abc", [[]]]
)
def test_boggle_takes_exactly_one_good_board(board):
    with pytest.raises(BoardError):
        Boggle(board)
