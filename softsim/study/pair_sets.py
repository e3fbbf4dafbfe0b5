"""A study's rated pairs, stored once as a table, and the columns that stages compute for them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError
from softsim.text.tokens import Pair

# Pairs of texts, and their gold scores.
Rated = tuple[list[Pair], np.ndarray]

# The benchmark that holds the translations of STS-B.
TRANSLATED = "stsb_multi"


def benchmark_of(name: str) -> str:
    """Of a set called `<benchmark>/<subset>`."""
    return name.partition("/")[0]


def subset_of(name: str) -> str:
    """Of a set called `<benchmark>/<subset>`."""
    return name.partition("/")[2]


def directions(language: str) -> list[str]:
    """The languages of the first and the second text, for each set that a translation gives."""
    return ["en-en", f"{language}-{language}", f"{language}-en", f"en-{language}"]


@dataclass(frozen=True)
class PairSets:
    """Sets called `<benchmark>/<subset>`, one after another.

    gold: (pairs,), on 0..5, and NaN where a pair is unrated.
    originals: by the row of a translated pair, the pair that it translates.
    """

    sizes: dict[str, int]
    pairs: list[Pair]
    gold: np.ndarray
    facts: dict[str, Any]
    originals: dict[int, Pair] = field(default_factory=dict)

    @cached_property
    def set_of_row(self) -> np.ndarray:
        """(pairs,): the name of each pair's set."""
        names = np.array(list(self.sizes), dtype=object)
        return np.repeat(names, list(self.sizes.values()))

    @cached_property
    def _rows_of_set(self) -> dict[str, range]:
        rows, start = {}, 0
        for name, size in self.sizes.items():
            rows[name] = range(start, start + size)
            start += size
        return rows

    @property
    def about(self) -> dict[str, dict[str, Any]]:
        """By benchmark: its `title`, `role`, `training`, `domain`, `systems` and `labelled`."""
        return self.facts.get("about", {})

    def runs_on(self, system: str, benchmark: str) -> bool:
        named = self.about[benchmark]["systems"]
        return named is None or system in named

    def under(self, name: str) -> list[str]:
        """The sets that a benchmark's or a set's name stands for."""
        return [each for each in self.sizes if name in (each, benchmark_of(each))]

    def rows(self, sets: Iterable[str]) -> np.ndarray:
        """The places of these sets' pairs, in the order of `sets`."""
        rows: list[int] = []
        for name in sets:
            rows.extend(self._rows_of_set.get(name, ()))
        return np.array(rows, dtype=int)

    def pairs_at(self, rows: np.ndarray) -> list[Pair]:
        return [self.pairs[row] for row in rows]

    def originals_at(self, rows: np.ndarray) -> list[Pair]:
        """The same for all translations of a pair."""
        return [self.originals.get(row, self.pairs[row]) for row in rows]

    @classmethod
    def load(cls, folder: Path) -> Self:
        facts = Artifact(folder, "pair sets").facts
        table = parquet.ParquetFile(folder / "pairs.parquet").read().to_pydict()
        pairs = list(zip(table["text1"], table["text2"], strict=True))
        originals = {}
        for row, original in enumerate(table.get("original", [])):
            if original:
                originals[row] = original[0], original[1]
        return cls(facts["sizes"], pairs, np.array(table["gold"], float), facts, originals)


def save_pair_sets(
    folder: Path,
    sets: Mapping[str, Rated],
    originals: Mapping[str, list[Pair]] | None = None,
    **facts: Any,
) -> None:
    """`originals` has, for each translated set, the pairs that it translates."""
    sizes = {}
    columns: dict[str, list[Any]] = {
        "set": [],
        "text1": [],
        "text2": [],
        "gold": [],
        "original": [],
    }
    for name, (pairs, gold) in sets.items():
        sizes[name] = len(pairs)
        columns["original"] += (originals or {}).get(name, [None] * len(pairs))
        for (text1, text2), rating in zip(pairs, gold, strict=True):
            columns["set"].append(name)
            columns["text1"].append(text1)
            columns["text2"].append(text2)
            columns["gold"].append(rating)
    save(folder, "pair sets", {"sizes": sizes, **facts})
    parquet.write_table(pa.table(columns), folder / "pairs.parquet")


def save_columns(folder: Path, columns: Mapping[str, np.ndarray]) -> None:
    """One row for each row of the pair sets."""
    save(folder, "features", {})
    parquet.write_table(pa.table(dict(columns)), folder / "columns.parquet")


def save_families(folder: Path, families: list[str], columns: Mapping[str, np.ndarray]) -> None:
    """A folder for each family."""
    found = {name.partition(".")[0] for name in columns}
    if found != set(families):
        cause = f"a measure offers the families {families}, but gave columns of {sorted(found)}"
        raise SoftsimError(cause, "Call each column `<family>.<column>`")
    for family in families:
        own = {name: values for name, values in columns.items() if name.startswith(f"{family}.")}
        save_columns(folder / family, own)


def load_columns(folder: Path, first: int | None = None) -> dict[str, np.ndarray]:
    """With `first`, only that many rows are read."""
    # This checks the folder's kind and format.
    Artifact(folder, "features")
    file = parquet.ParquetFile(folder / "columns.parquet")
    table = next(file.iter_batches(first)) if first else file.read()
    return {name: table.column(name).to_numpy() for name in table.column_names}
