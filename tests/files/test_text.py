# ruff: noqa: RUF001
import gzip
from itertools import repeat
from pathlib import Path

import pytest

from boggle import BoggleWarning, InputError, OptionError
from boggle.files.lines import LongLine, whole_lines
from boggle.files.text import check_text, text_of

TEXT = "été one\ntwo\n\nthree"
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be without a bom": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "gzip of utf-16": gzip.compress(TEXT.encode("utf-16")),
    "two gzips, padded": gzip.compress(TEXT[:9].encode())
    + gzip.compress(TEXT[9:].encode())
    + b"\0",
}


def read(data, block_size=1000, encoding=None):
    blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
    return b"".join(whole_lines(text_of(blocks, "f", encoding), "f")).decode()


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


@pytest.mark.parametrize("block_size", [1, 2, 3, 1000])
@pytest.mark.parametrize(
    ("data", "text"),
    [
        (TEXT.encode("latin-1"), TEXT),
        ("cœur\ncréée\ncafé".encode("cp1252"), "cœur\ncréée\ncafé"),
        ("été\n".encode() + "thé\n".encode("latin-1") + "où".encode(), "été\nthé\noù"),
    ],
)
def test_western_text_is_read_as_windows_1252_with_one_warning(data, text, block_size):
    with pytest.warns(BoggleWarning, match="f: .*Windows-1252; --encoding") as told:
        assert read(data, block_size) == text + "\n"
    assert len(told) == 1


def test_a_comment_in_another_script_refuses_nothing():
    with pytest.warns(BoggleWarning):
        assert read("# список слов\ncat".encode("cp1251")).endswith("\ncat\n")


OTHERS = {
    "cp1251": "кот\nдом\nток\nмода\nмолоко\nдорога",
    "cp1253": "θάλασσα\nήλιος\nψωμί\nδρόμος",
    "cp1250": "mały\nbiały\nksiążka\nmąka\nmoże\nbyło\nciało\nząb",
    "cp1254": "kapı\nışık\nsıcak\nkırmızı\nbalık",
    "shift_jis": "さくら\nねこ\nことば\nたまご",
}


@pytest.mark.parametrize("encoding", OTHERS)
def test_other_text_is_refused_until_its_encoding_is_named(encoding):
    data = (OTHERS[encoding] + "\n").encode(encoding)
    with pytest.raises(InputError, match=r"not UTF-8.*--encoding \w+"):
        read(data)
    for block_size in (1, 1000):
        assert read(data, block_size, encoding) == OTHERS[encoding] + "\n"


@pytest.mark.parametrize(
    ("saved", "given"),
    [("utf-8-sig", "cp1251"), ("utf-16", "cp1251"), ("utf-16-be", "utf-16"), ("utf-8", "UTF8")],
)
def test_a_bom_or_a_byte_order_is_believed_over_the_option(saved, given):
    assert read(TEXT.encode(saved), encoding=given) == TEXT + "\n"


@pytest.mark.parametrize("block_size", [1, 1000])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_byte_that_the_encoding_lacks_is_an_error_with_its_line(end, block_size):
    with pytest.raises(InputError, match="f:3: the byte 0xE9 is not utf-8"):
        read(end.join([b"one", b"two", b"caf\xe9", b"four"]), block_size, "utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", "a\0", 5, b"utf-8"])
def test_an_unknown_encoding_is_a_bad_option(encoding):
    with pytest.raises(OptionError, match="--encoding"):
        check_text("-", encoding)


def test_checking_a_file_leaves_the_warning_to_the_reader():
    Path("f").write_bytes(b"caf\xe9\n")
    check_text("f")


@pytest.mark.filterwarnings("ignore:f. not UTF-8")
@pytest.mark.parametrize("encoding", [None, "cp1252"])
def test_a_line_from_a_pipe_is_given_before_the_next_is_awaited(encoding):
    def pipe():
        yield from (b"caf\xe9\n", b"")
        raise AssertionError("this read would wait")

    blocks = text_of(pipe(), "f", encoding)
    assert (next(blocks), next(blocks)) == ("café\n".encode(), b"")
