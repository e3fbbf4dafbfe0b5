"""DVC's cache: files and folders by checksum, and the record of every run of a stage."""

import json
import shutil
from functools import cached_property
from pathlib import Path

from dvc.config import Config, ConfigError
from ruamel.yaml import YAMLError

from softsim.core.errors import SoftsimError, first_line
from softsim.study.history.pipeline import StageRun, is_within, parse_yaml
from softsim.study.history.revisions import md5

_FOLDER_MARK = ".dir"

# Each file's checksum, by its path.
Listing = dict[str, str]


def checksum_of(path: str, files: Listing) -> str:
    """DVC's checksum of a file or a folder among these files."""
    if path in files:
        return files[path]
    entries = [
        {"md5": files[name], "relpath": name.removeprefix(f"{path}/")}
        for name in sorted(files)
        if is_within(name, path)
    ]
    return md5(json.dumps(entries).encode()) + _FOLDER_MARK


class Cache:
    def __init__(self, root: Path) -> None:
        try:
            moved_to = Config(str(root / ".dvc"))["cache"].get("dir")
        except ConfigError as error:
            cause = f"DVC's config cannot be read ({first_line(error)})"
            raise SoftsimError(cause, "Correct it", root / ".dvc/config") from None
        self.folder = Path(moved_to) if moved_to else root / ".dvc/cache"
        self._parsed: dict[Path, StageRun | None] = {}

    def _path(self, checksum: str) -> Path:
        return self.folder / "files/md5" / checksum[:2] / checksum[2:]

    def files(self, path: str, checksum: str) -> Listing | None:
        """The files of the output at `path`. None if it is a folder whose listing is not here."""
        if not checksum.endswith(_FOLDER_MARK):
            return {path: checksum}
        if not self._path(checksum).is_file():
            return None
        entries = json.loads(self._path(checksum).read_bytes())
        return {f"{path}/{entry['relpath']}": entry["md5"] for entry in entries}

    def holds(self, path: str, checksum: str) -> bool:
        files = self.files(path, checksum)
        return files is not None and all(self._path(each).is_file() for each in files.values())

    def copy(self, path: str, checksum: str, into: Path) -> None:
        """Write an output that the cache holds to `into / path`."""
        for name, file in (self.files(path, checksum) or {}).items():
            target = into / name
            if not target.resolve().is_relative_to(into.resolve()):
                cause = f"the listing of {path} leads outside it"
                raise SoftsimError(cause, "Delete this file", self._path(checksum))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._path(file), target)

    @cached_property
    def _records(self) -> dict[Path, bytes]:
        """The run cache, the newest first."""
        paths = sorted(self.folder.glob("runs/*/*/*"), key=lambda path: -path.stat().st_mtime)
        return {path: path.read_bytes() for path in paths}

    def runs_that_wrote(self, output: str) -> list[StageRun]:
        """The newest first."""
        runs = []
        for path, record in self._records.items():
            # Parsing is the slow part, and most records are of other stages.
            if output.encode() not in record.partition(b"\nouts:")[2]:
                continue
            if path not in self._parsed:
                self._parsed[path] = _parse_record(record)
            run = self._parsed[path]
            if run is not None and output in run.outs:
                runs.append(run)
        return runs


def _parse_record(record: bytes) -> StageRun | None:
    """None for a damaged record, which DVC also takes as no run."""
    try:
        return StageRun.of(parse_yaml(record))
    except (YAMLError, KeyError):
        return None
