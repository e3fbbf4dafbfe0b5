"""A revision's pipeline: its stages as dvc.yaml declares them, and what dvc.lock says they did."""

from dataclasses import dataclass
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any, Self

from dvc.exceptions import DvcException
from dvc.fs import MemoryFileSystem
from dvc.parsing import DataResolver
from ruamel.yaml import YAML, YAMLError

from softsim.core.errors import SoftsimError, first_line
from softsim.study.history.revisions import Revision

PARAMS = "params.yaml"


def parse_yaml(content: bytes) -> Any:
    """As YAML 1.2, like DVC."""
    return YAML(typ="safe").load(content)


def is_within(path: str, folder: str) -> bool:
    """Whether `path` is the folder, or lies in it."""
    return path == folder or path.startswith(f"{folder}/")


@dataclass(frozen=True)
class StageRun:
    """One run of a stage, as dvc.lock or DVC's run cache records it.

    `deps` and `outs` give each path's checksum.
    """

    command: str | list[str]
    params: dict[str, Any]
    deps: dict[str, str]
    outs: dict[str, str]

    @classmethod
    def of(cls, entry: dict[str, Any]) -> Self:
        return cls(
            command=entry["cmd"],
            params=entry.get("params", {}).get(PARAMS, {}),
            deps={dep["path"]: dep.get("md5", "") for dep in entry.get("deps", [])},
            outs={out["path"]: out.get("md5", "") for out in entry.get("outs", [])},
        )


@dataclass(frozen=True)
class Stage:
    """`params` has the revision's values. `locked` is None if dvc.lock has no run of it."""

    name: str
    command: str | list[str]
    params: dict[str, Any]
    deps: list[str]
    outs: list[str]
    locked: StageRun | None

    def has_params_of(self, run: StageRun) -> bool:
        return self.params.items() <= run.params.items()


class Pipeline:
    def __init__(self, revision: Revision) -> None:
        self.revision = revision
        try:
            self.params: dict[str, Any] = self._load(PARAMS)
            lock = self._load("dvc.lock") if revision.read("dvc.lock") else {}
            self.stages = [
                self._stage(name, declared, lock.get("stages", {}).get(name))
                for name, declared in self._declared_stages().items()
            ]
        except (DvcException, YAMLError) as error:
            raise self.not_a_study(first_line(error)) from None

    def not_a_study(self, reason: str) -> SoftsimError:
        cause = f"{self.revision.name} does not hold a study ({reason})"
        return SoftsimError(cause, "Name a commit that has dvc.yaml and params.yaml")

    def _load(self, path: str) -> dict[str, Any]:
        content = parse_yaml(self.revision.read(path) or b"")
        if not isinstance(content, dict):
            raise self.not_a_study(f"{path} is missing, or has no keys")
        return content

    def _declared_stages(self) -> dict[str, dict[str, Any]]:
        """DVC's own parser fills in `${...}` and `foreach`."""
        files = MemoryFileSystem(global_store=False)
        files.pipe_file(PARAMS, self.revision.read(PARAMS))
        repo: Any = SimpleNamespace(fs=files, config={})
        resolver = DataResolver(repo, "", self._load("dvc.yaml"))
        stages = {}
        for name in resolver.get_keys():
            stages.update(resolver.resolve_one(name))
        return stages

    def _stage(self, name: str, declared: dict[str, Any], entry: dict[str, Any] | None) -> Stage:
        # An entry that is not a string names another params file, which no stage of a study reads.
        keys = [key for key in declared.get("params", []) if isinstance(key, str)]
        return Stage(
            name=name,
            command=declared["cmd"],
            params={key: self._param(key) for key in keys},
            deps=_paths(declared.get("deps", [])),
            outs=_paths(declared.get("outs", [])),
            locked=StageRun.of(entry) if entry else None,
        )

    def _param(self, key: str) -> Any:
        value: Any = self.params
        for part in key.split("."):
            value = value.get(part) if isinstance(value, dict) else None
        return value

    def writers(self, path: str) -> list[Stage]:
        """The stages that write `path`. If it is a folder, several may each write a part."""
        return [
            stage
            for stage in self.stages
            if any(is_within(out, path) or is_within(path, out) for out in stage.outs)
        ]

    def upstream(self, stage: Stage) -> list[Stage]:
        """The stage, and all that it depends on."""
        found, waiting = {}, [stage]
        while waiting:
            current = waiting.pop()
            if current.name not in found:
                found[current.name] = current
                for dep in current.deps:
                    waiting += self.writers(dep)
        return list(found.values())

    def locked_run(self, stage: Stage) -> StageRun | None:
        """The stage's run in dvc.lock, if that is up to date with the params.

        It is if the stage and all before it ran with them, each on what the others last wrote.
        """
        runs = []
        for each in self.upstream(stage):
            if each.locked is None:
                continue
            if not each.has_params_of(each.locked):
                return None
            runs.append(each.locked)
        written = {path: checksum for run in runs for path, checksum in run.outs.items()}
        for run in runs:
            for path, checksum in run.deps.items():
                if path in written and written[path] != checksum:
                    return None
        return stage.locked


def _paths(entries: list[str | dict[str, Any]]) -> list[str]:
    """An entry is a path, or a map from one path to its options."""
    paths = [entry if isinstance(entry, str) else next(iter(entry)) for entry in entries]
    return [PurePosixPath(path).as_posix() for path in paths]
