"""The kernels that this CPU may lack: AVX-512 through SIMDe, and NEON under qemu."""

import random
import shutil
import subprocess
from functools import cache, partial
from pathlib import Path

import pytest

from boggle import BoggleSolver
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.rules.board import Board, Size
from boggle.solver.record import json_record
from pipeline.driver import DRIVEN, write_inputs
from tests.cases import EDGES, TILE_SETS, random_case
from tests.solver.test_rules import special_cases
from tests.support import KERNELS, ROOT, engine_for, needs, records, rolled, rows_of, word_list

pytestmark = pytest.mark.linux

SOURCES = set(ROOT.glob("boggle/native/lib/*/*.c"))
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Werror"]


@pytest.fixture(scope="module", params=["avx512", "aarch64"])
def solve(request, tmp_path_factory):
    program = tmp_path_factory.mktemp("driver") / "driver"
    if request.param == "avx512":
        if "avx2" not in KERNELS:
            pytest.skip("the emulated avx512 kernel needs AVX2, which this CPU lacks")
        needs("libsimde-dev", Path("/usr/include/simde").exists())
        build = ["gcc", "-Og", "-DBOGGLE_SIMDE", "-Wno-psabi", "-fsanitize=address"]
        command = ["env", "ASAN_OPTIONS=detect_leaks=0", program, "avx512"]
    else:
        build, command = (
            ["aarch64-linux-gnu-gcc", "-O3", "-static"],
            ["qemu-aarch64", program, "neon"],
        )
        needs("qemu-user or a cross-compiler", shutil.which(build[0]) and shutil.which(command[0]))
    subprocess.run([*build, *FLAGS, "-fsyntax-only", *sorted(SOURCES - DRIVEN)], check=True)
    subprocess.run([*build, *FLAGS, *sorted(DRIVEN), "-lm", "-o", program], check=True)

    return partial(drive, command)


def drive(command, engine, boards):
    rules = write_inputs(Path(), engine, boards)
    return records(subprocess.check_output([*command, *rules], encoding="utf-8"))


def results_here(engine, boards):
    text = "".join(json_record(engine, board, True, paths) for board in boards for paths in (0, 1))
    kept = ("score", "words", "paths")
    return [{k: r[k] for k in kept if k in r} for r in records(text)]


@pytest.mark.parametrize("name", ["american-english", "enable2k", "yawl"])
def test_known_scores(solve, name):
    rows = [row for row in rows_of(ROOT / "tests/solver/scores.tsv") if row["wordlist"] == name]
    engine = BoggleSolver(word_list(name)).engine
    results = solve(engine, [Board.from_canonical(row["board"]) for row in rows])[::2]
    expected = [(int(row["score"]), int(row["words"])) for row in rows]
    assert [(result["score"], len(result["words"])) for result in results] == expected


@cache
def reference_case(tiles):
    chance = random.Random(tiles)
    cases = [random_case(chance, TILE_SETS[tiles], Size(*size)) for size in EDGES]
    engine = engine_for([word for _, words in cases for word in words[::6]], "python")
    boards = [board for board, _ in cases]
    return engine, boards, results_here(engine, boards)


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_the_references_results_on_any_shape(solve, tiles):
    engine, boards, expected = reference_case(tiles)
    assert solve(engine, boards) == expected


@pytest.mark.parametrize("kind", ["worths", "everything"])
def test_special_tiles_and_rules(solve, kind):
    for game, dictionary, board, _ in special_cases(kind):
        engine = engine_for(dictionary, "portable", game)
        if not engine.solve(BoardBatch.of([board]), Want.SCORES).refusal:
            assert solve(engine, [board]) == results_here(engine, [board])


def test_the_same_results_as_here_on_dice(solve, solver):
    games = ("standard", "classic", "super")
    boards = [board for game in games for board in rolled(game, None, 1, 80)]
    engine = solver.engine
    assert solve(engine, boards) == results_here(engine, boards)
