"""For `./run newest`: try the wheel as a new user gets it, with the newest libraries.

The other tests run under constraints.txt, so they cannot see a new release break softsim.
This needs only the standard library. With --short it stops after the first score.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.readme import README, blocks, commands_in_a_study, commands_with_nothing_built

ROOT = README.parent


class Shell:
    """Runs commands in a new virtual environment that cannot see the checkout."""

    def __init__(self, folder):
        venv.create(folder, with_pip=True, symlinks=True)
        self.environment = dict(os.environ)
        self.environment["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        for name in ("PYTHONPATH", "PIP_CONSTRAINT"):
            self.environment.pop(name, None)

    def run(self, command, folder):
        print(f"$ {command}", flush=True)
        done = subprocess.run(command, shell=True, cwd=folder, env=self.environment)
        if done.returncode != 0:
            subprocess.run("pip list", shell=True, env=self.environment)
            sys.exit(f"error: `{command}` failed, with the libraries listed above.")


def try_the_wheel(scratch, short):
    shell = Shell(scratch / "venv")
    shell.run(f"pip wheel --quiet --no-deps --wheel-dir dist {shlex.quote(str(ROOT))}", scratch)
    shell.run("pip install --quiet --no-compile dist/*.whl", scratch)

    work = scratch / "work"
    shutil.copytree(ROOT / "examples", work / "examples")
    first_score, *others = commands_with_nothing_built()
    shell.run(first_score, work)
    if short:
        return
    for command in others:
        shell.run(command, work)
    (work / "readme.py").write_text("\n".join(blocks(README, "python")), encoding="utf-8")
    shell.run("python readme.py", work)

    shell.run("python -m softsim.core.packaged", work)
    shell.run("softsim init study --sample", work)
    for command in ["dvc repro", *commands_in_a_study()]:
        shell.run(command, work / "study")


def main():
    parser = argparse.ArgumentParser(prog="./run newest")
    parser.add_argument("--short", action="store_true", help="stop after the first score")
    short = parser.parse_args().short
    with TemporaryDirectory(prefix="softsim-newest-") as scratch:
        try_the_wheel(Path(scratch), short)
    print("The wheel works with the newest libraries.")


if __name__ == "__main__":
    main()
