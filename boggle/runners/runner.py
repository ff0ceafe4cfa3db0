"""What a task has at hand on a worker. It imports without Dask."""

from collections.abc import Callable
from typing import NamedTuple

from boggle.engines.c_engine import Check, Engines


class Post(NamedTuple):
    engines: Engines
    check: Check  # raises once the client has gone
    send: Callable[[tuple[object, ...]], object]  # plain data, to the client, at once
