"""A real Dask scheduler and workers on this machine's loopback, for tests and for measuring."""

import json
import os
import subprocess
import time
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from pipeline.timing.commands import PYTHON

# Dask's defaults listen on every interface, and look up an outside route.
_LOOPBACK = ["--host", "127.0.0.1", "--protocol", "tcp", "--no-dashboard"]
_LOOPBACK += ["--dashboard-address", "127.0.0.1:0"]


class LocalCluster:
    def __enter__(self) -> Self:
        self._folder = TemporaryDirectory()
        self._processes: list[subprocess.Popen[bytes]] = []
        card = Path(self._folder.name, "scheduler.json")
        self.scheduler = self._start(
            ["scheduler", "--port", "0", "--scheduler-file", str(card)], {}
        )
        while not (card.exists() and card.read_text().endswith("}")):
            if self.scheduler.poll() is not None:
                raise RuntimeError("the scheduler did not start")
            time.sleep(0.05)
        self.url: str = json.loads(card.read_text())["address"]
        return self

    def _start(self, arguments: list[str], env: Mapping[str, str]) -> "subprocess.Popen[bytes]":
        # In an empty folder, and with a home of its own: it has no dictionary file.
        settings = {**os.environ, "BOGGLE_HOME": self._folder.name, **env}
        process = subprocess.Popen(
            [PYTHON, "-m", "dask", *arguments, *_LOOPBACK],
            cwd=self._folder.name,
            env=settings,
            stderr=subprocess.DEVNULL,
        )
        self._processes.append(process)
        return process

    def add_worker(self, **env: str) -> "subprocess.Popen[bytes]":
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", self._folder.name]
        return self._start(["worker", self.url, *options], env)

    def wait_for_workers(self, count: int) -> None:
        from distributed import Client

        with Client(self.url, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=60)

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
        self._folder.cleanup()
