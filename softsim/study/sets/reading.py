"""Reads a declared set into its subsets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.core.packaged import gensim_file
from softsim.evaluation.scale import MAX_RATING, Scale, from_scale, to_scale
from softsim.study.pair_sets import Rated
from softsim.study.sets.declaration import DataSet, Subset
from softsim.study.sets.look_alikes import look_alikes
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import by_stem, subset_files
from softsim.tables.pairs.read import RatedPairs, read_pairs
from softsim.tables.table import ReadOptions

Locate = Callable[[str], Path]


@dataclass(frozen=True)
class ReadSet:
    """`subsets` are as their files have them, unrated pairs included."""

    declared: DataSet
    subsets: dict[str, RatedPairs]
    paths: dict[str, Path]
    scale: Scale

    @property
    def labelled(self) -> bool:
        gold = np.concatenate([each.gold for each in self.subsets.values()])
        yes_or_no = self.scale == (0, 1) and np.isin(gold[~np.isnan(gold)], [0, 1]).all()
        return bool(yes_or_no) and not self.declared.rated_as

    def kept(self, subset: str) -> np.ndarray:
        """(pairs,): whether each is scored."""
        return ~np.isnan(self.subsets[subset].gold) | self.declared.keep_unrated

    def rated(self, subset: str) -> Rated:
        read, kept = self.subsets[subset], np.flatnonzero(self.kept(subset))
        gold = from_scale(read.gold[kept], self.scale)
        if ends := self.declared.rated_as:
            gold = to_scale(gold, (ends[0], ends[1]))
        return [read.pairs[row] for row in kept], gold


def read_set(declared: DataSet, locate: Locate, more: dict[str, Subset]) -> ReadSet:
    """`locate` turns a declared name into a path. `more` are further subsets."""
    alone = "train" if declared.role == "training" else "test"
    if declared.layout == "lee":
        return ReadSet(declared, {alone: _lee(alone)}, {alone: Path("lee")}, (0, MAX_RATING))
    if declared.layout == "look-alikes":
        labels = look_alikes()
        lines = list(range(1, len(labels) + 1))
        made = RatedPairs(list(labels), np.array([*labels.values()], float), lines, Notes())
        return ReadSet(declared, {alone: made}, {alone: Path(declared.layout)}, (0, 1))
    options = ReadOptions(**declared.model_dump(include=set(ReadOptions.model_fields)))
    subsets, paths = {}, {}
    for name, subset in (_subsets(declared, locate, alone) | more).items():
        paths[name] = path = locate(subset.file)
        if name in ("weighted", "mean", "pooled"):
            raise SoftsimError(f"a subset is called {name}, as an aggregate is", "Rename it", path)
        gold_file = locate(subset.gold_file) if subset.gold_file else None
        first = subset.first or declared.first
        kept = slice(subset.skip, first and subset.skip + first)
        read = read_pairs(path, options, True, gold_file, declared.where, kept)
        if subset.text2_from:
            read = _with_second_texts(read, locate(subset.text2_from))
        if np.isnan(read.gold).all():
            raise SoftsimError("no pair is rated", "Rate some, or leave this file out", path)
        if not declared.keep_unrated:
            read.notes.counts["unrated pairs left out"] = int(np.isnan(read.gold).sum())
        subsets[name] = read
    lows, highs = zip(*(r.scale(declared.scale, paths[n]) for n, r in subsets.items()), strict=True)
    return ReadSet(declared, subsets, paths, (min(lows), max(highs)))


def _subsets(declared: DataSet, locate: Locate, alone: str) -> dict[str, Subset]:
    files = declared.files
    if isinstance(files, dict):
        return {name: Subset(file=f) if isinstance(f, str) else f for name, f in files.items()}
    if isinstance(files, list):
        return {name: Subset(file=str(path)) for name, path in by_stem(map(Path, files)).items()}
    if not locate(files).is_dir():
        return {alone: Subset(file=files)}
    found = subset_files(locate(files), "input")
    return {name: Subset(file=str(Path(files, path.name))) for name, path in found.items()}


def _with_second_texts(read: RatedPairs, path: Path) -> RatedPairs:
    other = read_pairs(path, rated=False).pairs
    if len(other) != len(read.pairs):
        cause = f"expected {len(read.pairs)} pairs to take second texts from, found {len(other)}"
        raise SoftsimError(cause, "Give both files the same rows", path)
    return replace(read, pairs=[(a[0], b[1]) for a, b in zip(read.pairs, other, strict=True)])


def _lee(half: str) -> RatedPairs:
    """Lee, Pincombe and Welsh's 50 texts, halved so that none is in both sets."""
    texts = gensim_file("lee.cor").read_text(encoding="latin-1").strip().split("\n")
    # Mean ratings on 1..5, which gensim stores divided by 5.
    ratings = (np.loadtxt(gensim_file("similarities0-1.txt")) - 0.2) / 0.8 * MAX_RATING
    cells = list(combinations(range(half == "test", len(texts), 2), 2))
    pairs = [(texts[i].strip(), texts[j].strip()) for i, j in cells]
    gold = np.array([ratings[cell] for cell in cells]).round(6)
    return RatedPairs(pairs, gold, list(range(1, len(pairs) + 1)), Notes())
