"""The C writer and reader of results, held to their Python twins."""

from array import array
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle import native, report
from boggle.columns.boards import BatchBuilder
from boggle.columns.texts import NO_ID, Id
from boggle.formats.results.fields import Rows, fields_for, wants_of
from boggle.formats.results.lines import lines_of
from boggle.rules.board import Board
from tests.formats.samples import BOARDS, IDS, WORDS
from tests.support import C_KERNELS, boards, dictionary_of, engine_for

DICTIONARY = dictionary_of(WORDS)
NAMES = st.sampled_from(IDS) | st.text() | st.text(" '=+-@\t\r\n\0\x7f\"a", max_size=4)
SAMPLES = st.sampled_from(BOARDS).map(Board.from_canonical)
TILES = ["a", "t", "e", "é", "qu", "q", "th", ""]


def both_ways(work):
    in_c = work()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(native, "BUILT", False)
        return in_c, work()


@given(
    st.lists(
        st.tuples(SAMPLES | boards(TILES, 12), NAMES.map(Id.of) | st.just(NO_ID)),
        min_size=1,
        max_size=4,
    ),
    st.fixed_dictionaries(
        {"words": st.booleans(), "paths": st.booleans(), "files": st.integers(0, 2)}
    ),
    st.integers(0, 2**53),
    st.sampled_from(["a", "=é", "\udcff"]),
)
def test_the_writers_give_the_same_bytes(named, asked, number, file):
    builder, fields = BatchBuilder(), fields_for(**asked, points=asked["words"])
    for board, name in named:
        builder.add(board, number, name)
    results = engine_for(DICTIONARY, C_KERNELS[0]).solve(builder.batch(), wants_of(fields))
    results.nanoseconds = memoryview(array("q", [number]) * len(results))
    worths = (number * place % 2**32 >> place % 32 for place in range(len(results.words)))
    results.points = memoryview(array("I", worths))
    rows = Rows(results, number, file)
    in_c, in_python = both_ways(lambda: [bytes(lines_of(fields, rows, csv)) for csv in (0, 1)])
    assert in_c == in_python


JSON = (
    '{"index":0,"board":"aq/ax","score":2,"word_count":2,"words":["aqua","qua"],"solve_us":1.25}\n'
    '{"board": "é/t", "score": 10, "word_count": 2, "words": ["été", "counterrevolutionaries"]}\n'
    '{"board":"zz/zz","score":0,"word_count":0,"words":[],"id":{"a":[-1.5e3,null,"\\u00e9\\n"]}}\n'
)
HEADER = "index,board,score,word_count,words,solve_us,id\n"
CSV = (
    '0,aq/ax,2,2,aqua qua,1.25,"a ""b"", c"\n'
    '1,é/t,10,2,"été counterrevolutionaries",30,"two\nlines"\n'
    "2,zz/zz,0,0,,0.50,\n"
)
PIECES = [
    *(mark.encode() for mark in '"\\,;:{}[] \t\n\r\0\x1a\x1f\x7f#.-+e0179é\x85\xa0\u2028\ufeff“”'),
    *(b"", b'""', b"\xff", b"\xc3", b"\xed\xa0\x80", b"null", b"NaN", b"9" * 16, b".000"),
    *(b'"score":3,', b'"words":null,', b'"sc\\u006fre":4,', HEADER.encode()),
]
EDITS = st.lists(
    st.tuples(st.integers(0, 400), st.integers(0, 3), st.sampled_from(PIECES)), max_size=3
)


def outcome():
    faults = []
    return report("o", jobs=1, on_error=faults.append).figures(), list(map(str, faults))


@pytest.mark.parametrize(
    ("header", "text"),
    [("", JSON), (HEADER, CSV), (HEADER.replace(",", ";"), CSV.replace(",", ";"))],
    ids=["json", "csv", "semicolons"],
)
@pytest.mark.filterwarnings("ignore:o. not UTF-8")
@settings(max_examples=250)
@given(edits=EDITS)
def test_the_readers_give_the_same_figures_and_faults(header, text, edits):
    data = bytearray(text.encode())
    for place, dropped, piece in edits:
        place %= len(data)
        data[place : place + dropped] = piece
    Path("o").write_bytes(header.encode() + data)
    in_c, in_python = both_ways(outcome)
    assert in_c == in_python
    assert edits or (in_c[0]["boards"], in_c[0]["score"]["max"], in_c[1]) == (3, 10, [])
