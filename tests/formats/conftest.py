import pytest

from boggle import BoggleSolver, native
from tests.formats.samples import WORDS


@pytest.fixture(params=["c", pytest.param("python", marks=pytest.mark.slow_when_sanitized)])
def small(request, monkeypatch):
    """A solver of few words, with the extension and as an install without it."""
    if request.param == "python":
        monkeypatch.setattr(native, "BUILT", False)
    kernel = "python" if request.param == "python" else None
    return BoggleSolver.from_words(WORDS, accents="keep", kernel=kernel)
