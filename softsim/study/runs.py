"""A study's run at a commit, an experiment or the workspace, read from DVC's cache."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import networkx
from dvc.dependency import ParamsDependency
from dvc.exceptions import DvcException, NotDvcRepoError
from dvc.repo import Repo
from dvc.scm import RevError, resolve_rev
from dvc.utils.flatten import flatten
from dvc.utils.serialize import load_yaml

from softsim.core.errors import SoftsimError, first_line

WORKSPACE = "workspace"
# The stages that predict, each with the outputs that its predictions are judged from.
_OUTPUTS = {
    "validate": ("data/validation", "data/pairs"),
    "train": ("data/predictions", "data/training", "data/pairs", "data/translations"),
}


@dataclass(frozen=True)
class Run:
    """`data` has copies of the outputs of the `current` stages: those that ran with `params`."""

    name: str
    params: dict[str, Any]
    current: list[str]
    data: Path


@contextmanager
def open_runs(*names: str) -> Iterator[list[Run]]:
    try:
        repo = Repo()
    except NotDvcRepoError:
        remedy = "Run this in a folder with dvc.yaml, such as one made by `softsim init`"
        raise SoftsimError("this folder is not in a study", remedy) from None
    with repo, TemporaryDirectory() as folder:
        yield [_read(repo, name, Path(folder, str(place))) for place, name in enumerate(names)]


def _read(repo: Any, name: str, folder: Path) -> Run:
    try:
        revision = name if name == WORKSPACE else resolve_rev(repo.scm, name)
    except RevError:
        remedy = "`dvc exp list --all-commits` and `git log` show the names"
        raise SoftsimError(f"no commit or experiment is called {name!r}", remedy) from None
    try:
        with repo.switch(revision):
            params = flatten(load_yaml(repo.fs.join(repo.root_dir, "params.yaml"), repo.fs))
            stages = {stage.name: stage for stage in repo.index.stages if hasattr(stage, "name")}
            graph = repo.index.graph
            current = [s for s in _OUTPUTS if s in stages and _is_current(stages[s], graph)]
            outputs = {out.def_path: out for out in repo.index.outs}
            for path in {path for stage in current for path in _OUTPUTS[stage]}:
                _copy(outputs[path], folder / path, name)
    except (DvcException, FileNotFoundError) as error:
        cause = f"{name} does not hold a study ({first_line(error)})"
        raise SoftsimError(cause, "Name a commit that has dvc.yaml and params.yaml") from None
    if not current:
        remedy = "Run `dvc repro validate` or `dvc repro evaluate`, and commit dvc.lock"
        raise SoftsimError(f"the pipeline has not been run with the params of {name}", remedy)
    return Run(name, params, current, folder / "data")


def _is_current(stage: Any, graph: Any) -> bool:
    """Whether it and all before it ran with these params, each on what the others last wrote."""
    stages = [stage, *filter(_has_run, networkx.descendants(graph, stage))]
    written = {out.def_path: out.hash_info for each in stages for out in each.outs}
    for dep in (dep for each in stages for dep in each.deps):
        if isinstance(dep, ParamsDependency):
            if dep.status():
                return False
        elif written.get(dep.def_path, dep.hash_info) != dep.hash_info:
            return False
    return _has_run(stage)


def _has_run(stage: Any) -> bool:
    return all(out.hash_info for out in stage.outs)


def _copy(output: Any, target: Path, name: str) -> None:
    try:
        for parts, _, found in output.get_obj() or []:
            target.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(output.cache.oid_to_path(found.value), target.joinpath(*parts))
    except FileNotFoundError:
        shutil.rmtree(target, ignore_errors=True)
    if not target.is_dir():
        raise SoftsimError(
            f"{output.def_path} of {name} is not in DVC's cache",
            "Get it with `dvc fetch --all-commits` (for an experiment, `dvc exp pull`), "
            "or run the pipeline at that commit",
        )
