"""Tables of a study's own results."""

from collections.abc import Iterator

import numpy as np

from softsim.evaluation.bootstrap import AGGREGATES
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.records import Record
from softsim.study.report.findings import Findings, where
from softsim.study.report.table import ReportTable, figure, interval

TEST_HEADER = ["difference", "p", "p, Holm"]
_COUNTS = ("test_pairs", "same_order", "swapped", "shared_sentence_only")
_COUNT_HEADER = ["pairs", "same pair", "swapped", "one sentence only"]
_WORST = 6


def test_cells(row: Record) -> list[str]:
    return [interval(row, "difference", "+.3f"), figure(row["p_value"]), figure(row["p_holm"])]


def summary(found: Findings) -> ReportTable:
    rows = [
        [system, *(figure(found.score(system, name)["pearson"]) for name in found.benchmarks)]
        for system in found.systems
    ]
    header = ["system", *map(found.title, found.benchmarks)]
    return ReportTable("summary", "Weighted Pearson", header, rows, " ".join(found.caveats))


def by_benchmark(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.benchmarks:
        subsets = found.subsets(benchmark)
        parts = [*subsets, *AGGREGATES] if len(subsets) > 1 else subsets
        sizes = [found.score(found.systems[0], benchmark, part)["n"] for part in parts]
        header = ["system", *(f"{part} ({n})" for part, n in zip(parts, sizes, strict=True))]
        for measure in MEASURES:
            rows = [
                [system, *(interval(found.score(system, benchmark, p), measure) for p in parts)]
                for system in found.systems
            ]
            title = f"{found.title(benchmark)}: {measure.title()}"
            folded = benchmark not in found.headline or measure != "pearson"
            yield ReportTable(f"{benchmark}-{measure}", title, header, rows, folded=folded)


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
            [f"{row['aggregate']} {row['measure'].title()}", row["a"], row["b"], *test_cells(row)]
            for row in where(found.evaluation["tests"], benchmark=benchmark)
        ]
        title = f"{found.title(benchmark)}: paired tests"
        header, folded = ["measure", "a", "b", *TEST_HEADER], benchmark not in found.headline
        yield ReportTable(f"{benchmark}-tests", title, header, rows, folded=folded)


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


def overlap(found: Findings) -> Iterator[ReportTable]:
    rows = [
        [row["train"], row["test"], *(str(row[name]) for name in _COUNTS)]
        for row in found.evaluation["cross_overlap"]
    ]
    note = "Every training benchmark against every scored set, whether or not a system pairs them."
    yield ReportTable(
        "overlap", "What the sets share", ["train", "test", *_COUNT_HEADER], rows, note, True
    )
    rows = [
        [
            *(row["system"], row["test"], *(str(row[name]) for name in _COUNTS)),
            *(figure(row["pearson"]), figure(row["pearson_without_shared"]), row["train"]),
        ]
        for row in found.evaluation["overlap"]
    ]
    header = ["system", "test", *_COUNT_HEADER, "Pearson", "without shared pairs", "train"]
    yield ReportTable(
        "overlap-scores", "Each fit, with and without shared pairs", header, rows, folded=True
    )


def worst_pairs(found: Findings) -> Iterator[ReportTable]:
    for benchmark in found.headline:
        for system in found.systems:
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
