"""What tests/native/driver.c is made of and reads. It runs the C on CPUs that are emulated."""

from pathlib import Path

from boggle.columns.boards import BoardBatch, tile_codes
from boggle.columns.lexicon import scoring_of
from boggle.rules.board import Board
from boggle.rules.tiles import plain
from boggle.solver.engines.engine import Engine

_ROOT = Path(__file__).parent.parent
_LIBRARY = _ROOT / "boggle/native/lib"
_FOLDERS = ("base", "kernels", "solve", "system", "table")
DRIVEN = {file for folder in _FOLDERS for file in (_LIBRARY / folder).glob("*.c")}
DRIVEN |= {_LIBRARY / "formats/write_rows.c", _ROOT / "tests/native/driver.c"}


def write_inputs(folder: Path, engine: Engine, boards: list[Board]) -> list[str]:
    """Returns the arguments that follow the kernel's name."""
    dictionary, game, batch = engine.dictionary, engine.game, BoardBatch.of(boards)
    by_length, factor, letters, qu = scoring_of(game)
    files = {
        "nodes": dictionary.section("nodes"),
        "text": dictionary.section("text"),
        "codes": b"".join(map(tile_codes, map(plain, dictionary.manifest["codes"]))),
        "points": dictionary.lexicon.points(game),
        "by_length": by_length,
        "factor": factor,
        "letters": letters,
        "tiles": batch.tiles,
        "starts": batch.starts,
        "sizes": batch.sizes,
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)  # type: ignore[arg-type]
    rules = (game.min_length, dictionary.manifest["complete"], game.neighbours == "sides", qu)
    return [str(int(rule)) for rule in rules]
