"""The committed ratios that a run is compared with. A drop is flagged, and fails nothing."""

import json

from pipeline import paths
from pipeline.measure import Measures, Speed

NOTABLE_DROP = 0.15


def read_baseline() -> dict[str, dict[str, float]]:
    """By kernel, then by row."""
    return dict(json.loads(paths.BASELINE.read_text())["ratios"]) if paths.BASELINE.exists() else {}


def change(row: Speed, baseline: dict[str, dict[str, float]]) -> float | None:
    before = baseline.get(row.kernel, {}).get(row.name)
    return row.ratio / before - 1 if before and row.ratio else None


def save_baseline(measures: Measures) -> None:
    """Kernels that this CPU cannot run keep their rows."""
    ratios = read_baseline()
    for row in measures.speeds:
        if row.ratio and row.kernel != "python":
            ratios.setdefault(row.kernel, {})[row.name] = round(row.ratio, 2)
    paths.BASELINE.write_text(json.dumps({"cpu": measures.cpu, "ratios": ratios}, indent=2) + "\n")
