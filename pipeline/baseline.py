"""The committed ratios that a run is compared with. A drop is flagged, and fails nothing."""

import json
from typing import Any

from pipeline import paths
from pipeline.measure import Measures, Speed

NOTABLE_DROP = 0.15


def _read() -> dict[str, Any]:
    return dict(json.loads(paths.BASELINE.read_text())) if paths.BASELINE.exists() else {}


def read_baseline(scale: str) -> dict[str, dict[str, float]]:
    """By kernel, then by row. Each scale has its own, since start-up weighs more in a short run."""
    return dict(_read().get(scale, {}))


def change(row: Speed, baseline: dict[str, dict[str, float]]) -> float | None:
    before = baseline.get(row.kernel, {}).get(row.name)
    return row.ratio / before - 1 if before and row.ratio else None


def save_baseline(measures: Measures, scale: str) -> None:
    """Kernels that this CPU cannot run keep their rows."""
    ratios = read_baseline(scale)
    for row in measures.speeds:
        if row.ratio and row.kernel != "python":
            ratios.setdefault(row.kernel, {})[row.name] = round(row.ratio, 2)
    saved = _read() | {"cpu": measures.cpu, scale: ratios}
    paths.BASELINE.write_text(json.dumps(saved, indent=2) + "\n")
