"""The two papers' tables: ours beside the published."""

from collections.abc import Iterator

import numpy as np

from softsim.evaluation.correlation import MEASURES, pearson
from softsim.study.pair_sets import TRANSLATED, directions
from softsim.study.report import published
from softsim.study.report.findings import Findings
from softsim.study.report.results import TEST_HEADER, test_cells
from softsim.study.report.table import ReportTable, figure, interval

_COLUMNS = {"window": "vector window", "rbm": "RBM", "esa": "ESA"}


def first_paper(found: Findings) -> Iterator[ReportTable]:
    if "sts2013" in found.benchmarks:
        yield _table_2(found)
    cosines, rows = found.phrases["cosines"], []
    for place, pair in enumerate(found.phrases["pairs"]):
        theirs = dict(zip(_COLUMNS, published.PHRASES.get(tuple(pair), ()), strict=False))
        rows.append([*pair, *(_beside(cosines[n][place], theirs.get(n)) for n in cosines)])
    header = ["phrase 1", "phrase 2", *(_COLUMNS[name] for name in cosines)]
    yield ReportTable(
        "paper1-table3", "Cosines of phrases: ours (the first paper's Table 3)", header, rows
    )
    printed = dict(zip(_COLUMNS, np.array(list(published.PHRASES.values())).T, strict=True))
    rows = [
        [
            *(
                _COLUMNS[row["a"]],
                _COLUMNS[row["b"]],
                figure(row["pearson"]),
                figure(row["spearman"]),
            ),
            figure(pearson(printed[row["a"]], printed[row["b"]])),
        ]
        for row in found.phrases["correlations"]
    ]
    header = ["column", "column", "Pearson", "Spearman", "Pearson of the paper's columns"]
    yield ReportTable(
        "paper1-table3-correlations", "Correlations between Table 3's columns", header, rows
    )


def _beside(ours: float | None, theirs: float | None) -> str:
    return figure(ours) + ("" if theirs is None else f" ({figure(theirs)})")


def _table_2(found: Findings) -> ReportTable:
    subsets = [name for name in published.SUBSET_SIZES if name in found.subsets("sts2013")]
    rows = []
    for system in (name for name in published.STS2013 if name in found.systems_on("sts2013")):
        theirs = dict(zip(published.SUBSET_SIZES, published.STS2013[system], strict=True))
        weights = [published.SUBSET_SIZES[name] for name in subsets]
        theirs["weighted"] = float(np.average([theirs[name] for name in subsets], weights=weights))
        parts = [*subsets, "weighted"]
        rows.append(
            [
                system,
                *(_beside(found.score(system, "sts2013", p)["pearson"], theirs[p]) for p in parts),
            ]
        )
    title = f"Pearson on {found.title('sts2013')}: ours (the first paper's Table 2)"
    note = "The paper's weighted figure is recomputed over the subsets shown."
    return ReportTable("paper1-table2", title, ["system", *subsets, "weighted"], rows, note)


def second_paper(found: Findings) -> Iterator[ReportTable]:
    models = found.training["encoders"]
    if not models:
        return
    keys = list(next(iter(models.values())))
    rows = [[key.replace("_", " "), *(str(each[key]) for each in models.values())] for key in keys]
    yield ReportTable("encoders", "The encoders, as read from the models", ["name", *models], rows)
    split, languages = found.translations["split"], found.translations["languages"]
    if not languages:
        return
    for language, origin in languages.items():
        parts = [f"{split}.{name}" for name in [*directions(language), f"mean-{language}"]]
        rows = [
            [
                model,
                measure.title(),
                *(interval(found.score(model, TRANSLATED, p), measure) for p in parts),
            ]
            for model in models
            for measure in MEASURES
        ]
        header = ["model", "measure", *directions(language), "mean"]
        title = f"STS-B {split}, English and {language}"
        yield ReportTable(f"paper2-{language}", title, header, rows, f"Translation: {origin}.")
    rows = [
        [model, measure.title(), *(figure(value / 100) for value in values[place::2])]
        for model, values in published.ENCODERS.items()
        for place, measure in enumerate(MEASURES)
    ]
    header = ["model", "measure", *directions("uk"), "mean"]
    yield ReportTable(
        "paper2-published", "The paper's Table 2: STS-B train, English and uk", header, rows
    )
    yield from _analyses(found)


def _analyses(found: Findings) -> Iterator[ReportTable]:
    analyses = found.evaluation["languages"]
    rows = [
        [
            r["model"],
            r["language"],
            r["measure"].title(),
            interval(r, "drop", "+.3f"),
            interval(r, "order_gap", "+.3f"),
        ]
        for r in analyses["gaps"]
    ]
    note = (
        "The drop is the mean within languages minus the mean across them. The gap is L-en minus "
        "en-L; a cosine is symmetric, so it shows which sentence was translated, not word order."
    )
    header = ["model", "language", "measure", "cross-lingual drop", "order gap"]
    yield ReportTable("paper2-gaps", "Cross-lingual drop and order gap", header, rows, note)
    if len(found.training["encoders"]) > 1:
        rows = [
            [r["language"], r["measure"].title(), r["a"], r["b"], *test_cells(r)]
            for r in analyses["tests"]
        ]
        header = ["language", "measure", "a", "b", *TEST_HEADER]
        yield ReportTable(
            "paper2-tests", "Paired tests on the mean of four directions", header, rows
        )
        rows = [list(row.values()) for row in analyses["disagreements"]]
        header = ["direction", "ahead by Pearson", "ahead by Spearman"]
        note = "" if rows else "Nowhere: both coefficients put the models in the same order."
        yield ReportTable(
            "paper2-rankings",
            "Where the coefficients rank two models differently",
            header,
            rows,
            note,
        )
