"""Tables of what the scored sets share with the training and development sets."""

from collections.abc import Iterator

import pandas as pd

from softsim.study.report.findings import Findings
from softsim.study.report.table import ReportTable, figure

_COUNTS = ("test_pairs", "same_order", "swapped", "shared_sentence_only")
_COUNT_HEADER = ["pairs", "same pair", "swapped", "one sentence only"]


def _dropped(found: Findings) -> Iterator[ReportTable]:
    fits = pd.DataFrame(found.evaluation["overlap"], columns=["system", "test", "dropped"])
    fits["benchmark"] = [found.title(name.partition("/")[0]) for name in fits["test"]]
    if len(fits := fits[fits["dropped"] > 0]):
        counts = fits.pivot_table("dropped", "benchmark", "system", "max", 0, sort=False)
        title = "Training pairs dropped because the scored benchmark has them too"
        note = "The first paper's systems keep its protocol, and are audited below."
        yield ReportTable.of("dropped", title, counts.astype(str), note=note)


def _without_development(found: Findings) -> Iterator[ReportTable]:
    if len(scores := pd.DataFrame(found.evaluation["without_development"])):
        titles = scores["benchmark"].map(found.title)
        scores["set"] = titles + scores.apply(
            lambda r: f" ({r['n']} of {r['n'] + r['shared']})", axis=1
        )
        frame = scores.assign(cell=scores["spearman"].map(figure))
        frame = frame.pivot_table("cell", "system", "set", "first", sort=False)
        title = "Pooled Spearman without the pairs that a development set has too"
        yield ReportTable.of("without-development", title, frame)


def overlap(found: Findings) -> Iterator[ReportTable]:
    yield from _dropped(found)
    yield from _without_development(found)
    rows = [
        [row["train"], row["test"], *(str(row[name]) for name in _COUNTS)]
        for row in found.evaluation["cross_overlap"]
        if any(row[name] for name in _COUNTS[1:])
    ]
    note = (
        "Each training benchmark and scored set that share a text, whether or not they are paired."
    )
    yield ReportTable(
        "overlap", "What the sets share", ["train", "test", *_COUNT_HEADER], rows, note, True
    )
    rows = [
        [
            *(row["system"], row["test"], *(str(row[name]) for name in _COUNTS)),
            str(row["dropped"]),
            *(figure(row["pearson"]), figure(row["pearson_without_shared"]), row["train"]),
        ]
        for row in found.evaluation["overlap"]
    ]
    header = [
        "system",
        "test",
        *_COUNT_HEADER,
        "training pairs dropped",
        "Pearson",
        "without shared pairs",
        "train",
    ]
    yield ReportTable(
        "overlap-scores", "Each fit, with and without shared pairs", header, rows, folded=True
    )
