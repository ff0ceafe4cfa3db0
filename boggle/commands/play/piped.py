"""A round whose guesses come a line at a time, from a pipe, a file or a dumb terminal."""

import re
from collections.abc import Iterator

from boggle.commands.play.round import Guess, Round
from boggle.files.source import BLOCK_BYTES, STDIN, name_of, open_source, wait_for_input
from boggle.files.text import LongLine, decoded, tidy, whole_lines

_BETWEEN_GUESSES = re.compile(r"[\s,;]+")


def _blocks_while_playing(played: Round) -> Iterator[bytes]:
    with open_source(STDIN) as file:
        while not played.is_over:
            if wait_for_input(file, played.time_left) is False:
                continue
            if not (block := file.read1(BLOCK_BYTES)):
                return
            yield block


def piped_guesses(played: Round) -> Iterator[Guess]:
    """Each guess as it is judged, until standard input ends or the time is up."""
    name = name_of(STDIN)
    for block in whole_lines(decoded(_blocks_while_playing(played), name), name):
        if isinstance(block, LongLine):
            guesses = [tidy(block.start)]
        else:
            guesses = _BETWEEN_GUESSES.split(tidy(block.decode()))
        yield from filter(None, map(played.guess, guesses))
