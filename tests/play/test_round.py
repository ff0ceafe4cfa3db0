from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleSolver, Hint, OptionError, Round, daily_board
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.trail import trail
from boggle.commands.play.view import View, Window
from boggle.commands.play.wording import score_lines, to_share
from boggle.rules.board import Board
from boggle.rules.drawing import ASCII, ROUNDED
from boggle.rules.rank import rank_of
from tests.support import FIRST


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(solver, clock):
    return lambda board=FIRST, **options: Round(
        board, **{"solver": solver, "clock": clock} | options
    )


def test_a_rank_that_hints_have_ruled_out_is_not_offered(start):
    played = start("aq/ax", mode="zen")
    played.guess("qua")
    assert played.next_rank == ("Perfect", 2)
    played.hint()
    assert played.next_rank == ("Champion", 1)
    played.guess("aqua")
    assert played.next_rank is None and score_lines(played)[-1] == "Rank: Champion"


def test_a_hint_for_another_word_says_so(start, clock):
    state = ScreenState(start("aq/ax"), clock)
    state.ask_hint()
    assert state.message[1] == ""
    state.ask_hint()
    assert state.message[1] == "This hint is for another word."


def test_the_contracts_example(start, clock):
    played = start("aq/ax")
    played.guess(" Qua ")
    played.guess("ax")
    clock.now += 12.5
    assert played.summary() == {
        "board": "aq/ax",
        "mode": "timed",
        "seconds": 12.5,
        "score": 1,
        "best_score": 2,
        "found": ["qua"],
        "missed": ["aqua"],
        "rejected": [{"word": "ax", "reason": "too_short"}],
    }


def test_the_first_reason_that_applies_is_given(start):
    played = start()
    guesses = ["zz", "phone", "phone", "zzz", "zzz", "cat", "boston", "pho ne", "\ud800ab"]
    reasons = ["too_short", None, "repeat", "not_a_word", "not_a_word", "not_on_board"]
    assert [played.guess(word).reason for word in guesses] == reasons + ["not_a_word"] * 3
    assert played.guess("  ") is None


def test_a_standard_round_lasts_a_minute_and_takes_no_late_word(start, clock):
    played = start()
    clock.now += 59.9
    assert played.guess("phone").points == 2
    clock.now += 5
    assert (played.guess("phoned"), played.hint(), played.is_over) == (None, None, True)
    assert (played.score, played.seconds) == (2, 60)


def test_a_pause_stops_the_clock_and_the_guesses(start, clock):
    played = start()
    clock.now += 10
    played.pause()
    clock.now += 500
    assert played.guess("phone") is None
    played.resume()
    clock.now += 1
    assert played.time_left == 49


def test_in_a_race_only_new_words_add_time(start):
    played = start(mode="race", seconds=10)
    for word in ("phone", "phone", "zzz"):
        played.guess(word)
    assert played.time_left == 16


def test_zen_has_no_clock(start, clock):
    played = start(mode="zen")
    clock.now += 10_000
    assert (played.time_left, played.is_over) == (None, False)


@pytest.mark.parametrize(
    "options",
    [{"seconds": s} for s in (0, -1, float("nan"))]
    + [{"mode": "zen", "seconds": 5}, {"mode": "x"}],
)
def test_a_clock_that_makes_no_sense_points_to_zen(start, options):
    with pytest.raises(OptionError, match="zen"):
        start(**options)


def test_a_daily_that_is_no_date_is_refused_before_it_is_played(start):
    with pytest.raises(OptionError, match="YYYY-MM-DD"):
        start(daily=True)


def test_hints_cost_a_point_and_never_give_a_word_away(start):
    played = start("aq/ax")
    assert [played.hint() for _ in range(3)] == [Hint("aq", 4), Hint("qu", 3), None]
    played.guess("qua")
    assert (played.score, played.open_hints) == (-1, [Hint("aq", 4)])


def test_typing_on_after_the_end_keeps_the_results_up(start, clock):
    state = ScreenState(start(), clock)
    clock.now += 60
    assert (state.ends_now(), state.ends_now()) == (True, False)
    for letter in "te":
        clock.now += 2
        state.type(letter)
        assert not state.has_settled
    clock.now += 2
    assert state.has_settled


