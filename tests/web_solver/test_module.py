"""The ES module, in Node, gives the command line's answers."""

# ruff: noqa: RUF001

import gzip
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boggle import BoardError, BoggleSolver, build_dict, game_names, web_solver
from boggle.commands.web_solver.module import module_of
from boggle.files.paths import SHIPPED_FOLDER
from boggle.formats.boards.items import Reading
from boggle.limits import MAX_WEB_STEPS, too_costly
from boggle.rules.board import Size
from boggle.solver.board import as_board
from boggle.solver.record import json_record
from tests.cases import EDGES, TILE_SETS, random_case, random_game
from tests.solver.test_rules import unsolved_cases
from tests.support import CLASSIC, MARKUP, ROOT, boggle, needs, rolled, rows_of, word_list

pytestmark = pytest.mark.slow_when_sanitized


def node(*arguments, stdin=""):
    needs("Node", shutil.which("node"))
    return subprocess.check_output(["node", *arguments], input=stdin, encoding="utf-8")


def saved(solvers):
    Path("boggle.mjs").write_text(module_of(solvers), encoding="utf-8")


def ask(*calls):
    return json.loads(node(Path(__file__).with_name("ask.mjs"), stdin=json.dumps(calls)))


def answer_here(solver, board, paths):
    """As `boggle solve --json --points` prints it."""
    try:
        tiles = as_board(board, Reading(None, solver.spelling))
        record = json.loads(json_record(solver.engine, tiles, paths=paths, points=True))
    except BoardError as error:
        return {"error": str(error)}
    return {key: value for key, value in record.items() if key not in ("index", "solve_us")}


def assert_same_answers(cases):
    """Each case is a solver and its boards. What is asked for decides which walk is taken."""
    saved({str(number): solver for number, (solver, _) in enumerate(cases)})
    calls, expected = [], []
    for number, (solver, boards) in enumerate(cases):
        for board in boards:
            for paths in (True, False):
                calls.append(["solve", board, {"game": str(number), "paths": paths}])
                expected.append(answer_here(solver, board, paths))
            calls.append(["score", board, {"game": str(number)}])
            expected.append(expected[-1].get("score", expected[-1]))
    for call, answer, right in zip(calls, ask(*calls), expected, strict=True):
        assert answer == right, call


def solver_of(words, game):
    return BoggleSolver.from_words(words, accents="keep", min_length=2).with_game(game)


def test_any_shape_and_alphabet():
    cases = []
    for name, tiles in TILE_SETS.items():
        chance = random.Random(name)
        made = [random_case(chance, tiles, Size(*size)) for size in [*EDGES, (9, 20)]]
        words = [word for _, own in made for word in own[::3]]
        solver = solver_of(words, random_game(chance, tiles))
        cases.append((solver, [str(board) for board, _ in made]))
    assert_same_answers(cases)


@pytest.mark.parametrize("kind", ["plain", "worths", "spellings", "everything"])
def test_special_tiles_and_rules(kind):
    cases = unsolved_cases(kind)[::2]  # which still has each size, and each set of letters
    assert_same_answers([(solver_of(words, game), [str(board)]) for game, words, board in cases])


def test_the_built_in_games_and_vocabularies(solver):
    names = [name for name in game_names() if name not in ("french", "german")]
    solvers = [BoggleSolver("american-english", game=name) for name in names]
    solvers += [BoggleSolver(vocabulary=each, min_length=2) for each in ("easy", "common")]
    cases = [(each, list(map(str, rolled(each.game.name, None, 1, 5)))) for each in solvers]
    large = list(map(str, rolled("standard", Size(3, 256), 1, 1)))
    assert_same_answers([*cases, (solver, large), (solver.censored(), ["sh/ti", CLASSIC])])
    assert Path("boggle.mjs").read_text(encoding="utf-8").count('"packed":') == 1


@pytest.mark.parametrize("name", ["american-english", "enable2k", "yawl"])
def test_known_scores(name):
    rows = [row for row in rows_of(ROOT / "tests/solver/scores.tsv") if row["wordlist"] == name]
    web_solver("boggle.mjs", solver=BoggleSolver(word_list(name)))
    answers = ask(*(["solve", row["board"]] for row in rows))
    expected = [(int(row["score"]), int(row["words"])) for row in rows]
    assert [(each["score"], each["word_count"]) for each in answers] == expected


def test_published_points():
    rows = rows_of(ROOT / "tests/solver/points.tsv")
    words = [row["word"] for row in rows]
    saved({row["game"]: BoggleSolver.from_words(words, game=row["game"]) for row in rows})
    answers = ask(*(["solve", row["board"], {"game": row["game"]}] for row in rows))
    found = [dict(zip(each["words"], each["points"], strict=True)) for each in answers]
    assert [each[word] for each, word in zip(found, words, strict=True)] == [
        int(row["points"]) for row in rows
    ]


