"""Opens a dictionary: an artifact as it is, a plain list through the cache."""

from contextlib import suppress

from boggle.dictionary.artifact import FORMAT, SUFFIX, Dictionary, is_artifact
from boggle.dictionary.locate import SHIPPED_LIST, SHIPPED_NAME, affix_file_of, suffix_of
from boggle.errors import InputError, OutputError, printable, warn
from boggle.files.paths import StrPath, cache_folder
from boggle.files.source import check_readable, digest_of, name_of
from boggle.version import VERSION

_READER = 2  # goes up whenever some list comes to be read differently


def open_dictionary(source: StrPath) -> Dictionary:
    check_readable(source)
    if is_artifact(source):
        return Dictionary.map(source)
    dictionary = _open_list(source)
    for hint in dictionary.manifest["hints"]:
        warn(f"{dictionary.name}: {hint}")
    return dictionary


def _key(source: StrPath) -> str | None:
    """All that the words and the warnings depend on. A pipe has none."""
    if not (digest := digest_of(source)):
        return None
    parts = [digest[:32]]
    if affix_file := affix_file_of(source):
        parts.append((digest_of(affix_file) or "")[:32])
    if (suffix := suffix_of(source)) in (".csv", ".tsv", ".dic"):
        parts.append(suffix[1:])
    return "-".join(map(str, [*parts, VERSION, FORMAT, _READER]))


def _open_list(source: StrPath) -> Dictionary:
    name = SHIPPED_NAME if source == SHIPPED_LIST else name_of(source)
    key = _key(source)
    cached = cache_folder() / f"{key}{SUFFIX}"
    if key:
        with suppress(InputError):  # not there yet, or damaged: compile it
            return Dictionary.map(cached, name)

    from boggle.dictionary.build import compile_lists
    from boggle.files.output import write_whole

    data, _ = compile_lists([source])
    if key and key == _key(source):
        try:
            cached.parent.mkdir(parents=True, exist_ok=True)
            write_whole(cached, data)
            return Dictionary.map(cached, name)
        except (OSError, InputError, OutputError):
            warn(
                f"the cache {printable(str(cached.parent))} cannot be written, so {name} is "
                "compiled on every run; set BOGGLE_HOME to a folder that can"
            )
    return Dictionary(data, name)
