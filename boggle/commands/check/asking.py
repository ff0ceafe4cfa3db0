"""The players' names and words, asked for at a terminal."""

from prompt_toolkit import print_formatted_text, prompt
from prompt_toolkit.application import create_app_session
from prompt_toolkit.output import create_output

from boggle.commands.check.check import Lists
from boggle.commands.check.player_lists import guesses_in, player_names
from boggle.errors import InputError, printable


def _answer(question: str) -> str:
    try:
        return prompt(printable(question)).strip()
    except EOFError:  # Ctrl-D does what an empty line does
        return ""


def _words_of(name: str) -> list[str]:
    words: list[str] = []
    question = f"{name}'s words: "
    while line := _answer(question):
        words += guesses_in(line)
        question = "  more words, or Enter if that is all: "
    return words


def ask_for_lists(drawn_board: str) -> Lists:
    """The board is shown first, so that a slip in it is seen before any list is typed."""
    names, lists, question = [], [], "First player's name: "
    # Standard output may be a file for --json.
    with create_app_session(output=create_output(always_prefer_tty=True)):
        print_formatted_text(drawn_board)
        while name := _answer(question):
            names.append(name)
            lists.append(_words_of(name))
            question = "Next player's name, or Enter to see the scores: "
    if not names:
        raise InputError("there are no players; type a name for each, and then their words")
    return dict(zip(player_names([], names), lists, strict=True))
