"""`./run` itself. Its `.venv` hands over to the tests' own Python, and pip only takes notes."""

import json
import re
import shutil
import sys
from pathlib import Path

import yaml

from softsim.study.create import copy_pipeline
from tests.helpers import ROOT, Study, closed_address

PYTHON = f"""#!/bin/sh
if [ "$2" = pip ]; then echo "$@" >> .venv/pip.log; else exec {sys.executable} "$@"; fi
"""


def with_launcher(folder):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / ".venv/bin").mkdir(parents=True)
    for name in ("python", "pip"):
        (folder / ".venv/bin" / name).write_text(PYTHON)
        (folder / ".venv/bin" / name).chmod(0o755)
    return Study(folder)


def test_run_installs_builds_what_is_missing_and_prints_the_table(study):
    with_launcher(study.folder)
    study.set({"phrases": [["big city", "large town"]]})
    said = study.run("./run")
    assert re.findall("Running stage '(.+)'", said) == ["phrases", "report"]
    assert "| classic " in said
    assert "large town" in Path(said.split("Report: ")[1].split()[0]).read_text()
    assert "--constraint constraints.txt" in (study.folder / ".venv/pip.log").read_text()
    study.set({"svr.c": 1})
    said = study.run("./run", ok=False)
    assert "svr.c is not a setting" in said and "Installing" not in said
    assert "./run sample" in study.run("./run", "nonsense", ok=False)


def test_with_no_source_run_turns_to_the_sample(study, tmp_path):
    copy_pipeline(tmp_path / "clone", {"mirrors": []})
    clone = with_launcher(tmp_path / "clone")
    pinned = yaml.safe_load((ROOT / "data/sources.yaml").read_text())
    for source in pinned["sources"].values():
        source["archive_url" if "archive_url" in source else "base_url"] = closed_address()
    (clone.folder / "data/sources.yaml").write_text(json.dumps(pinned))
    study.folder.rename(clone.folder / "sample")
    said = clone.run("./run")
    assert "Running the sample instead" in said and "| classic " in said
    assert "the SAMPLE's results" in said and "Running stage 'corpus'" not in said
