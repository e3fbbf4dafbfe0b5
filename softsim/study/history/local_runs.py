"""Finds the runs, made on this machine, of a revision's code and params.

Processors round differently, so a committed dvc.lock may name outputs that were never made here.
A run stands in for them if it had the stage's command, params and code, and if all its data
came from runs that pass the same test.
"""

from itertools import product

from softsim.study.history.cache import Cache, Listing, checksum_of
from softsim.study.history.pipeline import Pipeline, Stage, StageRun


class LocalRuns:
    def __init__(self, pipeline: Pipeline, cache: Cache) -> None:
        self.pipeline, self.cache = pipeline, cache
        self._runs: dict[str, list[StageRun]] = {}
        self._checksums: dict[str, set[str]] = {}

    def of(self, stage: Stage) -> list[StageRun]:
        """The newest first."""
        if stage.name not in self._runs:
            recorded = self.cache.runs_that_wrote(stage.outs[0])
            # A stage whose outputs were pulled is never run here, and has only its lock.
            if stage.locked and stage.locked not in recorded:
                recorded.append(stage.locked)
            self._runs[stage.name] = [run for run in recorded if self._matches(run, stage)]
        return self._runs[stage.name]

    def _matches(self, run: StageRun, stage: Stage) -> bool:
        if run.command != stage.command or not stage.has_params_of(run):
            return False
        if set(run.deps) != set(stage.deps) or not set(run.outs).issuperset(stage.outs):
            return False
        return all(checksum in self._allowed(path) for path, checksum in run.deps.items())

    def _allowed(self, path: str) -> set[str]:
        """The checksums that a dep can have under this revision."""
        if path not in self._checksums:
            self._checksums[path] = self._find_checksums(path)
        return self._checksums[path]

    def _find_checksums(self, path: str) -> set[str]:
        writers = self.pipeline.writers(path)
        if writers and path in writers[0].outs:
            return {run.outs[path] for run in self.of(writers[0])}
        # Any other dep is made of git's files and of stages' files: one run's, for each stage.
        checksums = set()
        for parts in product(*[self._listings(stage) for stage in writers]):
            files = dict(self.pipeline.revision.checksums)
            for part in parts:
                files.update(part)
            checksums.add(checksum_of(path, files))
        return checksums

    def _listings(self, stage: Stage) -> list[Listing]:
        """The files that each of the stage's runs wrote, as far as the cache knows them."""
        listings = []
        for run in self.of(stage):
            files: Listing = {}
            for path in stage.outs:
                files.update(self.cache.files(path, run.outs[path]) or {})
            if files not in listings:
                listings.append(files)
        return listings
