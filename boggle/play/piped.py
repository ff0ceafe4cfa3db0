"""A round whose guesses come a line at a time, from a pipe, a file or a dumb terminal."""

import select
from collections.abc import Iterator
from contextlib import suppress

from boggle.files.lines import LongLine, tidy, whole_lines
from boggle.files.source import BLOCK_BYTES, STDIN, name_of, open_source
from boggle.files.text import decode, text_of
from boggle.play.round import Guess, Round


def _blocks_while_playing(played: Round) -> Iterator[bytes]:
    with open_source(STDIN) as file:
        while not played.is_over:
            with suppress(OSError, ValueError):  # in memory, or on a system that cannot wait
                if not select.select([file], [], [], played.time_left)[0]:
                    continue
            if not (block := file.read1(BLOCK_BYTES)):
                return
            yield block


def piped_guesses(played: Round) -> Iterator[Guess]:
    """Each guess as it is judged, until standard input ends or the time is up."""
    name = name_of(STDIN)
    for block in whole_lines(text_of(_blocks_while_playing(played), name), name):
        lines = [block.start] if isinstance(block, LongLine) else map(decode, block.split(b"\n"))
        yield from filter(None, (played.guess(tidy(line)) for line in lines))
