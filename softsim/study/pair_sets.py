"""A study's rated pairs, stored once as a table, and the columns that stages compute for them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError
from softsim.text.tokens import Pair

Rated = tuple[list[Pair], np.ndarray]

TRANSLATED = "stsb_multi"


def directions(language: str) -> list[str]:
    return ["en-en", f"{language}-{language}", f"{language}-en", f"en-{language}"]


@dataclass(frozen=True)
class PairSets:
    """Sets called `<benchmark>/<subset>`, one after another. gold: on 0..5, NaN if unrated."""

    sizes: dict[str, int]
    pairs: list[Pair]
    gold: np.ndarray
    facts: dict[str, Any]

    @cached_property
    def set_of_row(self) -> np.ndarray:
        return np.repeat(np.array(list(self.sizes), object), list(self.sizes.values()))

    @property
    def about(self) -> dict[str, dict[str, Any]]:
        """By benchmark: its `title`, `role`, `training`, `domain`, `systems` and `labelled`."""
        return self.facts.get("about", {})

    def runs_on(self, system: str, benchmark: str) -> bool:
        named = self.about[benchmark]["systems"]
        return named is None or system in named

    def under(self, name: str) -> list[str]:
        """The sets that a benchmark's or a set's name stands for."""
        return [each for each in self.sizes if name in (each, each.partition("/")[0])]

    def rows(self, sets: Iterable[str]) -> np.ndarray:
        return np.concatenate(
            [np.zeros(0, int), *(np.flatnonzero(self.set_of_row == s) for s in sets)]
        )

    def pairs_at(self, rows: np.ndarray) -> list[Pair]:
        return [self.pairs[row] for row in rows]

    @classmethod
    def load(cls, folder: Path) -> Self:
        facts = Artifact(folder, "pair sets").facts
        table = parquet.ParquetFile(folder / "pairs.parquet").read().to_pydict()
        pairs = list(zip(table["text1"], table["text2"], strict=True))
        return cls(facts["sizes"], pairs, np.array(table["gold"], float), facts)


def save_pair_sets(folder: Path, sets: Mapping[str, Rated], **facts: Any) -> None:
    save(folder, "pair sets", {"sizes": {name: len(sets[name][0]) for name in sets}, **facts})
    rows = [(name, *pair, g) for name, each in sets.items() for pair, g in zip(*each, strict=True)]
    names = ("set", "text1", "text2", "gold")
    columns = {name: [row[place] for row in rows] for place, name in enumerate(names)}
    parquet.write_table(pa.table(columns), folder / "pairs.parquet")


def save_columns(folder: Path, columns: Mapping[str, np.ndarray]) -> None:
    """One row for each row of the pair sets."""
    save(folder, "features", {})
    parquet.write_table(pa.table(dict(columns)), folder / "columns.parquet")


def save_families(folder: Path, families: list[str], columns: Mapping[str, np.ndarray]) -> None:
    """A folder for each family."""
    if (found := {name.partition(".")[0] for name in columns}) != set(families):
        cause = f"a measure offers the families {families}, but gave columns of {sorted(found)}"
        raise SoftsimError(cause, "Call each column `<family>.<column>`")
    for family in families:
        own = {name: values for name, values in columns.items() if name.startswith(f"{family}.")}
        save_columns(folder / family, own)


def load_columns(folder: Path, first: int | None = None) -> dict[str, np.ndarray]:
    """With `first`, only that many rows are read."""
    Artifact(folder, "features")
    file = parquet.ParquetFile(folder / "columns.parquet")
    table = next(file.iter_batches(first)) if first else file.read()
    return {
        name: column.to_numpy()
        for name, column in zip(table.column_names, table.columns, strict=True)
    }
