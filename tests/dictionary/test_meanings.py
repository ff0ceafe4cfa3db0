"""boggle.define and the define command, on the shipped file. Offensive words are in rot13."""

import codecs
import dataclasses
import json
import re
import subprocess
import sys
import zlib
from functools import cache

import pytest

from boggle import Definition, DictionaryError, define
from boggle.dictionary import meanings
from tests.support import ROOT, boggle

LABELS = ROOT / "data/labels"
OFFENSIVE = set(zlib.decompress((LABELS / "offensive.dat").read_bytes()).decode().split())
COMMON = {w for name in ("easy.txt", "common.txt") for w in (LABELS / name).read_text().split()}


def rot13(text):
    return codecs.decode(text, "rot13")


def said(word, **options):
    return " / ".join(meaning.text for meaning in define(word, **options).meanings)


@pytest.fixture(scope="module")
def everything():
    """The definitions of the shipped list and the offensive words."""
    words = (ROOT / "data/american-english").read_text(encoding="utf-8").split()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(meanings, "_block", cache(meanings._block))
        return {word: define(word) for word in {*filter(str.islower, words), *OFFENSIVE, *COMMON}}


@pytest.mark.parametrize(
    ("word", "base", "first"),
    [
        ("geese", "goose", "birds"),
        ("ran", "run", "move fast"),
        ("happier", "happy", "joy"),
        ("stopped", "stop", "halt"),
        ("hoped", "hope", "wish"),
        ("hopped", "hop", "jump"),
        ("babies", "baby", "child"),
        ("selfies", "selfie", "photograph"),
        ("café", "cafe", "restaurant"),
        ("was", "be", "past tense"),
        ("are", "be", "present tense"),
        ("has", "have", "present tense"),
        ("its", "its", "belonging"),
        ("bed", "bed", "sleep"),
        ("seed", "seed", "fruit"),
        ("sing", "sing", "sing"),
        ("news", "news", "events"),
        ("owner", "owner", "owns"),
        ("sun", "sun", "star"),
        ("she", "she", "woman"),
        ("could", "could", "able"),
    ],
)
def test_a_word_leads_to_its_true_base_and_its_familiar_sense(word, base, first):
    found = define(word)
    assert (found.word, found.base) == (word, base)
    assert first in found.meanings[0].text


@pytest.mark.parametrize(
    ("word", "one", "other"),
    [
        ("saw", "sight", "saw: a tool"),
        ("rose", "shrubs", "rise: move upward"),
        ("found", "come upon", "found: set up"),
        ("left", "side", "leave: go away"),
        ("leaves", "go away", "leaf: "),
    ],
)
def test_a_word_of_two_bases_has_both_and_names_the_second(word, one, other):
    assert one in said(word)
    assert other in said(word)


@pytest.mark.parametrize("word", ["", " ", "zzzq", "paris", "rpm", "two words", "a\tb", "\ud800"])
def test_names_abbreviations_and_nonsense_have_no_meaning(word):
    assert define(word).meanings == ()


def test_case_and_surrounding_space_do_not_matter_and_the_result_is_frozen():
    found = define("  GeEse\n")
    assert isinstance(found, Definition)
    assert found == define("geese")
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.base = "duck"


@pytest.mark.slow_when_sanitized
def test_nine_in_ten_common_words_have_a_meaning(everything):
    known = [w for w in COMMON if any(m.part != "note" for m in everything[w].meanings)]
    assert len(known) >= 0.9 * len(COMMON)


@pytest.mark.slow_when_sanitized
def test_no_meaning_holds_an_offensive_word_or_an_example(everything):
    for word, found in everything.items():
        assert len(found.meanings) <= 4
        assert word in OFFENSIVE or found.base not in OFFENSIVE, rot13(word)
        assert found.meanings or word not in OFFENSIVE, rot13(word)
        for meaning in found.meanings:
            text = meaning.text.lower()
            if word in OFFENSIVE:  # it may name its own base
                text = re.sub("^[a-z]+: ", "", text)
            assert OFFENSIVE.isdisjoint(re.findall("[a-z]+", text)), rot13(word)
            assert not re.search(r'; "', text), word


RISKY = """hoe spade frog cracker fruit fairy queen box cherry beaver nut ball screw bang come pot
tool taco guinea nip slope pansy tart dame broad chick cow bag dog bush snatch crack weed grass dope
coke acid smack snow horse joint roach lay mount blow eat know member rod tail boy spook trick"""
SIGNS = rot13(
    "frk|bssrafvir|qrebtngbel|fyhe|qrfprag|juvgr crefba|oynpx crefba|travgny|cravf|intvan|grfgv"
    "|ulzra|betnfz|cebfgvghg|znevwhnan|pbpnvar|urebva|qeht|jbzna$|gvzvq zna|vagrepbhefr"
)


@pytest.mark.parametrize("word", RISKY.split())
def test_an_innocent_word_shows_only_innocent_senses(word):
    for form in (word, word + "s"):
        assert not re.search(SIGNS, said(form).lower())
    assert said(word)


def test_an_offensive_word_gets_a_note_and_any_innocent_sense():
    assert [meaning.part for meaning in define(rot13("avttre")).meanings] == ["note"]
    assert re.fullmatch(".*dog.* / a word that can give offence", said(rot13("ovgpu")))


def test_uncensored_adds_the_senses_that_were_left_out():
    assert said("frog", uncensored=True).startswith(said("frog"))
    assert "French" in said("frog", uncensored=True)
    assert "note" not in [m.part for m in define(rot13("shpx"), uncensored=True).meanings]


def test_the_file_is_under_two_megabytes():
    assert meanings.SHIPPED_MEANINGS.stat().st_size < 2_000_000


@pytest.mark.parametrize("size", [None, 0, 20, 5000])
def test_a_missing_or_cut_file_is_an_error_that_says_what_to_do(size, tmp_path, monkeypatch):
    path = tmp_path / "meanings.dat"
    if size is not None:
        path.write_bytes(meanings.SHIPPED_MEANINGS.read_bytes()[:size])
    monkeypatch.setattr(meanings, "SHIPPED_MEANINGS", path)
    with pytest.raises(DictionaryError, match="install boggle again"):
        define("zebra")


def test_other_commands_do_not_load_the_meanings():
    code = (
        "import sys; from boggle.cli.app import run; run(['solve', 'aq/ax']); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "meanings" not in done.stdout


def test_the_command_prints_for_a_person():
    done = boggle("define", "Geese", "and")
    assert done.returncode == 0
    assert done.stdout.startswith("geese (from goose)\n  noun  ")
    assert done.stdout.endswith("\n\nand\n  conjunction  together with; also; then\n")


def test_json_is_a_line_for_each_word_and_an_unknown_word_is_status_1():
    done = boggle("define", "--json", "geese", "zzzq")
    first, second = done.stdout.splitlines()
    assert first.startswith('{"word":"geese","base":"goose","meanings":[{"part":"noun","text":"')
    assert json.loads(second) == {"word": "zzzq", "base": "zzzq", "meanings": []}
    assert done.returncode == 1


def test_the_command_takes_uncensored():
    assert "French" not in boggle("define", "frog").stdout
    assert "French" in boggle("define", "--uncensored", "frog").stdout


def test_what_was_typed_stays_text():
    assert boggle("define", "\x1b[2j").stdout == "\\x1b[2j: no meaning known\n"
    assert "\x1b" not in boggle("define", "--json", "\x1b[2j").stdout
