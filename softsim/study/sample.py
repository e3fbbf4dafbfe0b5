"""For `./run sample`: make the sample study, or bring its copy of the pipeline up to date.

A params.yaml that was edited there is kept, so that a sweep on the sample is not undone.
"""

import sys
from pathlib import Path

from softsim.core.checksum import sha256
from softsim.study.create import SAMPLE, copy_pipeline, create_study


def refresh(folder: Path) -> None:
    params, written = folder / "params.yaml", folder / ".cache/params.sha256"
    if not (folder / "dvc.yaml").exists():
        create_study(folder, sample=True)
    elif written.exists() and written.read_text() == sha256(params):
        copy_pipeline(folder, SAMPLE)
    else:
        edited = params.read_bytes()
        try:
            return copy_pipeline(folder, {})
        finally:
            params.write_bytes(edited)
    written.parent.mkdir(exist_ok=True)
    written.write_text(sha256(params))


if __name__ == "__main__":
    refresh(Path(sys.argv[1]))
