import pytest


@pytest.fixture(autouse=True)
def no_opencl_device(monkeypatch):
    """So that `info` has the same fields on every machine."""
    monkeypatch.setenv("OCL_ICD_VENDORS", ".")
