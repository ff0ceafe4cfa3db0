from pathlib import Path

import pytest

from boggle.solver.runners import cores
from boggle.solver.runners.threads import jobs_or_all_cores

V1 = {"cpu,cpuacct/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "150000 100000\n"}, [1.5]),
        ("0::/", {"cpu.max": "max 100000\n"}, []),
        ("0::/pod/box", {"pod/box/cpu.max": "max 100000", "pod/cpu.max": "50000 100000"}, [0.5]),
        # A container sees its own group at the top, whatever the host calls it.
        ("4:cpu,cpuacct:/docker/1f", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "300000\n"}, [3]),
        ("4:cpu,cpuacct:/", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "-1\n"}, []),
        ("3:cpuset:/", {"cpuset/cpu.max": "1 1"}, []),
        ("nonsense", {}, []),
    ],
)
def test_the_quotas_of_a_container(groups, files, expected):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups}).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    assert list(cores.quotas(Path.cwd())) == expected


@pytest.mark.linux
@pytest.mark.parametrize(("quotas", "jobs"), [([], 64), ([0.2], 1), ([8, 2.5], 3), ([100], 64)])
def test_the_default_jobs_keep_within_the_quota(monkeypatch, quotas, jobs):
    monkeypatch.setattr("os.sched_getaffinity", lambda process: range(64))
    monkeypatch.setattr(cores, "quotas", lambda: quotas)
    assert (jobs_or_all_cores(None), jobs_or_all_cores(100)) == (jobs, 100)
