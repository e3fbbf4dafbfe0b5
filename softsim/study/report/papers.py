"""The two papers' tables: ours beside the published."""

from collections.abc import Iterator

import numpy as np

from softsim.evaluation.correlation import MEASURES, pearson
from softsim.study.pair_sets import TRANSLATED, directions
from softsim.study.predictions import scored_on_translations
from softsim.study.report import published
from softsim.study.report.findings import Findings
from softsim.study.report.table import TEST_HEADER, ReportTable, cells_of_test, figure, interval

# The columns of the first paper's Table 3, in its order: each one's family, and its heading.
_PHRASE_COLUMNS = {"window": "vector window", "rbm": "RBM", "esa": "ESA"}


def first_paper(found: Findings) -> Iterator[ReportTable]:
    if not published.STS2013.keys().isdisjoint(found.systems_on("sts2013")):
        yield table_2(found)
    if found.phrases.get("cosines"):
        yield _table_3(found)
    if found.phrases.get("correlations"):
        yield _table_3_correlations(found)


def _beside(ours: float | None, theirs: float | None) -> str:
    if theirs is None:
        return figure(ours)
    return f"{figure(ours)} ({figure(theirs)})"


def table_2(found: Findings) -> ReportTable:
    """The first paper's systems on STS 2013, as far as the study ran them."""
    subsets = [name for name in published.SUBSET_SIZES if name in found.subsets("sts2013")]
    weights = [published.SUBSET_SIZES[name] for name in subsets]
    rows = []
    for system, figures in published.STS2013.items():
        if system not in found.systems_on("sts2013"):
            continue
        theirs = dict(zip(published.SUBSET_SIZES, figures, strict=True))
        if subsets:
            shown = [theirs[name] for name in subsets]
            theirs["weighted"] = float(np.average(shown, weights=weights))
        row = [system]
        for part in [*subsets, "weighted"]:
            row.append(_beside(found.score(system, "sts2013", part)["pearson"], theirs.get(part)))
        rows.append(row)
    title = f"Pearson on {found.title('sts2013')}: ours (the first paper's Table 2)"
    note = "The paper's weighted figure is recomputed over the subsets shown."
    return ReportTable("paper1-table2", title, ["system", *subsets, "weighted"], rows, note)


def _published_cosines(family: str) -> dict[tuple[str, str], float]:
    """One column of Table 3, by pair of phrases."""
    place = list(_PHRASE_COLUMNS).index(family)
    return {pair: cosines[place] for pair, cosines in published.PHRASES.items()}


def _table_3(found: Findings) -> ReportTable:
    rows = []
    for place, (first, second) in enumerate(found.phrases["pairs"]):
        row = [first, second]
        for family, cosines in found.phrases["cosines"].items():
            row.append(_beside(cosines[place], _published_cosines(family).get((first, second))))
        rows.append(row)
    headings = [_PHRASE_COLUMNS[family] for family in found.phrases["cosines"]]
    title = "Cosines of phrases: ours (the first paper's Table 3)"
    return ReportTable("paper1-table3", title, ["phrase 1", "phrase 2", *headings], rows)


def _table_3_correlations(found: Findings) -> ReportTable:
    rows = []
    for ours in found.phrases["correlations"]:
        first = np.array(list(_published_cosines(ours["a"]).values()))
        second = np.array(list(_published_cosines(ours["b"]).values()))
        figures = [ours["pearson"], ours["spearman"], pearson(first, second)]
        rows.append([_PHRASE_COLUMNS[ours["a"]], _PHRASE_COLUMNS[ours["b"]], *map(figure, figures)])
    header = ["column", "column", "Pearson", "Spearman", "Pearson of the paper's columns"]
    title = "Correlations between Table 3's columns"
    return ReportTable("paper1-table3-correlations", title, header, rows)


def second_paper(found: Findings) -> Iterator[ReportTable]:
    models = scored_on_translations(found.training)
    if found.training["encoders"]:
        yield _encoders(found)
    if not models or not found.translations["languages"]:
        return
    for language in found.translations["languages"]:
        yield _directions(found, language)
    yield _published_directions()
    yield _gaps(found)
    if len(models) > 1:
        yield _tests(found)
        yield _disagreements(found)


def _encoders(found: Findings) -> ReportTable:
    """A column for each model, and a row for each fact about it."""
    models = found.training["encoders"]
    rows: dict[str, list[str]] = {}
    for about in models.values():
        for fact, value in about.items():
            rows.setdefault(fact, [fact.replace("_", " ")]).append(str(value))
    title = "The encoders, as read from the models"
    return ReportTable("encoders", title, ["name", *models], list(rows.values()))


def _directions(found: Findings, language: str) -> ReportTable:
    split = found.translations["split"]
    parts = [f"{split}.{name}" for name in [*directions(language), f"mean-{language}"]]
    rows = []
    for model in scored_on_translations(found.training):
        for measure in MEASURES:
            cells = [interval(found.score(model, TRANSLATED, part), measure) for part in parts]
            rows.append([model, measure.title(), *cells])
    header = ["model", "measure", *directions(language), "mean"]
    title = f"STS-B {split}, English and {language}"
    note = f"Translation: {found.translations['languages'][language]}."
    return ReportTable(f"paper2-{language}", title, header, rows, note)


def _published_directions() -> ReportTable:
    rows = []
    for model, percents in published.ENCODERS.items():
        cells = [figure(percent / 100) for percent in percents]
        # The paper's figures alternate between the two measures.
        rows.append([model, "Pearson", *cells[0::2]])
        rows.append([model, "Spearman", *cells[1::2]])
    header = ["model", "measure", *directions("uk"), "mean"]
    title = "The paper's Table 2: STS-B train, English and uk"
    return ReportTable("paper2-published", title, header, rows)


def _gaps(found: Findings) -> ReportTable:
    rows = []
    for gaps in found.evaluation["languages"]["gaps"]:
        figures = [interval(gaps, "drop", "+.3f"), interval(gaps, "order_gap", "+.3f")]
        rows.append([gaps["model"], gaps["language"], gaps["measure"].title(), *figures])
    note = (
        "The drop is the mean within languages minus the mean across them. The gap is L-en minus "
        "en-L; a cosine is symmetric, so it shows which sentence was translated, not word order."
    )
    header = ["model", "language", "measure", "cross-lingual drop", "order gap"]
    return ReportTable("paper2-gaps", "Cross-lingual drop and order gap", header, rows, note)


def _tests(found: Findings) -> ReportTable:
    rows = [
        [test["language"], test["measure"].title(), test["a"], test["b"], *cells_of_test(test)]
        for test in found.evaluation["languages"]["tests"]
    ]
    header = ["language", "measure", "a", "b", *TEST_HEADER]
    return ReportTable("paper2-tests", "Paired tests on the mean of four directions", header, rows)


def _disagreements(found: Findings) -> ReportTable:
    rows = [
        [record["subset"], record["ahead_by_pearson"], record["ahead_by_spearman"]]
        for record in found.evaluation["languages"]["disagreements"]
    ]
    header = ["direction", "ahead by Pearson", "ahead by Spearman"]
    title = "Where the coefficients rank two models differently"
    note = "" if rows else "Nowhere: both coefficients put the models in the same order."
    return ReportTable("paper2-rankings", title, header, rows, note)
