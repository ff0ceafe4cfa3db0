"""`build-dict`: checks the options, and writes the compiled lists to a file."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from boggle.dictionary import artifact
from boggle.dictionary.build import REASONS, check_choices, compile_lists
from boggle.dictionary.cache import spelled_as
from boggle.dictionary.labels import Label
from boggle.dictionary.locate import (
    ARTIFACTS,
    SHIPPED_NAME,
    find_list,
    is_shipped,
    list_of,
)
from boggle.errors import OptionError, warn
from boggle.files.compression import compression_named, stem_of
from boggle.files.names import STDOUT, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, check_name, name_of
from boggle.files.stream import unwritable
from boggle.files.text import check_encoding
from boggle.formats.game_file import GameLike, file_of, read_game
from boggle.formats.words.affix_file import affix_file_of
from boggle.rules.games import DEFAULT_GAME, Accents, Capitals


@dataclass(frozen=True)
class BuildReport:
    """What `build_dict` wrote. `dropped` counts entries by reason."""

    path: Path
    size: int
    words: int
    dropped: Mapping[str, int]
    account: str


def _default_output(sources: Sequence[StrPath], plain: bool) -> Path:
    if not plain or len(sources) > 1 or sources[0] == STDIN:
        raise OptionError(
            "give -o FILE: it is needed with several lists, standard input, or an option that "
            "changes the words, so that no other dictionary is replaced by accident"
        )
    name = stem_of(sources[0])
    as_filed = name if sys.platform == "linux" else name.lower()  # the others ignore case
    if as_filed == SHIPPED_NAME and not is_shipped(sources[0]):
        raise OptionError(
            f"give -o FILE: {name_of(sources[0])} is not the shipped {SHIPPED_NAME}, "
            "and would take its place in artifacts"
        )
    return ARTIFACTS / f"{name}{artifact.SUFFIX}"


def build_dict(
    *wordlists: StrPath,
    output: StrPath | None = None,
    force: bool = False,
    exclude: StrPath | Sequence[StrPath] = (),
    game: GameLike = DEFAULT_GAME,
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    column: str | None = None,
    encoding: str | None = None,
    easy: StrPath | None = None,
    common: StrPath | None = None,
    offensive: StrPath | None = None,
) -> BuildReport:
    """Compiles the lists, or the game's own, into `output` or artifacts/<name>.bgl.

    They are spelled as `game` says, and it drops no accents or capitals that the game keeps.
    `easy` and `common` are lists that take the place of the shipped labels; `offensive` adds.
    """
    check_choices(accents, capitals)
    encoding = check_encoding(encoding)
    if column is not None and not (isinstance(column, str) and column):
        raise OptionError(f"--column is a name, or a number in a string, not {column!r:.60}")
    exclude = [exclude] if isinstance(exclude, str | os.PathLike) else list(exclude)
    given: dict[Label, StrPath | None] = {"easy": easy, "common": common, "offensive": offensive}
    labels = {label: file for label, file in given.items() if file is not None}
    for name in (*wordlists, *exclude, *labels.values(), *([] if output is None else [output])):
        check_name(name)
    if output == STDOUT:
        raise OptionError("a dictionary cannot go to standard output; give -o a file's name")
    rules = read_game(game)
    if not wordlists and rules.needs_own_list:
        raise OptionError(f"the game {rules.name} needs a word list in its language; give one")
    sources = [find_list(source) for source in wordlists] or [list_of(rules)]
    rules, usual = spelled_as(sources[0], rules), spelled_as(sources[0], read_game(DEFAULT_GAME))
    accents = rules.accents if accents == "drop" else accents
    capitals = rules.capitals if capitals == "drop" else capitals
    plain = (accents, capitals, rules.spell) == (usual.accents, usual.capitals, usual.spell)
    plain &= not exclude and not labels
    plain &= not (column or encoding) or not is_shipped(sources[0])
    path = _default_output(sources, plain) if output is None else Path(output)
    beside = filter(None, [*map(affix_file_of, sources), file_of(game)])
    check_apart([*sources, *beside, *exclude, *labels.values()], [path])
    if compression_named(path):
        raise OptionError(f"{name_of(path)}: a dictionary is not compressed; end its name in .bgl")
    file = Output(path, [artifact.SUFFIX], force)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None
    with file:
        built = compile_lists(
            sources, exclude, accents, capitals, column, encoding, labels, spell=rules.spell
        )
        for name, note in built.notes:
            warn(f"{name}: {note}")
        file.write_whole(built.data)
    dropped = {reason: built.dropped[reason] for reason in REASONS}
    return BuildReport(path, len(built.data), built.words, dropped, "\n".join(built.account))
