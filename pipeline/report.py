"""Stage 4: artifacts/timing.json, timing.md and the chart."""

import json
from dataclasses import asdict

from pipeline import paths
from pipeline.baseline import NOTABLE_DROP, change, read_baseline
from pipeline.build import Built
from pipeline.measure import SCALES, Measures, Speed
from pipeline.timing.tables import against_limit, table
from pipeline.timing.workload_costs import cost_table


def _is_wrong(row: Speed) -> bool:
    return row.yardstick_total_score not in (None, row.total_score)


def wrong_totals(measures: Measures) -> list[str]:
    """A message for each."""
    speeds = [row.name for row in measures.speeds if _is_wrong(row)]
    workloads = [row.name for row in measures.workloads if row.wrong]
    return [f"the total score of {name} is not the yardstick's" for name in speeds] + [
        f"the total of {name} is not that of plain solve-batch" for name in workloads
    ]


def _speed_table(measures: Measures, scale: str) -> str:
    baseline, judged = read_baseline(scale), SCALES[scale].every_row

    def cells(row: Speed) -> list[str]:
        shown = [
            row.name,
            "python (marisa)" if row.kernel == "python" else row.kernel,
            f"{row.boards_per_second:,.0f}",
            f"{row.ratio:.3g}" if row.ratio else "",
            f"{row.p50_us:,.1f}" if row.p50_us else "",
            f"{row.p99_us:,.1f}" if row.p99_us else "",
            f"{row.peak_megabytes:.0f}",
            f"{row.total_score:,}" + (" **WRONG**" if _is_wrong(row) else ""),
        ]
        missed = row.target and row.ratio and row.ratio < row.target
        moved = change(row, baseline)
        flag = " **slower**" if moved and moved < -NOTABLE_DROP else ""
        verdicts = [
            f"{row.target:.3g}{' (missed)' if missed else ''}" if row.target else "",
            "none" if moved is None else f"{moved:+.0%}{flag}",
        ]
        return shown + verdicts * judged

    header = ["work", "kernel", "boards/s", "ratio", "p50 µs", "p99 µs", "peak MB", "total score"]
    return table(header + ["target", "baseline"] * judged, map(cells, measures.speeds))


def markdown(built: Built, solved: dict[str, int], measures: Measures, scale: str) -> str:
    size = SCALES[scale]
    yardstick = measures.speeds[0].yardstick_boards_per_second
    facts = [
        f"CPU: {measures.cpu}; kernel: {built.kernel}",
        f"Dictionary: {built.words:,} words, {built.bytes / 1e6:.1f} MB, "
        f"built in {built.seconds:.2f} s",
        f"{paths.BOARDS}: {solved['boards']:,} boards, total score {solved['score']:,}",
        f"Start-up (`boggle solve`): {measures.start_up_seconds * 1000:.0f} ms",
        *(
            [f"Yardstick: {yardstick:,.0f} boards/s on 5x5; a ratio is a multiple of it"]
            if yardstick
            else []
        ),
        f"Measure: {scale}; {measures.speeds[0].boards:,} boards, best of {size.repeats}"
        + ("" if size.every_row else "; `make bench` takes the full one"),
    ]
    parts = ["# Timing report", "\n".join(f"- {fact}" for fact in facts)]
    parts.append(_speed_table(measures, scale))
    if size.every_row:
        costs = (
            [c.name, f"{c.ratio:.2f}", against_limit(c.ratio, c.at_most), c.detail]
            for c in measures.costs
        )
        parts.append(table(["cost", "ratio", "at most", "times"], costs))
        if measures.workloads:
            parts.append(cost_table(measures.workloads))
        parts += [f"Not measured: {what}." for what in measures.skipped]
        parts.append(f"![Each ratio beside its target]({paths.TIMING_CHART.name})")
    return "\n\n".join(parts) + "\n"


def report(built: Built, solved: dict[str, int], measures: Measures, scale: str) -> str:
    facts = {"scale": scale, "kernel": built.kernel, "dictionary": asdict(built), "solved": solved}
    paths.TIMING_JSON.write_text(json.dumps(facts | asdict(measures), indent=2) + "\n")
    paths.TIMING_CHART.unlink(missing_ok=True)
    if SCALES[scale].every_row:
        from pipeline.chart import draw_chart

        draw_chart(measures, paths.TIMING_CHART)
    text = markdown(built, solved, measures, scale)
    paths.TIMING_MARKDOWN.write_text(text, encoding="utf-8")
    return text
