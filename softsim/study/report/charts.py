"""The report's charts, as SVG."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from softsim.evaluation.bootstrap import LEVEL
from softsim.study.report.findings import MEASURE_NAMES, Findings, where
from softsim.study.report.footing import head_start, own_splits
from softsim.study.report.table import UNDEFINED
from softsim.study.wording import in_words

_INK, _FAINT, _GRID = "#1f2933", "#7b8794", "#e8ebef"
_TRAINED, _UNTRAINED = "#1f66ad", "#c8691c"
_LOSES, _COULD_BE_CHANCE, _WINS = "#f6c9a0", "#f1f3f5", "#a9cdee"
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
    if found.benchmarks:
        yield intervals_chart(found)
    for name in found.benchmarks:
        if len(found.ranked(name)) > 1:
            caption = (
                f"{found.title(name)}: each row's {MEASURE_NAMES[found.measure(name)]} less each "
                "column's. Blue: the row wins. Orange: it loses. Grey: it could be chance. "
                f"{head_start(found, name)}"
            )
            yield Chart(f"wins-{name}", caption.rstrip(), _svg(_who_beats_whom(found, name)))
    for name in found.headline:
        caption = f"Predicted against gold on {found.title(name)}."
        yield Chart(f"scatter-{name}", caption, _svg(_scatter(found, name)))
    if found.curves:
        caption = "Each RBM's reconstruction error on held-out windows."
        yield Chart("rbm", caption, _svg(_rbm_curves(found)))


def intervals_chart(found: Findings) -> Chart:
    """Of the headline benchmarks and the test sets. With none of those, of the development sets."""
    tests = [name for name in found.benchmarks if not found.is_development(name)]
    names = list(dict.fromkeys(found.headline + tests)) or list(found.benchmarks)
    # A panel with one dot compares nothing, so it is drawn only if no panel has more.
    shown = [name for name in names if len(found.ranked(name)) > 1] or names
    caption = (
        "Weighted scores with 95% intervals. Blue: fitted on rated pairs here. Orange: not. "
        "A diamond: fitted on another split of the same data."
    )
    left_out = [found.name(name) for name in names if name not in shown]
    if left_out:
        caption += f" Fewer than two systems have such a score on {in_words(left_out)}."
    return Chart("intervals", caption, _svg(intervals(found, shown)))


def _panels(figure: Figure, count: int, across: int, **shared: Any) -> list[Axes]:
    """That many axes, in rows. The rest of the last row stays blank."""
    grid = figure.subplots(math.ceil(count / across), across, squeeze=False, **shared)
    panels = list(grid.ravel())
    for spare in panels[count:]:
        spare.set_visible(False)
    return panels[:count]


def intervals(found: Findings, benchmarks: list[str]) -> Figure:
    """A panel for each benchmark. In all, the systems stand in their order on the first."""
    systems = list(dict.fromkeys(found.ranked(benchmarks[0]) + found.systems))
    across = min(_PANELS_ACROSS, len(benchmarks))
    down = math.ceil(len(benchmarks) / across)
    width = 1.4 + 2.4 * max(2, across)
    height = down * (0.8 + 0.22 * len(systems))
    figure = Figure((width, height), layout="constrained")
    panels = _panels(figure, len(benchmarks), across, sharey=True)
    for axes, benchmark in zip(panels, benchmarks, strict=True):
        for place, system in enumerate(systems):
            label = _draw_interval(axes, place, found, system, benchmark)
            # The figures stand beside the axes, so that the axis need not make room for them.
            axes.annotate(
                label,
                xy=(1.03, place),
                xycoords=("axes fraction", "data"),
                va="center",
                size=8,
                color=_INK if system in found.ranked(benchmark) else _FAINT,
            )
        left, right = axes.get_xlim()
        axes.set_xlim(max(left, -1), min(right, 1))
        axes.set_ylim(len(systems) - 0.4, -0.6)
        axes.set(title=found.title(benchmark), xlabel=MEASURE_NAMES[found.measure(benchmark)])
        axes.set_yticks(range(len(systems)), systems)
        axes.locator_params(axis="x", nbins=4, steps=[1, 2, 5, 10])
        axes.grid(axis="y", color=_GRID)
    return figure


def _draw_interval(axes: Axes, place: int, found: Findings, system: str, benchmark: str) -> str:
    """Draw the system's score if it has one, and return its label."""
    if system not in found.systems_on(benchmark):
        return "not run"
    measure = found.measure(benchmark)
    score = found.score(system, benchmark)
    if score[measure] is None:
        return UNDEFINED
    colour = _TRAINED if found.trained_on(system, benchmark) else _UNTRAINED
    marker = "D" if own_splits(found, system, benchmark) else "o"
    low, high = score[f"{measure}_low"], score[f"{measure}_high"]
    if low is not None:
        axes.plot([low, high], [place, place], color=colour, linewidth=1.5)
    axes.plot(score[measure], place, marker=marker, color=colour, markersize=4.5, clip_on=False)
    return f"{score[measure]:.3f}"