WRITTEN = [
    "PERSLATGSINETERS",
    " pers/LATE/sind/\n",
    "quit/",
    "quite/arts",
    "Quit/eras",
    "quitearts",
    "quiteartsn",
    "(Qu)i/(Q)t/(qu:2w)a",
    "*_(E/O)/(T:TW)(A=007:dw:TL)(*=3)/(RE-)(-ING)(q|qu)",
    "(a)(e|e)(?)/",
    ["Pers", "late"],
    [*"perslat", "Qu", "(e:2w)"],
    "p/e/r/s/l/a/t/e/s",
    [["Qu", "I", ""], ["T:tw", "E/O", "RE-"], "ast"],
    [["Q", "U", "Q:2w"], ["Q/X", "Q/Qu", "-ing"], ["th", "?", " a "]],
    "ÉTÉ/ßŒa/e\u0301(ÄB)ñ",
    "IİΣ/ıiς",
]


@pytest.mark.parametrize("q", ["qu", "q", "either"])
def test_boards_are_read_as_the_command_line_reads_them(q):
    words = ["quit", "qat", "rest", "eating", "été", "straße", "œuf", "ñab", "σις"]
    solvers = [BoggleSolver.from_words(words, accents=each) for each in ("fold", "keep")]
    solvers.append(BoggleSolver.from_words(["ııi", "iıi", "kırk"], accents="keep"))
    assert solvers[-1].spelling.turkish
    cases = [(each.with_game(each.game._replace(q=q)), WRITTEN) for each in solvers]
    assert not any("error" in answer_here(each, b, False) for each, _ in cases for b in WRITTEN)
    assert_same_answers(cases)


def test_is_word_is_pythons_in():
    listed = ["at", "tea", "teas", "Été", "straße", "𐐨𐐨𐐨", "ａｂｃ", "z" * 64]
    asked = [*listed, "TEA", "ete", "ÉTÉ", "e\u0301te\u0301", "STRASSE"]
    asked += ["te", "teass", "", "tea\n", 7]
    for accents, shortest in ("fold", 2), ("keep", 4):
        solver = BoggleSolver.from_words(
            listed, accents=accents, capitals="fold", min_length=shortest
        )
        web_solver("boggle.mjs", solver=solver)
        assert ask(*(["isWord", word] for word in asked)) == [word in solver for word in asked]


BAD = [
    ("pers/lat", "row 2 has 3 tiles; row 1 has 4"),
    ("pe/r", "row 2 has 1 tile;"),
    ("pe//rs", "row 2 has 0 tiles"),
    ("perslatesi", "has 10 tiles"),
    ("", "has 0 tiles"),
    ([], "no tiles"),
    ("pers late", "write / between"),
    ("pers\nlate", "no spaces or line ends"),
    ("p3/rs", '"3" is not a tile'),
    ("p(e/rs", "is not a tile"),
    ("p()/rs", '"()" is not a tile'),
    ("p(-e-)/rs", "not both"),
    ("p(e:2w:3w)/rs", "one word bonus"),
    ("p(e:constructor)/rs", "one word bonus"),
    ("p(e=1000001)/rs", "1,000,000"),
    ("p(a|b|c|d|e|f|g|h|i)/rs", "8 spellings"),
    ("p(e:2l)/rs", "its letters have no values"),
    ("a" * 257 + "/", "limit of 256x256"),
    (None, "a board is a string"),
    ("pers/late/sin//", "row 3 has 3 tiles"),
    ("/", "no tiles"),
    ([["a", 1]], "a tile is a string"),
]


def test_a_bad_board_throws_an_error_that_says_why_and_harms_nothing(solver):
    web_solver("boggle.mjs", solver=solver)
    calls = [["solve", board] for board, _ in BAD]
    calls += [["score", "ab/cd", {"game": "x"}], ["solve", "ab/cd", {"minLength": 4}]]
    *faults, no_game, no_option, after = ask(*calls, ["solve", CLASSIC])
    for fault, (board, why) in zip(faults, BAD, strict=True):
        assert why in fault["error"], board
    assert "give one of standard" in no_game["error"]
    assert 'no option "minLength"' in no_option["error"]
    assert after == answer_here(solver, CLASSIC, False)


def test_a_board_that_is_too_costly_throws(solver):
    web_solver("boggle.mjs", solver=solver)
    program = """import { score } from "./boggle.mjs";
        try { score(Array(6).fill("(?:2w)".repeat(6))) }
        catch (error) { console.log(error.message) }
        console.log(score("aq/ax"))"""
    assert node("--input-type=module", stdin=program) == f"{too_costly(MAX_WEB_STEPS)}\n2\n"


