import json
import shlex
from pathlib import Path

import pytest

from boggle import BoggleSolver, check
from boggle.dictionary.labels import shipped_text
from tests.support import BOGGLE, CLASSIC, boggle


def test_the_contracts_example(new_home):
    Path("ann.txt").write_text("qua\nax\n")
    done = boggle("check", "aq/ax", "ann.txt", "--json")
    assert done.stdout == (
        '{"board":"aq/ax","players":[{"name":"ann","score":1,"found":["qua"],"cancelled":[],'
        '"rejected":[{"word":"ax","reason":"too_short"}]}],"missed":["aqua"]}\n'
    )
    assert not Path("home/rounds.jsonl").exists()


def test_a_word_that_two_have_counts_for_neither():
    lists = {"ann": "pets slate slate", "bob": ["PETS", "plates"], "cy": []}
    outcome = check(CLASSIC, players=lists)
    assert [(each["score"], each["found"], each["cancelled"]) for each in outcome["players"]] == [
        (2, ["slate"], ["pets"]),
        (3, ["plates"], ["pets"]),
        (0, [], []),
    ]
    assert "pets" not in outcome["missed"] and "pet" in outcome["missed"]
    kept = check(CLASSIC, players=lists, cancel=False)["players"]
    assert [each["score"] for each in kept] == [3, 4, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Pets, Slate;RAIN",
        "1. pets\r\n2) slate\r\n3-rain\r\n",
        "1.pets 2.slate (3) rain.",
        "- pets (1)\n* slate +2\n• “rain”\n---\n",
        "#1\t'pets'\n# slate\n| _rain_ | 1 |",
    ],
)
def test_lists_are_read_as_people_type_them(text, encoding):
    Path("ann.txt").write_bytes(text.encode(encoding))
    [ann] = check(CLASSIC, "ann.txt")["players"]
    assert (ann["found"], ann["rejected"]) == (["pets", "slate", "rain"], [])


def test_nothing_with_a_letter_is_dropped_or_halved():
    [ann] = check(CLASSIC, players={"ann": "Words:\nParis pet's sea-net p3t"})["players"]
    rejected = [each["word"] for each in ann["rejected"]]
    assert (ann["found"], rejected) == ([], ["words", "paris", "pet's", "sea-net", "p3t"])


def test_equal_stems_stay_apart():
    files = ["ann.txt", "ann.csv", "bob.txt", "ann.txt"]
    for name in files:
        Path(name).write_text("qua")
    names = [each["name"] for each in check("aq/ax", *files)["players"]]
    assert names == ["ann.txt", "ann.csv", "bob", "ann.txt (2)"]


def test_bonus_words_are_counted_apart():
    solver = BoggleSolver.from_words(["steeliest", "steel", "tee"], vocabulary="common")
    outcome = check("steeliest/", players={"ann": "steeliest tee"}, solver=solver)
    [ann] = outcome["players"]
    assert (ann["score"], ann["bonus_score"], ann["bonus_found"]) == (1, 11, ["steeliest"])
    assert outcome["missed"] == ["steel"]


def test_the_table_names_the_winner_and_users_text_stays_text():
    Path("ann\x9b.txt").write_text("pets slate \x1bcat\x07s")
    Path("bob.txt").write_text("pets plates")
    shown = boggle("check", CLASSIC, "ann\x9b.txt", "bob.txt").stdout
    assert "bob wins with 3 points." in shown and "Best that nobody found: " in shown
    assert shown.replace("\n", "").isprintable()
    Path("cy.txt").write_text("plates")
    tied = boggle("check", CLASSIC, "bob.txt", "cy.txt", "--no-cancel", "--min-length", 5).stdout
    assert "bob and cy tie with 3 points." in tied


def test_only_the_table_is_censored(solver):
    word = next(w for w in shipped_text("offensive").decode().split() if len(w) > 5 and w in solver)
    Path("ann.txt").write_text(word)
    shown = boggle("check", f"{word}/", "ann.txt").stdout
    assert word not in shown and "not counted: 1 word" in shown
    assert f"scored: {word}" in boggle("check", f"{word}/", "ann.txt", "--uncensored").stdout
    outcome = json.loads(boggle("check", f"{word}/", "ann.txt", "--json").stdout)
    assert outcome["players"][0]["found"] == [word]


@pytest.mark.parametrize(("args", "status"), [("aq/ax", 2), ("aq/ax - -", 2), ("aq/ax nobody", 1)])
def test_what_cannot_be_checked(args, status):
    assert boggle("check", *args.split()).returncode == status


@pytest.mark.parametrize(
    ("args", "advice"),
    [("ann.txt ann.txt", "give the board first"), ("pers latg sine ters ann.txt", "rows with /")],
)
def test_a_board_that_is_missing_or_in_pieces_gets_advice_that_works_here(args, advice):
    Path("ann.txt").write_text("pets")
    done = boggle("check", *args.split())
    assert done.returncode == 1 and advice in done.stderr


@pytest.mark.posix
def test_at_a_terminal_it_asks_for_names_and_words():
    from tools.terminal import Terminal

    command = shlex.join([*BOGGLE, "check", CLASSIC, "--json"])
    terminal = Terminal(["sh", "-c", f"{command} >json"])
    for question, answer in [
        ("First player's name", "Ann\r"),
        ("Ann's words", "1. Pets, slate\rrain\r\r"),
        ("Next player's name", "Bob\r"),
        ("Bob's words", "pets\r\x04\r"),
    ]:
        terminal.wait_for(question)
        terminal.press(answer)
    terminal.finish()
    players = json.loads(Path("json").read_text())["players"]
    assert [(each["name"], each["found"], each["cancelled"]) for each in players] == [
        ("Ann", ["slate", "rain"], ["pets"]),
        ("Bob", [], ["pets"]),
    ]


def test_with_no_files_and_no_terminal_it_says_what_to_give():
    done = boggle("check", CLASSIC, stdin="Ann\npets\n")
    assert (done.returncode, done.stdout) == (2, "") and "give a file of words" in done.stderr
