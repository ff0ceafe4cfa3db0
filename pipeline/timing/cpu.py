"""The name of the CPU, which goes with every figure."""

import platform
import re
from pathlib import Path


def cpu_name() -> str:
    try:
        facts = dict(re.findall(r"^(.+?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.M))
        return f"{facts['model name']} (family {facts['cpu family']}, model {facts['model']})"
    except (OSError, KeyError):
        return platform.processor() or platform.machine()
