"""Predictions that a user's own system made, lined up with the study's sets."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError, choices
from softsim.study.sets.reading import Locate, ReadSet
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import subset_files
from softsim.tables.scores.read import as_gold, read_predictions


def outside_predictions(
    given: str | dict[str, str],
    sets: Mapping[str, ReadSet],
    locate: Locate,
    tell: Callable[[Path, Notes], None],
) -> Iterator[tuple[str, np.ndarray]]:
    """By set. `given` is a folder with an entry for each benchmark, or each benchmark's path."""
    scored = [name for name, read in sets.items() if read.declared.role != "training"]
    if isinstance(given, str):
        root = locate(given)
        entries = sorted(root.glob("[!.]*")) if root.is_dir() else []
        paths = {entry.name.partition(".")[0]: entry for entry in entries}
        if others := [name for name in paths if name not in scored]:
            tell(root, Notes(warnings=[f"no benchmark is called {', '.join(others)}"]))
        if not (paths := {name: path for name, path in paths.items() if name in scored}):
            remedy = f"Give it a folder or a file for each, named {' or '.join(scored)}"
            raise SoftsimError("this holds predictions for no benchmark", remedy, root)
    else:
        paths = {name: locate(path) for name, path in given.items()}
    for benchmark, path in paths.items():
        if benchmark not in scored:
            raise SoftsimError(
                f"no benchmark is called {benchmark}", choices(benchmark, scored), path
            )
        for subset, file in _files(path, list(sets[benchmark].subsets)).items():
            read = sets[benchmark]
            gold = as_gold(read.subsets[subset], str(read.paths[subset]))
            run = read_predictions(file, gold, None)
            tell(file, run.notes)
            yield f"{benchmark}/{subset}", run.values[read.kept(subset)]


def _files(path: Path, subsets: list[str]) -> dict[str, Path]:
    if not path.is_dir():
        if len(subsets) > 1:
            remedy = "Give a folder with an STS.output.<subset>.txt for each"
            raise SoftsimError(f"this is one file, for {len(subsets)} subsets", remedy, path)
        return {subsets[0]: path}
    files = subset_files(path, "output")
    for name in (name for name in subsets if name not in files):
        missing = path / f"STS.output.{name}.txt"
        raise SoftsimError("this file is missing", "Give predictions for every subset", missing)
    return {name: files[name] for name in subsets}
