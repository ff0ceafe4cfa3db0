"""The command line: a file for each command, which parses, calls the library and prints."""

import gc
import os
import sys
from typing import NoReturn

INTERRUPTED = 130


def main() -> NoReturn:
    try:
        # Imports make no garbage, and looking for it takes a tenth of start-up.
        gc.disable()
        from boggle.cli.app import run

        gc.freeze()
        gc.enable()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status == INTERRUPTED:
        # After Ctrl-C inside an exec(), as when an import makes a named tuple, Python would kill
        # itself with the signal at exit. Another exec() makes it forget.
        exec("")
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # reported already; Python would report it again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()
    sys.exit(status)
