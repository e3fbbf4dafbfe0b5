"""Predictions that a user's own system made, lined up with the study's sets."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError, choices
from softsim.study.sets.reading import Locate, ReadSet
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import subset_files
from softsim.tables.scores.read import as_gold, read_predictions

# Tells the user what was found in a file.
Tell = Callable[[Path, Notes], None]


def outside_predictions(
    given: str | dict[str, str],
    sets: Mapping[str, ReadSet],
    locate: Locate,
    tell: Tell,
) -> Iterator[tuple[str, np.ndarray]]:
    """By set. `given` is a folder with an entry for each benchmark, or each benchmark's path."""
    scored = [name for name, read in sets.items() if read.declared.role != "training"]
    if isinstance(given, str):
        paths = _paths_in_folder(locate(given), scored, tell)
    else:
        paths = {name: locate(path) for name, path in given.items()}
    for benchmark, path in paths.items():
        if benchmark not in scored:
            cause = f"no benchmark is called {benchmark}"
            raise SoftsimError(cause, choices(benchmark, scored), path)
        read = sets[benchmark]
        for subset, file in _files_by_subset(path, list(read.subsets)).items():
            gold = as_gold(read.subsets[subset], str(read.paths[subset]))
            predictions = read_predictions(file, gold, column=None)
            tell(file, predictions.notes)
            yield f"{benchmark}/{subset}", predictions.values[read.kept(subset)]


def _paths_in_folder(folder: Path, benchmarks: list[str], tell: Tell) -> dict[str, Path]:
    """The folder's entries that are named after a benchmark. The others are told."""
    entries = sorted(folder.glob("[!.]*")) if folder.is_dir() else []
    by_name = {entry.name.partition(".")[0]: entry for entry in entries}
    unknown = [name for name in by_name if name not in benchmarks]
    if unknown:
        tell(folder, Notes(warnings=[f"no benchmark is called {', '.join(unknown)}"]))
    paths = {name: path for name, path in by_name.items() if name in benchmarks}
    if not paths:
        remedy = f"Give it a folder or a file for each, named {' or '.join(benchmarks)}"
        raise SoftsimError("this holds predictions for no benchmark", remedy, folder)
    return paths


def _files_by_subset(path: Path, subsets: list[str]) -> dict[str, Path]:
    if not path.is_dir():
        if len(subsets) > 1:
            remedy = "Give a folder with an STS.output.<subset>.txt for each"
            raise SoftsimError(f"this is one file, for {len(subsets)} subsets", remedy, path)
        return {subsets[0]: path}
    files = subset_files(path, "output")
    for name in subsets:
        if name not in files:
            missing = path / f"STS.output.{name}.txt"
            raise SoftsimError("this file is missing", "Give predictions for every subset", missing)
    return {name: files[name] for name in subsets}
