"""`define`: what an English word means."""

from boggle.dictionary.meanings import Definition, look_up
from boggle.errors import wrong_type


def define(word: str, *, uncensored: bool = False) -> Definition:
    """The meanings of an English word, or of its base if it is inflected; none if it is unknown.

    Offensive senses are left out unless `uncensored` is true.
    """
    if not isinstance(word, str):
        raise wrong_type("word", "a string", word)
    return look_up(word.strip().lower(), uncensored)
