"""The report's charts, as SVG."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import matplotlib
import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from softsim.evaluation.bootstrap import LEVEL
from softsim.study.report.findings import MEASURE_NAMES, Findings, where

_INK, _TRAINED, _UNTRAINED = "#1f2933", "#1f66ad", "#c8691c"
_PANELS_ACROSS = 4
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
            "Weighted scores with 95% intervals. Blue: fitted on rated pairs here. Orange: not."
        )
        yield Chart("intervals", caption, _svg(_intervals(found)))
        for name in (name for name in found.benchmarks if len(found.systems_on(name)) > 1):
            caption = (
                f"{found.title(name)}: each row's {MEASURE_NAMES[found.measure(name)]} less each "
                "column's. Blue: the row wins. Orange: it loses. Grey: it could be chance."
            )
            yield Chart(f"wins-{name}", caption, _svg(_who_beats_whom(found, name)))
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
    """A panel for each benchmark, in rows, with the systems in one order throughout."""
    tests = [name for name in found.benchmarks if not found.is_development(name)]
    names = list(dict.fromkeys([*found.headline, *tests])) or list(found.benchmarks)
    systems = list(dict.fromkeys([*found.ranked(names[0]), *found.systems]))[::-1]
    across = min(_PANELS_ACROSS, len(names))
    down = -(-len(names) // across)
    size = 1.4 + 2.3 * max(2, across), down * (0.8 + 0.22 * len(systems))
    figure = Figure(size, layout="constrained")
    grid = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for axes, name in zip(grid, names, strict=False):
        measure = found.measure(name)
        for system in found.systems_on(name):
            row, place = found.score(system, name), systems.index(system)
            value, low, high = (row[measure + end] for end in ("", "_low", "_high"))
            trained = any(found.training["systems"][system]["trained_on"].values())
            colour = _TRAINED if trained else _UNTRAINED
            if low is not None:
                axes.plot([low, high], [place] * 2, color=colour, linewidth=2)
                axes.plot(value, place, "o", color=colour, markersize=4)
                shift = {"xytext": (5, -3), "textcoords": "offset points"}
                axes.annotate(f"{value:.3f}", (high, place), size=8, **shift)
        left, right = axes.get_xlim()
        axes.set(title=found.title(name), xlabel=MEASURE_NAMES[measure])
        axes.set_xlim(left, right + 0.25 * (right - left))
        axes.set_yticks(range(len(systems)), systems)
        axes.grid(axis="y", color="#e8ebef")
    for axes in grid[len(names) :]:
        axes.set_visible(False)
    return figure


def _who_beats_whom(found: Findings, benchmark: str) -> Figure:
    """Each cell is its row's score less its column's, coloured if that is significant."""
    systems = found.ranked(benchmark)
    figure = Figure((1.6 + 0.5 * len(systems), 1.3 + 0.3 * len(systems)), layout="constrained")
    axes, verdicts = figure.subplots(), np.full((len(systems),) * 2, np.nan)
    for test in where(found.evaluation["round_robin"], benchmark=benchmark):
        if test["p_holm"] is None:
            continue
        a, b = systems.index(test["a"]), systems.index(test["b"])
        for row, column, lead in ((a, b, test["difference"]), (b, a, -test["difference"])):
            verdicts[row, column] = np.sign(lead) * (real := test["p_holm"] < LEVEL)
            label = f"{lead:+.3f}".replace("0.", ".", 1).replace("-", "−")
            axes.text(
                column, row, label, ha="center", va="center", size=7.5, alpha=1 if real else 0.6
            )
    colours = ListedColormap(["#f6c9a0", "#f1f3f5", "#a9cdee"])
    edges = np.arange(len(systems) + 1) - 0.5
    axes.pcolormesh(edges, edges, verdicts, cmap=colours, vmin=-1, vmax=1, edgecolors="white")
    axes.set_xticks(range(len(systems)), systems, rotation=40, ha="left", rotation_mode="anchor")
    axes.set_yticks(range(len(systems)), systems)
    axes.invert_yaxis()
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    return figure


def _scatter(found: Findings, benchmark: str) -> Figure:
    systems = found.systems_on(benchmark)
    rows = -(-len(systems) // 4)
    figure = Figure((9.6, 2.2 * rows), layout="constrained")
    grid = figure.subplots(rows, 4, sharex=True, squeeze=False).ravel()
    for axes, system in zip(grid, systems, strict=False):
        places, scores = found.predicted(system, benchmark)
        alpha = float(np.clip(300 / max(1, len(scores)), 0.1, 0.7))
        axes.scatter(
            found.sets.gold[places], scores, 6, _TRAINED, alpha=alpha, linewidths=0, rasterized=True
        )
        axes.set_title(system)
    for axes in grid[len(systems) :]:
        axes.set_visible(False)
    figure.supxlabel("gold")
    figure.supylabel("predicted")
    return figure
