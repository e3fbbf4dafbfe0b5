"""Collections of 10,000 and of 100,000 generated names, each run once; and a stored index."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

import softsim
from benchmarks._names import merits, write_names
from benchmarks._timing import Row, lead, python, say, seconds
from softsim.search.method import Method

HEADER = ["work", "10,000 rows", "100,000 rows", "ratio"]
SIZES, QUERIES = (10_000, 100_000), 200
_ENCODE = """
import sys, pandas as pd
from softsim.search.method import Method
Method(None).finder.encode(list(pd.read_csv(sys.argv[1], keep_default_na=False).text))
"""
_COMMANDS = {
    "dedupe, char_tfidf": "dedupe {0} --system char_tfidf",
    "match, half against half": "match {0}-left {0}-right",
    "dedupe": "dedupe {0} --out {0}-groups.csv",
    "dedupe --keep first": "dedupe {0} --keep first",
}


def _row(work: str, arguments: list[str], folder: Path) -> Row:
    """`{0}` in an argument is the size."""
    say(f"  {work}")
    found = []
    for size in SIZES:
        found.append(python(*(each.format(size) for each in arguments), folder=folder))
    (small, _), (large, _) = found
    return [work, *(f"{took:.1f} s, {peak:.2f} GB" for took, peak in found), f"{large / small:.1f}"]


def run() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for size in SIZES:
            table = write_names(folder / f"{size}", size)
            table[::2].to_csv(folder / f"{size}-left", index=False)
            table[1::2].to_csv(folder / f"{size}-right", index=False)
        yield _row("encoding alone", ["-c", _ENCODE, "{0}"], folder)
        for work, command in _COMMANDS.items():
            yield _row(work, ["-m", "softsim", *command.split()], folder)
        yield ["dedupe's groups", *(merits(folder / f"{size}-groups.csv") for size in SIZES), ""]
        say("  index")
        start = time.perf_counter()
        softsim.Index(table.text).save(folder / "index")
        yield ["index", "", f"{time.perf_counter() - start:.1f} s", ""]
        queries = list(write_names(folder / "queries", QUERIES, seed=1).text)
        yield from _queries(folder / "index", queries)


def _queries(folder: Path, queries: list[str]) -> Iterator[Row]:
    index, encoder = softsim.Index.load(folder), Method(None).finder
    vectors = np.load(next(folder.rglob("meaning.npy")))
    found = index.search(queries)
    with patch("softsim.search.neighbours.EXACT_POINTS", len(index)):
        exact = index.search(queries)
    recall = len(exact.merge(found, on=["query", "row"]).drop_duplicates(["query", "row"]))
    yield ["recall at 10", "", f"{recall / len(exact.drop_duplicates(['query', 'row'])):.4f}", ""]
    ours, theirs = seconds(
        lambda: [index.search(query) for query in queries],
        lambda: [np.argpartition(vectors @ encoder.encode([q])[0], -10)[-10:] for q in queries],
    )
    each = (f"{1000 * np.median(times) / len(queries):.1f} ms" for times in (ours, theirs))
    yield ["one query; an exact product", "", "; ".join(each), lead(ours, theirs)]
