"""Tables of a study's own results."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from softsim.evaluation.bootstrap import AGGREGATES
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.ranks import LABEL_MEASURES
from softsim.evaluation.records import Record
from softsim.study.report import published
from softsim.study.report.findings import MEASURE_NAMES, Findings, where
from softsim.study.report.table import BEST, TIED, ReportTable, figure, interval, p_value

TEST_HEADER = ["difference", "p", "p, Holm"]
_WORST = 6


def test_cells(row: Record) -> list[str]:
    return [interval(row, "difference", "+.3f"), p_value(row, "p_value"), p_value(row, "p_holm")]


# A column's heading, and the benchmark, subset and measure of its scores.
Column = tuple[str, str, str, str]


def _by_system(
    found: Findings, columns: list[Column], show: Callable[[Record, str], str]
) -> tuple[pd.DataFrame, list[Record]]:
    """A row for each system that has any of the scores; and each column's leaders."""
    cells = [
        found.scores.loc[benchmark, subset].apply(show, axis=1, args=(measure,)).rename(heading)
        for heading, benchmark, subset, measure in columns
    ]
    systems = pd.Index(found.systems, name="system")
    frame = pd.concat([pd.DataFrame(index=systems), *cells], axis=1).rename_axis("system")
    return frame.loc[systems].dropna(how="all"), [found.leaders(*each[1:]) for each in columns]


def _marks(frame: pd.DataFrame, leaders: list[Record]) -> dict[tuple[int, int], str]:
    return {
        (row, column): mark
        for column, each in enumerate(leaders, 1)
        for row, system in enumerate(frame.index)
        for mark in (BEST, TIED)
        if system in each[mark]
    }


def summary(found: Findings) -> ReportTable:
    measures = {name: found.measure(name) for name in found.benchmarks}
    columns = [
        (found.title(b) + ", AUC" * (m == "auc"), b, "weighted", m) for b, m in measures.items()
    ]
    frame, leaders = _by_system(found, columns, lambda row, measure: figure(row[measure]))
    title = "Weighted Pearson" + ", or AUC for yes/no labels" * ("auc" in measures.values())
    note = " ".join(found.caveats)
    return ReportTable.of("summary", title, frame, note=note, marks=_marks(frame, leaders))


def seven_sets(found: Findings) -> Iterator[ReportTable]:
    seven = found.evaluation["seven_sets"]
    if not seven["means"]:
        return

    def percent(row: Record, measure: str) -> str:
        return figure(row[measure] and 100 * row[measure], ".2f")

    columns = [(found.title(name), name, "pooled", "spearman") for name in seven["sets"]]
    frame, leaders = _by_system(found, columns, percent)
    frame = frame.loc[list(seven["means"])]
    frame["mean"] = [percent(each, "spearman") for each in seven["means"].values()]
    marks = _marks(frame, [*leaders, seven])
    for name, values in published.SEVEN_SETS.items():
        frame.loc[f"{name} (published)"] = [value and f"{value:.2f}" for value in values]
    note = (
        "Marks compare the systems run here, of which the fitted ones have seen rated STS pairs. "
        "Supervised SimCSE's rows are from its README. The other published rows are MTEB's, whose "
        "SICK is all 9,927 pairs; what Qwen3 was trained on was not checked."
    )
    title = "The seven sets: pooled Spearman times 100"
    yield ReportTable.of("seven-sets", title, frame, note=note, marks=marks)


