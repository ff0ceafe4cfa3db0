"""gzip and zstd. Either may be written in pieces that stand alone, so any thread can pack one."""

import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import PurePath
from typing import Any, NamedTuple

from boggle.errors import InputError
from boggle.files.paths import StrPath
from boggle.files.source import BLOCK_BYTES

Bytes = bytes | memoryview

_AS_GZIP = 31  # zlib's `wbits`
_CODE_LITERALS = 1002  # ZSTD_c_literalCompressionMode, for which Python has no name


def _deflate() -> Any:
    """ISA-L is three times as fast as zlib, but has no build for every CPU."""
    try:
        return import_module("isal.isal_zlib")
    except ImportError:
        return zlib


def _zstd() -> Any:
    return import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")


def _pack_gzip(data: Bytes) -> bytes:
    library = _deflate()
    packed: bytes = library.compress(data, library.Z_BEST_SPEED, _AS_GZIP)
    return packed


def _pack_zstd(data: Bytes) -> bytes:
    zstd = _zstd()
    setting = zstd.CompressionParameter
    # Lists of short words have few long matches, so most of the gain is in coding their letters.
    # This looks for matches sparsely, as the negative levels do, but keeps that coding.
    options = {setting.compression_level: -7, setting.min_match: 7, setting.checksum_flag: 1}
    try:
        packed: bytes = zstd.compress(data, options=options | {_CODE_LITERALS: 1})
    except zstd.ZstdError:  # a library that numbers its experimental settings otherwise
        packed = zstd.compress(data, 1)
    return packed


class Compression(NamedTuple):
    name: str
    suffix: str
    starts: tuple[bytes, ...]  # how its files may start
    pack: Callable[[Bytes], bytes]
    new_unpacker: Callable[[], Any]  # of one piece
    error: Callable[[], type[Exception]]


_SKIPPABLE = b"\x50\x2a\x4d\x18"  # a frame of notes, with which pzstd opens its files
_COMPRESSIONS = (
    Compression(
        "gzip",
        ".gz",
        (b"\x1f\x8b",),
        _pack_gzip,
        lambda: _deflate().decompressobj(_AS_GZIP),
        lambda: _deflate().error,
    ),
    Compression(
        "zstd",
        ".zst",
        (b"\x28\xb5\x2f\xfd", _SKIPPABLE),
        _pack_zstd,
        lambda: _zstd().ZstdDecompressor(),
        lambda: _zstd().ZstdError,
    ),
)


def compression_named(file: StrPath) -> Compression | None:
    name = os.fspath(file).lower()
    return next((each for each in _COMPRESSIONS if name.endswith(each.suffix)), None)


def compression_of(head: bytes) -> Compression | None:
    return next((each for each in _COMPRESSIONS if head.startswith(each.starts)), None)


def without_compression(file: StrPath) -> str:
    """The name, less its .gz or .zst."""
    compression = compression_named(file)
    return os.fspath(file)[: -len(compression.suffix) if compression else None]


def suffix_of(file: StrPath) -> str:
    """In lower case: .csv for A.CSV.gz."""
    return os.path.splitext(without_compression(file))[1].lower()


def stem_of(file: StrPath) -> str:
    return PurePath(without_compression(file)).stem


def packed_for(file: StrPath, data: Bytes) -> Bytes:
    compression = compression_named(file)
    return compression.pack(data) if compression else data


def unpacked(blocks: Iterable[bytes], compression: Compression, name: str) -> Iterator[bytes]:
    """In small blocks, however well the data was packed. Empty blocks are passed on."""
    piece, fault = compression.new_unpacker(), "cut short"
    try:
        for block in blocks:
            if not block:
                yield block
            text = b""
            while block or (text and not piece.eof):
                if piece.eof:  # pieces may be joined end to end, and padded with zeros
                    if not (block := block.lstrip(b"\0")):
                        break
                    piece = compression.new_unpacker()
                if text := piece.decompress(block, BLOCK_BYTES):
                    yield text
                # zstd keeps what it has not read yet, and zlib hands it back.
                block = piece.unused_data if piece.eof else getattr(piece, "unconsumed_tail", b"")
        if piece.eof:
            return
    except compression.error():
        fault = "damaged"
    raise InputError(f"{name}: the {compression.name} data is {fault}; get or make the file again")
