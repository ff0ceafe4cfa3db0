"""Which OpenCL devices there are, and which one to use."""

import os
from contextlib import suppress
from functools import cache
from typing import Any

from boggle.errors import BoggleError, missing_extra, quoted

_NO_CACHE = "PYOPENCL_NO_CACHE"


def _pyopencl() -> Any:
    """Its cache on disk fails where the home folder is read-only, and drivers have their own."""
    is_ours = _NO_CACHE not in os.environ
    os.environ.setdefault(_NO_CACHE, "1")  # only its import reads this
    try:
        import pyopencl
    finally:
        if is_ours:
            os.environ.pop(_NO_CACHE, None)
    return pyopencl


@cache
def _process_with_drivers() -> int:
    return os.getpid()


def refuse_after_fork() -> None:
    """A driver's threads do not outlive a fork, so the child would wait for them for ever."""
    if _process_with_drivers() != os.getpid():
        raise BoggleError(
            "this process was forked from one that had opened OpenCL, so it cannot use the GPU; "
            'start it with multiprocessing.get_context("spawn"), or use threads'
        )


def _devices() -> list[Any]:
    pyopencl = _pyopencl()
    _process_with_drivers()
    found: list[Any] = []
    with suppress(pyopencl.Error):  # there is no platform
        for platform in pyopencl.get_platforms():
            with suppress(pyopencl.Error):  # a driver whose device is gone
                found += platform.get_devices()
    return found


def name_of(device: Any) -> str:
    return f"{device.name.strip()} ({device.platform.name.strip()})"


def device_names() -> list[str]:
    """Empty without the extra."""
    try:
        return list(map(name_of, _devices()))
    except ImportError:
        return []


def choose_device() -> Any:
    """The one that BOGGLE_OPENCL_DEVICE names, else a GPU: the first with memory of its own."""
    try:
        pyopencl = _pyopencl()
    except ImportError:
        raise missing_extra("--device gpu", "gpu") from None
    refuse_after_fork()
    devices = _devices()
    here = f"; the devices here are {', '.join(map(name_of, devices))}" if devices else ""
    if wanted := os.environ.get("BOGGLE_OPENCL_DEVICE", "").strip():
        for device in devices:
            if wanted.lower() in name_of(device).lower():
                return device
        raise BoggleError(
            f"BOGGLE_OPENCL_DEVICE: no OpenCL device's name holds {quoted(wanted)}{here}"
        )
    if gpus := [device for device in devices if device.type & pyopencl.device_type.GPU]:
        return min(gpus, key=lambda device: bool(device.host_unified_memory))
    raise BoggleError(
        "no GPU answers to OpenCL; install its maker's driver with OpenCL support, or use "
        f"--device cpu{here}{', and BOGGLE_OPENCL_DEVICE picks one' * bool(devices)}"
    )
