"""stopwatch.py SINK COMMAND...: prints seconds, CPU seconds, peak bytes and exit status.

It is a process of its own, and a small one, because a child's peak memory starts at its parent's.
The command's output goes to the file SINK, or for --slow, down a pipe read in fits and starts.
"""

import os
import sys
import time

_WRITE_ANEW = os.O_WRONLY | os.O_CREAT | os.O_TRUNC

if __name__ == "__main__":
    sink, *command = sys.argv[1:]
    slow = sink == "--slow"
    reader, writer = os.pipe() if slow else (-1, os.open(sink, _WRITE_ANEW, 0o666))
    began = time.perf_counter()
    child = os.posix_spawn(
        command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, writer, 1)]
    )
    os.close(writer)
    while slow and os.read(reader, 1 << 16):
        time.sleep(0.0003)
    _, status, usage = os.wait4(child, 0)
    seconds = time.perf_counter() - began
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(seconds, usage.ru_utime + usage.ru_stime, peak, os.waitstatus_to_exitcode(status))
