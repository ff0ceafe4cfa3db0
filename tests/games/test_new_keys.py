"""The keys for phone games, and what they leave as it was."""

import json
from pathlib import Path

import pytest

import boggle
from boggle import BoggleSolver, InputError
from boggle.commands.play.history import _game_as_saved, _game_in
from boggle.formats.game_file import read_game
from boggle.formats.game_keys import keys_of


def game(text):
    Path("own.toml").write_text(text)
    return read_game("own.toml")


def test_every_key_is_printed_so_that_it_reads_back():
    own = game(
        'q = "either"\nneighbours = "sides"\nmin_length = 2\npoints = { 3 = 4, 5 = 9 }\n'
        'each_further = 2\nlength_factor = { 5 = 1.125 }\nbonuses = "dw 3w"\ndictionary = "a.txt"'
    )
    Path("copy.toml").write_text(boggle.game_file(own))
    assert read_game("copy.toml") == own


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('\nbonuses = "2l"', "own.toml:2: bonuses has a letter bonus, but no letter has a value"),
        ('base = "ruzzle"\nletter_values = {}', "own.toml:2: bonuses has a letter bonus"),
        ('bonuses = "5w"', "bonuses is some of 2l"),
        ("q = 10", 'q is "qu", "q" or "either", not 10'),
        ("points = { 1 = 3 }", "lengths from 2 to 64"),
        ("length_factor = { 5 = nan }", "length_factor.5 is a number"),
        ("dictionary = 3", "dictionary is the name"),
    ],
)
def test_a_bad_value_is_named(text, said):
    with pytest.raises(InputError, match=said):
        game(text)


def test_a_q_on_a_die_or_among_the_values_of_a_game_based_on_hunt_is_what_it_was():
    own = game('base = "hunt"\ndice = "QA BC DE FG"\n[letter_values]\nq = 10')
    assert (own.dice[0][0].letters, own.letter_values) == ("qu", (("q", 10),))
    saved = keys_of(own) | {"dice": "QA BC DE FG"}
    del saved["q"]
    assert _game_in({"rules": saved}) == _game_as_saved(own)


def test_a_key_that_only_the_earlier_run_has_stops_it_from_resuming():
    run = {"random": 2, "seed": 1, "output": "out.jsonl"}
    boggle.solve_batch(**run, solver=BoggleSolver(game=game('q = "q"')))
    with pytest.raises(InputError, match="another value of the game's q"):
        boggle.solve_batch(**run, solver=BoggleSolver(game=game("seconds = 60")), resume=True)


def test_a_run_of_hunt_from_release_1_goes_on_reading_q_as_qu():
    Path("in.txt").write_text("qi/tx\nqi/ze\n")
    earlier = BoggleSolver(game=game('base = "hunt"\nname = "hunt"\nq = "qu"'))
    boggle.solve_batch("in.txt", output="out.jsonl", solver=earlier)
    lines = Path("out.jsonl").read_text().splitlines(keepends=True)
    Path("out.jsonl").write_text(lines[0])
    with pytest.warns(Warning, match="read as Qu"):
        hunt = BoggleSolver(game="hunt")
        boggle.solve_batch("in.txt", output="out.jsonl", solver=hunt, resume=True)
    assert "quiz" in json.loads(Path("out.jsonl").read_text().splitlines()[1])["words"]
