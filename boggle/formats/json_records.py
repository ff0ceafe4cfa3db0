"""Records as JSON: a line each, or one array if the file's name says .json."""

import json
from dataclasses import asdict
from typing import Any

from boggle.files.compression import Bytes, suffix_of
from boggle.files.output import Output


class JsonArray:
    """Takes packed pieces, each of which is some elements with commas between them."""

    def __init__(self, output: Output) -> None:
        self._output, self._is_open = output, False
        output.ending = self._end

    def add(self, piece: Bytes) -> None:
        with self._output.in_one_piece():
            self._output.write(self._output.pack(b",\n" if self._is_open else b"[\n"))
            self._output.add(piece)
            self._is_open = True

    def _end(self) -> None:
        self._output.write(self._output.pack(b"\n]\n" if self._is_open else b"[]\n"))


class JsonRecords:
    """With `at_once`, each line is in the file as soon as it is added."""

    def __init__(self, output: Output, at_once: bool = False) -> None:
        self._output = output
        self._array = JsonArray(output) if suffix_of(output.target) == ".json" else None
        self.can_be_live = output.is_text and not self._array
        output.is_live = at_once and self.can_be_live

    def add(self, *records: Any, ensure_ascii: bool = False) -> None:
        """Each is a dataclass."""
        dump = json.JSONEncoder(separators=(",", ":"), ensure_ascii=ensure_ascii).encode
        lines = [dump(asdict(record)).encode() for record in records]
        if lines and self._array:
            self._array.add(self._output.pack(b",\n".join(lines)))
        elif lines:
            self._output.add(self._output.pack(b"\n".join([*lines, b""])))
