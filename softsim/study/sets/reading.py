"""Reads a declared set into its subsets."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import combinations, compress
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.core.packaged import gensim_file
from softsim.evaluation.scale import MAX_RATING, Scale, from_scale, to_scale
from softsim.study.pair_sets import Rated
from softsim.study.sets.declaration import DataSet, Subset
from softsim.study.sets.originals import read_originals
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import by_stem, subset_files
from softsim.tables.pairs.read import RatedPairs, read_pairs
from softsim.text.look_alikes import look_alikes
from softsim.text.tokens import Pair

# Turns a declared name into a path.
Locate = Callable[[str], Path]

_AGGREGATES = ("weighted", "mean", "pooled")


@dataclass(frozen=True)
class ReadSet:
    """`subsets` are as their files have them, unrated pairs included.

    `originals` has, for each translated subset, the pairs that it translates.
    """

    declared: DataSet
    subsets: dict[str, RatedPairs]
    paths: dict[str, Path]
    scale: Scale
    originals: dict[str, list[Pair]] = field(default_factory=dict)

    @property
    def labelled(self) -> bool:
        """Whether it has yes/no labels, and not ratings."""
        if self.declared.rated_as or self.scale != (0, 1):
            return False
        gold = np.concatenate([each.gold for each in self.subsets.values()])
        return bool(np.isin(gold[~np.isnan(gold)], [0, 1]).all())

    def kept(self, subset: str) -> np.ndarray:
        """(pairs,): whether each is scored."""
        gold = self.subsets[subset].gold
        if self.declared.keep_unrated:
            return np.ones(len(gold), dtype=bool)
        return ~np.isnan(gold)

    def rated(self, subset: str) -> Rated:
        """The pairs that are scored, with their ratings on 0..5."""
        read = self.subsets[subset]
        rows = np.flatnonzero(self.kept(subset))
        gold = from_scale(read.gold[rows], self.scale)
        if self.declared.rated_as:
            lowest, highest = self.declared.rated_as
            gold = to_scale(gold, (lowest, highest))
        return [read.pairs[row] for row in rows], gold

    def rated_originals(self, subset: str) -> list[Pair]:
        return list(compress(self.originals[subset], self.kept(subset)))


def read_set(declared: DataSet, locate: Locate, more: dict[str, Subset]) -> ReadSet:
    """`more` are subsets to read besides the declared ones."""
    # The name of the subset, in a set that has only one.
    only = "train" if declared.role == "training" else "test"
    if declared.layout == "lee":
        return ReadSet(declared, {only: _lee(only)}, {only: Path("lee")}, scale=(0, MAX_RATING))
    if declared.layout == "look-alikes":
        languages = {code: code for code in declared.languages} or {only: "en"}
        generated = {name: _look_alikes(code, declared.first) for name, code in languages.items()}
        return ReadSet(declared, generated, dict.fromkeys(generated, Path("look-alikes")), (0, 1))
    subsets, paths, originals = {}, {}, {}
    for name, subset in (_declared_subsets(declared, locate, only) | more).items():
        paths[name] = locate(subset.file)
        if name in _AGGREGATES:
            cause = f"a subset is called {name}, as an aggregate is"
            raise SoftsimError(cause, "Rename it", paths[name])
        subsets[name] = _read_subset(paths[name], subset, declared, locate)
        if subset.translates:
            source = locate(subset.translates)
            originals[name] = read_originals(
                source, paths[name], subsets[name].lines, subset, declared
            )
    scales = [read.scale(declared.scale, paths[name]) for name, read in subsets.items()]
    lowest = min(low for low, _ in scales)
    highest = max(high for _, high in scales)
    return ReadSet(declared, subsets, paths, (lowest, highest), originals)


def _declared_subsets(declared: DataSet, locate: Locate, only: str) -> dict[str, Subset]:
    files = declared.files
    if isinstance(files, dict):
        return {name: _as_subset(entry) for name, entry in files.items()}
    if isinstance(files, list):
        paths = by_stem(Path(file) for file in files)
        return {name: Subset(file=str(path)) for name, path in paths.items()}
    if not locate(files).is_dir():
        return {only: Subset(file=files)}
    paths = subset_files(locate(files), "input")
    return {name: Subset(file=str(Path(files, path.name))) for name, path in paths.items()}


def _as_subset(entry: str | Subset) -> Subset:
    return Subset(file=entry) if isinstance(entry, str) else entry


def _read_subset(path: Path, subset: Subset, declared: DataSet, locate: Locate) -> RatedPairs:
    options = declared.read_options()
    gold_file = locate(subset.gold_file) if subset.gold_file else None
    count = subset.first or declared.first
    end = subset.skip + count if count else None
    kept = slice(subset.skip, end)
    read = read_pairs(path, options, gold_file=gold_file, where=declared.where, kept=kept)
    if subset.text2_from:
        read = _with_second_texts(read, locate(subset.text2_from), kept)
    unrated = np.isnan(read.gold)
    if unrated.all():
        raise SoftsimError("no pair is rated", "Rate some, or leave this file out", path)
    if not declared.keep_unrated:
        read.notes.counts["unrated pairs left out"] = int(unrated.sum())
    if declared.untranslated:
        untranslated = [declared.untranslated in pair for pair in read.pairs]
        read.gold[untranslated] = np.nan
        read.notes.counts["untranslated pairs left out"] = sum(untranslated)
    return read


def _with_second_texts(read: RatedPairs, path: Path, kept: slice) -> RatedPairs:
    other = read_pairs(path, rated=False, kept=kept).pairs
    if len(other) != len(read.pairs):
        cause = f"expected {len(read.pairs)} pairs to take second texts from, found {len(other)}"
        raise SoftsimError(cause, "Give both files the same rows", path)
    return replace(read, pairs=mixed(read.pairs, other))


def mixed(first_from: list[Pair], second_from: list[Pair]) -> list[Pair]:
    """Row by row: the first text of one list, with the second text of the other."""
    rows = zip(first_from, second_from, strict=True)
    return [(first, second) for (first, _), (_, second) in rows]


def _look_alikes(language: str, count: int | None) -> RatedPairs:
    """The `count` that are kept are spread evenly, so that every pattern has its share."""
    labels = look_alikes(language)
    pairs = list(labels)
    if count and count < len(pairs):
        pairs = [pairs[number * len(pairs) // count] for number in range(count)]
    return _from_no_file(pairs, np.array([labels[pair] for pair in pairs], dtype=float))


def _lee(half: str) -> RatedPairs:
    """Lee, Pincombe and Welsh's 50 texts. Even ones train and odd ones test, so none does both."""
    texts = gensim_file("lee.cor").read_text(encoding="latin-1").strip().split("\n")
    # The mean ratings are on 1..5, and gensim stores them divided by 5.
    stored = np.loadtxt(gensim_file("similarities0-1.txt"))
    ratings = (stored - 0.2) / 0.8 * MAX_RATING
    start = 1 if half == "test" else 0
    pairs, gold = [], []
    for first, second in combinations(range(start, len(texts), 2), 2):
        pairs.append((texts[first].strip(), texts[second].strip()))
        gold.append(ratings[first, second])
    return _from_no_file(pairs, np.round(gold, 6))


def _from_no_file(pairs: list[Pair], gold: np.ndarray) -> RatedPairs:
    return RatedPairs(pairs, gold, lines=list(range(1, len(pairs) + 1)), notes=Notes())
