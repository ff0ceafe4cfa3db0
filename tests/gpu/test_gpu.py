"""The GPU engine against the CPU's, on a GPU if there is one and else on any OpenCL device."""

import json
import os
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import boggle as package
from boggle import BoardError, BoggleError, BoggleSolver, OptionError
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.rules.board import Size
from boggle.solver.engines.engine import solve_all
from boggle.solver.engines.kernels import open_gpu
from boggle.solver.gpu.devices import choose_device, device_names
from tests.cases import TILE_SETS, random_case, random_game
from tests.support import (
    C_KERNELS,
    FIRST,
    ROOT,
    batch_of,
    boggle,
    dictionary_of,
    engine_for,
    needs,
    reference,
    rows_of,
    untimed,
    word_list,
)


@pytest.fixture(scope="module", autouse=True)
def device():
    needs("OpenCL", names := device_names())
    with pytest.MonkeyPatch.context() as patch:
        try:
            choose_device()
        except BoggleError:
            patch.setenv("BOGGLE_OPENCL_DEVICE", names[0])
        yield


@pytest.fixture(scope="module")
def on_gpu(device):
    return BoggleSolver(device="gpu")


def figures(engine, batch):
    return [
        row
        for solved in solve_all(engine, batch, Want.LONGEST)
        for row in zip(solved.scores, solved.word_counts, solved.longest, strict=True)
    ]


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_the_references_figures_on_any_shape(tiles):
    chance = random.Random(tiles)
    sizes = [(1, 1), (4, 8), (32, 1), (5, 5), (3, 11), (8, 8), (1, 64), (5, 13)]
    cases = [random_case(chance, TILE_SETS[tiles], Size(*size)) for size in sizes * 2]
    dictionary = dictionary_of({word for _, words in cases for word in words[::8]})
    game = random_game(chance, TILE_SETS[tiles])
    batch = BoardBatch.of(board for board, _ in cases)
    gpu = open_gpu(engine_for(dictionary, C_KERNELS[0], game))
    expected = figures(engine_for(dictionary, "python", game), batch)
    assert figures(gpu, batch) == expected and any(words for _, words, _ in expected)
    assert 2 <= gpu.left_to_cpu < len(batch)  # those of 65 cells, at least


def test_known_scores(on_gpu):
    rows = rows_of(ROOT / "tests/solver/scores.tsv")
    known = {
        row["board"]: int(row["score"]) for row in rows if row["wordlist"] == "american-english"
    }
    assert list(on_gpu.scores(list(known))) == list(known.values())


def test_princetons_scores():
    rows = rows_of(reference("princeton/expected.tsv"))
    solver = BoggleSolver(word_list("yawl"), device="gpu")
    scores = solver.scores([row["board"] for row in rows])
    assert list(scores) == [int(row["score"]) for row in rows]


def test_a_board_with_more_words_than_the_device_has_room_for_goes_to_the_cpu(on_gpu, solver):
    boards, gpu = [FIRST, "ligdr/manes/ietil/dsrac/sepes"], on_gpu.engine_on()
    before = gpu.left_to_cpu
    assert list(on_gpu.scores(boards)) == list(solver.scores(boards))
    assert gpu.left_to_cpu == before + 1


def test_the_device_makes_room_when_many_boards_have_too_many_words(solver):
    on_gpu, boards = BoggleSolver(device="gpu"), ["stea/rain/etls/sdeo"] * 8
    gpu, expected = on_gpu.engine_on(), list(solver.scores(boards))
    assert list(on_gpu.scores(boards)) == expected and gpu.left_to_cpu == 8
    assert list(on_gpu.scores(boards)) == expected and gpu.left_to_cpu == 8


def test_a_costly_board_ends_the_batch_where_it_does_on_the_cpu():
    gpu = open_gpu(engine_for(["a" * 20 + "bc", "aaa"], C_KERNELS[0], step_limit=10**7))
    easy = "aaaxx/xxxxx/xxxxx/xxxxx/xxxxx"
    solved = gpu.solve(batch_of(easy, "baaaa/aaaaa/aaaaa/aaaaa/aaaac", easy), Want.SCORES)
    assert solved.refusal and list(solved.scores) == [1]


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({}, None),
        ({"game": "super"}, None),
        ({"vocabulary": "easy", "game": "hunt"}, "4x4"),
        ({}, "9x9"),
    ],
    ids=["standard", "super", "easy hunt", "too large"],
)
def test_a_report_is_the_cpus_but_for_times(options, size):
    solver, reports = BoggleSolver(**options), []
    for where in ("cpu", "gpu"):
        count = 5000 if size == "4x4" else 300  # past the first task, the device does the sums
        made = package.report(random=count, seed=5, start=7, size=size, solver=solver, device=where)
        reports.append({name: v for name, v in made.figures().items() if name != "solve_us"})
    assert reports[0] == reports[1] and reports[0]["boards"] == count


