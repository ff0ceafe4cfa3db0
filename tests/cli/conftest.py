import io
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace

import pytest

from boggle.cli.app import run


@pytest.fixture
def command(solver):
    """Runs a command line in this process, which is far quicker than starting one."""

    def run_line(line):
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with redirect_stdout(out), redirect_stderr(err):
            status = run(line.split())
        out, err = (each.buffer.getvalue().decode() for each in (out, err))
        return SimpleNamespace(status=status, out=out, err=err)

    return run_line
