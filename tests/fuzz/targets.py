"""What `make fuzz` runs. An input may be refused with a BoggleError; anything else is a find."""

import json
import struct
import sys
import warnings
import zlib
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["boggle"]):
    from boggle import BoggleError, native
    from boggle.boards.choose_game import choose_game
    from boggle.dictionary.artifact import Dictionary
    from boggle.dictionary.build import compile_words
    from boggle.dictionary.wordlist import WordList, read_list
    from boggle.engines.engine import Engine, carry_on
    from boggle.files.text import text_of
    from boggle.formats.boards.items import Found
    from boggle.formats.boards.reader import read_items
    from boggle.formats.boards.single import parse_board
    from boggle.rules.board import Size
    from boggle.rules.drawing import draw_box, draw_plain
    from boggle.rules.games import Game

SIZES = [None, None, Size(3, 3), Size(1, 4), Size(4, 1), Size(2, 2), Size(1, 1)]
WORDS = ["aqua", "qua", "qat", "tea", "teat", "eat", "the", "été", "aaa", "a" * 64, "equate" * 3]
ARTIFACT = compile_words(WORDS, {})
BOARDS = b"aqe/tea/atu\n(te)a/(q)\xc3\xa9\naaaaa/aaaaa/aaqaa/aeeaa/ataaa\n" + b"teaq" * 17 + b"/\n"


def engine(dictionary):
    game = Game.named("standard")
    return [Engine(dictionary, game, k, step_limit=20_000) for k in native.extension.kernels()]


def write(engine, text, paths):
    output = bytearray()
    size, *_ = engine.mine().write(text, 0, 1, b"", True, paths, output, carry_on)
    return output[:size]


SOUND = engine(Dictionary(ARTIFACT, "fuzz"))


def lines(data):
    """The two line parsers in C: the reader's fast path, and that of canonical boards."""
    size = SIZES[len(data) % len(SIZES)]
    text, count, _ = native.extension.read_plain(data, 0, size or (0, 0))
    for line, canonical in zip(data.split(b"\n")[:count], text.split(), strict=True):
        assert str(parse_board(line.decode(), size)) == canonical.decode()
    for engine in SOUND:
        list(map(json.loads, write(engine, text, True).splitlines()))
        with suppress(ValueError):
            write(engine, data, len(data) % 2)
            engine.measure(data, dead_tiles=True, tally=True)


def artifact(data):
    """Each three bytes are a patch, counted from the artifact's end. The checksum is repaired."""
    patched = bytearray(ARTIFACT)
    for place, byte in struct.iter_unpack("<HB", data[: min(len(data) // 3, 40) * 3]):
        patched[-1 - place % len(patched)] = byte
    patched[-12:-8] = struct.pack("<I", zlib.crc32(patched[:-12]))
    with suppress(BoggleError):
        dictionary = Dictionary(bytes(patched), "fuzz")
        # In blocks of their own, so that the sanitizer sees a read past either section.
        sections = (bytes(dictionary.section(name)) for name in ("nodes", "text"))
        codes = " ".join([*dictionary.manifest["codes"], ""]).encode()
        dictionary.table = native.extension.Table(*sections, codes, dictionary.manifest["complete"])
        for engine in engine(dictionary):
            write(engine, BOARDS, len(data) % 2)
            engine.measure(BOARDS, dead_tiles=True, tally=True)
            engine.mine().take_tally()


def readers(data):
    """Boards in every form, word lists and dice."""
    blocks = (data[at : at + 61] for at in range(0, len(data), 61))
    with suppress(BoggleError):
        found = list(read_items(text_of(blocks, "fuzz"), "fuzz", SIZES[len(data) % len(SIZES)]))
        Path("input").write_bytes(data)
        with suppress(BoggleError):
            choose_game("standard", "input")
        for board in [item.board for item in found if isinstance(item, Found)][:3]:
            for text in (str(board), draw_box(board), draw_plain(board)):
                assert next(read_items(iter([text.encode()]), "fuzz", None))[0] == board
            json.loads(write(SOUND[0], str(board).encode(), True) or "0")
        read_list("input", WordList(), ["drop", "fold", "keep"][len(data) % 3])


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    target = {"lines": lines, "artifact": artifact, "readers": readers}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, atheris.instrument_func(target))
    atheris.Fuzz()
