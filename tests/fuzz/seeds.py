"""Writes first inputs for readers.c into a folder: each form, behind the byte that picks it."""

import random
import sys
from pathlib import Path

from tests.boards.saving import as_json, as_text, line

SPECIAL = "(h:3w)?q/(e:2l:2w)(qu:4l)(q)\n(e|o)(re-)/(-ing)(la=9)\n"

if __name__ == "__main__":
    chance = random.Random(1)
    for number in range(20):
        seeds = {
            0: SPECIAL * (number % 2) + as_text(chance, None),
            1: as_json(chance, None),
            9: as_json(chance, None).lstrip("["),
            12: f'1,{line(chance, None)},"a b"\n',
            6: '{"board":"aq/ax","score":2,"word_count":2,'
            '"words":["aqua","équateurs"],"solve_us":1.5}',
            14: '0,aq/ax,2,2,"aqua qua",0.41',
        }
        for first, text in seeds.items():
            Path(sys.argv[1], f"seed-{first}-{number}").write_bytes(
                bytes([first]) + text.encode()[:400]
            )
