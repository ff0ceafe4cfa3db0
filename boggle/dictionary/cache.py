"""Opens a dictionary: an artifact as it is, a plain list through the cache."""

from contextlib import suppress

from boggle.dictionary.artifact import FORMAT, SUFFIX, Dictionary, is_artifact
from boggle.dictionary.locate import SHIPPED_LIST, SHIPPED_NAME
from boggle.errors import InputError, OutputError, printable, warn
from boggle.files.paths import StrPath, cache_folder
from boggle.files.source import check_readable, digest_of, name_of
from boggle.version import VERSION


def open_dictionary(source: StrPath) -> Dictionary:
    check_readable(source)
    if is_artifact(source):
        return Dictionary.map(source)
    dictionary = _open_list(source)
    for hint in dictionary.manifest["hints"]:
        warn(f"{dictionary.name}: {hint}")
    return dictionary


def _open_list(source: StrPath) -> Dictionary:
    name = SHIPPED_NAME if source == SHIPPED_LIST else name_of(source)
    digest = digest_of(source)
    # Another release may read the same list differently.
    cached = cache_folder() / f"{(digest or '')[:32]}-{VERSION}-{FORMAT}{SUFFIX}"
    if digest:
        with suppress(InputError):  # not there yet, or damaged: compile it
            return Dictionary.map(cached, name)

    from boggle.dictionary.build import compile_lists
    from boggle.files.output import write_whole

    data, _ = compile_lists([source])
    if digest and digest == digest_of(source):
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
