"""`softsim diff` on two SVR experiments, beside an earlier release's on the same two.

The experiments run in temporary folders, and are removed at the end. The release's code comes from
this repository's history.
"""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._timing import Row, durations, python, seconds, spread

RELEASE = "bd07fa4"
LOW, HIGH = "benchmark-low", "benchmark-high"
REPEATS = 5
# The first argument is the folder that holds the code to run.
_COMMAND = "import sys; sys.path[0] = sys.argv.pop(1); from softsim.cli.main import main; main()"


@contextmanager
def _experiment(name: str, setting: str) -> Iterator[None]:
    python("-m", "dvc", "exp", "run", "--temp", "-S", setting, "--name", name, "validate")
    try:
        yield
    finally:
        python("-m", "dvc", "exp", "remove", name)


@contextmanager
def _released_code() -> Iterator[Path]:
    packed = subprocess.run(["git", "archive", RELEASE, "softsim"], capture_output=True, check=True)
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
            archive.extractall(folder, filter="data")
        yield Path(folder)


def _diff(code: Path, *arguments: str) -> None:
    python("-c", _COMMAND, code, "diff", *arguments)


def run() -> Iterator[Row]:
    here = Path.cwd()
    with (
        _released_code() as released,
        _experiment(LOW, "svr.C=0.3"),
        _experiment(HIGH, "svr.C=3"),
    ):
        # The first run of each compiles its code.
        _diff(here, LOW, HIGH)
        _diff(released, LOW, HIGH)
        ours, theirs, from_head, ranking = seconds(
            lambda: _diff(here, LOW, HIGH),
            lambda: _diff(released, LOW, HIGH),
            lambda: _diff(here, "HEAD", LOW),
            lambda: _diff(here, "--all"),
            repeats=REPEATS,
        )
    yield durations("Two experiments", ours, f"Release {RELEASE}", theirs)
    yield ["HEAD and an experiment", spread(from_head, "s"), "", ""]
    yield ["HEAD and its experiments, ranked", spread(ranking, "s"), "", ""]
