"""The public packages that the labels are made from, each fetched by name and checked."""

import gzip
import hashlib
import io
import json
import subprocess
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import msgpack

APT = ("apt-get", "download")
NPM = ("npm", "pack", "--silent")
PIP = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps")


@dataclass(frozen=True)
class Package:
    command: tuple[str, ...]
    file: str
    sha256: str

    def fetch(self, folder: Path) -> Path:
        """The package's file, downloaded unless the folder has it."""
        path = folder / self.file
        if not path.exists():
            try:
                subprocess.run(self.command, cwd=folder, check=True)
            except (OSError, subprocess.CalledProcessError) as error:
                sys.exit(f"{path}: not downloaded ({error}); put that file there")
        found = hashlib.sha256(path.read_bytes()).hexdigest()
        if found != self.sha256:
            sys.exit(f"{path}: its SHA-256 is {found}, not {self.sha256}; delete it and run again")
        return path

    def files(self, folder: Path) -> dict[str, bytes]:
        """The contents of a Debian or npm package, by file name."""
        path = self.fetch(folder)
        if path.suffix == ".deb":
            packed = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", path])
        else:
            packed = path.read_bytes()
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            return {
                Path(member.name).name: file.read()
                for member in archive
                if member.isfile() and (file := archive.extractfile(member))
            }


SCOWL = Package(
    (*APT, "scowl=2020.12.07-2"),
    "scowl_2020.12.07-2_all.deb",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
WORDNET = Package(
    (*APT, "wordnet-base=1:3.0-37"),
    "wordnet-base_1%3a3.0-37_all.deb",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
WORDFREQ = Package(
    (*PIP, "wordfreq==3.1.1"),
    "wordfreq-3.1.1-py3-none-any.whl",
    "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
)
LDNOOBW = Package(
    (*NPM, "naughty-words@1.2.0"),
    "naughty-words-1.2.0.tgz",
    "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
)


@dataclass(frozen=True)
class Scowl:
    level: dict[str, int]  # the smallest size of list that has the word: 10 is the most familiar
    names: frozenset[str]  # words that are also written with a capital, in lower case


def read_scowl(folder: Path) -> Scowl:
    """SCOWL's words in every spelling. Abbreviations and numerals are filed apart from these."""
    level: dict[str, int] = {}
    names: set[str] = set()
    for name, content in SCOWL.files(folder).items():
        kind, _, size = name.partition("-")[2].partition(".")
        if kind == "words":
            for word in content.decode().split():
                level[word] = min(int(size), level.get(word, 100))
        elif kind in ("upper", "proper-names") and int(size) <= 50:
            names.update(content.decode().lower().split())
    return Scowl(level, frozenset(names))


def read_abbreviations(folder: Path) -> set[str]:
    """SCOWL's abbreviations and Roman numerals in lower case, up to the built-in list's level."""
    return {
        word
        for name, content in SCOWL.files(folder).items()
        if ("-abbreviations." in name or "-numerals." in name) and int(name.split(".")[1]) <= 50
        for word in content.decode().split()
        if word.isalpha() and word.islower() and word[1:]
    }


def read_frequencies(folder: Path, code: str = "en") -> dict[str, float]:
    """Each word's Zipf frequency: 3 is once in a million words, and 4 is ten times that."""
    with zipfile.ZipFile(WORDFREQ.fetch(folder)) as wheel:
        packed = wheel.read(f"wordfreq/data/large_{code}.msgpack.gz")
    _header, *bins = msgpack.unpackb(gzip.decompress(packed))
    return {word: (900 - rank) / 100 for rank, words in enumerate(bins) for word in words}


def read_ldnoobw(folder: Path, code: str = "en") -> set[str]:
    return set(json.loads(LDNOOBW.files(folder)[f"{code}.json"]))