def test_words_that_cannot_score_are_not_missed(start):
    played = start(solver=BoggleSolver(game="big"))
    played.guess("equate")
    assert played.missed[:2] == ["hyphen", "palate"]
    assert (min(map(len, played.missed)), played.missed_by_length[6]) == (4, 5)


@pytest.mark.parametrize(
    ("score", "best", "seconds", "name"),
    [
        (-3, 250, 60, "Beginner"),
        (10, 250, 60, "Solid"),
        (25, 250, 60, "Champion"),
        (25, 250, None, "Spotter"),
        (2, 2, 60, "Perfect"),
    ],
)
def test_ranks_allow_for_the_time(score, best, seconds, name):
    assert rank_of(score, best, seconds).name == name


def test_daily_boards_are_rich_differ_and_never_change(solver, monkeypatch):
    monkeypatch.setenv("BOGGLE_DICT", "a file that everyone else lacks")
    days = [date(2026, 12, 25) + timedelta(days) for days in range(20)]
    boards = [daily_board(day, game=game) for day in days for game in ("standard", "classic")]
    assert boards[0] == "orolo/sttst/iegee/ccils/zhmns"
    assert len(set(boards)) == 40 and daily_board("2026-12-25") == boards[0]
    assert min(result.word_count for result in solver.solve_many(boards)) >= 100


def test_the_lines_to_share_spoil_nothing(start):
    played = start(daily=date(2026, 1, 2))
    played.guess("hyphen")
    text = "\n".join(to_share(Attempt(played, "", is_retry=True), blocks=False))
    assert (
        "2026-01-02 (standard, timed, retry)" in text
        and "3 of 121" in text
        and "6  ##........ 1/6" in text
    )
    assert "hyphen" not in text and "htone" not in text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", ((), 0)),
        ("aq", ((0, 1), 2)),
        ("aqua", ((0, 1, 2), 4)),
        ("qz", ((), 0)),
        ("axz", ((0, 3), 2)),
    ],
)
def test_the_trail_follows_the_typing_as_far_as_it_can(typed, expected):
    assert trail(Board.from_canonical("aq/ax"), typed, "all") == expected


@pytest.mark.parametrize("frame", [ROUNDED, ASCII])
@pytest.mark.parametrize(
    "board",
    [FIRST, "dsrodg/temens/rasito/dgntrp/reiaes/tsclpd", "/".join(["serating"] * 8), "xx/xx"],
)
def test_every_screen_fits_80_by_24(start, board, frame):
    state = ScreenState(start(board, mode="zen"))
    view = View(state, Attempt(state.round, f"boggle play {board}"), frame)
    state.type(" ".join(state.round.missed[100:300]) + " tea")
    for step in (
        state.ask_hint,
        state.toggle_pause,
        state.round.finish,
        lambda: state.select(999),
    ):
        step()
        lines = ["".join(text for _, text in line) for line in view.lines(Window(80, 24))]
        assert len(lines) <= 24 and max(map(len, lines)) <= 80 and "too small" not in lines[0]
        assert frame is ROUNDED or "".join(lines).isascii()


RANKS = ["Beginner", "Spotter", "Solid", "Sharp", "Expert", "Champion", "Perfect"]
RICH = "artrh/ieeno/odsta/lfers/ekwse"


def test_a_short_word_does_not_cost_a_racer_the_rank(start):
    played = start(RICH, mode="race")
    for word in played.missed:
        if played.score + played.points(word) <= 72:
            played.guess(word)
    assert (played.score, played.rank) == (72, "Solid")
    played.guess("rho")
    assert (played.score, played.rank) == (73, "Solid")


@given(
    board=st.sampled_from([RICH, FIRST, "aq/ax", "pers/latg/sine/ters"]),
    mode=st.sampled_from(["timed", "race"]),
    seconds=st.none() | st.integers(1, 600),
    order=st.randoms(use_true_random=True),
)
def test_no_right_word_lowers_a_rank_or_moves_the_next(solver, board, mode, seconds, order):
    played = Round(board, solver=solver, mode=mode, seconds=seconds, clock=Clock())
    words = played.missed
    for word in order.sample(words, min(len(words), 80)):
        rank, ahead = played.rank, played.next_rank
        played.guess(word)
        assert RANKS.index(played.rank) >= RANKS.index(rank)
        assert (played.rank != rank) == (played.score >= ahead[1])