def by_benchmark(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.benchmarks:
        subsets, main = found.subsets(benchmark), found.measure(benchmark)
        parts = [*subsets, *AGGREGATES] if len(subsets) > 1 else subsets
        sizes = {part: found.scores.loc[benchmark, part]["n"].iloc[0] for part in parts}
        for measure in LABEL_MEASURES * (main == "auc") + MEASURES:
            columns = [(f"{part} ({n})", benchmark, part, measure) for part, n in sizes.items()]
            frame, leaders = _by_system(found, columns, interval)
            yield ReportTable.of(
                f"{benchmark}-{measure}",
                f"{found.title(benchmark)}: {MEASURE_NAMES[measure]}",
                frame,
                folded=benchmark not in found.headline or measure != main,
                marks=_marks(frame, leaders),
            )


def cross_validated(found: Findings) -> Iterator[ReportTable]:
    if scores := found.validation:
        systems = next(iter(scores.values()))
        rows = [[system, *(figure(each[system]) for each in scores.values())] for system in systems]
        header = ["system", *(f"training sets of {name.removeprefix('cv_')}" for name in scores)]
        note = "This compares the settings of one system, not systems trained on different sets."
        yield ReportTable(
            "cross-validation", "Cross-validated Pearson", header, rows, note, folded=True
        )


def paired_tests(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.benchmarks:
        rows = [
            [
                f"{row['aggregate']} {MEASURE_NAMES[row['measure']]}",
                row["a"],
                row["b"],
                *test_cells(row),
            ]
            for row in where(found.evaluation["tests"], benchmark=benchmark)
        ]
        title = f"{found.title(benchmark)}: paired tests"
        header = ["measure", "a", "b", *TEST_HEADER]
        yield ReportTable(f"{benchmark}-tests", title, header, rows, folded=True)


def ablations(found: Findings) -> Iterator[ReportTable]:
    records = found.ablations["ablations"]
    for system, benchmark in dict.fromkeys((row["system"], row["benchmark"]) for row in records):
        own = where(records, system=system, benchmark=benchmark)
        rows = [[row["without"], figure(row["pearson"]), *test_cells(row)] for row in own]
        title = f"{system} on {found.title(benchmark)}, {figure(own[0]['whole'])} when whole"
        header = ["without", "weighted Pearson", "the part earns", *TEST_HEADER[1:]]
        yield ReportTable(f"ablation-{system}-{benchmark}", title, header, rows)
    for single in found.ablations["single_features"][:1]:
        scores = single["pearson"]
        families = list(dict.fromkeys(name.partition(".")[0] for name in scores))
        rows = [
            [str(n), *(figure(scores[k]) if (k := f"{f}.n{n}") in scores else "" for f in families)]
            for n in sorted({int(name.rpartition(".n")[2]) for name in scores})
        ]
        title = f"Each window feature alone on {found.title(single['benchmark'])}: weighted Pearson"
        yield ReportTable("window-features", title, ["size", *families], rows)


def worst_pairs(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.headline:
        for system in found.systems_on(benchmark):
            rows, scores = found.predicted(system, benchmark)
            gold = found.sets.gold[rows]
            # A cosine is not on the gold scale, so errors are taken from the best straight line.
            line = np.column_stack([scores, np.ones(len(scores))])
            errors = abs(line @ np.linalg.lstsq(line, gold)[0] - gold)
            cells = [
                [
                    found.sets.set_of_row[rows[i]],
                    figure(gold[i], ".2f"),
                    figure(scores[i], ".2f"),
                    *found.sets.pairs[rows[i]],
                ]
                for i in np.argsort(-errors, kind="stable")[:_WORST]
            ]
            header = ["set", "gold", "score", "text 1", "text 2"]
            title = f"{system} on {found.title(benchmark)}"
            yield ReportTable(
                f"worst-{system}-{benchmark}", title, header, cells, folded=system != "classic"
            )


def signatures(found: Findings) -> ReportTable:
    rows = [
        [row["system"], row["benchmark"], row["subset"], row["signature"]]
        for row in found.evaluation["scores"]
        if row["subset"] == "weighted" or ".mean-" in row["subset"]
    ]
    note = "metrics/results.csv has one for every subset and aggregate."
    return ReportTable(
        "signatures", "Signatures", ["system", "benchmark", "part", "signature"], rows, note, True
    )