def _who_beats_whom(found: Findings, benchmark: str) -> Figure:
    """Each cell is its row's score less its column's, coloured if that is significant."""
    systems = found.ranked(benchmark)
    count = len(systems)
    figure = Figure((1.6 + 0.5 * count, 1.3 + 0.3 * count), layout="constrained")
    axes = figure.subplots()
    # -1 where the row loses, 0 where it could be chance, and 1 where it wins.
    verdicts = np.full((count, count), np.nan)
    for test in where(found.evaluation["round_robin"], benchmark=benchmark):
        if test["p_holm"] is None:
            continue
        is_real = test["p_holm"] < LEVEL
        a, b = systems.index(test["a"]), systems.index(test["b"])
        for row, column, lead in ((a, b, test["difference"]), (b, a, -test["difference"])):
            verdicts[row, column] = np.sign(lead) if is_real else 0
            label = f"{lead:+.3f}".replace("0.", ".", 1).replace("-", "−")
            alpha = 1 if is_real else 0.6
            axes.text(column, row, label, ha="center", va="center", size=7.5, alpha=alpha)
    colours = ListedColormap([_LOSES, _COULD_BE_CHANCE, _WINS])
    edges = np.arange(count + 1) - 0.5
    axes.pcolormesh(edges, edges, verdicts, cmap=colours, vmin=-1, vmax=1, edgecolors="white")
    axes.set_xticks(range(count), systems, rotation=40, ha="left", rotation_mode="anchor")
    axes.set_yticks(range(count), systems)
    axes.invert_yaxis()
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    return figure


def _scatter(found: Findings, benchmark: str) -> Figure:
    systems = found.systems_on(benchmark)
    across = min(_PANELS_ACROSS, len(systems))
    down = math.ceil(len(systems) / across)
    figure = Figure((0.4 + 2.3 * across, 0.3 + 2.1 * down), layout="constrained")
    panels = _panels(figure, len(systems), across, sharex=True)
    for axes, system in zip(panels, systems, strict=True):
        rows, scores = found.predicted(system, benchmark)
        gold = found.sets.gold[rows]
        # The more dots, the fainter each one.
        alpha = float(np.clip(300 / max(1, len(scores)), 0.1, 0.7))
        axes.scatter(gold, scores, s=6, c=_TRAINED, alpha=alpha, linewidths=0, rasterized=True)
        axes.set_title(system)
    figure.supxlabel("gold")
    figure.supylabel("predicted")
    return figure


def _rbm_curves(found: Findings) -> Figure:
    figure = Figure((6.4, 3.2), layout="constrained")
    axes = figure.subplots()
    for size, curve in found.curves.items():
        axes.plot(curve, marker="o", markersize=3, label=f"{size} words")
    axes.set(xlabel="epoch", ylabel="held-out error / variance", ylim=(0, None))
    axes.legend(frameon=False, ncols=3)
    return figure
