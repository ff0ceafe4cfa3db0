"""A round as the command plays it: with how to replay it, and saved once it has been seen."""

from dataclasses import dataclass

from boggle.errors import OutputError
from boggle.play.history import save_round
from boggle.play.round import Round


@dataclass
class Attempt:
    round: Round
    replay: str  # a command
    is_retry: bool = False  # of a daily
    house_rules: bool = False  # other words than everyone else has
    was_seen: bool = False  # a board that nobody saw spends no daily try
    unsaved: OutputError | None = None
    _ended: bool = False

    def end(self) -> None:
        """Prints nothing: the screen may still be up."""
        if self._ended or not self.was_seen:
            return
        self._ended = True
        self.round.finish()
        try:
            save_round(self.round)
        except OutputError as error:
            self.unsaved = error
