"""The artifact's bytes: packing them, and opening them with every check."""

import mmap
import os
import struct
import zlib
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgpack

from boggle import native
from boggle.columns.boards import tile_codes
from boggle.columns.lexicon import Lexicon
from boggle.errors import DictionaryError
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.limits import SHORTEST_WORD
from boggle.rules.spelling import DOTLESS_I, Spelling, spelled_out
from boggle.rules.tiles import QU, plain

if TYPE_CHECKING:
    import marisa_trie

    from boggle.dictionary.labels import Labels

FORMAT = 1
SUFFIX = ".bgl"
FIRST_BYTES = b"We love Marisa.\0"  # marisa's own
LAST_BYTES = b"\0BOGGLE\n"

_TRAILER = struct.Struct("<QII")  # the manifest's offset and size, the format
_CHECKSUM = struct.Struct("<I")  # CRC-32 of all before it
_END_BYTES = _TRAILER.size + _CHECKSUM.size + len(LAST_BYTES)
_ALIGNMENT = 64
_SECTIONS = ("trie", "nodes", "text")
_FIELDS = {"words": int, "digest": str, "alphabet": str, "codes": list, "complete": bool}
_FIELDS |= {"sections": dict, "trie_crc32": int, "sources": list, "options": dict, "hints": list}


def pack(sections: Mapping[str, bytes | memoryview], facts: dict[str, object]) -> bytes:
    parts: list[bytes | memoryview] = []
    places = {}
    for name, section in sections.items():
        places[name] = [sum(map(len, parts)), len(section)]
        parts += section, bytes(-len(section) % _ALIGNMENT)
    manifest = msgpack.packb(
        {"format": FORMAT, "sections": places, "trie_crc32": zlib.crc32(sections["trie"]), **facts}
    )
    parts += manifest, _TRAILER.pack(sum(map(len, parts)), len(manifest), FORMAT)
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return b"".join([*parts, _CHECKSUM.pack(checksum), LAST_BYTES])


def is_artifact(path: StrPath) -> bool:
    """By its name or either end, so that a damaged one is never read as a word list."""
    if os.fspath(path).lower().endswith(SUFFIX):
        return True
    if not os.path.isfile(path):
        return False
    with open_source(path) as file:
        first = file.read(len(FIRST_BYTES))
        file.seek(max(file.seek(0, os.SEEK_END) - len(LAST_BYTES), 0))
        return first == FIRST_BYTES or file.read() == LAST_BYTES


def map_file(path: StrPath) -> bytes | mmap.mmap:
    with open_source(path) as file:
        has_bytes = os.fstat(file.fileno()).st_size > 0
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if has_bytes else b""


