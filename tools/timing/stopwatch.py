"""Runs a command with its output thrown away; prints seconds, peak bytes and exit status.

It is a process of its own, and a small one, because a child's peak memory starts at its parent's.
With --slow first, the output goes down a pipe that is read in fits and starts.
"""

import os
import sys
import time

if __name__ == "__main__":
    slow = sys.argv[1] == "--slow"
    command = sys.argv[1 + slow :]
    reader, writer = os.pipe() if slow else (-1, os.open(os.devnull, os.O_WRONLY))
    began = time.perf_counter()
    child = os.posix_spawn(
        command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, writer, 1)]
    )
    os.close(writer)
    while slow and os.read(reader, 1 << 16):
        time.sleep(0.0003)
    _, status, usage = os.wait4(child, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(time.perf_counter() - began, peak, os.waitstatus_to_exitcode(status))
