import hashlib
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, DictionaryError, build_dict
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.build import compile_words
from boggle.dictionary.cache import open_dictionary
from boggle.files.paths import cache_folder
from tests.support import boggle, needs

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
UN = "PFX U Y 1\nPFX U 0 un .\n"


def save(aff, dic, encoding="utf-8"):
    Path("x.aff").write_text(aff, encoding=encoding)
    Path("x.dic").write_text(f"9\n{dic}\n", encoding=encoding)


def words_of(aff, dic, encoding="utf-8"):
    save(aff, dic, encoding)
    dictionary = Dictionary.map(build_dict("x.dic", output="out.bgl", accents="keep").path)
    return " ".join(sorted(dictionary.trie))


CASES = {
    "no cross product": (PLURAL + UN.replace("Y", "N"), "lock/SU", "lock locks unlock"),
    "prefix condition": ("PFX I Y 2\nPFX I 0 im [mp]\nPFX I 0 in [^mp]", "pure/I", "impure pure"),
    "long condition": ("SFX D Y 1\nSFX D y ied [^aeiou]y", "cry/D\nplay/D", "cried cry play"),
    "two suffixes": (PLURAL + "SFX R Y 1\nSFX R 0 er/S .", "lock/R", "lock locker lockers"),
    "prefix by suffix": (UN + "SFX A Y 1\nSFX A 0 able/U .", "eat/A", "eat eatable uneatable"),
    "suffix by prefix": (PLURAL + "PFX U Y 1\nPFX U 0 un/S .", "tie/U", "tie untie unties"),
    "long flags": ("FLAG long\nSFX Sa Y 1\nSFX Sa 0 s .", "cat/xySa\ndog/xSay", "cat cats dog"),
    "numbers": ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "cat/3,12\ndog/1,2", "cat cats dog"),
    "utf-8 flags": (
        "SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s .",
        "cat/é\ndog/è",
        "cat cats dog",
    ),
    "aliases": ("AF 2\nAF S # 1\nAF U\n" + PLURAL + UN, "cat/1\ntie/2", "cat cats tie untie"),
    "needs an affix": ("NEEDAFFIX !\n" + PLURAL, "scissor/S!", "scissors"),
    "affix needs one": (f"NEEDAFFIX !\n{PLURAL}SFX R Y 1\nSFX R 0 er/S! .", "cut/R", "cut cuters"),
    "forbidden": ("FORBIDDENWORD *\n" + PLURAL, "sheep/S\nsheeps/*", "sheep"),
    "only in compounds": ("ONLYINCOMPOUND c\n" + PLURAL, "cat\nfug/cS", "cat"),
    "circumfix": (
        "CIRCUMFIX X\nPFX A Y 1\nPFX A 0 leg/X .\nSFX C Y 2\nSFX C 0 obb .\nSFX C 0 obb/AX .",
        "nagy/C",
        "legnagyobb nagy nagyobb",
    ),
    "morphology": (PLURAL, "cat/S po:noun\ndog\tst:dog\n\tcomment\nice cream/S", "cat cats dog"),
    "output": ("OCONV 1\nOCONV Y ij\nSFX S Y 1\nSFX S 0 en .", "lYn/S", "lijn lijnen"),
    "full strip": ("FULLSTRIP\nSFX P Y 1\nSFX P goose geese goose", "goose/P", "geese goose"),
}


@pytest.mark.parametrize("case", CASES)
def test_affixes(case):
    aff, dic, words = CASES[case]
    assert words_of(aff, dic) == words


def test_set_names_the_encoding_of_both_files():
    assert words_of("SET ISO8859-2\nSFX A Y 1\nSFX A y ą y", "mały/A", "iso8859-2") == "mały małą"


@pytest.mark.parametrize(
    ("aff", "message"), [("SET KLINGON", "x.aff: SET names"), ("\nSFX S Y", "x.aff:2: .*cut short")]
)
def test_a_broken_affix_file_is_named(aff, message):
    with pytest.raises(DictionaryError, match=message):
        words_of(aff, "cat/S")


def test_the_cache_follows_the_affix_file():
    save(PLURAL, "cat/S")
    assert "cats" in open_dictionary("x.dic")
    save(PLURAL.replace(" s ", " ty "), "cat/S")
    assert "catty" in open_dictionary("x.dic")
    Path("x.aff").unlink()
    with pytest.warns(BoggleWarning, match=r"\.aff"):
        assert open_dictionary("x.dic").words == 1


def test_what_the_first_release_cached_is_not_served():
    Path("list").write_bytes(b"eat,tea,ate")
    cache_folder().mkdir(parents=True, exist_ok=True)
    name = hashlib.sha256(b"eat,tea,ate").hexdigest()[:32] + "-1.0.0-1.bgl"
    (cache_folder() / name).write_bytes(compile_words(["eat"], {}))
    assert len(BoggleSolver("list").solve("ea/tx")) == 3


@pytest.mark.slow_when_sanitized
def test_debians_english():
    needs("Debian's hunspell-en-us", (source := Path("/usr/share/hunspell/en_US.dic")).exists())
    dictionary = Dictionary.map(build_dict(source, output="out.bgl").path)
    assert all(word in dictionary for word in ("berries", "unlocked", "happiest", "reworking"))
    assert not any(word in dictionary for word in ("berrys", "paris"))


@pytest.mark.parametrize(
    "command", ["search --steps 9 --size 2x2", "roll", "solve-batch --random 1"]
)
def test_no_output_overwrites_the_affix_file(command):
    rules = "SFX S Y 1\nSFX S 0 s .\n"
    Path("t.dic").write_text("1\ntea/S\n")
    Path("t.aff").write_text(rules)
    done = boggle(*command.split(), "--dict", "t.dic", "-o", "t.aff")
    assert (done.returncode, Path("t.aff").read_text()) == (2, rules) and "input" in done.stderr
