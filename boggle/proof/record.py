"""FILE.meta.json of a proof: what was asked, and how far it has come. A proof resumes from it."""

import json
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from boggle.batch.meta import Meta, cannot_resume, check_same, described_words, settings_in
from boggle.errors import InputError
from boggle.files.earlier_run import meta_path
from boggle.files.output import write_whole
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.formats.game_keys import keys_of
from boggle.proof.question import ProvenBoard, Question
from boggle.version import VERSION

FORMAT = 1
_SECONDS_BETWEEN = 1.0
_MOST_SHARE = 0.05  # of the time, for writing it


@dataclass
class State:
    target: int
    closed: int = 0  # the first so many classes
    cpu_seconds: float = 0
    found: dict[str, ProvenBoard] = field(default_factory=dict)


def _asked(question: Question) -> Meta:
    game = question.engine.game
    dictionary, labels = described_words(question.engine)
    return {
        "format": FORMAT,
        "version": VERSION,
        "proof": {"classes": len(question.classes), "plan": question.classes.digest},
        "game": game.name,
        "rules": keys_of(game.as_written),
        "options": {
            "size": str(question.size),
            "objective": question.objective,
            "min_score": question.min_score,
            "min_length": game.min_length,
            "vocabulary": game.vocabulary,
            "labels": labels,
        },
        "dictionary": dictionary,
    }


def _identity(meta: Meta) -> dict[str, object]:
    return {**settings_in(meta), "release's classes": meta["proof"]["plan"]}


class Record:
    def __init__(self, output: StrPath, question: Question) -> None:
        self._output, self._path, self._question = output, meta_path(output), question
        self._asked = _asked(question)
        self._due = 0.0

    def resumed(self) -> State | None:
        """None if there is nothing to resume."""
        if not os.path.exists(self._path):
            if os.path.exists(self._output):
                raise cannot_resume(self._output, f"{name_of(self._path)} is missing")
            return None
        try:
            with open_source(self._path) as file:
                meta = dict(json.load(file))
            if meta["format"] > FORMAT or "proof" not in meta:
                raise cannot_resume(self._output, "another command or a later release wrote it")
            check_same(self._output, _identity(meta), _identity(self._asked))
            proof = meta["proof"]
            target, closed, boards = proof["target"], proof["closed"], proof["boards"]
            if not (
                type(target) is type(closed) is int
                and 0 <= closed <= self._asked["proof"]["classes"]
            ):
                raise ValueError
            found = {each.board: each for each in self._question.solved(list(boards))}
            worths = list(map(self._question.worth, found.values()))
            asked = self._question.min_score
            if min(worths, default=target) < target or asked not in (None, target):
                raise ValueError
            return State(target, closed, float(proof["cpu_seconds"]), found)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            if type(error) is InputError:
                raise
            raise cannot_resume(self._output, f"{name_of(self._path)} is damaged") from None

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def write(
        self, state: State, finished: bool = False, when_ready: Callable[[], object] = lambda: None
    ) -> None:
        began = time.monotonic()
        proof = {"finished": finished, "target": state.target, "closed": state.closed}
        seconds = {"cpu_seconds": round(state.cpu_seconds, 1)}
        proof |= self._asked["proof"] | seconds | {"boards": sorted(state.found)}
        text = json.dumps(self._asked | {"proof": proof}, indent=2)
        write_whole(self._path, text.encode() + b"\n", when_ready)
        now = time.monotonic()
        self._due = now + max(_SECONDS_BETWEEN, (now - began) / _MOST_SHARE)
