"""Pairs the rows of a table of predictions with the gold rows: by texts, by ids, or by place."""

import unicodedata
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text
from softsim.tables.layout import names
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.table import Row

Key = tuple[str, ...]

# A float rounds larger whole numbers, so that two ids could become one.
_LARGEST_EXACT_NUMBER = 1e15


@dataclass(frozen=True)
class WholeTable:
    sample: Sample
    rows: list[Row]

    def keys(self, columns: Sequence[int]) -> list[Key]:
        """For each row, what it has in those columns."""
        return [_key(row, columns) for row in self.rows]

    def id_columns(self) -> dict[str, int]:
        sample = self.sample
        columns = filter(sample.holds_ids, sample.columns)
        return {names.key(sample.name(column)): column for column in columns}


def _key(row: Row, columns: Sequence[int]) -> Key:
    return tuple(_plain(row.cells[column]) for column in columns)


def _plain(cell: object) -> str:
    """Without what a spreadsheet or a script may change on the way: case, spacing, quotes."""
    number = as_number(cell)
    if number is not None and abs(number) < _LARGEST_EXACT_NUMBER:
        return repr(number)
    text = unicodedata.normalize("NFC", as_text(cell)).casefold()
    return "".join(text.replace('"', "").split())


def pair_rows(
    gold: WholeTable, texts: Sequence[int], run: WholeTable
) -> tuple[list[int] | None, str]:
    """For each gold row, its row of `run`, or None if only their places pair them; and how.

    `texts` are the gold's columns of text.
    """
    gold_texts, run_texts = _shared_texts(gold, texts, run)
    gold_ids, run_ids = _shared_ids(gold, run)
    if gold_ids and sorted(gold.keys(gold_ids)) == sorted(run.keys(run_ids)):
        wanted, offered = gold.keys(gold_texts + gold_ids), run.keys(run_texts + run_ids)
        # Ids may have been given afresh after sorting; the texts then decide alone.
        if sorted(wanted) == sorted(offered):
            return _matched(gold, wanted, run, offered), "texts and ids" if gold_texts else "ids"

    if not gold_texts:
        if gold_ids:
            _refuse_other_ids(gold, gold_ids, run, run_ids)
        return None, "position"

    wanted, offered = gold.keys(gold_texts), run.keys(run_texts)
    has_repeats = len(set(wanted)) < len(wanted)
    if len(gold_texts) < len(texts) and has_repeats and wanted != offered:
        cause = "the rows are in another order than the gold's, and have only one of the texts"
        raise SoftsimError(cause, "Keep both texts, or the gold's order", run.sample.source)
    return _matched(gold, wanted, run, offered), "texts"


def _shared_texts(
    gold: WholeTable, texts: Sequence[int], run: WholeTable
) -> tuple[list[int], list[int]]:
    """The gold's text columns that `run` has too, by name or else by content, and where."""
    by_name = {names.key(name): column for column, name in enumerate(run.sample.names or [])}
    worded = [
        column for column in run.sample.columns if run.sample.kind(column) in ("text", "code")
    ]
    found: dict[int, int] = {}
    for column in dict.fromkeys(texts):
        name = names.key(gold.sample.name(column))
        if name and name in by_name:
            found[column] = by_name[name]
            continue
        wanted = set(gold.keys([column]))
        rows_in_common = {}
        for other in worded:
            if other not in found.values():
                rows_in_common[other] = sum(key in wanted for key in run.keys([other]))
        if max(rows_in_common.values(), default=0) > len(run.rows) / 2:
            found[column] = max(rows_in_common, key=lambda other: rows_in_common[other])
    return list(found), list(found.values())


def _shared_ids(gold: WholeTable, run: WholeTable) -> tuple[list[int], list[int]]:
    """The columns of ids that have one name in both; or each one's only, if they hold the same."""
    in_gold, in_run = gold.id_columns(), run.id_columns()
    shared = [name for name in in_gold if name in in_run]
    if not shared and len(in_gold) == 1 and len(in_run) == 1:
        gold_ids, run_ids = list(in_gold.values()), list(in_run.values())
        if sorted(gold.keys(gold_ids)) == sorted(run.keys(run_ids)):
            return gold_ids, run_ids
    return [in_gold[name] for name in shared], [in_run[name] for name in shared]


def _refuse_other_ids(
    gold: WholeTable, gold_ids: list[int], run: WholeTable, run_ids: list[int]
) -> None:
    """Row numbers in order say no more than the rows' places do. Other ids have to match."""
    numbers = [as_number(row.cells[run_ids[0]]) or 0 for row in run.rows]
    if not counts_up(numbers):
        _matched(gold, gold.keys(gold_ids), run, run.keys(run_ids))


def _matched(gold: WholeTable, wanted: list[Key], run: WholeTable, offered: list[Key]) -> list[int]:
    """Repeats are paired in their order. A pair's two texts may have changed places."""
    waiting: dict[Key, deque[int]] = defaultdict(deque)
    for place, key in enumerate(offered):
        waiting[key].append(place)
    exact = [waiting[key].popleft() if waiting[key] else None for key in wanted]

    order = []
    for row, key, partner in zip(gold.rows, wanted, exact, strict=True):
        if partner is None:
            swapped = waiting[key[::-1]]
            if not swapped:
                raise _no_partner(row, gold, run)
            partner = swapped.popleft()
        order.append(partner)
    spare = [places[0] for places in waiting.values() if places]
    if spare:
        raise _no_partner(run.rows[min(spare)], run, gold)
    return order


def _no_partner(row: Row, own: WholeTable, other: WholeTable) -> SoftsimError:
    shown = [as_text(cell)[:40] for cell in row.cells[:3]]
    cause = f"the row {shown} has no partner in {other.sample.source}"
    remedy = "Give one prediction for each pair; to pair by position, give one number a line"
    return SoftsimError(cause, remedy, own.sample.source, row.line)
