"""FILE.meta.json of a proof: what was asked, and how far it has come. A proof resumes from it."""

import json
import os
import time
from dataclasses import dataclass, field

from boggle.commands.meta import FORMAT, cannot_resume, check_same, meta_of, settings_in
from boggle.commands.prove.question import ProvenBoard, Question
from boggle.errors import InputError
from boggle.files.meta import Meta, meta_path, origin_of
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source

_SECONDS_BETWEEN = 1.0
_MOST_SHARE = 0.05  # of the time, for writing it


@dataclass
class State:
    target: int
    closed: int = 0  # the first so many classes
    cpu_seconds: float = 0
    found: dict[str, ProvenBoard] = field(default_factory=dict)


def _asked(output: StrPath, question: Question) -> Meta:
    size, objective, min_score = str(question.size), question.objective, question.min_score
    options = {"size": size, "objective": objective, "min_score": min_score}
    proof = {"classes": len(question.classes), "plan": question.classes.digest}
    return meta_of(output, "prove", question.engine, options, proof=proof)


def _identity(meta: Meta) -> dict[str, object]:
    return {**settings_in(meta), "release's classes": meta["proof"]["plan"]}


class Record:
    def __init__(self, file: Output, question: Question) -> None:
        self._file, self._question = file, question
        self._output, self._path = file.target, meta_path(file.target)
        self._asked = _asked(file.target, question)
        self._earlier = origin_of(file.target) if file.has_earlier else {}
        self._due = 0.0
        file.describe(self._asked)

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

    def _meta(self, state: State, finished: bool) -> Meta:
        proof = {"finished": finished, "target": state.target, "closed": state.closed}
        seconds = {"cpu_seconds": round(state.cpu_seconds, 1)}
        proof |= self._asked["proof"] | seconds | {"boards": sorted(state.found)}
        return self._asked | {"proof": proof}

    def save(self, state: State) -> None:
        """The earlier file stays until the proof is done, so its record stays within this one."""
        began = time.monotonic()
        earlier = {"earlier": self._earlier} if self._earlier else {}
        self._file.describe(self._meta(state, finished=False) | earlier)
        self._file.save_meta()
        now = time.monotonic()
        self._due = now + max(_SECONDS_BETWEEN, (now - began) / _MOST_SHARE)

    def close(self, state: State) -> None:
        self._file.describe(self._meta(state, finished=True))
