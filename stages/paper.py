"""For `./run paper`: the first paper alone, as a study of its own in paper/.

It has this study's params, less all that the paper's Table 2 does not need. The two share DVC's
cache, so whichever runs second takes the corpus, the vectors and the other resources from it.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.study.create import copy_pipeline, create_study
from softsim.study.report import papers, published
from softsim.study.report.findings import Findings
from stages._needs import is_built
from stages._stage import DATA, Stage, run

FOLDER = Path("paper")
CHANGES: dict[str, Any] = {
    "systems": list(published.STS2013),
    "encoders.models": [],
    "languages": [],
    "pairs.sources": ["sts2012-train", "sts2012-test", "sts2013"],
    "pairs.own": {},
    "pairs.sets": {},
    "pairs.outside": {},
    "benchmarks": ["sts2013"],
    "headline": ["sts2013"],
    "ablations": {},
    "sweep": {},
}
_PATHS = ("corpus.source", "vectors.path", "thesaurus.path", "pairs.smt2013")


def absolute_paths(stage: Stage) -> dict[str, Any]:
    """The params that name files, as paper/ must have them to find the same ones."""
    mirrors = os.environ.get("SOFTSIM_MIRROR", "").split(os.pathsep)
    mirrors += stage.param("mirrors", list[str])
    # What this study has fetched need not be downloaded again.
    mirrors += [str(folder) for folder in sorted(DATA.glob("raw/*"))]
    found: dict[str, Any] = {"mirrors": [_absolute(name) for name in mirrors if name]}
    for key in _PATHS:
        name = stage.param(key, str | None)
        if name not in (None, "wikipedia", "sample"):
            found[key] = _absolute(name)
    return found


def _absolute(name: str) -> str:
    return str(Path(name).expanduser().absolute())


def prepare(stage: Stage) -> None:
    """Make paper/, or bring its code and params up to date."""
    if not (FOLDER / "dvc.yaml").exists():
        create_study(FOLDER, sample=False)
    copy_pipeline(FOLDER, CHANGES | absolute_paths(stage))
    cache = _run("dvc", "cache", "dir", capture=True).strip()
    (FOLDER / ".dvc/config.local").write_text(f'[cache]\n    dir = "{cache}"\n', encoding="utf-8")


def _run(*command: str, folder: Path | None = None, capture: bool = False) -> str:
    output = subprocess.PIPE if capture else None
    done = subprocess.run(command, cwd=folder, stdout=output, text=True)
    if done.returncode:
        raise SoftsimError(f"`{' '.join(command)}` failed", "Correct what it says, and run again")
    return done.stdout or ""


def main(stage: Stage) -> None:
    prepare(stage)
    # What this study has built already, only `dvc repro` can take from the cache.
    if not is_built(DATA / "corpus"):
        _run(sys.executable, "-m", "stages.first_build", folder=FOLDER)
    _run("dvc", "repro", folder=FOLDER)
    data = FOLDER.absolute() / DATA
    params = json.loads((data / "settings/method.json").read_bytes())
    table = papers.table_2(Findings(data, params))
    print(f"\n{table.title}\n\n{table.markdown()}")
    print(f"Report: {data / 'report/index.html'}")


if __name__ == "__main__":
    run(main, shows_progress=False)
