"""Tables of a study's own results."""

from collections.abc import Iterator
from urllib.parse import quote

import numpy as np

from softsim.evaluation.bootstrap import AGGREGATES
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.ranks import LABEL_MEASURES
from softsim.evaluation.records import Record
from softsim.study.report import published
from softsim.study.report.findings import MEASURE_NAMES, Findings, where
from softsim.study.report.footing import head_start
from softsim.study.report.table import (
    BEST,
    NOT_RUN,
    TEST_HEADER,
    TIED,
    ReportTable,
    cells_of_test,
    figure,
    interval,
)

_WORST_PAIRS = 6


def _marks(systems: list[str], leaders: list[Record]) -> dict[tuple[int, int], str]:
    """For a table with a row for each system. The columns after its name have these leaders."""
    marks = {}
    for row, system in enumerate(systems):
        for column, of_column in enumerate(leaders, start=1):
            if system in of_column["best"]:
                marks[row, column] = BEST
            elif system in of_column["tied"]:
                marks[row, column] = TIED
    return marks


def _joined(sentences: list[str]) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def summary(found: Findings) -> ReportTable:
    """Each system's main score on each benchmark."""
    title, header, leaders = "Weighted Pearson", ["system"], []
    for benchmark in found.benchmarks:
        measure = found.measure(benchmark)
        leaders.append(found.leaders(benchmark, "weighted", measure))
        if measure == "auc":
            title = "Weighted Pearson, or AUC for yes/no labels"
            header.append(f"{found.title(benchmark)}, AUC")
        else:
            header.append(found.title(benchmark))
    systems = [name for name in found.systems if found.training["systems"][name]["benchmarks"]]
    rows = []
    for system in systems:
        row = [system]
        for benchmark in found.benchmarks:
            if system in found.systems_on(benchmark):
                row.append(figure(found.score(system, benchmark)[found.measure(benchmark)]))
            else:
                row.append(NOT_RUN)
        rows.append(row)
    tests = [name for name in found.benchmarks if not found.is_development(name)]
    note = _joined(found.caveats + [head_start(found, name) for name in tests])
    return ReportTable("summary", title, header, rows, note, marks=_marks(systems, leaders))


def _percent(score: Record) -> str:
    spearman = score["spearman"]
    return figure(None if spearman is None else 100 * spearman, ".2f")


def seven_sets(found: Findings) -> Iterator[ReportTable]:
    seven = found.evaluation["seven_sets"]
    if not seven["means"]:
        return
    rows = []
    for system, mean in seven["means"].items():
        scores = [found.score(system, name, "pooled") for name in seven["sets"]]
        rows.append([system, *map(_percent, scores), _percent(mean)])
    for name, values in published.SEVEN_SETS.items():
        cells = [NOT_RUN if value is None else f"{value:.2f}" for value in values]
        rows.append([f"{name} (published)", *cells])
    leaders = [found.leaders(name, "pooled", "spearman") for name in seven["sets"]]
    yield ReportTable(
        "seven-sets",
        "The seven sets: pooled Spearman times 100",
        ["system", *map(found.title, seven["sets"]), "mean"],
        rows,
        note="Marks compare the systems run here, of which the fitted ones have seen rated STS "
        "pairs. Supervised SimCSE saw no ratings; its rows are from its README. The other "
        "published rows are MTEB's, whose SICK is all 9,927 pairs; what Qwen3 was trained on was "
        "not checked.",
        marks=_marks(list(seven["means"]), [*leaders, seven]),
    )


def by_benchmark(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.benchmarks:
        if found.measure(benchmark) == "auc":
            for measure in LABEL_MEASURES:
                yield _by_subset(found, benchmark, measure)
        for measure in MEASURES:
            yield _by_subset(found, benchmark, measure)


def _by_subset(found: Findings, benchmark: str, measure: str) -> ReportTable:
    systems = found.systems_on(benchmark)
    parts = found.subsets(benchmark)
    if len(parts) > 1:
        parts += AGGREGATES
    header = ["system"]
    for part in parts:
        pairs = found.score(systems[0], benchmark, part)["n"]
        header.append(f"{part} ({pairs})")
    rows = []
    for system in systems:
        cells = [interval(found.score(system, benchmark, part), measure) for part in parts]
        rows.append([system, *cells])
    return ReportTable(
        f"{benchmark}-{measure}",
        f"{found.title(benchmark)}: {MEASURE_NAMES[measure]}",
        header,
        rows,
        note=head_start(found, benchmark),
        folded=benchmark not in found.headline or measure != found.measure(benchmark),
        marks=_marks(systems, [found.leaders(benchmark, part, measure) for part in parts]),
    )


def cross_validated(found: Findings) -> Iterator[ReportTable]:
    columns = list(found.validation.values())
    rows = []
    for system in found.systems:
        if any(system in column for column in columns):
            cells = [figure(column[system]) if system in column else NOT_RUN for column in columns]
            rows.append([system, *cells])
    if not rows:
        return
    headings = [f"training sets of {name.removeprefix('cv_')}" for name in found.validation]
    yield ReportTable(
        "cross-validation",
        "Cross-validated Pearson",
        ["system", *headings],
        rows,
        note="This compares the settings of one system, not systems trained on different sets.",
        folded=True,
    )


def paired_tests(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.benchmarks:
        if len(found.systems_on(benchmark)) < 2:
            continue
        rows = []
        for test in where(found.evaluation["tests"], benchmark=benchmark):
            measure = f"{test['aggregate']} {MEASURE_NAMES[test['measure']]}"
            rows.append([measure, test["a"], test["b"], *cells_of_test(test)])
        yield ReportTable(
            f"{benchmark}-tests",
            f"{found.title(benchmark)}: paired tests",
            ["measure", "a", "b", *TEST_HEADER],
            rows,
            note=head_start(found, benchmark),
            folded=True,
        )


def worst_pairs(found: Findings) -> Iterator[ReportTable]:
    """For each system on a headline benchmark. Only the best system's table is unfolded."""
    for benchmark in found.headline:
        best = found.ranked(benchmark)[:1]
        for system in found.systems_on(benchmark):
            yield ReportTable(
                f"worst-{quote(system, safe='')}-{benchmark}",
                f"{system} on {found.title(benchmark)}",
                ["set", "gold", "score", "text 1", "text 2"],
                _worst_rows(found, system, benchmark),
                folded=system not in best,
            )


def _worst_rows(found: Findings, system: str, benchmark: str) -> list[list[str]]:
    rows, scores = found.predicted(system, benchmark)
    gold = found.sets.gold[rows]
    # A cosine is not on the gold scale, so errors are taken from the best straight line.
    design = np.column_stack([scores, np.ones(len(scores))])
    slope_and_intercept = np.linalg.lstsq(design, gold)[0]
    errors = abs(design @ slope_and_intercept - gold)
    cells = []
    for place in np.argsort(-errors, kind="stable")[:_WORST_PAIRS]:
        row = rows[place]
        figures = [figure(gold[place], ".2f"), figure(scores[place], ".2f")]
        cells.append([found.sets.set_of_row[row], *figures, *found.sets.pairs[row]])
    return cells


def signatures(found: Findings) -> ReportTable:
    rows = [
        [row["system"], row["benchmark"], row["subset"], row["signature"]]
        for row in found.evaluation["scores"]
        if row["subset"] == "weighted" or ".mean-" in row["subset"]
    ]
    header = ["system", "benchmark", "part", "signature"]
    note = "metrics/results.csv has one for every subset and aggregate."
    return ReportTable("signatures", "Signatures", header, rows, note, folded=True)