@pytest.mark.parametrize(
    "wanted",
    [
        {"min_score": 900},
        {"max_words": 60, "min_longest": 6},
        {"min_words": 400, "all_tiles": True},
        {"min_words": 300, "plant": ["stream"], "clean": True},
        {"min_words": 300, "spread": ["stream", "Iraq", "café", "ox", "winter"]},
    ],
    ids=str,
)
def test_roll_gives_the_cpus_boards(wanted, on_gpu, solver):
    ours, theirs = (list(package.roll(3, seed=3, solver=s, **wanted)) for s in (on_gpu, solver))
    assert ours == theirs and len(ours) == 3


def test_bounds_between_two_possible_scores_keep_the_cpus_boards():
    bounds = {"min_score": 20_001, "max_score": 20_499, "seed": 1}
    ours, theirs = (
        list(package.roll(3, solver=BoggleSolver(game="hunt", device=where), **bounds))
        for where in ("gpu", "cpu")
    )
    assert ours == theirs and len(ours) == 3


def test_roll_runs_out_of_tries_as_it_does_on_the_cpu(on_gpu, solver):
    messages = set()
    for each in (on_gpu, solver):
        with pytest.raises(BoggleError) as raised:
            list(package.roll(5, seed=1, min_score=5000, max_tries=500, solver=each))
        messages.add(str(raised.value))
    assert len(messages) == 1


def test_solve_batch_writes_the_cpus_bytes_and_counts_what_it_left_to_it():
    boards = "\n".join([FIRST, "tea/rsx", "not a board!", "/".join(["tea" * 3] * 9), FIRST])
    cpu, gpu = (
        boggle("solve-batch", "-", "--no-words", "--device", where, stdin=boards)
        for where in ("cpu", "gpu")
    )
    assert untimed(gpu.stdout) == untimed(cpu.stdout) and len(gpu.stdout.splitlines()) == 4
    assert gpu.returncode == cpu.returncode == 1 and "1 board left to the CPU" in gpu.stderr


def test_a_pickled_solver_opens_the_device_again(on_gpu):
    copy = pickle.loads(pickle.dumps(on_gpu))
    assert copy.engine_on().name == on_gpu.engine_on().name
    assert list(copy.scores([FIRST])) == [121] and len(copy.solve(FIRST)) == 96


@pytest.mark.parametrize(
    "words", [["tea", "ten", "one"], ["кот", "сон", "мир"]], ids=["fit", "unfit dice"]
)
def test_a_device_that_gives_wrong_answers_is_refused(words, monkeypatch):
    from boggle.solver.gpu import program

    real = program.neighbour_sets
    monkeypatch.setattr(program, "neighbour_sets", lambda *given: real(*given) >> 1)
    with pytest.raises(BoggleError, match="gives wrong answers"):
        BoggleSolver.from_words(words, accents="keep", device="gpu").scores([FIRST])


