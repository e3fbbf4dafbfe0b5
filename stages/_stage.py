"""What every stage does around its work: read params as DVC does, and publish outputs whole."""

import gc
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from threading import Event, Thread
from typing import Any

from pydantic import NonNegativeInt
from ruamel.yaml import YAML, YAMLError

from softsim.core import progress
from softsim.core.atomic import exit_on_signals, replacing
from softsim.core.checksum import files, sha256
from softsim.core.errors import SoftsimError, from_os_error
from softsim.core.settings import validate

PARAMS = "params.yaml"
DATA = Path("data")
SECONDS_BETWEEN_LINES = 15.0


def read_params() -> dict[str, Any]:
    """As YAML 1.2, like DVC. PyYAML would take `1e-05` for text and `no` for false."""
    try:
        return YAML(typ="safe").load(Path(PARAMS))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else None
        problem = getattr(error, "problem", str(error))
        raise SoftsimError(problem, "Correct it", PARAMS, line) from None


def encoder_folder(name: str) -> Path:
    """The output of `encode@<name>`. The name may be a hub name or a folder's path."""
    return DATA / "encoders" / name.lstrip("/")


def _at(params: dict[str, Any], key: str) -> Any:
    value = params
    for part in key.split("."):
        if not isinstance(value, dict) or part not in value:
            raise SoftsimError(f"{key} is missing", "Add it", PARAMS)
        value = value[part]
    return value


def _stamp(path: Path) -> list[tuple[Path, int, int]]:
    """The size and time of a file, or of each file of a folder."""
    if not path.exists():
        return []
    found = files(path) if path.is_dir() else [path]
    return [(each, each.stat().st_size, each.stat().st_mtime_ns) for each in found]


def _read_code() -> dict[Path, bytes]:
    paths = [*Path("stages").rglob("*.py"), *Path("softsim").rglob("*.py")]
    return {path.absolute(): path.read_bytes() for path in paths}


def _imported_paths() -> set[Path]:
    # `getattr` would make a library's lazy module import what it stands for.
    names = [getattr(each, "__dict__", {}).get("__file__") for each in list(sys.modules.values())]
    return {Path(name).absolute() for name in names if isinstance(name, str)}


class Stage:
    """`item` is the argument of a `foreach` stage. `params` is the whole of params.yaml."""

    def __init__(self, outputs: ExitStack) -> None:
        self.item = sys.argv[1] if len(sys.argv) > 1 else ""
        # A queued experiment runs in a temporary copy, which lacks git-ignored and `../` paths.
        queued = "DVC_EXP_BASELINE_REV" in os.environ
        self.home = Path(os.environ.get("DVC_ROOT", ".") if queued else ".")
        self.cache = self.home / ".cache"
        self.params = read_params()
        self._outputs = outputs
        self._keys: set[str] = set()
        self._inputs: dict[Path, object] = {}
        self._code = _read_code()

    def param(self, key: str, kind: Any) -> Any:
        if key != "compute":
            self._keys.add(key)
        return validate(kind, _at(self.params, key), key, PARAMS)

    @property
    def seed(self) -> int:
        return self.param("seed", NonNegativeInt)

    def path(self, name: str) -> Path:
        path = Path(name).expanduser()
        return path if path.exists() else self.home / path

    def watch(self, name: str, key: str) -> Path:
        """The user's file that the param `key` names, which must not change during the stage."""
        path = self.path(name)
        if not path.exists():
            raise SoftsimError(f"{key} names {name}, which does not exist", "Correct it", PARAMS)
        self._inputs[path] = _stamp(path)
        return path

    def input(self, name: str, checksum: str | None, key: str) -> Path:
        """A large file. Every queued run would hash a dep, so its checksum param stands in."""
        path = self.watch(name, key)
        found = sha256(path)
        if checksum and found != checksum.lower():
            cause = f"wrong checksum: {key} expects SHA-256 {checksum}, found {found}"
            raise SoftsimError(cause, "Copy the file again, or update the checksum", path)
        if not checksum:
            self.say(
                f"{name} has SHA-256 {found}. Set it as `sha256` beside {key}: DVC does "
                "not watch this path, and reruns the stage when that param changes."
            )
        return path

    def output(self, path: Path | str) -> Path:
        """Where to write `path`. It takes its real name only if the whole stage succeeds."""
        return self._outputs.enter_context(replacing(Path(path), DATA / ".partial"))

    def say(self, message: str) -> None:
        print(message, file=sys.stderr)

    def check_unchanged(self) -> None:
        """DVC hashes deps after the command, so it would record an edit as having been used."""
        now = read_params()
        changed = [key for key in self._keys if _at(now, key) != _at(self.params, key)]
        for path in self._code.keys() & _imported_paths():
            if path.read_bytes() != self._code[path]:
                changed.append(path.name)
        for path, stamp in self._inputs.items():
            if _stamp(path) != stamp:
                changed.append(str(path))
        if changed:
            cause = f"{', '.join(sorted(changed))} changed while the stage ran"
            raise SoftsimError(cause, "Its outputs were discarded; run it again")


@contextmanager
def _progress_lines() -> Iterator[None]:
    """A terminal shows bars. A log or a pipe gets a line now and then instead."""
    started, finished = time.monotonic(), Event()

    def write_lines() -> None:
        while not finished.wait(SECONDS_BETWEEN_LINES):
            minutes, seconds = divmod(int(time.monotonic() - started), 60)
            status = progress.status() or "Still working"
            print(f"[{minutes}:{seconds:02}] {status}", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        Thread(target=write_lines, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def run(work: Callable[[Stage], None], shows_progress: bool = True) -> None:
    """`shows_progress` is False for work that only runs other stages, which show their own."""
    exit_on_signals()
    progress_lines = _progress_lines() if shows_progress else nullcontext()
    try:
        with progress_lines, ExitStack() as outputs:
            stage = Stage(outputs)
            work(stage)
            stage.check_unchanged()
    except (SoftsimError, OSError) as error:
        told = from_os_error(error) if isinstance(error, OSError) else error
        print(f"error: {told}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    # The process ends next, and sooner if Python need not search the libraries for garbage.
    gc.freeze()
