import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from boggle import Boggle, BoggleWarning, Round, high_scores, save_round
from tests.support import BOGGLE, FIRST, boggle, records, started

ROUNDS = Path("home/rounds.jsonl")


@pytest.fixture(autouse=True)
def own_rounds(monkeypatch, solver):
    monkeypatch.setattr("boggle.commands.play.history.data_folder", lambda: ROUNDS.parent)


def play(solver, *words, day=None):
    played = Round(FIRST, solver=solver, daily=day and date(2026, 3, day))
    for word in words:
        played.guess(word)
    save_round(played)


@pytest.mark.parametrize("junk", [b'{"format":1,"pla', b"[1]\n", b"\xff\x00\n", b'{"format":2}\n'])
def test_a_torn_or_foreign_line_loses_no_round(solver, junk):
    play(solver, "phone")
    ROUNDS.write_bytes(before := ROUNDS.read_bytes() + junk)
    play(solver, "hyphen")
    with pytest.warns(BoggleWarning, match="1 line"):
        assert [each["score"] for each in high_scores()["best"]] == [3, 2]
    assert ROUNDS.read_bytes().startswith(before)


def test_games_at_once_lose_no_round(solver):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: play(solver, "phone"), range(200)))
    assert high_scores()["rounds"] == 200


def test_the_first_try_of_a_daily_counts(solver):
    play(solver, "hat", day=1)
    play(solver, "hyphen", day=1)
    assert high_scores(mode="zen")["best"] == []
    assert [each["score"] for each in high_scores()["best"]] == [1]


def test_a_streak_lives_until_a_whole_day_is_missed(solver):
    for day in (1, 2, 3, 5, 6):
        play(solver, day=day)
    assert [high_scores(date(2026, 3, day))["streak"] for day in (6, 7, 8)] == [2, 2, 0]
    assert high_scores()["longest_streak"] == 3


def test_piped_guesses_are_judged_saved_and_shown_in_the_scores(new_home):
    done = boggle("play", "aq/ax", "--json", stdin="\ufeffQUA\r\n\r\naqua\r\nqua")
    (outcome,) = records(done.stdout)
    assert (outcome["found"], outcome["rejected"]) == (
        ["qua", "aqua"],
        [{"word": "qua", "reason": "repeat"}],
    )
    assert "Perfect" in boggle("play", "--scores").stdout


def test_time_runs_out_on_a_pipe_that_stays_open():
    command = [*BOGGLE, "play", "aq/ax", "--json", "--seconds", "0.5"]
    with started(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"qua\naqua")
        process.stdin.flush()
        outcome = json.loads(process.stdout.read())
    assert (outcome["found"], outcome["seconds"], process.returncode) == (["qua"], 0.5, 0)


def test_the_replay_command_gives_the_same_round():
    first = boggle("play", "--game", "super", "--seed", 7, "--mode", "race").stdout
    replay = first.splitlines()[-1].removeprefix("Replay: boggle ")
    shell = f'"{BOGGLE[0]}" -m boggle {replay} <{os.devnull}'
    assert subprocess.check_output(shell, shell=True, encoding="utf-8") == first


def test_a_round_that_cannot_be_saved_is_still_shown(new_home):
    Path("home/rounds.jsonl").mkdir(parents=True)
    done = boggle("play", "aq/ax", stdin="qua")
    assert "not saved" in done.stderr and "1 point" in done.stdout


@pytest.mark.parametrize(
    "args", ["--seconds 0", "--daily --seed 1", "--date 2026-13-01", "--mode fast"]
)
def test_wrong_usage(args):
    assert boggle("play", *args.split()).returncode == 2


def test_a_piped_line_may_hold_several_guesses():
    done = boggle("play", FIRST, "--json", stdin="phone hat,hot;\tzzz")
    (outcome,) = records(done.stdout)
    assert (outcome["found"], outcome["score"]) == (["phone", "hat", "hot"], 4)
    assert outcome["rejected"] == [{"word": "zzz", "reason": "not_a_word"}]


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_piped_round_that_is_told_to_stop_is_saved(new_home, name):
    way = signal.Signals[name]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    pipes["preexec_fn"] = lambda: signal.signal(way, signal.SIG_DFL)  # the tests may be under nohup
    with started([*BOGGLE, "play", FIRST], **pipes) as process:
        process.stdin.write(b"phone\n")
        process.stdin.flush()
        next(line for line in process.stdout if line.startswith(b"phone"))
        process.send_signal(way)
        assert process.wait() == 130
    assert json.loads(ROUNDS.read_text())["found"] == ["phone"]


@pytest.mark.parametrize(
    ("args", "rules"),
    [
        (f"{FIRST} --seconds 60 --min-length 3 --dict american-english", []),
        (f"{FIRST} --dict list", ["dictionary"]),
        (f"{FIRST} --min-length 4 --seconds 300", ["min-length 4", "seconds 300"]),
        (f"{FIRST} --vocabulary easy", ["vocabulary easy"]),
        (f"{FIRST} --dice dice", ["dice"]),
        (f"{FIRST} --game classic", ["size 5x5"]),
        ("--size 4x4 --seed 1", ["size 4x4"]),
    ],
)
def test_rounds_under_house_rules_are_ranked_apart(solver, new_home, args, rules):
    Path("list").write_text("phone\n")
    Path("dice").write_text("ABCDEF\n" * 25)
    words = ["phone", *solver.solve(Boggle(size="4x4", seed=1))]
    boggle("play", *args.split(), stdin="\n".join(words))
    scores = high_scores()
    assert [each["house_rules"] for each in scores["house_best" if rules else "best"]] == [rules]
    assert scores["best" if rules else "house_best"] == []


@pytest.mark.parametrize(
    ("change", "rules"),
    [({}, []), ({"best_score": 500}, ["words"]), ({"time_given": 600.0}, ["seconds 600"])],
)
def test_house_rules_show_in_a_round_that_did_not_save_them(solver, change, rules):
    play(solver, "phone")
    record = json.loads(ROUNDS.read_text()) | change
    del record["house_rules"]
    ROUNDS.write_text(json.dumps(record))
    assert high_scores()["house_best" if rules else "best"][0]["house_rules"] == rules
