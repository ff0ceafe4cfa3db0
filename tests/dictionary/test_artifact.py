import hashlib
import os
import random
import struct
import subprocess
import zlib
from pathlib import Path

import marisa_trie
import pytest

from boggle import BoggleSolver, BoggleWarning, DictionaryError, build_dict
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.build import compile_words
from boggle.dictionary.cache import SHIPPED_BUILDS
from boggle.dictionary.locate import DEFAULT_ARTIFACT, SHIPPED_LIST
from boggle.rules.board import Board
from boggle.solver.record import json_record
from tests.support import BOGGLE, C_KERNELS, FIRST, ROOT, boggle, engine_for, records

SMALL = compile_words(["aqua", "qua", "tea", "teat", "eat", "equate"], {})


def with_checksum(data):
    return bytes(data[:-12] + struct.pack("<I", zlib.crc32(data[:-12])) + data[-8:])


@pytest.mark.slow_when_sanitized
def test_the_shipped_list_compiles_to_the_same_bytes_and_marisa_opens_them():
    report = build_dict()
    assert (report.path, report.words) == (Path("artifacts/american-english.bgl"), 63_737)
    boggle(
        "build-dict", ROOT / "data/american-english", "-o", "again.bgl", env={"PYTHONHASHSEED": "7"}
    )
    assert Path("again.bgl").read_bytes() == report.path.read_bytes()
    assert hashlib.sha256(report.path.read_bytes()).hexdigest() in SHIPPED_BUILDS
    trie = marisa_trie.Trie().mmap(str(report.path))
    assert (len(trie), "aqua" in trie, "boston" in trie) == (63_737, True, False)


@pytest.mark.parametrize("name", ["words.bgl", "words.txt"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-1],
        lambda data: data[:100],
        lambda data: data[100:],
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: with_checksum(data[:50] + bytes([data[50] ^ 1]) + data[51:]),
    ],
)
def test_a_damaged_artifact_says_how_to_rebuild_it(name, damage):
    Path(name).write_bytes(damage(SMALL))
    with pytest.raises(DictionaryError, match=rf"{name}: .*damaged.*build-dict"):
        BoggleSolver(name)


@pytest.mark.parametrize("data", [b"", b"cat\ndog\n"])
def test_a_file_named_as_an_artifact_is_never_a_list(data):
    Path("words.bgl").write_bytes(data)
    with pytest.raises(DictionaryError, match="build-dict"):
        BoggleSolver("words.bgl")


def test_a_later_format_is_named():
    with pytest.raises(DictionaryError, match="format 2"):
        Dictionary(with_checksum(SMALL[:-16] + struct.pack("<I", 2) + SMALL[-12:]), "later")


def test_damage_behind_a_good_checksum_is_refused_or_harmless():
    chance, refused = random.Random(1), 0
    start = Dictionary(SMALL, "").manifest["sections"]["nodes"][0]
    for _ in range(400):
        data = bytearray(SMALL)
        for _ in range(chance.choice([1, 3])):
            data[chance.randrange(start, len(data) - 12)] = chance.randrange(256)
        try:
            dictionary = Dictionary(with_checksum(data), "")
        except DictionaryError:
            refused += 1
            continue
        for kernel in C_KERNELS:
            for board in map(Board.from_canonical, ("aqe/tea/atu", "(te)a/(q)t")):
                assert json_record(engine_for(dictionary, kernel), board, paths=True)
    assert 50 < refused < 390


def test_an_artifact_rebuilt_while_in_use_goes_on_serving():
    Path("list").write_text("aqua qua")
    solvers = [BoggleSolver(build_dict("list").path, kernel=k) for k in ("portable", "python")]
    Path("list").write_text("tea")
    build_dict("list")
    assert [solver.solve("aq/ax") for solver in solvers] == [{"aqua", "qua"}] * 2


@pytest.mark.slow_when_sanitized
def test_which_dictionary_is_the_default(monkeypatch):
    def words(*name):
        return BoggleSolver(*name).info()["words"]

    assert words() == words("american-english") == 63_737
    Path("one").write_text("cat")
    build_dict("one", output="artifacts/american-english.bgl")
    assert (words(DEFAULT_ARTIFACT), words("american-english")) == (1, 63_737)
    Path("american-english").write_text("cat dog")
    monkeypatch.setenv("BOGGLE_DICT", "american-english")
    assert (words(), words("one")) == (2, 1)


@pytest.mark.slow_when_sanitized
def test_a_plain_build_is_mapped_and_nothing_is_compiled(monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", "home")
    Path("american-english").write_text("cat dog")  # nobody names it
    assert build_dict().words == 63_737
    [result] = records(boggle("solve-batch", "-", stdin=FIRST).stdout)
    assert (result["word_count"], result["score"]) == (96, 121)
    assert BoggleSolver().info()["dictionary"] == str(DEFAULT_ARTIFACT)
    Path("american-english.txt").write_bytes(SHIPPED_LIST.read_bytes())
    assert BoggleSolver(build_dict("american-english.txt").path).info() == BoggleSolver().info()
    assert not Path("home").exists()


def test_a_build_that_only_this_machine_makes_is_mapped_too(solver, monkeypatch):
    monkeypatch.setattr("boggle.dictionary.cache.SHIPPED_BUILDS", set())
    DEFAULT_ARTIFACT.parent.mkdir()
    DEFAULT_ARTIFACT.write_bytes(bytes(solver.dictionary))
    assert BoggleSolver().info()["dictionary"] == str(DEFAULT_ARTIFACT)


@pytest.mark.parametrize("holds", ["other words", "one other letter", "nothing", "text", "files"])
def test_any_other_default_artifact_stops_the_command(holds, solver):
    shipped = bytes(solver.dictionary)
    changed = with_checksum(shipped.replace(b'aqua",', b'aquo",'))  # its manifest is unchanged
    contents = {"other words": SMALL, "one other letter": changed, "nothing": b"", "text": b"cat"}
    DEFAULT_ARTIFACT.parent.mkdir()
    if holds == "files":
        DEFAULT_ARTIFACT.mkdir()
    else:
        DEFAULT_ARTIFACT.write_bytes(contents[holds])
    done = boggle("solve", FIRST)
    assert (done.returncode, done.stdout) == (1, "")
    assert "is not the built-in dictionary; give --dict" in done.stderr


def test_the_cache_is_keyed_by_content_and_mends_itself(monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", "home")
    Path("list").write_text("qua")
    BoggleSolver("list")
    (cached,) = Path("home/cache").iterdir()
    inode = cached.stat().st_ino
    BoggleSolver(Path("list").rename("renamed"))
    assert [each.stat().st_ino for each in Path("home/cache").iterdir()] == [inode]
    cached.write_bytes(b"broken")
    assert BoggleSolver("renamed").solve("aq/ax") == {"qua"}
    Path("renamed").write_text("aqua")
    assert BoggleSolver("renamed").solve("aq/ax") == {"aqua"}


def test_a_cache_that_cannot_be_written_is_done_without(monkeypatch):
    Path("list").write_text("qua")
    monkeypatch.setenv("BOGGLE_HOME", "list")
    with pytest.warns(BoggleWarning, match="BOGGLE_HOME"):
        assert BoggleSolver("list").solve("aq/ax") == {"qua"}


@pytest.mark.slow_when_sanitized
def test_two_processes_fill_the_cache_at_once(monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", "home")
    both = [subprocess.Popen([*BOGGLE, "solve", FIRST], stdout=subprocess.PIPE) for _ in range(2)]
    assert all(each.communicate()[0].endswith(b"Score: 121\n") for each in both)
    assert len(os.listdir("home/cache")) == 1
