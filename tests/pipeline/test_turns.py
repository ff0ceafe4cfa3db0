from pathlib import Path
from types import SimpleNamespace

import pytest

import boggle
from pipeline.bench import turns

TEXTS = [b"a", b"b", b"c", b"d"]


def build(nanoseconds, answer=bytes):
    return SimpleNamespace(turn=lambda _, text: (nanoseconds * text[0], [answer(text)]))


def test_the_ratio_is_of_turns_on_the_same_boards():
    run = turns.time_in_turns(build(103), build(100), "walk", TEXTS)
    assert [here / there for here, there in run] == pytest.approx([1.03] * len(TEXTS))
    assert turns.summary([run, run]).split()[:2] == ["1.030", "0.000"]


def test_builds_that_disagree_are_not_compared():
    with pytest.raises(SystemExit, match="results differ"):
        turns.time_in_turns(build(1), build(1, bytes.upper), "walk", TEXTS)


def test_two_copies_of_this_build_go_through_every_stage(capsys):
    turns.main(Path(boggle.__file__).parent.parent, starts=2)
    rows = capsys.readouterr().out.splitlines()[-len(turns.STAGES) :]
    assert [row.rsplit(maxsplit=4)[0] for row in rows] == list(turns.STAGES)


def test_a_checkout_that_is_not_built_is_explained():
    with pytest.raises(SystemExit, match="run make in it"):
        turns.main(Path("nowhere"))


@pytest.mark.parametrize(
    ("options", "fault"),
    [({"game": "nope"}, "no game 'nope'"), ({"kernel": "python"}, "needs a C kernel")],
)
def test_a_bad_option_is_explained(options, fault):
    with pytest.raises(SystemExit, match=fault):
        turns.main(Path(boggle.__file__).parent.parent, **options)


def test_a_build_with_another_binding_is_explained(monkeypatch):
    monkeypatch.setattr(turns, "module_from_spec", lambda _: SimpleNamespace())
    with pytest.raises(SystemExit, match="use make bench-against"):
        turns.main(Path(boggle.__file__).parent.parent)
