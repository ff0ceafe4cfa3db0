"""Where tasks run: on threads, or on a Dask cluster, as `--jobs` and `--scheduler` ask."""

from boggle.solver.engines.engine import Engine
from boggle.solver.runners.runner import Runner
from boggle.solver.runners.threads import Threads, jobs_or_all_cores


def choose_runner(engine: Engine, jobs: int | None, scheduler: str | None = None) -> Runner:
    threads = min(jobs_or_all_cores(jobs), engine.most_threads)
    if scheduler is None:
        return Threads(threads)
    from boggle.solver.runners.cluster import Cluster  # Dask is an optional extra

    return Cluster(scheduler)
