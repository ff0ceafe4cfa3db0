"""Runs an example's line as a reader would: in the system's own shell."""

import os
import re
import subprocess
import sysconfig

from tests.support import PATIENCE_SECONDS


def run_line(line):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        re.sub(r"\s+# .*", "", line),
        shell=True,
        env=os.environ | {"PATH": path},
        input=b"",
        capture_output=True,
        timeout=PATIENCE_SECONDS,
    )
    # A pipeline's status is only that of its last command.
    failed = done.returncode or re.search(rb"^(error:|Traceback)", done.stderr, re.M)
    assert not failed, f"{line}\n{done.stderr.decode(errors='replace')}"
