"""A study's run at a commit, an experiment or the workspace, read from DVC's cache."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dvc.utils.flatten import flatten

from softsim.core.errors import SoftsimError
from softsim.study.history.cache import Cache
from softsim.study.history.local_runs import LocalRuns
from softsim.study.history.pipeline import Pipeline, StageRun
from softsim.study.history.revisions import Revision, find_revision, study_root
from softsim.study.scored import Key, Scored, ScoreReader


@dataclass(frozen=True)
class Kind:
    """A kind of scores: the stage that predicts, and the folders that they are judged from."""

    scores: str
    stage: str
    folders: tuple[str, ...]


VALIDATION = Kind("cross-validated scores", "validate", ("data/validation", "data/pairs"))
TEST = Kind(
    "test scores", "train", ("data/predictions", "data/training", "data/pairs", "data/translations")
)
KINDS = (VALIDATION, TEST)


@dataclass(frozen=True)
class Run:
    """`checksums` has the folders of each kind of scores that can be read.

    `stand_ins` are the kinds that come from a local run, and not from the revision's dvc.lock.
    `not_cached` are those that were run elsewhere, and cannot be read.
    """

    name: str
    params: dict[str, Any]
    checksums: dict[Kind, dict[str, str]] = field(default_factory=dict)
    stand_ins: list[Kind] = field(default_factory=list)
    not_cached: list[Kind] = field(default_factory=list)

    def why_not(self, kind: Kind) -> str:
        """Why it has no scores of this kind."""
        if kind in self.not_cached:
            return f"{kind.folders[0]} of {self.name} is not in DVC's cache"
        return f"{self.name} has not run `{kind.stage}` with its params"

    def stand_in_notes(self, used: list[Kind]) -> list[str]:
        kinds = [kind.scores for kind in self.stand_ins if kind in used]
        if not kinds:
            return []
        return [
            f"The {' and '.join(kinds)} of {self.name} are from a local run of its code and "
            "params, as its dvc.lock names none that are in the cache."
        ]


class Runs:
    """The runs of one study. Their outputs are copied to `scratch` as they are needed."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self.root, self.scratch = root, scratch
        self.cache = Cache(root)
        self.reader = ScoreReader()

    def named(self, name: str) -> Run:
        return self.at(find_revision(self.root, name))

    def at(self, revision: Revision) -> Run:
        pipeline = Pipeline(revision)
        local_runs = LocalRuns(pipeline, self.cache)
        run = Run(revision.name, flatten(pipeline.params))
        for kind in KINDS:
            self._find(kind, run, pipeline, local_runs)
        if run.checksums:
            return run
        if run.not_cached:
            raise SoftsimError(
                f"{run.why_not(run.not_cached[0])}, and no run here had its code and params",
                "Get it with `dvc fetch --all-commits` (for an experiment, `dvc exp pull`), "
                "or run the pipeline at that commit",
            )
        remedy = "Run `dvc repro validate` or `dvc repro evaluate` with them"
        raise SoftsimError(f"the pipeline has not been run with the params of {run.name}", remedy)

    def _find(self, kind: Kind, run: Run, pipeline: Pipeline, local_runs: LocalRuns) -> None:
        """Add to `run` the outputs that its dvc.lock names, or else those of a local run."""
        writers = pipeline.writers(kind.folders[0])
        if not writers:
            return
        locked = pipeline.locked_run(writers[0])
        if locked:
            checksums = self._first_cached([locked], kind)
            if checksums:
                run.checksums[kind] = checksums
                return
        checksums = self._first_cached(local_runs.of(writers[0]), kind)
        if checksums:
            run.checksums[kind] = checksums
            run.stand_ins.append(kind)
        elif locked:
            run.not_cached.append(kind)

    def _first_cached(self, stage_runs: list[StageRun], kind: Kind) -> dict[str, str] | None:
        """The folders of the first of these runs for which the cache holds them all."""
        for stage_run in stage_runs:
            recorded = stage_run.deps | stage_run.outs
            checksums = {path: recorded.get(path, "") for path in kind.folders}
            if all(self.cache.holds(path, checksum) for path, checksum in checksums.items()):
                return checksums
        return None

    def _folder(self, path: str, checksum: str) -> Path:
        """A copy of an output. Runs that have the same output share it."""
        into = self.scratch / checksum
        if not (into / path).exists():
            self.cache.copy(path, checksum, into)
        return into / path

    def scores(self, run: Run, kinds: list[Kind]) -> dict[Key, Scored]:
        found = {}
        for kind in kinds:
            folders = [self._folder(path, run.checksums[kind][path]) for path in kind.folders]
            if kind is VALIDATION:
                found.update(self.reader.cross_validated(*folders))
            else:
                found.update(self.reader.tested(*folders))
        return found


@contextmanager
def open_runs() -> Iterator[Runs]:
    """Of the study in this folder."""
    root = study_root()
    with TemporaryDirectory() as scratch:
        yield Runs(root, Path(scratch))
