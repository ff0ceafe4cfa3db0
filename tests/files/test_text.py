# ruff: noqa: RUF001
import gzip
import io
from itertools import repeat

import pytest

from boggle import InputError, OptionError
from boggle.files.text import LongLine, check_encoding, decoded, text_of, whole_lines

TEXT = "été one\ntwo\n\nthree"
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "gzip of utf-16": gzip.compress(TEXT.encode("utf-16")),
    "two gzips, padded": gzip.compress(TEXT[:9].encode())
    + gzip.compress(TEXT[9:].encode())
    + b"\0",
}


def read(data, block_size=1000, encoding=None):
    if data.startswith(b"\x1f\x8b"):
        text = text_of(io.BufferedReader(io.BytesIO(data)), "f", encoding)
    else:
        blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
        text = decoded(blocks, "f", encoding)
    return b"".join(whole_lines(text, "f")).decode()


@pytest.mark.parametrize("block_size", [1, 2, 3, 1000])
@pytest.mark.parametrize("kind", SAVED)
def test_text_reads_the_same_however_it_was_saved_and_arrives(kind, block_size):
    assert read(SAVED[kind], block_size) == TEXT + "\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"some text\n" * 99, mtime=0)[:-9], "cut short"),
        (b"\x1f\x8b" + b"junk" * 9, "damaged"),
        (b"PK\x03\x04" + bytes(30), "save it as CSV"),
        (bytes(range(128, 256)) + bytes(9), "not UTF-8 text"),
        (b"one\ntw\0o\ncaf\xe9\n", "f:2: this line holds a NUL byte"),
        (TEXT.encode("utf-16-be"), "NUL byte.*utf-16-be"),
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


OTHERS = {
    "cp1252": "cœur\ncréée\ncafé",
    "cp1251": "кот\nдом\nток\nмода\nмолоко\nдорога",
    "cp1253": "θάλασσα\nήλιος\nψωμί\nδρόμος",
    "cp1250": "mały\nbiały\nksiążka\nmąka\nmoże\nbyło\nciało\nząb",
    "cp1254": "kapı\nışık\nsıcak\nkırmızı\nbalık",
    "shift_jis": "さくら\nねこ\nことば\nたまご",
}


@pytest.mark.parametrize("encoding", OTHERS)
def test_other_text_is_refused_until_its_encoding_is_named(encoding):
    data = (OTHERS[encoding] + "\n").encode(encoding)
    with pytest.raises(InputError, match=r"f:1: this is not UTF-8.*--encoding"):
        read(data)
    for block_size in (1, 1000):
        assert read(data, block_size, encoding) == OTHERS[encoding] + "\n"


@pytest.mark.parametrize(
    ("saved", "given"),
    [("utf-8-sig", "cp1251"), ("utf-16", "cp1251"), ("utf-16-le", "utf-16"), ("utf-8", "UTF8")],
)
def test_a_bom_is_believed_over_the_option(saved, given):
    assert read(TEXT.encode(saved), encoding=given) == TEXT + "\n"


@pytest.mark.parametrize("block_size", [1, 1000])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_byte_that_the_encoding_lacks_is_an_error_with_its_line(end, block_size):
    with pytest.raises(InputError, match="f:3: this is not UTF-8 text"):
        read(end.join([b"one", b"two", b"caf\xe9", b"four"]), block_size, "utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", "a\0", 5, b"utf-8"])
def test_an_unknown_encoding_is_a_bad_option(encoding):
    with pytest.raises(OptionError, match="--encoding"):
        check_encoding(encoding)


def test_the_lines_before_a_bad_byte_are_given():
    blocks = decoded(iter([b"one\ntwo\ncaf\xe9\n"]), "f")
    assert next(blocks) == b"one\ntwo\n"
    with pytest.raises(InputError, match="f:3"):
        next(blocks)


def test_a_line_from_a_pipe_is_given_before_the_next_is_awaited():
    def pipe():
        yield from (b"caf\xe9\n", b"")
        raise AssertionError("this read would wait")

    blocks = decoded(pipe(), "f", "cp1252")
    assert (next(blocks), next(blocks)) == ("café\n".encode(), b"")
