"""Whether a listed system reads a resource, as the `needs` stage has settled it."""

from pathlib import Path

from softsim.core.artifact import MANIFEST
from stages._stage import DATA, Stage

NEEDS = DATA / "needs"
YES, NO = "needed\n", "not needed\n"
_NOTE = "No listed system needs this, so it is not built."


def is_needed(resource: str) -> bool:
    """A stage that is run by hand, before `needs`, does its work."""
    flag = NEEDS / resource
    return not flag.exists() or flag.read_text() == YES


def leave_unbuilt(stage: Stage, *folders: Path) -> None:
    """DVC wants every output to exist, so each folder holds a note."""
    for folder in folders:
        folder.mkdir(parents=True)
        (folder / "not-built.txt").write_text(f"{_NOTE}\n")
    stage.say(_NOTE)


def is_built(folder: Path) -> bool:
    return (folder / MANIFEST).exists()
