"""`./run` itself. Its `.venv` hands over to the tests' own Python, and pip only takes notes."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from softsim.study.create import copy_pipeline
from tests.helpers import ROOT, Study, closed_address

PYTHON = f"""#!/bin/sh
if [ "$2" = pip ]; then echo "$@" >> .venv/pip.log; else exec {sys.executable} "$@"; fi
"""
# This one runs nothing, and its preflight ends with the status in $PREFLIGHT.
NOTING_PYTHON = """#!/bin/sh
echo "python $*"
if [ "$2" = stages.preflight ]; then exit "$PREFLIGHT"; fi
"""


def write_program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    path.chmod(0o755)


def with_launcher(folder, python=PYTHON):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    for name in ("python", "pip"):
        write_program(folder / ".venv/bin" / name, python)
    return Study(folder)


def test_run_installs_builds_what_is_missing_and_prints_the_table(study):
    with_launcher(study.folder)
    study.set({"phrases": [["big city", "large town"]]})
    said = study.run("./run")
    assert re.findall("Running stage '(.+)'", said) == ["settings", "sweep", "phrases", "report"]
    assert "| classic " in said
    assert "large town" in Path(said.split("Report: ")[1].split()[0]).read_text()
    assert "--constraint constraints.txt" in (study.folder / ".venv/pip.log").read_text()
    study.set({"svr.c": 1})
    said = study.run("./run", ok=False)
    assert "svr.c is not a setting" in said
    assert "Installing" not in said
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
    assert "Running the sample instead" in said
    assert "| classic " in said
    assert "the SAMPLE's results" in said
    assert "Running stage 'corpus'" not in said


@pytest.mark.parametrize(("preflight", "runs"), [("0", True), ("2", False), ("3", False)])
def test_the_paper_is_run_only_once_its_checks_pass(tmp_path, preflight, runs):
    clone = with_launcher(tmp_path, NOTING_PYTHON)
    said = clone.run("./run", "paper", ok=runs, env=os.environ | {"PREFLIGHT": preflight})
    assert "python -m stages.preflight paper" in said
    assert ("python -m stages.paper" in said) == runs


@pytest.mark.parametrize(("minor", "supported"), [(10, False), (11, True), (14, True), (15, False)])
def test_only_a_python_that_has_every_wheel_is_used(tmp_path, minor, supported):
    pretending = f"""#!/bin/sh
[ "$1" = -c ] && exec {sys.executable} -c "import sys; sys.version_info = (3, {minor}, 0); $2"
echo "python $*"
"""
    programs = tmp_path / "programs"
    write_program(programs / "python3", pretending)
    for name in ("bash", "dirname"):
        (programs / name).symlink_to(shutil.which(name))
    clone = with_launcher(tmp_path)
    said = clone.run("./run", "newest", "--short", ok=supported, env={"PATH": str(programs)})
    assert ("python -m tests.newest --short" in said) == supported
    assert ("needs Python 3.11 to 3.14" in said) != supported
