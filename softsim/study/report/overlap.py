"""Tables of what the scored sets share with the training and development sets."""

from collections.abc import Iterator

from softsim.evaluation.records import Record
from softsim.study.pair_sets import benchmark_of
from softsim.study.report.findings import Findings
from softsim.study.report.table import NOT_RUN, ReportTable, figure

# Each count's key in a record, and its heading.
_COUNTS = {
    "test_pairs": "pairs",
    "same_order": "same pair",
    "swapped": "swapped",
    "shared_sentence_only": "one sentence only",
}


def overlap(found: Findings) -> Iterator[ReportTable]:
    for table in (_dropped(found), _without_development(found)):
        if table.rows:
            yield table
    yield _between_sets(found)
    yield _by_fit(found)


def _grid(
    corner: str, cells: dict[tuple[str, str], str], missing: str
) -> tuple[list[str], list[list[str]]]:
    """A header and rows, from cells by the names of their row and column."""
    columns = list(dict.fromkeys(column for _, column in cells))
    rows = []
    for name in dict.fromkeys(row for row, _ in cells):
        rows.append([name] + [cells.get((name, column), missing) for column in columns])
    return [corner, *columns], rows


def _dropped(found: Findings) -> ReportTable:
    """Where a benchmark's subsets have different fits, the most that any of them dropped."""
    most: dict[tuple[str, str], int] = {}
    for fit in found.evaluation["overlap"]:
        key = found.title(benchmark_of(fit["test"])), fit["system"]
        if fit["dropped"] > most.get(key, 0):
            most[key] = fit["dropped"]
    header, rows = _grid("benchmark", {key: str(count) for key, count in most.items()}, "0")
    title = "Training pairs dropped because the scored benchmark has them too"
    note = "The first paper's systems keep its protocol, and are audited below."
    return ReportTable("dropped", title, header, rows, note)


def _without_development(found: Findings) -> ReportTable:
    cells = {}
    for score in found.evaluation["without_development"]:
        pairs = f"{score['n']} of {score['n'] + score['shared']}"
        heading = f"{found.title(score['benchmark'])} ({pairs})"
        cells[score["system"], heading] = figure(score["spearman"])
    header, rows = _grid("system", cells, NOT_RUN)
    title = "Pooled Spearman without the pairs that a development set has too"
    return ReportTable("without-development", title, header, rows)


def _counts(record: Record) -> list[str]:
    return [str(record[key]) for key in _COUNTS]


def _between_sets(found: Findings) -> ReportTable:
    rows = []
    for record in found.evaluation["cross_overlap"]:
        if record["same_order"] or record["swapped"] or record["shared_sentence_only"]:
            rows.append([record["train"], record["test"], *_counts(record)])
    header = ["train", "test", *_COUNTS.values()]
    note = (
        "Each training benchmark and scored set that share a text, whether or not they are paired."
    )
    return ReportTable("overlap", "What the sets share", header, rows, note, folded=True)


def _by_fit(found: Findings) -> ReportTable:
    rows = []
    for fit in found.evaluation["overlap"]:
        counts = [*_counts(fit), str(fit["dropped"])]
        scores = [figure(fit["pearson"]), figure(fit["pearson_without_shared"])]
        rows.append([fit["system"], fit["test"], *counts, *scores, fit["train"]])
    count_headings = [*_COUNTS.values(), "training pairs dropped"]
    header = ["system", "test", *count_headings, "Pearson", "without shared pairs", "train"]
    title = "Each fit, with and without shared pairs"
    return ReportTable("overlap-scores", title, header, rows, folded=True)
