"""Tables of what each part of a system earns."""

from collections.abc import Iterator

from softsim.evaluation.records import Record
from softsim.study.report.findings import Findings, where
from softsim.study.report.table import TEST_HEADER, ReportTable, cells_of_test, figure


def tables(found: Findings) -> Iterator[ReportTable]:
    records = found.ablations["ablations"]
    for system, benchmark in dict.fromkeys((row["system"], row["benchmark"]) for row in records):
        own = where(records, system=system, benchmark=benchmark)
        rows = [[row["without"], figure(row["pearson"]), *cells_of_test(row)] for row in own]
        title = f"{system} on {found.title(benchmark)}, {figure(own[0]['whole'])} when whole"
        header = ["without", "weighted Pearson", "the part earns", *TEST_HEADER[1:]]
        yield ReportTable(f"ablation-{system}-{benchmark}", title, header, rows)
    if found.ablations["single_features"]:
        yield _window_features(found, found.ablations["single_features"][0])


def _window_features(found: Findings, record: Record) -> ReportTable:
    """A row for each size and a column for each family, from features called `<family>.n<size>`."""
    scores: dict[tuple[str, int], str] = {}
    for feature, pearson in record["pearson"].items():
        family, _, size = feature.rpartition(".n")
        scores[family, int(size)] = figure(pearson)
    families = list(dict.fromkeys(family for family, _ in scores))
    rows = []
    for words in sorted({words for _, words in scores}):
        cells = [scores.get((family, words), "") for family in families]
        rows.append([str(words), *cells])
    title = f"Each window feature alone on {found.title(record['benchmark'])}: weighted Pearson"
    return ReportTable("window-features", title, ["size", *families], rows)
