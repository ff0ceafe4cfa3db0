"""The readers in C take what they should, and give what the readers in Python give."""

import json
import random
import warnings
from itertools import product

import pytest

from boggle import BoardError, InputError, native
from boggle.columns.boards import BoardBatch
from boggle.formats.boards.items import Found, Reading
from boggle.formats.boards.reader import read_items
from boggle.formats.boards.single import batch_if_plain, parse_board
from boggle.rules.board import Size
from boggle.rules.spelling import Spelling
from tests.boards.saving import FORMS, line, spoiled
from tests.support import rolled

SIZES = [None] * 5 + [Size(3, 4), Size(2, 2), Size(1, 4), Size(4, 1), Size(9, 9)]
SPELLINGS = [Spelling(), Spelling(), Spelling(folds_accents=True), Spelling(turkish=True)]
SPELLINGS += [Spelling(q="q"), Spelling(q="either")]


def outcome(data, reading, block_size=1 << 16):
    """All that a reader gives and says, and how many of the boards the C read."""
    blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
    found, in_c = [], 0
    with warnings.catch_warnings(record=True, action="always") as told:
        try:
            for item in read_items(blocks, "f", reading):
                if isinstance(item, BoardBatch):
                    found += map(Found, item, item.lines, map(item.id_at, range(len(item))))
                    in_c += len(item)
                else:
                    found.append(item)
        except InputError as error:
            found.append(str(error))
    return (found, [str(each.message) for each in told]), in_c


def compare(data, reading, block_size=1 << 16):
    fast, in_c = outcome(data, reading, block_size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(native, "BUILT", False)
        assert outcome(data, reading, block_size) == (fast, 0), (data.decode(), reading)
    return in_c


@pytest.mark.parametrize("form", FORMS)
def test_the_fast_and_the_plain_reader_agree(form):
    chance, in_c = random.Random(form), 0
    for _ in range(400):
        reading = Reading(chance.choice(SIZES), chance.choice(SPELLINGS))
        text = FORMS[form](chance, reading.size)
        text = spoiled(chance, text * (1 + (form == "text")))  # Python reads the first of a kind
        in_c += compare(text.encode(), reading, chance.choice([1 << 16, 1 << 16, 100]))
    assert in_c > 200


def test_they_agree_on_a_board_that_a_program_holds():
    chance, in_c = random.Random(1), 0
    for _ in range(3000):
        reading = Reading(chance.choice(SIZES), chance.choice(SPELLINGS))
        text = spoiled(chance, line(chance, reading.size))
        if batch := batch_if_plain([text], reading):
            try:
                assert list(batch) == [parse_board(text, reading)], text
            except BoardError as error:
                pytest.fail(f"{text!r}: {error}")
            in_c += 1
    assert in_c > 500


def test_they_agree_on_which_lists_of_words_are_json():
    first, in_c = b'{"board":"ab/cd"}\n', 0
    for middle in (each for size in range(6) for each in product('a",', repeat=size)):
        record = f'{{"board":"ab/cd","words":["a{"".join(middle)}a"]}}\n'
        in_c += compare(first + record.encode(), Reading())
    assert in_c > 10


def test_long_records_that_blocks_cut_stay_in_c():
    record = json.dumps({"board": "ab/cd", "words": ["word"] * 100}) + "\n"
    assert compare(record.encode() * 50, Reading(), block_size=3000) == 49


def rows(board):
    return board.split("/")


def spaced(row):
    return " ".join(row.upper()).replace("Q", "Qu")


USUAL = {
    "spaces behind": lambda n, board: f"{board} \n",
    "qu spelled out": lambda n, board: board.replace("q", "qu") + "\n",
    "rows with spaces": lambda n, board: " ".join(rows(board)).upper() + "\n",
    "tiles with commas": lambda n, board: ",".join(board.replace("/", "")) + "\n",
    "two ways in turn": lambda n, board: board.replace("/", " /"[n % 2]) + "\n",
    "grids": lambda n, board: "\n".join(rows(board)) + "\n",
    "spaced grids": lambda n, board: "\n".join(map(spaced, rows(board))) + "\n\n",
    "accents": lambda n, board: board.replace("e", "É") + "\n",
    "a table": lambda n, board: "id,board,note\n" * (not n) + f'{n},{board},"a, b"\n',
    "no header": lambda n, board: f"{n}. {board}\n",
    "objects": lambda n, board: json.dumps({"id": f"é{n}", "grid": rows(board)}) + "\n",
    "arrays": lambda n, board: json.dumps(list(map(list, rows(board)))) + "\n",
    "a list": lambda n, board: "[,"[n > 0] + json.dumps(board) + "]" * (n == 2999),
}


@pytest.mark.parametrize("form", USUAL)
def test_the_usual_forms_are_read_in_c(form):
    boards = rolled("standard", None, 1, 3000)
    text = "".join(map(USUAL[form], range(3000), boards.canonical().strings()))
    (found, _), in_c = outcome(text.encode(), Reading(spelling=Spelling(folds_accents=True)))
    assert [each.board for each in found] == list(boards)
    assert in_c > 2700


@pytest.mark.parametrize("q", ["qu", "q", "either"])
def test_bonuses_wildcards_and_each_games_q_are_read_in_c(q):
    text = "(h:3w)?q(qu)/(e:2l:2w)(q)(qu:4l)q/quit/abcd\nquite/aine/ldpo/gmuq\n" * 50
    assert compare(text.encode(), Reading(spelling=Spelling(q=q))) == 99


@pytest.mark.parametrize("spelling", SPELLINGS[1:])
def test_they_agree_on_every_choice_of_two_letters(spelling):
    reading, parts = (
        Reading(spelling=spelling),
        ["e", "E", "é", "u", "q", "qu", "?", ".", "", "e|o"],
    )
    tiles = [f"({a}|{b}{bonus})" for a, b, bonus in product(parts, parts, ["", ":2w", "-"])]
    compare("".join(f"q{tile}u/déf\n{tile} a / b c\n" for tile in tiles).encode(), reading)
    assert compare(b"(e|o)(e|e)/(q|x:3l)a\n" * 100, reading) == 99


def test_the_c_follows_a_spell_and_leaves_longer_tiles_to_python():
    reading = Reading(spelling=Spelling(True, spell=(("j", "i"), ("w", "vv"), ("ñ", "ñ"))))
    assert compare("jaño/Ñéxy/abcd/efgJ\n".encode() * 100, reading) >= 99
    assert compare(b"wabc/defg/hikl/mnop\n" * 100, reading) == 0
