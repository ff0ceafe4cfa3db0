"""A hidden file that is written beside another, and then takes its place in one step."""

import errno
import os
import stat
import sys
from pathlib import Path

from boggle.files.lock import hidden_beside
from boggle.files.paths import StrPath
from boggle.files.source import name_of

if sys.platform == "win32":
    from boggle.files import windows


class Draft:
    """For the holder of the lock, who thereby also clears away the draft of a killed run."""

    def __init__(self, target: StrPath) -> None:
        """Fails now, for the usual reasons that replacing the file would fail after long work."""
        self._target = Path(os.path.realpath(target))
        if os.fspath(target).endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, "")
        if sys.platform == "win32" and ":" in self._target.name:  # a hidden part of another file
            raise OSError(errno.EINVAL, "")
        self.path = hidden_beside(target, "part")
        self.discard()
        try:
            os.close(os.open(self._target, os.O_WRONLY))
        except FileNotFoundError:
            self.path.touch(exist_ok=False)
            return
        mode = stat.S_IMODE(self._target.stat().st_mode)
        if not mode & 0o222:  # which does not stop root from opening it
            raise OSError(errno.EACCES, "")
        self.path.touch(stat.S_IRUSR | stat.S_IWUSR, exist_ok=False)  # a private file stays private
        self.path.chmod(mode)

    def put_in_place(self) -> None:
        """Readers see the old file or the new one, and those that have the old one open keep it."""
        if self._target.exists():  # or a power cut could lose both
            with open(self.path, "r+b") as file:
                os.fsync(file.fileno())
        if sys.platform == "win32":
            windows.replace(self.path, self._target)
        else:
            os.replace(self.path, self._target)

    def keep(self) -> str:
        """Gives it a name that no run clears away, and says where it is."""
        kept = self.path.with_name(f"kept-{os.urandom(4).hex()}-{self._target.name[-50:]}")
        try:
            self.path.rename(kept)
        except OSError:
            return f"copy the new file from {name_of(self.path)} now, as the next run deletes that"
        return f"the new file is kept as {name_of(kept)}"

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
