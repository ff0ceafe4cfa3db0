import json
import shlex
from pathlib import Path
from statistics import mean

import pytest

from boggle import BoggleSolver, OptionError, Round, high_scores, roll
from tests.play import beginner
from tests.support import CLASSIC, boggle


def words_of(board=CLASSIC, opponent="hard", seed=1, **options):
    played = Round(board, opponent=opponent, seed=seed, **options)
    played.finish()
    return played.opponent.found


@pytest.mark.parametrize("mode", ["timed", "race", "zen"])
def test_it_finds_words_only_while_the_clock_runs(mode):
    now = [0]
    played = Round(CLASSIC, mode=mode, opponent="hard", seed=1, clock=lambda: now[0])
    assert played.opponent.found == []
    now[0] = 15
    early = played.opponent.found
    played.pause()
    now[0] = 1000
    assert early and played.opponent.found == early
    played.resume()
    now[0] = 1010
    later = played.opponent.found
    played.finish()
    assert len(early) < len(later) < len(played.opponent.found)
    assert played.opponent.found[: len(later)] == later


def test_giving_up_takes_no_word_from_it():
    now = [0]
    played = Round(CLASSIC, opponent="hard", seed=1, clock=lambda: now[0])
    now[0] = 60
    assert played.opponent.found == words_of() and not played.opponent.played_on


def test_shared_words_cancel_and_hints_cost_only_the_player():
    played = Round("aq/ax", opponent="unbeatable")
    played.guess("qua")
    played.hint()
    played.finish()
    rival, summary = played.opponent, played.summary()["opponent"]
    assert (rival.shared, rival.score, rival.your_score, played.score) == (["qua"], 1, -1, 0)
    assert sorted(summary.pop("found")) == ["aqua", "qua"]
    assert summary == {"level": "unbeatable", "score": 1, "your_score": -1}


def test_higher_levels_score_more_with_longer_and_rarer_words(solver):
    boards, easy = list(roll(20, seed=1, solver=solver)), solver.dictionary.labels.easy
    figures = []
    for level in ("easy", "medium", "hard", "unbeatable"):
        words = [word for board in boards for word in words_of(board, level, solver=solver)]
        figures.append((len(words), mean(map(len, words)), mean(w not in easy for w in words)))
    assert all(list(each) == sorted(set(each)) for each in zip(*figures, strict=True))


@pytest.mark.parametrize("game", ["standard", "hunt", "ruzzle"])
def test_hard_plays_about_par_in_any_games_points(game):
    solver, ranks = BoggleSolver(game=game), []
    for board in roll(10, seed=1, solver=solver):
        played = Round(board, solver=solver)
        for word in words_of(board, solver=solver):
            played.guess(word)
        ranks.append(played.rank)
    assert {"Expert", "Champion"} <= set(ranks) <= {"Sharp", "Expert", "Champion"}


def test_a_beginner_beats_easy_about_half_the_time():
    won, _, words = beginner.shares("easy", 200)
    assert 0.4 < won < 0.6 and 4.5 < words < 5.5


def test_it_plays_no_bonus_word():
    solver = BoggleSolver(vocabulary="easy")
    found = words_of(opponent="unbeatable", solver=solver)
    assert sorted(found) == sorted(solver.result(CLASSIC).words)


def test_offensive_words_are_never_shown_and_decide_nothing(solver):
    rude = solver.dictionary.labels.offensive & set(solver.result(CLASSIC).words)
    played = Round(CLASSIC, opponent="unbeatable", censored=True)
    for word in [*played.missed, *rude]:
        played.guess(word)
    played.finish()
    assert rude and rude.isdisjoint(played.opponent.found)
    assert (played.opponent.score, played.opponent.your_score) == (0, 0)
    assert rude < set(played.summary()["opponent"]["found"])
    assert rude.isdisjoint(words_of(mode="zen"))


def test_without_labels_it_starts_with_short_words():
    Path("words").write_text("ete\nteteets\n", encoding="utf-8")
    solver = BoggleSolver("words")
    assert words_of("tet/tee/szz", "easy", solver=solver)[0] == "ete"
    assert "teteets" in words_of("tet/tee/szz", "unbeatable", solver=solver)


@pytest.mark.parametrize("mode", ["timed", "race", "zen"])
def test_a_board_without_words_is_a_draw(mode):
    assert "A draw, 0 to 0." in boggle("play", "zz/zz", "--opponent=easy", "--mode", mode).stdout


@pytest.mark.parametrize(
    "board", [[], [CLASSIC], ["--date", "2024-02-29"], ["--daily", "--seed=5"]]
)
def test_the_replay_line_repeats_its_play(board):
    def lists(done):
        return [line for line in done.stdout.splitlines() if " | " in line]

    first = boggle("play", *board, "--opponent", "hard")
    replay = first.stdout.partition("Replay: boggle ")[2].splitlines()[0]
    assert lists(first) and lists(boggle(*shlex.split(replay))) == lists(first)


def test_a_seed_or_a_date_fixes_its_play_as_in_python(new_home):
    summary = json.loads(boggle("play", "--seed=7", "--opponent=hard", "--json").stdout)
    board, found = summary["board"], summary["opponent"]["found"]
    assert board == next(iter(roll(1, seed=7)))
    assert found == words_of(board, seed=7) != words_of(board, seed=8)
    assert words_of(seed=None, daily="2024-02-29") == words_of(seed=20240229)


def test_the_lists_stand_side_by_side_and_the_round_is_saved_as_any_other(new_home):
    done = boggle("play", "aq/ax", "--opponent", "unbeatable", stdin="qua")
    rows = [list(map(str.strip, line.split("|"))) for line in done.stdout.splitlines()]
    assert [row for row in rows if len(row) == 2][-3:] == [
        ["You: 0", "Computer (unbeatable): 1"],
        ["[qua]", "[qua]"],
        ["", "aqua(1)"],
    ]
    assert "The computer wins, 1 to 0. 1 shared word cancelled." in done.stdout
    [saved] = high_scores()["best"]
    assert (saved["format"], saved["score"], saved["opponent"]["your_score"]) == (1, 1, 0)


@pytest.mark.parametrize("options", [{"opponent": "expert"}, {"seed": 1}])
def test_a_wrong_level_or_a_seed_without_one_is_refused(options):
    with pytest.raises(OptionError, match="opponent"):
        Round(CLASSIC, **options)
