"""Reads the public benchmarks and the user's own sets, under the names that params use."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.core.packaged import gensim_file
from softsim.core.settings import Settings
from softsim.evaluation.scale import MAX_RATING
from softsim.study.pair_sets import Rated
from softsim.tables.pairs import read_pairs
from softsim.tables.scores import subset_files
from softsim.tables.table import ReadOptions

SMT_2013 = "sts2013/SMT"
_STSB = {"train": "stsb-train", "dev": "stsb-dev", "test": "stsb"}
STSB_COLUMNS = ReadOptions(text1=1, text2=2, gold=3, header=False, delimiter=",")


class OwnSet(ReadOptions):
    """`scale` is the lowest and highest rating; by default, those in the training file."""

    train: str | None = None
    test: str | None = None
    scale: Annotated[list[float], Field(min_length=2, max_length=2)] | None = None


class PairSettings(Settings):
    sources: list[str]
    smt2013: str | None
    own: dict[Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")], OwnSet]


def public_sets(raw: Path, source: str, smt2013: Path | None) -> Iterator[tuple[str, Rated]]:
    """`raw` holds a folder for each fetched source."""
    if source == "lee":
        yield from _lee()
    elif source == "stsb":
        for split, benchmark in _STSB.items():
            read = read_pairs(raw / f"stsb/stsb-en-{split}.csv", STSB_COLUMNS)
            yield f"{benchmark}/{split}", (read.pairs, read.gold)
    else:
        files = subset_files(raw / source, "input")
        if source == "sts2013" and smt2013:
            files["SMT"] = smt2013
        for subset, path in files.items():
            # The organisers' files are never quoted, whatever their texts look like.
            options = ReadOptions(text1=1, text2=2, header=False, delimiter="\t", quoting=False)
            read = read_pairs(path, options, gold_file=raw / source / f"STS.gs.{subset}.txt")
            yield f"{source.removesuffix('-test')}/{subset}", (read.pairs, read.gold)


def _lee() -> Iterator[tuple[str, Rated]]:
    """Lee, Pincombe and Welsh's 50 texts, halved so that none is in both sets."""
    texts = gensim_file("lee.cor").read_text(encoding="latin-1").strip().split("\n")
    # Mean ratings on 1..5, which gensim stores divided by 5.
    ratings = (np.loadtxt(gensim_file("similarities0-1.txt")) - 0.2) / 0.8 * MAX_RATING
    for first, name in enumerate(["lee-train/train", "lee/test"]):
        cells = list(combinations(range(first, len(texts), 2), 2))
        pairs = [(texts[i].strip(), texts[j].strip()) for i, j in cells]
        yield name, (pairs, np.array([ratings[cell] for cell in cells]).round(6))
