"""A report as HTML, with its charts inside it."""

import io
import re

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from boggle.commands.report.distribution import Distribution
from boggle.commands.report.layout import bound, distributions, number, tables
from boggle.commands.report.tally import Tally
from boggle.errors import counted
from boggle.files.pages import render_page

_BINS = 70
_INK, _MARK = "#4c78a8", "#d1495b"


def _chart(name: str, distribution: Distribution) -> Markup:
    """Only numbers and our own words go into a chart, so its markup is safe as it is."""
    figure = Figure(figsize=(8.5, 2.7), layout="constrained")
    axes = figure.subplots()
    bins = distribution.bins(_BINS)
    width = (bins[0].high or 0) - bins[0].low
    colours = ["#a9b4c2" if each.high is None else _INK for each in bins]
    lows, boards = [each.low for each in bins], [each.boards for each in bins]
    axes.bar(lows, boards, width * 0.92, color=colours, align="edge")
    median = distribution.figures()["p50"] or 0
    axes.axvline(median, color=_MARK, linewidth=1, label=f"median {number(median)}")
    tail = f" (grey: all from {bound(bins[-1].low)} up)" if bins[-1].high is None else ""
    axes.set(xlabel=name + tail, ylabel="Boards")
    axes.xaxis.set_major_formatter("{x:,.15g}")
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    svg = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
        unsaid = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(svg, format="svg", metadata=unsaid, transparent=True)
    inline = svg.getvalue()[svg.getvalue().index("<svg") :]
    # Its style would reach the whole of a notebook, and black is lost in a dark one.
    inline = re.sub(r' xmlns(:\w+)?="[^"]*"|<style.*</style>', "", inline)
    return Markup(inline.replace("#000000", "currentColor"))


def as_html(tally: Tally, template: str = "report.html") -> str:
    """summary.html is the part of the page that a notebook shows."""
    return render_page(
        "boggle.commands.report",
        template,
        title=counted(tally.boards, "board"),
        tables=list(tables(tally)),
        charts={name: _chart(name, each) for name, each in distributions(tally).items()},
    )
