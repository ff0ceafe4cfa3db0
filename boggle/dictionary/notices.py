"""The notices that must go with a copy of a dictionary's words."""

from functools import cache

from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.locate import NAMED_LISTS, SHIPPED_NAME
from boggle.files.source import digest_of


@cache
def _lists_by_digest() -> dict[str | None, str]:
    return {digest_of(file): name for name, file in NAMED_LISTS.items()}


def notices_for(dictionary: Dictionary, is_labelled: bool) -> set[str]:
    """Files in data/. `is_labelled` says that the copy shows what the labels are."""
    digests = [source.get("sha256") for source in dictionary.manifest["sources"]]
    notices = {f"{name}.copyright" for each, name in _lists_by_digest().items() if each in digests}
    if is_labelled and dictionary.labels.is_english:
        notices |= {"labels/NOTICE", f"{SHIPPED_NAME}.copyright"}
    elif is_labelled and dictionary.labels.language:
        notices.add("labels/languages.copyright")
    return notices
