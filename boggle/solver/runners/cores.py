"""How many cores this process may keep busy."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path


def _quota_in(group: Path) -> Iterator[float]:
    """In cores. Version 2 of Linux's control groups has the first file; version 1, the others."""
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # no limit is "max", or -1
            quota, period = map(int, b" ".join((group / n).read_bytes() for n in names).split())
            if quota > 0 and period > 0:
                yield quota / period


@cache  # `scores` in a loop asks at every call
def quotas(root: Path = Path("/")) -> tuple[float, ...]:
    """A container's, as `docker run --cpus` sets it. Those of the groups above it hold too."""
    found: list[float] = []
    with suppress(OSError, ValueError):
        for line in os.fsdecode((root / "proc/self/cgroup").read_bytes()).splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                group = Path(name.lstrip("/"))
                for each in (group, *group.parents):
                    found += _quota_in(root / "sys/fs/cgroup" / controllers / each)
    return tuple(found)


def usable_cores() -> int:
    if sys.platform != "linux":
        return os.cpu_count() or 1
    return min([len(os.sched_getaffinity(0)), *map(math.ceil, quotas())])
