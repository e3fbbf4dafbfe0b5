"""The pairs that a file translates. Overlap by words cannot see that they are the same pairs."""

from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.study.sets.declaration import DataSet, Subset
from softsim.tables.cells import as_text
from softsim.tables.pairs.read import open_pairs
from softsim.tables.table import ReadOptions
from softsim.text.tokens import Pair


def read_originals(
    source: Path, translation: Path, lines: list[int], subset: Subset, declared: DataSet
) -> list[Pair]:
    """For each of these `lines` of the translation, its pair in `source`."""
    options = declared.read_options()
    originals = {key: pair for key, _, pair in _keyed_rows(source, subset.by, options)}
    key_of_line = {line: key for key, line, _ in _keyed_rows(translation, subset.by, options)}
    if subset.by is None and len(originals) != len(key_of_line):
        cause = f"it has {len(key_of_line)} pairs, and translates the {len(originals)} of {source}"
        raise SoftsimError(cause, "Give both the same rows, or name ids with `by`", translation)
    for line in lines:
        if key_of_line[line] not in originals:
            cause = f"{source} has no pair with the {subset.by} {key_of_line[line]}"
            raise SoftsimError(cause, "Correct it, or `translates`", translation, line)
    return [originals[key_of_line[line]] for line in lines]


def _keyed_rows(path: Path, by: str | None, options: ReadOptions) -> list[tuple[str, int, Pair]]:
    """Each row's key, line and pair. With no column to go `by`, the key is the row's number."""
    found = []
    with open_pairs(path, options) as file:
        column = file.rows.sample.pick(by) if by else None
        for number, row in enumerate(file.data()):
            key = str(number) if column is None else as_text(row.cells[column])
            found.append((key, row.line, file.pair(row)))
    return found
