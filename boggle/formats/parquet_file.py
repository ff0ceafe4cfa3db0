"""Opening Parquet files, for the reader of boards and the reader of results."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING

from boggle.errors import InputError, missing_extra
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, name_of, raw_blocks
from boggle.files.text import check_text, peek

if TYPE_CHECKING:
    import pyarrow.parquet

_MAGIC = b"PAR1"


def need_arrow(what: str) -> None:
    try:
        import pyarrow.parquet  # noqa: F401
    except ImportError:
        raise missing_extra(what, "arrow") from None


def peek_parquet(blocks: Iterator[bytes]) -> tuple[bool, Iterator[bytes]]:
    """Is it Parquet? And the blocks from their start."""
    head, blocks = peek(blocks, len(_MAGIC))
    if head.startswith(_MAGIC):  # as text might; but no text has a control character next
        head, blocks = peek(blocks, len(_MAGIC) + 1)
    return head.startswith(_MAGIC) and head[4:5] not in b"\n\r\t" and head[4] < ord(" "), blocks


def check_text_or_parquet(source: StrPath, encoding: str | None = None) -> None:
    """Fails now if it can tell that reading would fail at once."""
    if source != STDIN and isinstance(source, str | os.PathLike) and os.path.isfile(source):
        is_parquet, blocks = peek_parquet(raw_blocks(source))
        if is_parquet:
            with open_parquet(source, blocks):
                return
    check_text(source, encoding)


@contextmanager
def parquet_faults(source: StrPath) -> Iterator[None]:
    import pyarrow

    try:
        yield
    except MemoryError:
        raise
    except (pyarrow.ArrowException, OSError, OverflowError, UnicodeError):
        raise InputError(
            f"{name_of(source)}: this Parquet file is damaged or cut short; get or make it again"
        ) from None


def _saved(source: StrPath, blocks: Iterator[bytes]) -> IO[bytes]:
    from tempfile import TemporaryFile

    try:
        with ExitStack() as on_failure:
            file = on_failure.enter_context(TemporaryFile())
            file.writelines(blocks)
            file.flush()
            on_failure.pop_all()
    except OSError as error:
        raise InputError(
            f"{name_of(source)}: Parquet from a pipe is saved in a temporary file first, which "
            f"failed: {error.strerror}; give it as a file, or set TMPDIR to a folder with room"
        ) from None
    return file


@contextmanager
def open_parquet(
    source: StrPath, blocks: Iterator[bytes], as_dictionary: str | None = None
) -> Iterator["pyarrow.parquet.ParquetFile"]:
    """A pipe is saved first, since Parquet is read from its end.

    The strings within the column `as_dictionary` are read as numbers and a list of the distinct.
    """
    need_arrow(f"{name_of(source)}: reading Parquet")
    import pyarrow.parquet

    is_regular = source != STDIN and os.path.isfile(source)
    with (
        open(source, "rb") if is_regular else _saved(source, blocks) as file,
        parquet_faults(source),
    ):
        facts = pyarrow.parquet.read_metadata(file)
        leaves = (facts.schema.column(number).path for number in range(facts.num_columns))
        chosen = [leaf for leaf in leaves if leaf.partition(".")[0] == as_dictionary]
        yield pyarrow.parquet.ParquetFile(
            file,
            metadata=facts,
            read_dictionary=chosen,
            buffer_size=1 << 20,
            pre_buffer=False,
            page_checksum_verification=True,
        )


def rows_of(
    file: "pyarrow.parquet.ParquetFile", columns: list[str], at_once: int
) -> Iterator["pyarrow.RecordBatch"]:
    """No batch spans two row groups. The footer has no checksum, and with a wrong count there
    pyarrow gives fewer rows and no error, so they are counted."""
    import pyarrow

    count = 0
    for group in range(file.num_row_groups):
        for rows in file.iter_batches(at_once, [group], columns, use_threads=False):
            count += len(rows)
            yield rows
    if count != file.metadata.num_rows:
        raise pyarrow.ArrowInvalid(f"it has {count:,} rows of {file.metadata.num_rows:,}")
