"""What `make fuzz` runs. An input may be refused with a BoggleError; anything else is a find."""

import json
import struct
import sys
import warnings
import zlib
from array import array
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import atheris

with atheris.instrument_imports(include=["boggle"]):
    from boggle import BoggleError, native, report
    from boggle.columns.boards import BoardBatch, tile_codes
    from boggle.columns.counting import WordCounts
    from boggle.columns.lexicon import Lexicon
    from boggle.columns.results import Want
    from boggle.columns.texts import starts_of
    from boggle.dictionary.artifact import Dictionary
    from boggle.dictionary.build import compile_words
    from boggle.files.text import decoded
    from boggle.formats.boards.items import Found, Reading
    from boggle.formats.boards.reader import read_items
    from boggle.formats.boards.single import batch_if_plain
    from boggle.formats.game_file import read_game
    from boggle.formats.results.fields import Rows, fields_for
    from boggle.formats.results.lines import lines_of
    from boggle.formats.words.wordlist import WordList, read_list
    from boggle.rules.board import Board, Size
    from boggle.rules.drawing import draw_box, draw_plain
    from boggle.solver.engines.engine import solve_all
    from boggle.solver.engines.kernels import open_engine
    from boggle.solver.game_options import choose_game
    from tests.boards.test_fast_paths import compare

SIZES = [None, None, Size(3, 3), Size(1, 4), Size(4, 1), Size(2, 2), Size(1, 1)]
WORDS = ["aqua", "qua", "qat", "tea", "teat", "eat", "the", "été", "aaa", "a" * 64, "equate" * 3]
ARTIFACT = compile_words(WORDS, {})
TEXTS = ["aqe/tea/atu", "(te)a/(q)é", "aaaaa/aaaaa/aaqaa/aeeaa/ataaa", "teaq" * 17 + "/"]
BOARDS = BoardBatch.of(map(Board.from_canonical, TEXTS))


def engines(dictionary):
    game = read_game("standard")
    return [open_engine(dictionary, game, kernel, 20_000) for kernel in native.extension.kernels()]


def write(engine, boards, paths, csv=False):
    fields, text = fields_for(words=True, paths=paths), b""
    for solved in solve_all(engine, boards, ~Want.SCORES if paths else Want.WORDS | Want.TIMES):
        WordCounts().add(solved.words, solved.lexicon.room)
        solved.lexicon.texts(solved.words)
        text += lines_of(fields, Rows(solved), csv) if len(solved) else b""
    return text


SOUND = engines(Dictionary(ARTIFACT, "fuzz"))
HEADER = b"index,board,score,word_count,words,paths,solve_us\n"
RESULTS = [write(SOUND[0], BOARDS.part(0, 2), True, csv) for csv in (False, True)]


def lines(data):
    """The fast paths for boards against the plain readers, and then the bytes as tile codes."""
    size = SIZES[len(data) % len(SIZES)]
    text = data.decode(errors="ignore").replace("\r", "").encode()
    compare(text, Reading(size))
    boards = batch_if_plain(text.decode().split("\n"), Reading(size)) or BOARDS
    assert boards.canonical().strings() == list(map(str, boards))
    codes = memoryview(data[: len(data) // 4 * 4]).cast("I")
    raw = BoardBatch(codes, starts_of([len(codes)]), memoryview(array("I", size or (2, 3))))
    for engine in SOUND:
        list(map(json.loads, write(engine, boards, True).splitlines()))
        with suppress(ValueError):
            write(engine, raw, len(data) % 2)


def artifact(data):
    """Each three bytes are a patch, counted from the artifact's end. The checksum is repaired."""
    patched = bytearray(ARTIFACT)
    for place, byte in struct.iter_unpack("<HB", data[: min(len(data) // 3, 40) * 3]):
        patched[-1 - place % len(patched)] = byte
    patched[-12:-8] = struct.pack("<I", zlib.crc32(patched[:-12]))
    with suppress(BoggleError):
        dictionary = Dictionary(bytes(patched), "fuzz")
        # In blocks of their own, so that the sanitizer sees a read past either section.
        nodes, text = (bytes(dictionary.section(name)) for name in ("nodes", "text"))
        codes = b"".join(map(tile_codes, dictionary.manifest["codes"]))
        table = native.extension.Table(nodes, text, codes, dictionary.manifest["complete"])
        dictionary.lexicon = Lexicon(memoryview(text), table)
        for engine in engines(dictionary):
            write(engine, BOARDS, len(data) % 2, csv=len(data) % 4 > 1)


def reported():
    faults = []
    return report("input", jobs=1, on_error=faults.append).figures(), list(map(str, faults))


def results(data):
    """The reader of results in C, against the plain one. Each input is also put into sound rows."""
    is_csv = len(data) % 2
    sound = RESULTS[is_csv]
    place = int.from_bytes(data[:2]) % len(sound)
    for text in (data, sound[:place] + data[2:] + sound[place:]):
        Path("input").write_bytes(HEADER * is_csv + text)
        with suppress(BoggleError):
            in_c = reported()
            with patch.object(native, "BUILT", False):
                assert reported() == in_c


def readers(data):
    """Boards in every form, word lists, dice and games."""
    reading = Reading(SIZES[len(data) % len(SIZES)])
    blocks = (data[at : at + 61] for at in range(0, len(data), 61))
    with suppress(BoggleError):
        found = list(read_items(decoded(blocks, "fuzz"), "fuzz", reading))
        Path("input").write_bytes(data)
        with suppress(BoggleError):
            choose_game("standard", "input")
        with suppress(BoggleError):
            choose_game("input")
        for board in [item.board for item in found if isinstance(item, Found)][:3]:
            for text in (str(board), draw_box(board), draw_plain(board)):
                assert next(read_items(iter([text.encode()]), "fuzz", Reading()))[0] == board
            json.loads(write(SOUND[0], BoardBatch.of([board]), True) or "0")
        read_list("input", WordList(), ["drop", "fold", "keep"][len(data) % 3])


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    targets = {"lines": lines, "artifact": artifact, "results": results, "readers": readers}
    target = targets[sys.argv.pop(1)]
    atheris.Setup(sys.argv, atheris.instrument_func(target))
    atheris.Fuzz()
