"""`softsim dedupe` on generated names, as whole processes, with each tool's quality."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._names import merits, write_names
from benchmarks._timing import Row, durations, python, seconds
from softsim.neural.spec import SMALL_ENCODER

FEW, MANY = 10_000, 70_000
_READ = """
import sys, pandas as pd
table = pd.read_csv(sys.argv[1], keep_default_na=False)
"""
_WRITE = "table.to_csv(sys.argv[2], index=False)"
# Each peer sets the column `group`. SemHash and string_grouper have their default thresholds.
_PEERS = {
    "SemHash on all-MiniLM-L6-v2": f"""
from semhash import SemHash
from sentence_transformers import SentenceTransformer
model = SentenceTransformer({SMALL_ENCODER.model!r}, device="cpu", local_files_only=True)
found = SemHash.from_records(list(table.text), model=model).self_deduplicate()
first = {{each.record: each.duplicate_of for each in found.filtered}}
table["group"] = [first.get(text, text) for text in table.text]
""",
    "RapidFuzz, ratio of 90": """
from rapidfuzz import fuzz, process, utils
texts = [utils.default_process(text) for text in table.text]
close = process.cdist(texts, texts, scorer=fuzz.ratio, score_cutoff=90, dtype="uint8", workers=-1)
table["group"] = (close > 0).argmax(axis=1)
""",
    "string_grouper": """
from string_grouper import group_similar_strings
table["group"] = group_similar_strings(table.text).iloc[:, 0]
""",
}
_BY_SPELLING = ("--system", "char_tfidf")


def _race(count: int, flags: tuple[str, ...], peer: str, repeats: int) -> Row:
    with TemporaryDirectory() as folder:
        names, ours, theirs = (Path(folder, f"{name}.csv") for name in ("names", "ours", "theirs"))
        write_names(names, count)
        own_times, peer_times = seconds(
            partial(python, "-m", "softsim", "dedupe", names, *flags, "-o", ours),
            partial(python, "-c", _READ + _PEERS[peer] + _WRITE, names, theirs),
            repeats=repeats,
        )
        work = f"{' '.join(['dedupe', *flags])}, {count:,} names: {merits(ours)}"
        return durations(work, own_times, f"{peer}, {merits(theirs)}", peer_times)


def run() -> Iterator[Row]:
    yield _race(FEW, (), "SemHash on all-MiniLM-L6-v2", repeats=1)
    yield _race(FEW, _BY_SPELLING, "RapidFuzz, ratio of 90", repeats=3)
    yield _race(MANY, _BY_SPELLING, "string_grouper", repeats=1)