_WATCHING_MEMORY = """
const { Instance } = WebAssembly;
let memory, imports;
WebAssembly.Instance = function (module) {
  const instance = new Instance(module);
  [memory, imports] = [instance.exports.memory, WebAssembly.Module.imports(module)];
  return instance;
};
const { solve, score, isWord } = await import("./boggle.mjs");
function sizeAfter(rounds) {
  for (let round = 0; round < rounds; round++) {
    solve("te/a(?:2w)", { paths: true }), solve("tea/rsx"), score("tea/rsx"), isWord("tea");
    try { solve("t(e:2l)/as"); } catch {}
  }
  return memory.buffer.byteLength;
}
console.log(JSON.stringify([sizeAfter(500), sizeAfter(30_000), imports]));
"""


def test_it_imports_nothing_and_its_memory_does_not_grow():
    web_solver("boggle.mjs", solver=BoggleSolver.from_words(["tea", "eat", "tear"]))
    before, after, imports = json.loads(node("--input-type=module", stdin=_WATCHING_MEMORY))
    assert (after, imports) == (before, [])


def test_the_command_takes_the_rules_and_carries_the_notices():
    options = ["--dict", "enable", "--game", "hunt", "--vocabulary", "common", "--min-length", "4"]
    assert boggle("web-solver", *options, "-o", "boggle.mjs").returncode == 0
    printed = json.loads(boggle("solve", CLASSIC, *options, "--json", "--points").stdout)
    [answer] = ask(["solve", CLASSIC])
    assert answer["bonus_words"] and answer.items() <= printed.items()
    text = Path("boggle.mjs").read_text(encoding="utf-8")
    for notice in ("enable.copyright", "labels/NOTICE", "american-english.copyright"):
        assert (SHIPPED_FOLDER / notice).read_text("utf-8") in text.partition("*/")[0]
    assert len(gzip.compress(text.encode())) < 330_000


def test_notices_follow_the_words_and_not_the_name():
    Path("mine.txt").write_text("tea\neat\n")
    build_dict("enable", "mine.txt", output="both.bgl")
    assert "ENABLE" in web_solver("a.js", solver=BoggleSolver("both.bgl"))
    assert "ENABLE" not in web_solver("a.js", solver=BoggleSolver("mine.txt"))


_A_USERS_PROGRAM = """
import { isWord, score, solve, type Solution } from "./boggle.mjs";
const plain: Solution = solve(["pers", ["l", "a", "t", "e"]]);
const row: number = solve("pers/late", { paths: true }).paths[plain.words[0]][0][0];
const yes: boolean = isWord("tea") && score("pers/late") > row;
// @ts-expect-error
solve(16);
// @ts-expect-error
plain.score.toUpperCase();
"""


def test_typescript_sees_the_types():
    tsc = ROOT / "tools/script-checks/node_modules/.bin/tsc"
    needs("TypeScript, which make lint-script installs,", tsc.exists())
    web_solver("boggle.mjs", solver=BoggleSolver.from_words(["tea"]))
    Path("user.mts").write_text(_A_USERS_PROGRAM)
    options = ["--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext"]
    subprocess.run([tsc, *options, "user.mts"], check=True)


def test_a_name_stays_text():
    saved({MARKUP: BoggleSolver.from_words(["tea"])})
    assert "</" not in Path("boggle.mjs").read_text(encoding="utf-8")
    assert ask(["score", "te/ax", {"game": MARKUP}]) == [1]


@pytest.mark.parametrize("name", ["x.json", "x.ts", "x.cjs", "x.wasm"])
def test_a_name_of_another_format_is_refused(name):
    done = boggle("web-solver", "-o", name)
    assert done.returncode == 2 and ".mjs" in done.stderr and not Path(name).exists()


def test_the_python_engine_writes_the_same_module():
    Path("mine.txt").write_text("tea\neat\nseat\nsetae\n")
    options = ["web-solver", "--dict", "mine.txt", "--vocabulary", "easy", "-o"]
    boggle(*options, "with.mjs")
    without = "import sys; sys.modules['boggle.native._native'] = None; import boggle.__main__"
    subprocess.run([sys.executable, "-c", without, *options, "without.mjs"], check=True)
    assert Path("without.mjs").read_bytes() == Path("with.mjs").read_bytes()


def test_boards_and_words_follow_the_games_spell():
    Path("own.toml").write_text(
        'accents = "fold"\nspell = { "ä" = "ae", "ñ" = "ñ", "·" = "", u = "v", "ь" = "" }', "utf-8"
    )
    words = ["bär", "año", "col·legi", "quiet", "ĳsé", "соль"]
    solver = BoggleSolver.from_words(words, game="own.toml")
    boards = ["BÄ/RX", "AÑ/ÓX", "an/ox", "co(L·L)/ige", "QIE/UXT", "Ĳs/ex", "СО/ЛЬ"]
    assert_same_answers([(solver, boards)])
    assert ask(*(["isWord", word.upper()] for word in [*words, "ano"])) == [True] * 6 + [False]