@pytest.mark.parametrize("lost", ["bins", "words"])
def test_a_device_that_gives_wrong_sums_is_refused(lost, monkeypatch):
    from boggle.solver.gpu.program import Program

    def run(*arguments, real=Program.run):
        launched = real(*arguments)
        return launched._replace(**{lost: getattr(launched, lost) // 2})

    monkeypatch.setattr(Program, "run", run)
    with pytest.raises(BoggleError, match="gives wrong answers"):
        package.report(random=1, device="gpu")


def python(script, **env):
    command = [sys.executable, "-c", f"import boggle\n{script}"]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=60)


def test_the_kernels_have_no_races_and_stay_within_their_memory(solver):
    """PoCL runs a group's lanes in turn, which hides a missing barrier. Oclgrind finds one."""
    needs("oclgrind", shutil.which("oclgrind"))
    boards = ["ligdr/manes/ietil/dsrac/sepes", "/".join(["teasab", "rsxacd", "linogh"] * 2)]
    script = f"""
from boggle.solver.gpu import gpu_engine
gpu_engine._SAMPLE = 3
print(boggle.BoggleSolver(device="gpu").scores({boards}).tolist())"""
    done = python(script, **oclgrind())
    assert (done.stdout, done.stderr) == (f"{solver.scores(boards).tolist()}\n", "")


def oclgrind():
    """The environment in which it is the only device. pyopencl's wheel has a loader of its own."""
    prefix = Path(shutil.which("oclgrind")).resolve().parents[1]
    Path("oclgrind.icd").write_text(f"{prefix}/lib/oclgrind/liboclgrind-rt-icd.so\n")
    return {
        "OCL_ICD_VENDORS": os.getcwd(),
        "BOGGLE_OPENCL_DEVICE": "oclgrind",
        "OCLGRIND_DATA_RACES": "1",
        "OCLGRIND_MAX_ERRORS": "3",
    }


def test_a_second_ctrl_c_does_not_abort_the_process():
    script = """
import sys, threading
def interrupt(*_):
    raise KeyboardInterrupt
def interrupt_once(*_):
    threading.Thread.join = join
    interrupt()
join, threading.Thread.join = threading.Thread.join, interrupt_once
try:
    boggle.report(random=10**9, device="gpu", jobs=3, on_progress=interrupt)
except KeyboardInterrupt:
    sys.exit(130)"""
    done = python(script)
    assert (done.returncode, done.stderr) == (130, "")


def test_a_forked_process_is_told_that_it_cannot_use_the_device(on_gpu, monkeypatch):
    monkeypatch.setattr(os, "getpid", lambda: -1)
    for solver in on_gpu, pickle.loads(pickle.dumps(on_gpu)):
        with pytest.raises(BoggleError, match="spawn"):
            solver.scores([FIRST])


def test_a_cache_folder_that_cannot_be_written_does_no_harm():
    Path("a file").touch()
    usual = os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")
    env = {
        "XDG_CACHE_HOME": os.path.abspath("a file"),
        "POCL_CACHE_DIR": os.environ.get("POCL_CACHE_DIR", f"{usual}/pocl/kcache"),
    }
    done = boggle("roll", "--min-words", 1, "--seed", 1, "--device", "gpu", "--quiet", env=env)
    assert (done.returncode, done.stderr) == (0, "")


def test_what_a_device_cannot_do_is_named(on_gpu):
    with pytest.raises(OptionError, match="add --no-words"):
        package.solve_batch(random=1, device="gpu")
    with pytest.raises(OptionError, match="--scheduler or --device gpu"):
        package.report(random=1, solver=on_gpu, scheduler="tcp://127.0.0.1:1")
    with pytest.raises(BoardError):
        on_gpu.scores(["abc/d"])


def test_a_failed_build_shows_the_compilers_log(monkeypatch):
    monkeypatch.setattr("boggle.solver.gpu.program._LANES", "no_such_name")
    with pytest.raises(BoggleError, match=r"use --device cpu.*error.*no_such_name"):
        BoggleSolver(device="gpu").scores([FIRST])


def test_info_lists_the_devices():
    assert json.loads(boggle("info", "--json").stdout)["devices"] == device_names()


def test_no_usable_gpu_is_an_error_that_says_what_to_install(monkeypatch):
    os.mkdir("none")
    hidden = {"OCL_ICD_VENDORS": os.path.abspath("none"), "BOGGLE_OPENCL_DEVICE": ""}
    done = boggle("report", "--random", 1, "--device", "gpu", env=hidden)
    assert done.returncode == 1 and "install its maker's driver" in done.stderr
    monkeypatch.setenv("BOGGLE_OPENCL_DEVICE", "no such thing")
    with pytest.raises(BoggleError, match="the devices here are"):
        BoggleSolver(device="gpu")
    monkeypatch.setitem(sys.modules, "pyopencl", None)
    with pytest.raises(BoggleError, match=r"\[gpu\]"):
        BoggleSolver(device="gpu")


@pytest.mark.parametrize(
    ("rule", "is_on_device"),
    [
        ('neighbours = "sides"', True),
        ('q = "q"', True),
        ("min_length = 2", True),
        ("length_factor = { 4 = 1.5 }", True),
        ('bonuses = "2l 3w"', False),
        ('dice = "??(E|O)(RE-)(-S)(T=9)"', False),
    ],
)
def test_each_rule_gives_what_the_cpu_does(rule, is_on_device):
    Path("game.toml").write_text(f'base = "letters"\nsize = "2x3"\n{rule}')
    solver = BoggleSolver(game="game.toml", device="gpu")
    boards = list(package.roll(40, seed=1, solver=solver))
    scores = [result.score for result in solver.solve_many(boards)]
    least = sorted(scores)[-10]
    rich = [board for board, score in zip(boards, scores, strict=True) if score >= least]
    assert (
        list(package.roll(len(rich), seed=1, min_score=least, max_tries=40, solver=solver)) == rich
    )
    assert (solver.engine_on().left_to_cpu == 0) == is_on_device
    boards += [
        f"{tile}it/aes"
        for tile in ["?", "(e|o)", "(re-)", "(-s)", "(s=9)", "(s:2w)", "(q)", "(qu)", "q"]
    ]
    assert solver.scores(boards).tolist() == [each.score for each in solver.solve_many(boards)]


def test_a_qu_tile_alone_may_be_a_word():
    solver = BoggleSolver.from_words(["qu", "qua", "at"], min_length=2, device="gpu")
    assert solver.scores(["q./..", "qa/t.", "(q)u/..", "(q)./.."]).tolist() == [1, 3, 1, 0]
