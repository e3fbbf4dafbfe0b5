"""The report's charts, as SVG."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from softsim.study.report.findings import Findings

_INK, _TRAINED, _UNTRAINED = "#1f2933", "#1f66ad", "#c8691c"
_STYLE = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "text.color": _INK,
    "text.parse_math": False,
    "svg.hashsalt": "softsim",
    "svg.fonttype": "none",
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
}


@dataclass(frozen=True)
class Chart:
    name: str
    caption: str
    svg: str


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(text, format="svg", dpi=130, metadata={"Date": None, "Creator": None})
    return text.getvalue()


def charts(found: Findings) -> dict[str, Chart]:
    with matplotlib.rc_context(_STYLE):
        return {chart.name: chart for chart in _draw(found)}


def _draw(found: Findings) -> Iterator[Chart]:
    if found.benchmarks and found.systems:
        caption = (
            "Weighted Pearson with 95% intervals. Blue: fitted on rated pairs here. Orange: not."
        )
        yield Chart("intervals", caption, _svg(_intervals(found)))
        for name in found.headline:
            yield Chart(
                f"scatter-{name}",
                f"Predicted against gold on {found.title(name)}.",
                _svg(_scatter(found, name)),
            )
    figure = Figure((6.4, 3.2), layout="constrained")
    axes = figure.subplots()
    for size, curve in found.curves.items():
        axes.plot(curve, marker="o", markersize=3, label=f"{size} words")
    axes.set(xlabel="epoch", ylabel="held-out error / variance", ylim=(0, None))
    axes.legend(frameon=False, ncols=3)
    yield Chart("rbm", "Each RBM's reconstruction error on held-out windows.", _svg(figure))


def _intervals(found: Findings) -> Figure:
    development = found.evaluation["settings"]["development"]
    tests = [name for name in found.benchmarks if name not in development]
    names = list(dict.fromkeys([*found.headline, *tests])) or list(found.benchmarks)
    systems = sorted(
        found.systems, key=lambda system: found.score(system, names[0])["pearson"] or 0
    )
    figure = Figure(
        (1.6 + 2.7 * max(2, len(names)), 0.9 + 0.27 * len(systems)), layout="constrained"
    )
    for axes, name in zip(
        figure.subplots(1, len(names), sharey=True, squeeze=False)[0], names, strict=True
    ):
        for place, system in enumerate(systems):
            row = found.score(system, name)
            trained = any(found.training["systems"][system]["trained_on"].values())
            colour = _TRAINED if trained else _UNTRAINED
            if row["pearson_low"] is not None:
                axes.plot(
                    [row["pearson_low"], row["pearson_high"]],
                    [place] * 2,
                    color=colour,
                    linewidth=2,
                )
                axes.plot(row["pearson"], place, "o", color=colour, markersize=4)
                label = f"{row['pearson']:.3f}"
                axes.annotate(
                    label, (row["pearson_high"], place), (5, -3), textcoords="offset points", size=8
                )
        axes.set_yticks(range(len(systems)), systems)
        axes.set(title=found.title(name), xlabel="weighted Pearson")
        axes.margins(x=0.16)
        axes.grid(axis="y", color="#e8ebef")
    return figure


def _scatter(found: Findings, benchmark: str) -> Figure:
    rows = -(-len(found.systems) // 4)
    figure = Figure((9.6, 2.2 * rows), layout="constrained")
    grid = figure.subplots(rows, 4, sharex=True, squeeze=False).ravel()
    for axes, system in zip(grid, found.systems, strict=False):
        places, scores = found.predicted(system, benchmark)
        alpha = float(np.clip(300 / max(1, len(scores)), 0.1, 0.7))
        axes.scatter(
            found.sets.gold[places], scores, 6, _TRAINED, alpha=alpha, linewidths=0, rasterized=True
        )
        axes.set_title(system)
    for axes in grid[len(found.systems) :]:
        axes.set_visible(False)
    figure.supxlabel("gold")
    figure.supylabel("predicted")
    return figure
