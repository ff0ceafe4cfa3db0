from pathlib import Path

import pytest

from boggle import OutputError
from boggle.files.draft import Draft
from boggle.files.output import Output


def write(data):
    with Output("out.txt", None) as output:
        output.write_whole(data)


def test_a_file_that_could_not_take_its_place_outlives_the_next_run(monkeypatch):
    def refuse(draft):
        raise PermissionError

    with monkeypatch.context() as patch, pytest.raises(OutputError, match="is kept as") as caught:
        patch.setattr(Draft, "put_in_place", refuse)
        write(b"first\n")
    write(b"second\n")
    assert Path(str(caught.value).partition("is kept as ")[2]).read_bytes() == b"first\n"
