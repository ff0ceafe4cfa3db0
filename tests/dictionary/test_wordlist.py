import gzip
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from boggle import BoggleSolver, BoggleWarning, DictionaryError, OptionError, build_dict
from boggle.dictionary.artifact import Dictionary
from boggle.formats.words import wordlist
from tests.support import C_KERNELS, needs


def words_of(data, **options):
    Path("list").write_bytes(data if isinstance(data, bytes) else data.encode())
    dictionary = Dictionary.map(build_dict("list", output="out.bgl", **options).path)
    return " ".join(sorted(dictionary.trie))


@pytest.mark.parametrize(
    "data",
    [
        "dog\ncat\ncat\n",
        "cat dog",
        "\ufeffcat\r\ndog\r\n",
        "# pets\ncat  # soft\n\n  dog\xa0",
        "cat\t120\ndog\ta loyal animal",
        '"cat",120\n"dog","loyal, mostly"\n"ice cream",2',
        "CAT 12\nDOG 7",
        "Cat\nDog",
        "cat\ndog\ncat's\nhot-dog\nk9s\nRex\nox\ncafé",
        "cat\r\ndog".encode("utf-16"),
        gzip.compress(b"cat\ndog", mtime=0),
    ],
    ids=ascii,
)
@pytest.mark.filterwarnings("ignore:list. (took the words|skipped a phrase|ignored what follows)")
def test_lists_as_people_save_them(data):
    assert words_of(data) == "cat dog"


@pytest.mark.parametrize("data", ["café\nStraße\ncat", "cafe\u0301\nStraße\ncat"])
def test_accents_and_capitals(data):
    assert words_of(data) == "cat"
    assert words_of(data, accents="keep") == "café cat"
    assert words_of(data, accents="fold", capitals="fold") == "cafe cat strasse"


def test_every_entry_is_accounted_for():
    Path("list").write_text("cat cat dog cat's Rex ox café été elk", encoding="utf-8")
    Path("unwanted").write_text("DOG\nemu\n")
    report = build_dict("list", exclude="unwanted", output="out.bgl")
    expected = {"not_letters": 1, "capitals": 1, "accents": 2, "too_short": 1, "repeats": 1}
    assert (report.words, report.dropped) == (2, expected | {"excluded": 1})
    assert "--accents fold" in report.account


def test_several_lists_exclude_and_ignored_words_are_told():
    Path("one").write_text("cat 12")
    Path("two").write_text("elk")
    with pytest.warns(BoggleWarning, match="one: ignored what follows"):
        assert words_of("cat dog elk", exclude=["one", "two"]) == "dog"
    for _ in ("compiled", "cached"):
        with pytest.warns(BoggleWarning, match="one: ignored what follows"):
            BoggleSolver("one")


def test_a_list_in_capitals_keeps_its_words_beside_another_list():
    Path("upper").write_text("CAT\nDOG")
    Path("lower").write_text("elk\nRex")
    assert build_dict("upper", "lower", output="out.bgl").words == 3


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no word"),
        ("été", "--accents"),
        ("cat\n" + "a" * 65, "list:2: .* the limit is 64"),
    ],
)
def test_an_unusable_list_is_an_error_and_writes_nothing(data, message):
    with pytest.raises(DictionaryError, match=message):
        words_of(data)
    assert os.listdir() == ["list"]


def test_the_limits_on_letters_and_words(monkeypatch):
    letters = [chr(0x4E00 + number) * 3 for number in range(256)]
    assert words_of(" ".join(letters[:255]), accents="keep") == " ".join(letters[:255])
    with pytest.raises(DictionaryError, match="255"):
        words_of(" ".join(letters), accents="keep")
    monkeypatch.setattr(wordlist, "MAX_WORDS", 2)
    with pytest.raises(DictionaryError, match="5 million"):
        words_of("cat dog elk")


def test_the_default_dictionary_never_changes_by_accident():
    for name in ("american-english", "a", "b"):
        Path(name).write_text("cat")
    for lists, options in [
        ((), {"accents": "keep"}),
        (("a", "b"), {}),
        (("american-english",), {}),
    ]:
        with pytest.raises(OptionError, match="-o FILE"):
            build_dict(*lists, **options)


def test_nor_by_a_name_in_capitals_where_files_ignore_case(monkeypatch):
    Path("American-English.txt").write_text("cat")
    monkeypatch.setattr("boggle.commands.build_dict.sys", SimpleNamespace(platform="darwin"))
    with pytest.raises(OptionError, match="would take its place"):
        build_dict("American-English.txt")


@pytest.mark.slow_when_sanitized
@pytest.mark.linux
@pytest.mark.parametrize(
    ("name", "board", "word"),
    [("french", "étés/çaku/rwin/eûts", "étés"), ("ngerman", "Über/ßürg/etsa/nöix", "grüße")],
)
def test_debians_lists_with_their_accents(name, board, word):
    needs(f"Debian's w{name}", (source := Path("/usr/share/dict", name)).exists())
    Path("part").write_text("\n".join([*source.read_text("utf-8").split()[::5], word]), "utf-8")
    path = build_dict("part", accents="keep", capitals="fold", output="out.bgl").path
    for text in (board, board.replace("ç", "e").replace("û", "s").replace("w", "l")):
        expected = BoggleSolver(path, kernel="python").solve(text)
        assert word in expected
        assert all(
            BoggleSolver(path, kernel=kernel).solve(text) == expected for kernel in C_KERNELS
        )
