"""The C builder of the walk table, against its twin in Python."""

import random
from itertools import islice, product
from string import ascii_lowercase

import pytest

from boggle import native
from boggle.dictionary import python_table
from boggle.dictionary.build import compile_words
from boggle.dictionary.table import build_table
from boggle.errors import DictionaryError

pytestmark = pytest.mark.skipif(not native.BUILT, reason="needs the C extension")

FOREIGN = "".join(
    map(chr, [*range(0x430, 0x450), *range(0x4E00, 0x4EB0), *range(0x10428, 0x1043D)])
)
ALPHABETS = ["a", "q", "qu", "aqu", "abq", "abu", ascii_lowercase, "é" + FOREIGN[-1], FOREIGN[-21:]]
# Around the 31 codes, with Q and U as the rarest letters, and up to the limit of 255 letters.
ALPHABETS += [FOREIGN[:n] + end for n in range(28, 33) for end in ("", "q", "u", "qu")]
ALPHABETS += [ascii_lowercase + FOREIGN]


def lines_of(words):
    return "".join(f"{word}\n" for word in words).encode()


def assert_twins_agree(words):
    words = sorted(set(words))
    assert build_table(lines_of(words)) == python_table.build_table(words)


@pytest.mark.parametrize("seed", range(len(ALPHABETS)))
def test_random_words(seed):
    rng, alphabet = random.Random(seed), ALPHABETS[seed]
    pieces = [*alphabet, "qu"] if {"q", "u"} <= set(alphabet) else alphabet
    for count, lengths in ((1, [2]), (8, [2, 3, 64]), (40, range(1, 65)), (700, range(2, 7))):
        skew = rng.choice([0, 1, 2])
        weights = [1 / (rank + 1) ** skew for rank in range(len(pieces))]
        sizes = rng.choices(lengths, k=count)
        words = ["".join(rng.choices(pieces, weights, k=size))[:size] for size in sizes]
        assert_twins_agree(words + [word[: rng.randint(1, len(word))] for word in words[::3]])


@pytest.mark.parametrize("alphabet", ALPHABETS, ids=range(len(ALPHABETS)))
def test_letters_that_tie_and_nodes_that_are_full(alphabet):
    stem = alphabet[0] * 2
    assert_twins_agree(stem + a + b for a in alphabet[-34:] for b in alphabet[-34:])
    assert_twins_agree(letter * 3 for letter in alphabet)


@pytest.mark.parametrize(
    "words", [[], ["qu"], ["qu" * 32, "qqu", "quu", "uqu"], [FOREIGN[-1] * 64, "a" * 13, "a" * 14]]
)
def test_edges(words):
    assert_twins_agree(words)


def test_an_install_without_c_writes_the_same_artifact(monkeypatch):
    words = ["qua", "aqua", "qi", "équipe", "aqua", "ox"]
    with_c = [compile_words(words, {}, None, plays_short) for plays_short in (False, True)]
    monkeypatch.setattr(native, "BUILT", False)
    monkeypatch.setattr(native, "extension", None)
    assert [compile_words(words, {}, None, plays_short) for plays_short in (False, True)] == with_c


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (b"tea\neat\n", "not sorted"),
        (b"teas\ntea\n", "not sorted"),
        (b"tea\ntea\n", "repeated"),
        (b"eat\ntea", "no newline"),
        (b"\ntea\n", "no word"),
        (b"tea\r\n", "no lower-case letter"),
        (b"Qua\n", "no lower-case letter"),
        (b't"a\n', "no lower-case letter"),
        (b"caf\xe9\n", "not UTF-8"),
        (b"a\xf4\x90\x80\x80\n", "not UTF-8"),
        (b"a" * 65 + b"\n", "limit of 64 letters"),
    ],
)
def test_bad_lines_are_refused(lines, fault):
    with pytest.raises(DictionaryError, match=fault):
        build_table(lines)


@pytest.mark.slow_when_sanitized
def test_both_stop_at_the_same_limit_of_text():
    """Each word takes 17 slots, and the last may start at slot 2**24 - 273."""
    fitting = (2**24 - 273) // 17 + 1
    letters = FOREIGN[-16:]
    stem, ends = letters[0] * 59, product(letters, repeat=5)
    words = [stem + "".join(end) for end in islice(ends, fitting + 1)]
    lines = lines_of(words)
    assert len(build_table(lines[: 257 * fitting]).text) == 272 * (fitting + 1)
    with pytest.raises(DictionaryError, match="256 MB"):
        build_table(lines)
    with pytest.raises(DictionaryError, match="256 MB"):
        python_table.build_table(words)
