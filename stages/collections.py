"""Figures for `match` and `dedupe`, on those of their public sets that the study has.

They need a pretrained model. So a study in which no system is built on one has no figures.
"""

from functools import partial
from pathlib import Path

import numpy as np

from softsim.core.artifact import write_json
from softsim.core.cache import ResultCache
from softsim.core.checksum import sha256
from softsim.search.method import Method
from softsim.study import collection_tasks as tasks
from softsim.study.pair_sets import PairSets
from softsim.systems.catalogue import Catalogue
from stages._stage import DATA, Stage, run

Figures = dict[str, dict[str, float]]


def matching(cache: ResultCache) -> Figures:
    figures = {}
    for name in tasks.MATCHING_TASKS:
        folder = DATA / "raw/pairs" / name
        if folder.is_dir():
            ranks = cache.array([name, sha256(folder)], partial(_ranks, name, folder))
            figures[name] = tasks.matching_figures(ranks)
    return figures


def _ranks(name: str, folder: Path) -> np.ndarray:
    return tasks.ranks_of_right_answers(tasks.MATCHING_TASKS[name](folder))


def deduplicating(catalogue: Catalogue) -> Figures:
    sets = PairSets.load(DATA / "pairs")
    figures = {}
    for name in tasks.RATED_SETS:
        rows = sets.rows([name])
        rows = rows[~np.isnan(sets.gold[rows])]
        if len(rows):
            merged = tasks.merged_pairs(Method(catalogue), sets.pairs_at(rows))
            figures[name] = tasks.dedupe_figures(merged, sets.gold[rows])
    return figures


def main(stage: Stage) -> None:
    catalogue = Catalogue(DATA / "heads", None, trust_remote_code=False)
    metrics: dict[str, object] = {}
    if catalogue.contents.systems:
        metrics["match"] = matching(ResultCache(stage.cache / "collections", tasks.__name__))
        metrics["dedupe"] = {catalogue.default: deduplicating(catalogue)}
    write_json(stage.output("metrics/collections.json"), metrics)


if __name__ == "__main__":
    run(main)
