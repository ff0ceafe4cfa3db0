"""The shipped labels. Offensive words are written here in ROT13."""

import codecs
import re
import zlib
from pathlib import Path

import pytest

from tools.labels.corrections import corrections
from tools.labels.sources import Package

DATA = Path(__file__).parents[2] / "data"
TEXTS = {
    "easy": (DATA / "labels/easy.txt").read_bytes().decode(),
    "common": (DATA / "labels/common.txt").read_bytes().decode(),
    "offensive": zlib.decompress((DATA / "labels/offensive.dat").read_bytes()).decode(),
}
EASY, COMMON, OFFENSIVE = (set(text.split()) for text in TEXTS.values())
FAMILIAR = EASY | COMMON


def words(text):
    return set(text.split())


@pytest.mark.parametrize("name", TEXTS)
def test_a_file_is_sorted_lower_case_words_one_to_a_line(name):
    lines = TEXTS[name].splitlines(keepends=True)
    assert all(re.fullmatch("[a-z]{3,}\n", line) for line in lines)
    in_order = lines == sorted(set(lines))
    assert in_order


def test_no_word_has_two_labels():
    assert len(FAMILIAR | OFFENSIVE) == len(EASY) + len(COMMON) + len(OFFENSIVE)


def test_familiar_words_are_in_the_shipped_list():
    assert not FAMILIAR - words((DATA / "american-english").read_text(encoding="utf-8"))


def test_a_childs_words_are_easy_with_their_inflections():
    assert not words("cat cats ran running geese bigger happiest ate toe rabbit pillows") - EASY


def test_an_adults_words_are_common():
    assert not words("ire eon tenet senate mortgage irony negotiated deter rodents") - FAMILIAR
    assert not words("ire eon tenet senate mortgage irony negotiated deter") & EASY


@pytest.mark.parametrize(
    "unfamiliar",
    [
        "rte ens ter eta est etc tbs mph govt",
        "iii vii xiv lix xxxi",
        "john peter matt tom harry smith",
        "dourest chicest woulds steeliest sedatest podia deers",
    ],
    ids=["abbreviations", "numerals", "names", "odd inflections"],
)
def test_what_is_not_a_familiar_word_has_no_label(unfamiliar):
    assert not words(unfamiliar) & FAMILIAR


def test_drink_drugs_and_gore_are_not_easy():
    assert not words("beer beers drunk heroin murder murdered corpse stabbed naked") & EASY


def test_obscenities_and_slurs_are_offensive_with_their_inflections():
    hidden = "shpx shpxrq shpxvat fuvggvrfg nefr nefrf gvgf avttref xvxr jbcf qntbrf pbba puvax"
    hidden += " tlccrq pbyberqf bevragnyf cnyrsnprf"
    missing = words(codecs.decode(hidden, "rot13")) - OFFENSIVE
    assert not {codecs.encode(word, "rot13") for word in missing}


def test_innocent_words_and_names_of_identities_are_not_offensive():
    innocent = "hoe spade gay lesbian jews spices spiced spiked butter titter assess cocky tardy"
    assert not words(innocent) & OFFENSIVE


def test_the_files_follow_the_corrections():
    assert not corrections("rare.txt") & FAMILIAR
    assert not (corrections("unfit.txt") | corrections("not_easy.txt")) & EASY
    assert not corrections("easy.txt") - EASY
    assert not corrections("common.txt") - FAMILIAR
    assert len({entry.rstrip(".+*") for entry in corrections("offensive.rot13")} - OFFENSIVE) == 0


def test_a_source_with_another_digest_is_refused(tmp_path):
    (tmp_path / "words.tgz").write_bytes(b"changed")
    with pytest.raises(SystemExit, match="SHA-256"):
        Package(("false",), "words.tgz", "0" * 64).fetch(tmp_path)
