"""Which OpenCL devices there are, and which one to use."""

import os
from contextlib import suppress
from typing import Any

from boggle.errors import BoggleError, missing_extra, quoted


def _devices() -> list[Any]:
    import pyopencl

    found: list[Any] = []
    with suppress(pyopencl.Error):  # there is no platform
        for platform in pyopencl.get_platforms():
            with suppress(pyopencl.Error):  # a driver whose device is gone
                found += platform.get_devices()
    return found


def name_of(device: Any) -> str:
    return f"{device.name.strip()} ({device.platform.name.strip()})"


def device_names() -> list[str]:
    """None, without the extra."""
    try:
        return list(map(name_of, _devices()))
    except ImportError:
        return []


def choose_device() -> Any:
    """The one that BOGGLE_OPENCL_DEVICE names, else a GPU: the first with memory of its own."""
    try:
        import pyopencl
    except ImportError:
        raise missing_extra("--device gpu", "gpu") from None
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
