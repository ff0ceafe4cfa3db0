"""`define`: what an English word means."""

from boggle.dictionary.meanings import Definition, look_up


def define(word: str, *, uncensored: bool = False) -> Definition:
    """The meanings of an English word, or of its base if it is inflected; none if it is unknown.

    Offensive senses are left out unless `uncensored` is true.
    """
    return look_up(word.strip().lower(), uncensored)
