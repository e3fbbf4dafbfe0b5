"""`softsim.match` and `softsim.dedupe`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pandas as pd

from softsim.core.errors import SoftsimError
from softsim.search.index import Index
from softsim.search.jobs import Targets, dedupe_texts, match_texts
from softsim.search.method import Method
from softsim.search.request import GivenModel, Request
from softsim.search.results import duplicates_frame, match_frame
from softsim.tables.lists.frames import Given, GivenRows, TextColumns, check_labels, read_rows


def match(
    left: Given,
    right: Given | Index,
    *,
    text: TextColumns = None,
    left_text: TextColumns = None,
    right_text: TextColumns = None,
    top: int = 1,
    threshold: float | None = None,
    one_to_one: bool = False,
    system: str | None = None,
    model: GivenModel = None,
    language: str | None = None,
    trust_remote_code: bool = False,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """For each row of `left`, its best rows of `right`. The options are those of `softsim match`.

    The result has a line for each match, with the left row's index label and columns. Then come
    the right row's label as `right_row`, `rank`, `score`, and its columns as `right_*`.
    A left row with no match is kept, with nothing on the right.
    """
    request = Request(system, model, language, trust_remote_code, scheduler)
    queries = _labelled(left, "left", _either(left_text, text), "text= or left_text=")
    with _targets(right, "right", _either(right_text, text), request) as (targets, right_frame):
        found, method = match_texts(queries.texts, targets, request, top, threshold, one_to_one)
        _tell_counts(method)
    return match_frame(queries.frame, right_frame, found)


def dedupe(
    rows: Given,
    *,
    text: TextColumns = None,
    threshold: float | None = None,
    keep: Literal["first"] | None = None,
    against: Given | Index | None = None,
    left_text: TextColumns = None,
    right_text: TextColumns = None,
    ignore_facts: bool = False,
    system: str | None = None,
    model: GivenModel = None,
    language: str | None = None,
    trust_remote_code: bool = False,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Group the rows that say the same. The options are those of `softsim dedupe`.

    The result is the rows, with their index and columns. `group` is the index label of the
    group's representative, and `score` is the row's score with it. With `against`, `group` is the
    label of the row there that it repeats, if any. `keep="first"` leaves out the repeats.
    """
    if keep not in (None, "first"):
        raise SoftsimError(f"keep is {keep!r}", "Give 'first', or None to keep every row")
    request = Request(system, model, language, trust_remote_code, scheduler)
    given = _labelled(rows, "rows", _either(left_text, text), "text=")
    if against is None:
        found, method = dedupe_texts(given.texts, None, request, threshold, ignore_facts, keep)
        _tell_counts(method)
        labels = given.frame.index
    else:
        with _targets(against, "against", _either(right_text, text), request) as (targets, other):
            found, method = dedupe_texts(
                given.texts, targets, request, threshold, ignore_facts, keep
            )
            _tell_counts(method)
        labels = other.index
    result = duplicates_frame(given.frame, labels, found)
    return result[~found.is_repeat] if keep else result


def _either(own: TextColumns, shared: TextColumns) -> TextColumns:
    return shared if own is None else own


def _labelled(given: Given, name: str, text: TextColumns, option: str) -> GivenRows:
    rows = read_rows(given, name, text, option)
    check_labels(rows, name)
    return rows


@contextmanager
def _targets(
    given: Given | Index, name: str, text: TextColumns, request: Request
) -> Iterator[tuple[Targets, pd.DataFrame]]:
    """What is searched, and its rows. The labels of an `Index` are its row numbers."""
    if not isinstance(given, Index):
        rows = _labelled(given, name, text, "text= or right_text=")
        yield rows.texts, rows.frame
        return
    if request.names_a_system:
        cause = f"{name} is an Index, which has its own system"
        raise SoftsimError(cause, "Give system= and model= to Index or Index.load")
    with given.held() as (collection, frame):
        yield collection, frame


def _tell_counts(method: Method) -> None:
    counts = [f"{what}: {count:,}" for what, count in method.notes().items()]
    if counts:
        logging.getLogger("softsim").warning("; ".join(counts))
