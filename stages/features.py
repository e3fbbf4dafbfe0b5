"""Compute every measure's columns for every pair, but for those that no change has reached."""

import shutil
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.artifact import Artifact, save
from softsim.core.cache import ResultCache
from softsim.core.checksum import sha256
from softsim.core.workers import Workers
from softsim.measures import shards
from softsim.measures.base import Columns, Measure
from softsim.measures.registry import all_measures, by_family, compute_with_states, measure_of
from softsim.measures.setup import Setup
from softsim.study.pair_sets import PairSets, save_families
from softsim.systems.recipes import STATES_FOLDER, feature_folder
from softsim.text.batch import batched
from softsim.text.tokens import Pair
from stages._models import exact_entry
from stages._setup import feature_setup
from stages._stage import DATA, Stage, run

# A measure, and the names of the models that it runs on, in the order of its `models`.
Job = tuple[type[Measure], tuple[str, ...]]

# With less text than this, starting processes takes longer than the work.
_FEW_CHARACTERS = 1_000_000
TRANSLATIONS = "translations"
_checksum = cache(sha256)


def wanted_jobs(key: str) -> dict[Job, set[str]]:
    """Each job's `sets` or `state_sets`. A measure computes all its families at once."""
    jobs: dict[Job, set[str]] = defaultdict(set)
    for wanted in Artifact(DATA / "wanted", "wanted features").facts["features"]:
        jobs[_job(wanted)].update(wanted[key])
    return jobs


def jobs_on_translations() -> set[Job]:
    wanted = Artifact(DATA / "wanted", "wanted features").facts["features"]
    return {_job(each) for each in wanted if each["translations"]}


def _job(wanted: dict[str, Any]) -> Job:
    kind = measure_of(wanted["family"])
    return kind, tuple(wanted["models"][key] for key in kind.models)


@dataclass(frozen=True)
class Computation:
    """One measure on some rows of the pair sets in the folder `table`."""

    stage: Stage
    kind: type[Measure]
    setup: Setup
    sets: PairSets
    rows: np.ndarray
    table: str = "pairs"

    def result(self) -> Path:
        """A folder in the cache, with a subfolder for each of the measure's families."""
        kept = ResultCache(self.stage.cache / "features", self.kind.__module__, shards.__name__)
        windows = self.setup.windows

        def write(folder: Path) -> None:
            columns = self._by_window(kept) if self.kind.by_window else self._columns(windows)
            save_families(folder, list(self.kind.families), columns)

        return kept.folder(self._inputs(windows), write)

    def states(self) -> Path:
        """Like `result`, but of the measure's hidden states, and for `rows` alone."""
        modules = self.kind.__module__, compute_with_states.__module__
        kept = ResultCache(self.stage.cache / "states", *modules)

        def write(folder: Path) -> None:
            self.stage.say(f"Computing the states of {', '.join(self.kind.families)}")
            measures = [self.kind(self.setup)]
            batches = batched(self.sets.pairs_at(self.rows), self.setup.language)
            parts = [compute_with_states(measures, batch)[1] for batch in batches]
            for family in self.kind.families:
                names = [name for name in parts[0] if name.startswith(f"{family}.")]
                blocks = {name: np.vstack([part[name] for part in parts]) for name in names}
                save(folder / family, "states", {"blocks": names}, rows=self.rows, **blocks)

        return kept.folder(self._inputs(self.setup.windows), write)

    def _inputs(self, windows: list[int]) -> list[object]:
        """All that decides the columns, besides the code."""
        kind, setup = self.kind, replace(self.setup, windows=windows)
        resources = [name for name in kind.needs if name not in (*kind.models, "rbm")]
        if "rbm" in kind.needs:
            resources += [f"rbm/w{size}" for size in setup.windows]
        pairs = _checksum(DATA / self.table / "pairs.parquet")
        inputs: list[object] = [kind.__name__, setup.language, pairs, self.rows]
        inputs += [setup.settings[name] for name in (*kind.uses, *kind.models)]
        inputs += [_checksum(setup.folder(name)) for name in resources]
        return inputs

    def _columns(self, windows: list[int]) -> Columns:
        """Each has a value for every pair, which is NaN outside `rows`."""
        self.stage.say(f"Computing {', '.join(self.kind.families)}")
        # One pair at least, which gives the columns their names.
        pairs = self.sets.pairs_at(self.rows) or self.sets.pairs[:1]
        workers = self._workers(pairs)
        measure = self.kind(replace(self.setup, windows=windows))
        computed = shards.compute_all(measure, pairs, self.setup.language, workers)
        for name, values in computed.items():
            computed[name] = np.full(len(self.sets.pairs), np.nan, np.float32)
            computed[name][self.rows] = values
        return computed

    def _workers(self, pairs: list[Pair]) -> Workers:
        workers: Workers = self.stage.param("compute", Workers)
        characters = sum(len(first) + len(second) for first, second in pairs)
        if workers.scheduler is None and characters < _FEW_CHARACTERS:
            return Workers(jobs=1)
        return workers

    def _by_window(self, kept: ResultCache) -> Columns:
        """Each size's column is cached on its own. Those that are missing are computed together."""
        (family,) = self.kind.families
        sizes = self.setup.windows
        inputs = {size: ["column", *self._inputs([size])] for size in sizes}
        missing = [size for size in sizes if not kept.holds(inputs[size])]
        new = self._columns(missing) if missing else {}

        def column(size: int) -> np.ndarray:
            return kept.array(inputs[size], lambda: np.asarray(new[f"{family}.n{size}"]))

        return {f"{family}.n{size}": column(size) for size in sizes}


