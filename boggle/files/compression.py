"""gzip and zstd. Either may be written in pieces that stand alone, so any thread can pack one."""

import os
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from io import BufferedReader
from pathlib import PurePath
from typing import Any

from boggle.errors import InputError
from boggle.files.paths import StrPath
from boggle.files.source import BLOCK_BYTES

Bytes = bytes | memoryview

_GZIP_START = b"\x1f\x8b"
_ZSTD_STARTS = b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18"  # pzstd opens with a frame of notes
_CODE_LITERALS = 1002  # ZSTD_c_literalCompressionMode, for which Python has no name


def _gzip() -> Any:
    """ISA-L is three times as fast as zlib, but has no build for every CPU."""
    return import_module("isal.igzip" if find_spec("isal") else "gzip")


def _zstd() -> Any:
    return import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")


def _pack_gzip(data: Bytes) -> bytes:
    packed: bytes = _gzip().compress(data, 0 if find_spec("isal") else 1, mtime=0)  # the fastest
    return packed


def _pack_zstd(data: Bytes) -> bytes:
    zstd = _zstd()
    setting = zstd.CompressionParameter
    # Lists of short words have few long matches, so most of the gain is in coding their letters.
    # This looks for matches sparsely, as the negative levels do, but keeps that coding.
    options = {setting.compression_level: -7, setting.min_match: 7, setting.checksum_flag: 1}
    packed: bytes = zstd.compress(data, options=options | {_CODE_LITERALS: 1})
    return packed


_PACKERS = {".gz": _pack_gzip, ".zst": _pack_zstd}


def compression_named(file: StrPath) -> str:
    """The suffix that asks for it, or an empty string."""
    return next(filter(os.fspath(file).lower().endswith, _PACKERS), "")


def without_compression(file: StrPath) -> str:
    """The name, less its .gz or .zst."""
    return os.fspath(file)[: -len(compression_named(file)) or None]


def suffix_of(file: StrPath) -> str:
    """In lower case: .csv for A.CSV.gz."""
    return os.path.splitext(without_compression(file))[1].lower()


def stem_of(file: StrPath) -> str:
    return PurePath(without_compression(file)).stem


def packed_for(file: StrPath, data: Bytes) -> Bytes:
    compression = compression_named(file)
    return _PACKERS[compression](data) if compression else data


def is_packed(file: BufferedReader) -> bool:
    """By its content, whatever its name."""
    return file.peek().startswith((_GZIP_START, *_ZSTD_STARTS))


def unpacked_blocks(file: BufferedReader, name: str) -> Iterator[bytes]:
    kind, library = ("gzip", _gzip()) if file.peek().startswith(_GZIP_START) else ("zstd", _zstd())
    try:
        with library.open(file) as stream:
            yield from iter(lambda: stream.read1(BLOCK_BYTES), b"")
    except MemoryError:
        raise
    except Exception as error:  # each library has errors of its own
        fault = "cut short" if isinstance(error, EOFError) else "damaged"
        raise InputError(f"{name}: the {kind} data is {fault}; get or make it again") from None
