"""`softsim dedupe --system char_tfidf` on 70,000 generated names, as whole processes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks._names import write_names
from benchmarks._timing import Row, durations, python, seconds

NAMES = 70_000
_PEER = """
import sys, pandas as pd
from string_grouper import group_similar_strings
table = pd.read_csv(sys.argv[1], keep_default_na=False)
table["group"] = group_similar_strings(table.text).iloc[:, 0]
table.to_csv(sys.argv[2], index=False)
"""


def _merits(path: Path) -> str:
    """Over pairs of rows: those of one entity, against those of one group."""
    table = pd.read_csv(path)
    true, found, both = (
        (table.value_counts(keys) * (table.value_counts(keys) - 1)).sum()
        for keys in (["entity"], ["group"], ["entity", "group"])
    )
    return f"recall {both / true:.3f}, precision {both / found:.3f}"


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        names, ours, theirs = (Path(folder, f"{name}.csv") for name in ("names", "ours", "theirs"))
        write_names(names, NAMES)
        times = seconds(
            partial(python, "-m", "softsim", "dedupe", names, "--system", "char_tfidf", "-o", ours),
            partial(python, "-c", _PEER, names, theirs),
        )
        peer = f"string_grouper, {_merits(theirs)}"
        yield durations(f"dedupe, {_merits(ours)}", times[0], peer, times[1])
