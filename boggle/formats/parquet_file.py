"""Opening Parquet files, for the reader of boards and the reader of results."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from io import BufferedReader
from typing import IO, TYPE_CHECKING

from boggle.errors import InputError, missing_extra

if TYPE_CHECKING:
    import pyarrow.parquet

_START = b"PAR1\x15"  # its mark, and the first byte of a page's header or of its footer


def need_arrow(what: str) -> None:
    try:
        import pyarrow.parquet  # noqa: F401
    except ImportError:
        raise missing_extra(what, "arrow") from None


def is_parquet(file: BufferedReader) -> bool:
    return file.peek().startswith(_START)


@contextmanager
def parquet_faults(name: str) -> Iterator[None]:
    import pyarrow

    try:
        yield
    except MemoryError:
        raise
    except (pyarrow.ArrowException, OSError, OverflowError, UnicodeError):
        raise InputError(
            f"{name}: this Parquet file is damaged or cut short; get or make it again"
        ) from None


@contextmanager
def _saved(pipe: BufferedReader, name: str) -> Iterator[IO[bytes]]:
    import shutil
    from tempfile import TemporaryFile

    with ExitStack() as held:
        try:
            file = held.enter_context(TemporaryFile())
            shutil.copyfileobj(pipe, file)
            file.flush()
        except OSError as error:
            raise InputError(
                f"{name}: Parquet from a pipe is saved in a temporary file first, which failed: "
                f"{error.strerror}; give it as a file, or set TMPDIR to a folder with room"
            ) from None
        yield file


@contextmanager
def open_parquet(
    source: BufferedReader, name: str, as_dictionary: str | None = None
) -> Iterator["pyarrow.parquet.ParquetFile"]:
    """A pipe is saved first, since Parquet is read from its end.

    The strings within the column `as_dictionary` are read as numbers and a list of the distinct.
    """
    need_arrow(f"{name}: reading Parquet")
    import pyarrow.parquet

    is_file = os.path.isfile(source.fileno())
    with nullcontext(source) if is_file else _saved(source, name) as file, parquet_faults(name):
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
