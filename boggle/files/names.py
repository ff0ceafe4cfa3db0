"""The format that an output's name promises."""

from boggle.errors import warn
from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath
from boggle.files.source import name_of

_FORMATS = """.json .jsonl .csv .tsv .parquet .pq .xlsx .xls .ods .sqlite .sqlite3 .db .duckdb
    .arrow .feather .orc .avro .h5 .pkl .pickle .npy .npz .msgpack .xml .yaml .yml .toml
    .html .htm .md .pdf .docx .doc .odt .rtf .pptx .epub .tex .png .jpg .jpeg .svg
    .xz .bz2 .lz4 .br .zip .7z .tar .tgz .zstd .gzip"""

HTML = (".html", ".htm")
JSON_LINES = (".jsonl", ".json")


def warn_if_misnamed(
    output: StrPath, content: str, fitting: tuple[str, ...], advice: str = ""
) -> None:
    """`fitting` are the suffixes that the command honours, the usual one first."""
    if (suffix := suffix_of(output)) in _FORMATS.split() and suffix not in fitting:
        advice = advice or f"give a name that ends in {fitting[0]}"
        warn(f"{name_of(output)} gets {content}, since {suffix} is not written; {advice}")
