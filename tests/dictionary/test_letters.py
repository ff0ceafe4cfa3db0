# ruff: noqa: RUF001
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, DictionaryError, build_dict
from boggle.dictionary.artifact import Dictionary
from boggle.formats.words.wordlist import read_every_word


def built(words, **options):
    Path("list").write_text("\n".join(words.split()), encoding="utf-8")
    return Dictionary.map(build_dict("list", output="out.bgl", **options).path)


@pytest.mark.parametrize("words", ["ışık iki kız", "IŞIK İKİ KIZ", "Işık İki Kız"])
def test_a_turkish_list_pairs_each_i_with_its_own_capital(words):
    dictionary = built(words, accents="keep")
    assert sorted(dictionary.trie) == ["iki", "kız", "ışık"]
    assert dictionary.spelling.fold("KIZ") == "kız"


def test_other_turkish_letters_bear_out_a_short_lists_only_dotted_capital():
    dictionary = built("IŞIK İKİ KIŞ ILIK", accents="keep")
    assert set(dictionary.trie) == {"ışık", "iki", "kış", "ılık"}


def test_one_dotless_i_does_not_make_a_list_turkish():
    dictionary = built("MILK MILE LIME LIED kadı", accents="keep", capitals="fold")
    assert "milk" in dictionary
    assert dictionary.spelling.fold("MILK") == "milk"


def test_exclude_pairs_i_as_the_list_does():
    Path("unwanted").write_text("KIZ")
    assert built("ışık kız sıcak", accents="keep", exclude="unwanted").words == 2


def test_exclude_may_be_in_the_lists_encoding_or_in_utf8():
    Path("list").write_text("кот\nдом\nмолоко\nдорога", encoding="cp1251")
    Path("one").write_text("молоко", encoding="cp1251")
    Path("two").write_text("дом", encoding="utf-8")
    options = {"accents": "keep", "encoding": "cp1251", "exclude": ["one", "two"]}
    assert build_dict("list", output="out.bgl", **options).words == 2


CHINESE = " ".join(chr(0x4E00 + number) * 3 for number in range(300))


@pytest.mark.parametrize(
    ("words", "accents", "cause"),
    [
        ("किताब पानी लड़का", "keep", "Devanagari script with combining vowel signs"),
        ("น้ำ หนังสือ กิน", "drop", "Thai script with combining vowel signs"),
        (CHINESE, "keep", "Chinese characters.*cannot be played"),
        (CHINESE, "drop", "Chinese characters.*cannot be played"),
        ("кот дом", "drop", "Cyrillic script.*--accents keep"),
    ],
    ids=["hindi", "thai", "chinese", "chinese dropped", "russian"],
)
def test_a_script_that_cannot_be_played_is_named(words, accents, cause):
    with pytest.raises(DictionaryError, match=cause):
        built(words, accents=accents)


def test_the_script_is_named_though_a_few_words_are_left():
    Path("list").write_text("кот\nдом\nток\nweb", encoding="utf-8")
    with pytest.warns(BoggleWarning, match="Cyrillic"):
        BoggleSolver("list")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("menage a trois", "menageatrois"),
        ("Menage a trois\ncat\ndog", "cat dog menageatrois"),
        ("hot dog\nice cream\ncat", "cat hotdog icecream"),
        ('son of a gun\n"two for one deal"', "sonofagun twoforonedeal"),
        ('"ice cream"', "icecream"),
        ("cat dog elk", "cat dog elk"),
        ("cat dog elk emu\nfox gnu hen owl", "cat dog elk emu fox gnu hen owl"),
    ],
)
def test_an_unwanted_phrase_is_one_entry(text, entries):
    Path("list").write_text(text)
    assert read_every_word("list", "keep") == set(entries.split())
    assert read_every_word(text.splitlines(), "keep") == set(entries.split())


def test_a_lone_line_of_two_excluded_words_is_split():
    Path("unwanted").write_text("cat dog")
    assert built("cat dog elk", exclude="unwanted").words == 1


def test_an_excluded_phrase_takes_no_word_out():
    Path("unwanted").write_text("cat\ndog\nhot dog")
    with pytest.warns(BoggleWarning, match="signs other than letters"):
        assert built("cat hot hotdog", exclude="unwanted").words == 2
