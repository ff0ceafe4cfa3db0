"""The model-labelled lists that correct what the sources say."""

import codecs
import re
from pathlib import Path

PLAYABLE = re.compile("[a-z]{3,}")


def corrections(name: str) -> set[str]:
    path = Path(__file__).parent / "model_labelled" / name
    lines = path.read_text("utf-8").splitlines()
    text = " ".join(line for line in lines if not line.startswith("#"))
    return set((codecs.decode(text, "rot13") if path.suffix == ".rot13" else text).split())
