"""For `./run sample`: make the sample study, or bring its copy of the pipeline up to date.

A params.yaml that was edited there is kept, so that a sweep on the sample is not undone.
"""

import sys
from pathlib import Path

from softsim.core.checksum import sha256
from softsim.study.create import SAMPLE, copy_pipeline, create_study


def refresh(folder: Path) -> None:
    params = folder / "params.yaml"
    # The checksum of params.yaml as it was last written here.
    record = folder / ".cache/params.sha256"
    if not (folder / "dvc.yaml").exists():
        create_study(folder, sample=True)
    elif record.exists() and record.read_text() == sha256(params):
        copy_pipeline(folder, SAMPLE)
    else:
        _copy_all_but_params(folder)
        return
    record.parent.mkdir(exist_ok=True)
    record.write_text(sha256(params))


def _copy_all_but_params(folder: Path) -> None:
    params = folder / "params.yaml"
    edited = params.read_bytes()
    try:
        copy_pipeline(folder, {})
    finally:
        params.write_bytes(edited)


if __name__ == "__main__":
    refresh(Path(sys.argv[1]))
