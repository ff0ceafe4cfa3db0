"""An output whose name promises another format, and results that were scored another way."""

from pathlib import Path

import pytest

from boggle import (
    BoggleSolver,
    BoggleWarning,
    OptionError,
    make_dice,
    prove,
    sheets,
    solve_batch,
    web,
)
from tests.support import boggle

pytestmark = pytest.mark.filterwarnings("error::boggle.errors.BoggleWarning")


@pytest.fixture
def small():
    return BoggleSolver.from_words(["cat", "act"])


@pytest.mark.parametrize(
    ("write", "good", "bad", "start"),
    [
        (lambda **given: sheets(boards=["ca/tx"], **given), "a.HTM", "a.docx", "<!"),
        (lambda **given: web(boards=["ca/tx"], **given), "a.html.gz", "a.png", "<!"),
        (lambda **given: prove(size="1x3", min_score=1, **given), "a.json", "a.csv", '{"board"'),
    ],
    ids=["sheets", "web", "prove"],
)
def test_a_name_that_promises_another_format_is_told(small, write, good, bad, start):
    write(output=good, solver=small)
    with pytest.warns(BoggleWarning, match=f"{bad} gets .*, since {bad[1:]} is not written; "):
        write(output=bad, solver=small)
    assert Path(bad).read_text("utf-8").startswith(start)


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("report --random 1", "a.csv gets plain text"),
        ("report --random 1 --format json", ""),
        ("search --size 2x2 --steps 1", "a.csv gets JSON lines"),
    ],
)
def test_so_do_the_commands_that_write_for_themselves(command, told):
    done = boggle(*command.split(), "-o", "a.csv")
    assert done.returncode == 0 and told in done.stderr and ("warning" in done.stderr) == bool(told)


def test_web_and_make_dice_write_what_they_return(small):
    assert web(boards=["ca/tx"], output="a", solver=small).encode() == Path("a").read_bytes()
    with pytest.warns(BoggleWarning, match="a.xlsx gets plain text"):
        made = make_dice(size="2x2", seed=1, output="a.xlsx", solver=small)
    assert Path("a.xlsx").read_text("utf-8").split() == made.dice
    Path("boards").write_text("ca/tx")
    with pytest.raises(OptionError, match="boards"):
        web("boards", output="boards", solver=small)


@pytest.mark.parametrize("make", [sheets, web])
@pytest.mark.parametrize(
    ("words", "options", "told"),
    [
        (["cat"], {}, "--dict given words"),
        (["cat", "act"], {"game": "hunt"}, "--game hunt"),
        (
            ["cat", "act"],
            {"min_length": 4, "vocabulary": "easy"},
            "--min-length 4 --vocabulary easy",
        ),
    ],
)
def test_results_that_were_scored_another_way_are_told(small, make, words, options, told):
    Path("boards").write_text("ca/tx")
    solve_batch("boards", output="out", solver=BoggleSolver.from_words(words, **options))
    with pytest.warns(BoggleWarning, match=f"out was solved with {told}; "):
        make("out", solver=small)

    classic = BoggleSolver.from_words(["cat", "act"], game="classic")  # it scores as standard does
    solve_batch("boards", output="out", solver=classic)
    make("out", solver=small)
    Path("out.meta.json").write_text('{"proof": 1, "dictionary": 2, "rules": {}, "options": []}')
    make("out", solver=small)
