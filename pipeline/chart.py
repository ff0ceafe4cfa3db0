"""The timing report's chart: each row's ratio beside its target."""

from pathlib import Path

from matplotlib.figure import Figure

from pipeline.measure import Measures


def draw_chart(measures: Measures, path: Path) -> None:
    rows = [row for row in reversed(measures.speeds) if row.ratio]
    figure = Figure(figsize=(9, 1.4 + 0.4 * len(rows)), layout="constrained")
    axes = figure.subplots()
    ratios = [row.ratio or 0 for row in rows]
    axes.barh([f"{row.name} ({row.kernel})" for row in rows], ratios, color="#4c78a8")
    for place, (row, ratio) in enumerate(zip(rows, ratios, strict=True)):
        axes.text(max(ratio, row.target or 0) + 0.2, place, f"{ratio:.3g}", va="center")
    targets = {place: row.target for place, row in enumerate(rows) if row.target}
    axes.scatter(list(targets.values()), list(targets), 350, "#d1495b", marker="|", label="target")
    axes.set(xlabel="times the yardstick", title=measures.cpu)
    axes.margins(x=0.1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False, markerscale=0.6)
    figure.savefig(path)
