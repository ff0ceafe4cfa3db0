"""The lists of the extra `languages`, and the labels of French and German."""

import json
from datetime import date
from importlib import metadata
from pathlib import Path

import pytest

import boggle as package
from boggle import BoggleError, BoggleSolver
from boggle.commands.play.history import has_played_daily, rounds_path
from boggle.dictionary import languages
from boggle.errors import DictionaryError, InputError
from boggle.formats.game_file import read_game
from boggle.formats.game_keys import keys_of
from tests.support import Page, boggle, needs, records

pytestmark = pytest.mark.slow_when_sanitized
GERMAN = ["Bär", "Haus", "Katze", "schön", "dick", "Straße", "Scheiße", "gefickt", "Möse", "über"]
FRENCH = ["retard", "chien", "été", "maison", "oiseau", "merde", "enculés", "dédaigneusement"]


@pytest.fixture
def extra():
    needs("the extra languages", {"french", "german"} <= set(languages.available_lists()))


@pytest.mark.parametrize(
    ("name", "count", "digest", "words", "others"),
    [
        ("french", 608_195, "d4110813a2e8ecd7", "ÉTÉ cœur voici sapai retard", "fbi tchad"),
        ("german", 337_312, "36513384791357d2", "Bär baer Straße dick Kajüte", "bmw berlin"),
    ],
)
def test_a_name_gives_the_same_words_everywhere(extra, name, count, digest, words, others):
    solver = BoggleSolver(game=name)
    info = solver.info()
    assert (info["dictionary"], info["words"], info["digest"][:16]) == (name, count, digest)
    assert name in info["dictionaries"]
    assert BoggleSolver(name).dictionary.digest == info["digest"]  # whatever the game
    assert all(word in solver for word in words.split())
    assert not any(word in solver for word in others.split())
    assert solver.dictionary.labels.language == name


def test_german_is_played_and_published_with_no_other_step(extra):
    done = boggle("play", "--game", "german", "--json", "dick/baer/xxxx/xxxx", stdin="Bär dick")
    assert (set(records(done.stdout)[0]["found"]), done.stderr) == ({"baer", "dick"}, "")
    assert not boggle("roll", "--game", "german", "--clean", "-o", "boards.txt").returncode
    page = Page(package.web("boards.txt")).text
    assert "igerman98" in page and "Shutterstock" in page and "SCOWL" not in page
    module = package.web_solver(solver=BoggleSolver(game="german"))
    assert "igerman98" in module and "Shutterstock" not in module


def test_without_the_extra_the_error_says_what_to_install(new_home, monkeypatch):
    def files(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "files", files)
    assert BoggleSolver().info()["dictionaries"] == ["american-english", "enable"]
    for options in {"game": "french"}, {"dictionary": "german"}:
        with pytest.raises(BoggleError, match=r'needs the languages extra.*install ".\[languages'):
            BoggleSolver(**options)


def test_another_version_of_a_source_is_refused(new_home, monkeypatch):
    Path("de.json.gz").write_text("newer")
    monkeypatch.setattr(languages, "_installed", lambda part: Path("de.json.gz"))
    with pytest.raises(DictionaryError, match="another version of this file; uninstall pyspell"):
        BoggleSolver("german")


@pytest.mark.parametrize(
    ("game", "words", "common", "offensive"),
    [
        ("french", FRENCH, {"retard", "ete"}, {"merde", "encules"}),
        ("german", GERMAN, {"dick", "baer", "strasse"}, {"scheisse", "gefickt", "moese"}),
    ],
)
def test_any_list_in_the_language_has_its_labels(game, words, common, offensive):
    solver = BoggleSolver.from_words(words, game=game)
    labels = solver.dictionary.labels
    assert common <= labels.common and "dedaigneusement" not in labels.common
    assert labels.offensive.intersection(solver.dictionary.trie.keys()) == offensive
    with pytest.raises(DictionaryError, match="such labels only for English; "):
        BoggleSolver.from_words(words, game=game, vocabulary="easy")


def test_clean_keeps_french_words_off():
    solver = BoggleSolver.from_words(FRENCH, game="french", dice=["MERDA"] * 9)
    rolled, clean = (package.roll(60, seed=1, clean=each, solver=solver) for each in (False, True))
    assert any("merde" in solver.solve(board) for board in rolled)
    assert not any("merde" in solver.solve(board) for board in clean)


def test_what_german_stored_in_release_1_goes_on(new_home):
    """It had no spell and no dictionary."""
    Path("list.txt").write_text("\n".join(GERMAN), "utf-8")
    Path("german.toml").write_text('base = "german"\nspell = {}\n')
    run = {"random": 2, "seed": 1, "output": "out.jsonl"}
    package.solve_batch(**run, solver=BoggleSolver("list.txt", game="german.toml"))
    with pytest.raises(InputError, match=r"its game had no spell.* spell = \{\}"):
        package.solve_batch(**run, resume=True, solver=BoggleSolver("list.txt", game="german"))
    days = [f"2027-01-0{day}" for day in (1, 2)]
    then, now = (
        [package.daily_board(day, game=game, dictionary="list.txt") for day in days]
        for game in ("german.toml", "german")
    )
    assert now == then

    boggle("play", "--game", "german", "--dict", "list.txt", "--date", days[0], stdin="bär")
    [saved] = records(rounds_path().read_text("utf-8"))
    assert saved["rules"] == keys_of(read_game("german"))
    del saved["rules"]["spell"], saved["rules"]["dictionary"]
    rounds_path().write_text(json.dumps(saved) + "\n")
    assert has_played_daily(date.fromisoformat(days[0]), read_game("german"))
