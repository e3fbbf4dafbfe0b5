"""Users' small files, which DVC follows because they lie in `inputs/`."""

from pathlib import Path

from softsim.core.errors import SoftsimError, printable
from softsim.tables.notes import Notes
from softsim.tables.pairs.read import RatedPairs
from stages._stage import PARAMS, Stage


def watched(stage: Stage, name: str, key: str) -> Path:
    path = Path(name).expanduser()
    if not path.exists() and stage.path(name).exists() and path.parts[0] == "inputs":
        remedy = f"Run `git add {name}`: a queued experiment has only the files that git knows"
        raise SoftsimError(f"{key} names a file that this run lacks", remedy, PARAMS)
    if not path.resolve().is_relative_to(Path("inputs").resolve()):
        stage.say(f"{name} is outside inputs/, so DVC will not notice when it changes.")
    return stage.watch(name, key)


def tell_notes(stage: Stage, path: Path, notes: Notes) -> None:
    for line in notes.lines(str(path)):
        stage.say(printable(line))


def tell_pairs(stage: Stage, path: Path, read: RatedPairs) -> None:
    read.notes.facts.insert(0, f"{len(read.pairs):,} pairs")
    tell_notes(stage, path, read.notes)