class Dictionary:
    """An artifact that has passed its checks. It pickles as its bytes.

    Bytes that are known to be `intact` need no checksum.
    """

    def __init__(self, data: bytes | mmap.mmap, name: str, intact: bool = False) -> None:
        self.name = name
        self._data = memoryview(data)
        self.manifest = self._read_manifest(intact)
        self.words: int = self.manifest["words"]
        self.digest: str = self.manifest["digest"]
        self.alphabet: str = self.manifest["alphabet"]
        # Those of two letters, which `words` and `digest` leave out. Release 1 kept none.
        self.short_words: list[str] | None = self.manifest.get("short_words")
        self.plays_short = bool(self.manifest.get("plays_short"))  # they are in its tries too
        self.size = len(data)
        folds = self.manifest["options"].get("accents") == "fold"
        # Release 1 took ĳ for one letter, so a file that has it in its words goes on doing so.
        kept = {letter: letter for letter in self.alphabet if spelled_out(letter) != letter}
        spell = tuple(sorted((kept | self.manifest["options"].get("spell", {})).items()))
        self.spelling = Spelling(folds, self._is_turkish(), spell=spell)
        # marisa checks nothing, and trusts what it is given.
        if not intact and zlib.crc32(self.section("trie")) != self.manifest["trie_crc32"]:
            raise self._damaged("its trie fails its checksum")
        nodes, text, table = self.section("nodes"), self.section("text"), None
        if native.BUILT:
            codes = b"".join(tile_codes(plain(code)) for code in self.manifest["codes"])
            try:
                table = native.extension.Table(nodes, text, codes, self.manifest["complete"])
            except ValueError as error:
                raise self._damaged(str(error)) from None
        self.lexicon = Lexicon(text, table)

    @classmethod
    def map(cls, path: StrPath, name: str | None = None) -> "Dictionary":
        return cls(map_file(path), name or name_of(path))

    def __bytes__(self) -> bytes:
        return bytes(self._data)

    def __reduce__(self) -> tuple[object, ...]:
        return Dictionary, (bytes(self), self.name)

    def _is_turkish(self) -> bool:
        if DOTLESS_I not in self.alphabet:
            return False
        if "turkish" in self.manifest:
            return self.manifest["turkish"] is True
        from boggle.rules.scripts import is_turkish_share

        return is_turkish_share(bytes(self.section("text")).count(DOTLESS_I.encode()), self.words)

    def _damaged(self, fault: str) -> DictionaryError:
        return DictionaryError(
            f"{self.name}: this dictionary is damaged: {fault}; rebuild it with boggle build-dict"
        )

    def _read_manifest(self, intact: bool) -> dict[str, Any]:
        data = self._data
        if len(data) < _END_BYTES or data[-len(LAST_BYTES) :] != LAST_BYTES:
            raise self._damaged("its end is missing")
        offset, size, version = _TRAILER.unpack_from(data, len(data) - _END_BYTES)
        if version > FORMAT:
            raise DictionaryError(
                f"{self.name}: this dictionary has format {version}, and this release reads format "
                f"{FORMAT}; upgrade boggle, or rebuild it with boggle build-dict"
            )
        checked = len(data) - _END_BYTES + _TRAILER.size
        if not intact and (zlib.crc32(data[:checked]),) != _CHECKSUM.unpack_from(data, checked):
            raise self._damaged("it fails its checksum")
        try:
            manifest = msgpack.unpackb(data[offset : offset + size])
            sound = version == manifest["format"] == FORMAT
            sound &= all(type(manifest[key]) is kind for key, kind in _FIELDS.items())
            sound &= manifest["alphabet"].isalpha() and "".join(manifest["codes"]).isalpha()
            sound &= all(len(code) == 1 or code == QU for code in manifest["codes"])
            for sign, letters in manifest["options"].get("spell", {}).items():
                sound &= len(sign) == 1 and str.isalpha(letters + "a") and sign == str.lower(sign)
            short = manifest.get("short_words", [])
            sound &= all(len(word) == SHORTEST_WORD and str.isalpha(word) for word in short)
            for name in {*_SECTIONS, *manifest["sections"]}:
                start, length = manifest["sections"][name]
                sound &= type(start) is type(length) is int
                sound &= 0 <= start <= start + length <= offset
        except (ValueError, TypeError, KeyError, AttributeError, msgpack.UnpackException):
            sound = False
        if not sound:
            raise self._damaged("its manifest is malformed")
        return dict(manifest)

    def section(self, name: str) -> memoryview:
        start, size = self.manifest["sections"][name]
        return self._data[start : start + size]

    def label_section(self, name: str) -> bytes | None:
        if name not in self.manifest["sections"]:
            return None
        try:
            return zlib.decompress(self.section(name))
        except zlib.error:
            raise self._damaged("its labels do not unpack") from None

    @cached_property
    def labels(self) -> "Labels":
        from boggle.dictionary.labels import Labels

        return Labels(self.label_section, self.lexicon, self.manifest, self.spelling)

    @cached_property
    def trie(self) -> "marisa_trie.Trie":
        """Mapped, not copied: it lives only as long as this object does."""
        import marisa_trie

        try:
            return marisa_trie.Trie().map(self.section("trie"))
        except RuntimeError:
            raise self._damaged("its trie does not open") from None

    def __contains__(self, word: str) -> bool:
        return word.isalpha() and word in self.trie
