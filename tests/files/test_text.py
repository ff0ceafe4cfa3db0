import gzip
from itertools import repeat

import pytest

from boggle import InputError
from boggle.files.lines import LongLine, whole_lines
from boggle.files.text import decode, text_of

TEXT = "été one\ntwo\n\nthree"
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "latin-1": TEXT.encode("latin-1"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be without a bom": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "gzip of utf-16": gzip.compress(TEXT.encode("utf-16")),
    "two gzips, padded": gzip.compress(TEXT[:9].encode())
    + gzip.compress(TEXT[9:].encode())
    + b"\0",
}


def read(data, block_size=1000):
    blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
    return decode(b"".join(whole_lines(text_of(blocks, "f"), "f")))


@pytest.mark.parametrize("block_size", [1, 2, 3, 1000])
@pytest.mark.parametrize("kind", SAVED)
def test_text_reads_the_same_however_it_was_saved_and_arrives(kind, block_size):
    assert read(SAVED[kind], block_size) == TEXT + "\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"some text\n" * 99)[:-9], "cut short"),
        (b"\x1f\x8b" + b"junk" * 9, "damaged"),
        (b"PK\x03\x04" + bytes(30), "save it as CSV"),
        (bytes(range(256)) * 4, "binary"),
        (bytes(1000), "binary"),
    ],
)
def test_what_is_no_text_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_line_at_the_limit_passes_and_one_past_it_costs_no_other():
    blocks = [b"aaaaa", b"aaaaa\nbbbb", b"bbbbb", b"bb", b"b\nc\n"]
    lines = list(whole_lines(blocks, "f", limit=10))
    assert lines == [b"a" * 10 + b"\n", LongLine("b" * 11), b"c\n"]


def test_an_endless_line_ends_the_file():
    with pytest.raises(InputError, match="no end"):
        list(whole_lines(repeat(b"a" * 65536), "f"))
