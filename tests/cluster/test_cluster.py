"""A real scheduler and worker processes, on 127.0.0.1."""

import socket
import subprocess
import time
from pathlib import Path

import pytest
from distributed import Client
from distributed import __version__ as DASK

from boggle import BoggleError, BoggleSolver, prove, report, search
from pipeline.timing.local_cluster import LocalCluster
from tests.support import BOGGLE, boggle, started


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster() as running:
        running.workers = [running.add_worker(), running.add_worker()]
        running.wait_for_workers(2)
        yield running


def replace_the_workers(cluster):
    """So only one that joins late can finish the work."""
    for worker in cluster.workers:
        worker.kill()
    cluster.workers = [cluster.add_worker()]


def without_times(summary):
    return summary.figures() | {"solve_us": None}


def test_workers_need_no_dictionary_file(cluster):
    Path("list").write_text("tea eat ate tee toe note")
    same = {"random": 5000, "seed": 1, "start": 9, "solver": BoggleSolver("list", game="classic")}
    Path("list").unlink()
    assert without_times(report(scheduler=cluster.url, **same)) == without_times(report(**same))


def test_a_search_by_steps_finds_what_it_finds_here(cluster):
    same = {"size": "4x4", "steps": 20_000, "seed": 1, "dice_only": True}
    for options in same, same | {"steps": 6000, "plant": "winter"}:
        there, here = search(scheduler=cluster.url, **options), search(**options)
        assert (there.board, there.evaluations) == (here.board, here.evaluations)


def test_a_long_run_tells_its_finds_at_once_and_stops_with_the_client(cluster):
    done = boggle("search", "--size", "40x40", "--seconds", 1, "--scheduler", cluster.url)
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 2)
    assert report(random=10, scheduler=cluster.url).figures()["boards"] == 10


@pytest.mark.filterwarnings("ignore:the scheduler has no workers")
def test_the_report_is_the_same_when_workers_die_and_join_late(cluster):
    first = cluster.workers

    def replace_them_once(boards):
        if cluster.workers is first:
            replace_the_workers(cluster)

    same = {"random": 400_000, "seed": 2}
    there = report(scheduler=cluster.url, on_progress=replace_them_once, **same)
    assert without_times(there) == without_times(report(**same))


def test_a_worker_of_another_version_is_named(tmp_path):
    (tmp_path / "other.py").write_text("import boggle.version\nboggle.version.VERSION = '0.9'\n")
    with LocalCluster() as cluster:
        cluster.add_worker(DASK_DISTRIBUTED__WORKER__PRELOAD=repr([str(tmp_path / "other.py")]))
        cluster.wait_for_workers(1)
        with pytest.raises(BoggleError, match=r"worker tcp://127.0.0.1:\d+ has boggle 0.9"):
            report(random=10, scheduler=cluster.url)


PRELOAD = """
from distributed.versions import get_versions

def another_release(packages=None):
    versions = get_versions()
    versions["packages"]["distributed"] = "2099.1.0"
    return versions

def hang_up(comm, **_):
    comm.abort()

def dask_setup(scheduler):
    scheduler.handlers.update({})
"""


@pytest.mark.parametrize(
    ("handlers", "error"),
    [
        ("versions=another_release", None),
        ("register_scheduler_plugin=hang_up", "was lost"),
        (
            "versions=another_release, register_scheduler_plugin=hang_up",
            f"the scheduler has Dask 2099.1.0, and this is Dask {DASK}; install the same",
        ),
        ("identity=lambda: None", f"the scheduler has an earlier release, and this is Dask {DASK}"),
    ],
    ids=["works", "same-dask-fails", "later-dask-fails", "earlier-dask-fails"],
)
def test_another_dask_is_blamed_only_when_it_fails(handlers, error, tmp_path, monkeypatch):
    (tmp_path / "other.py").write_text(PRELOAD.format(handlers))
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__PRELOAD", repr([str(tmp_path / "other.py")]))
    with LocalCluster() as cluster:
        if not error:
            cluster.add_worker()
        done = boggle("report", "-q", "--random", 10, "--scheduler", cluster.url)
    if error:
        assert (done.returncode, done.stderr.count("\n")) == (1, 1) and error in done.stderr
    else:
        assert (done.returncode, done.stderr) == (0, "") and "10 boards" in done.stdout


def test_a_scheduler_that_does_not_answer():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = boggle("search", "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no Dask scheduler answers" in done.stderr


def test_a_missing_extra_says_how_to_get_it(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ImportError")
    args = ["report", "--random", 1, "--scheduler", "tcp://127.0.0.1:1"]
    done = boggle(*args, env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, ".[cluster]" in done.stderr) == (1, True)


def test_a_killed_client_leaves_nothing_running(cluster):
    command = [*BOGGLE, "search", "--size", "40x40", "--seconds", "999", "--scheduler", cluster.url]
    with started(command, stdout=subprocess.PIPE) as client:
        client.stdout.readline()
        client.kill()
    assert boggle("report", "--random", 10, "--scheduler", cluster.url).returncode == 0
    with Client(cluster.url, set_as_default=False) as dask:
        for _ in range(100):
            if "boggle-" not in str(dask.run(lambda dask_worker: list(dask_worker.plugins))):
                return
            time.sleep(0.1)
    pytest.fail("a dictionary stayed on the workers")


@pytest.mark.filterwarnings("ignore:the scheduler has no workers")
def test_a_proof_is_the_same_when_its_worker_is_lost(cluster):
    same = {"size": "2x4", "min_score": 85, "solver": BoggleSolver(vocabulary="easy")}
    first = cluster.workers

    def replace_them_once(closed, classes):
        if closed and cluster.workers is first:
            replace_the_workers(cluster)

    there = prove(scheduler=cluster.url, on_progress=replace_them_once, **same)
    assert there.boards == prove(**same).boards != [] and cluster.workers is not first
