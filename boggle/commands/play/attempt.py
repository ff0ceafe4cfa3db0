"""A round as the command plays it: with how to replay it, and saved once it has been seen."""

from dataclasses import dataclass

from boggle.commands.play.history import append_round
from boggle.commands.play.house_rules import house_rules_of
from boggle.commands.play.round import Round
from boggle.errors import OutputError


@dataclass
class Attempt:
    round: Round
    replay: str  # a command
    is_retry: bool = False  # of a daily
    was_rolled: bool = False
    was_seen: bool = False  # a board that nobody saw spends no daily try
    unsaved: OutputError | None = None
    _ended: bool = False

    @property
    def house_rules(self) -> list[str]:
        return house_rules_of(self.round, self.was_rolled)

    def end(self) -> None:
        """Prints nothing: the screen may still be up."""
        if self._ended or not self.was_seen:
            return
        self._ended = True
        self.round.finish()
        try:
            append_round(self.round, self.house_rules)
        except OutputError as error:
            self.unsaved = error
