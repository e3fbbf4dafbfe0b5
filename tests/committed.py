"""Files as they were committed.

A run on another processor rounds differently, and rewrites `dvc.lock` and `metrics/`. A test that
holds one committed thing to another reads them here, so that it passes before and after `./run`.
"""

import shutil
import subprocess
from pathlib import Path


def committed(path: Path) -> bytes:
    """The file's bytes in git's HEAD. Where git does not hold it, the bytes on disk."""
    if shutil.which("git"):
        command = ["git", "show", f"HEAD:./{path.name}"]
        shown = subprocess.run(command, cwd=path.parent, capture_output=True)
        if shown.returncode == 0:
            return shown.stdout
    return path.read_bytes()