def main(stage: Stage) -> None:
    sets, jobs = PairSets.load(DATA / "pairs"), wanted_jobs("sets")
    state_jobs = wanted_jobs("state_sets")
    translations, translated_jobs = PairSets.load(DATA / TRANSLATIONS), jobs_on_translations()
    with_states: list[str] = []
    setup = replace(feature_setup(stage), cache=stage.cache / "encodings")
    # A misspelt model is refused before anything is computed.
    named = sorted({name for _, names in jobs for name in names})
    entries = {name: exact_entry(stage, name) for name in named}
    folder = stage.output(DATA / "features")
    for (kind, names), needed in jobs.items():
        model_names = dict(zip(kind.models, names, strict=True))
        models = {key: entries[name] for key, name in model_names.items()}
        trust = any(spec.trust_remote_code for spec in models.values())
        own_setup = replace(setup, models=models, trust_remote_code=trust)
        rows = sets.rows(each for each in sets.sizes if each in needed)
        found = Computation(stage, kind, own_setup, sets, rows).result()
        folders = {family: feature_folder(family, model_names) for family in kind.families}
        for family, name in folders.items():
            shutil.copytree(found / family, folder / name)
        if (kind, names) in translated_jobs and translations.sizes:
            rows = translations.rows(translations.sizes)
            found = Computation(stage, kind, own_setup, translations, rows, TRANSLATIONS).result()
            for family, name in folders.items():
                shutil.copytree(found / family, folder / name / TRANSLATIONS)
        if kind.states is Measure.states:
            continue
        with_states += folders.values()
        rows = sets.rows(each for each in sets.sizes if each in state_jobs[kind, names])
        if len(rows):
            found = Computation(stage, kind, own_setup, sets, rows).states()
            for family, name in folders.items():
                shutil.copytree(found / family, folder / name / STATES_FOLDER)
    facts = {
        "precise": [name for kind in all_measures() for name in kind.precise],
        "language": setup.language,
        "with_states": with_states,
        "asks_for": {family: kind.models for family, kind in by_family().items() if kind.models},
        "models": {name: spec.model_dump() for name, spec in entries.items()},
    }
    save(folder, "feature families", facts)


if __name__ == "__main__":
    run(main)
