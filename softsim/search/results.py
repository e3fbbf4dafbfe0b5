"""Results as frames, which keep the caller's index and columns."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from softsim.search.duplicates import Duplicates
from softsim.search.matching import Matches
from softsim.tables.formats.scored import numbered_name
from softsim.tables.lists.listing import Listing
from softsim.tables.table import ABSENT


def match_frame(left: pd.DataFrame, right: pd.DataFrame, matches: Matches) -> pd.DataFrame:
    """A line for each match. A left row with none is kept, with nothing on the right."""
    left_places, right_places, ranks, scores = [], [], [], []
    for left_place, found in enumerate(matches):
        for rank, (right_place, score) in enumerate(found or [(-1, np.nan)], 1):
            left_places.append(left_place)
            right_places.append(right_place)
            ranks.append(rank if found else None)
            scores.append(score)
    added = {
        "right_row": _labels_at(right.index, right_places),
        "rank": pd.array(ranks, dtype="Int64"),
        "score": np.array(scores, float),
    }
    for name, column in right.items():
        added[_free_name(f"right_{name}", added, "")] = _taken(column, right_places)
    return _with_columns(left.iloc[left_places], added)


def duplicates_frame(rows: pd.DataFrame, labels: pd.Index, found: Duplicates) -> pd.DataFrame:
    """`labels` are those of the rows that can be a group's representative."""
    added = {"group": _labels_at(labels, found.group.tolist()), "score": found.score}
    return _with_columns(rows, added)


def stored_cells(listing: Listing, rows: Sequence[int], own: Container[str]) -> dict[str, list]:
    """By column, the cells of these rows of an index, under names that are not in `own`."""
    cells: dict[str, list] = {}
    for place, column in enumerate(listing.columns):
        is_the_text = column.name == "text" and listing.text_columns == ["text"]
        if is_the_text and "text" in own:
            continue
        name = _free_name(column.name, own, "stored_")
        values = [listing.rows[row].cells[place] for row in rows]
        cells[_free_name(name, cells, "")] = [None if each is ABSENT else each for each in values]
    return cells


def frame_of(columns: Mapping[str, Any], labels: Sequence[Any]) -> pd.DataFrame:
    """Whole numbers stay whole beside missing values, so that a long id keeps its digits."""
    typed = dict(columns)
    for name, values in columns.items():
        if infer_dtype(values) in ("integer", "boolean") and pd.isna(values).any():
            typed[name] = pd.array(values)
    return pd.DataFrame(typed, index=pd.Index(labels))


def _with_columns(frame: pd.DataFrame, added: Mapping[str, Any]) -> pd.DataFrame:
    """A new frame. None of the caller's columns is written over."""
    result = frame.copy()
    for name, values in added.items():
        result[_free_name(name, result.columns, "softsim_")] = values
    return result


def _free_name(name: str, taken: Container[str], prefix: str) -> str:
    if name not in taken:
        return name
    if prefix + name not in taken:
        return prefix + name
    return numbered_name(f"{prefix}{name}_", 2, taken)


def _labels_at(index: pd.Index, places: list[int]) -> Any:
    return _taken(index.to_flat_index().to_series(), places)


def _taken(column: pd.Series, places: list[int]) -> Any:
    """The values at these places; a missing value at -1. Whole numbers stay whole."""
    if -1 in places and column.dtype.kind in "iub":
        column = column.convert_dtypes()
    return column.array.take(np.array(places, int), allow_fill=True)
