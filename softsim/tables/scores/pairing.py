"""Pairs the rows of a table of predictions with the gold rows: by texts, by ids, or by place."""

import unicodedata
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, unguarded
from softsim.tables.layout.names import key
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.table import Row

Key = tuple[str, ...]


@dataclass(frozen=True)
class WholeTable:
    sample: Sample
    rows: list[Row]

    def keys(self, columns: Sequence[int]) -> list[Key]:
        return [tuple(_plain(row.cells[column]) for column in columns) for row in self.rows]


def _plain(cell: object) -> str:
    """Without what a spreadsheet or a script may change on the way: case, spacing, quotes."""
    if (number := as_number(cell)) is not None and abs(number) < 1e15:
        return repr(number)
    text = unicodedata.normalize("NFC", unguarded(as_text(cell))).casefold()
    return "".join(text.replace('"', "").split())


def pair_rows(
    gold: WholeTable, texts: Sequence[int], run: WholeTable
) -> tuple[list[int] | None, str]:
    """For each gold row, its row of `run`; None if only their places pair them. And how."""
    ours, theirs = _shared_texts(gold, texts, run)
    ids, their_ids = _shared_ids(gold, run)
    same_ids = bool(ids) and sorted(gold.keys(ids)) == sorted(run.keys(their_ids))
    if not ours and not same_ids:
        _refuse_other_ids(gold, ids, run, their_ids)
        return None, "position"
    how = " and ".join(["texts"] * bool(ours) + ["ids"] * same_ids)
    if same_ids:
        # Ids may have been given afresh after sorting; the texts then decide alone.
        both = gold.keys([*ours, *ids]), run.keys([*theirs, *their_ids])
        if sorted(both[0]) == sorted(both[1]):
            return _matched(gold, both[0], run, both[1]), how
    wanted, offered = gold.keys(ours), run.keys(theirs)
    if len(ours) < len(texts) and wanted != offered and len(set(wanted)) < len(wanted):
        cause = "the rows are in another order than the gold's, and have only one of the texts"
        raise SoftsimError(cause, "Keep both texts, or the gold's order", run.sample.source)
    return _matched(gold, wanted, run, offered), "texts"


def _shared_texts(
    gold: WholeTable, texts: Sequence[int], run: WholeTable
) -> tuple[list[int], list[int]]:
    """The gold's text columns that `run` has too, by name or else by content, and where."""
    found: dict[int, int] = {}
    by_name = {key(name): column for column, name in enumerate(run.sample.names or [])}
    worded = [c for c in range(run.sample.width) if run.sample.kind(c) in ("text", "code")]
    for column in dict.fromkeys(texts):
        if (name := key(gold.sample.name(column))) and name in by_name:
            found[column] = by_name[name]
            continue
        wanted, free = set(gold.keys([column])), [c for c in worded if c not in found.values()]
        shares = {c: sum(each in wanted for each in run.keys([c])) for c in free}
        if shares and max(shares.values()) > len(run.rows) / 2:
            found[column] = max(shares, key=shares.__getitem__)
    return list(found), list(found.values())


def _shared_ids(gold: WholeTable, run: WholeTable) -> tuple[list[int], list[int]]:
    ours, theirs = (
        {key(t.name(c)): c for c in range(t.width) if t.holds_ids(c)}
        for t in (gold.sample, run.sample)
    )
    names = [name for name in ours if name in theirs]
    if not names and len(ours) == len(theirs) == 1:
        columns = list(ours.values()), list(theirs.values())
        if sorted(gold.keys(columns[0])) == sorted(run.keys(columns[1])):
            return columns
    return [ours[name] for name in names], [theirs[name] for name in names]


def _refuse_other_ids(gold: WholeTable, ids: list[int], run: WholeTable, theirs: list[int]) -> None:
    """Row numbers in order say no more than the rows' places do. Other ids have to match."""
    if ids and not counts_up([as_number(row.cells[theirs[0]]) or 0 for row in run.rows]):
        _matched(gold, gold.keys(ids), run, run.keys(theirs))


def _matched(gold: WholeTable, wanted: list[Key], run: WholeTable, offered: list[Key]) -> list[int]:
    """Repeats are paired in their order. A pair's two texts may have changed places."""
    waiting: dict[Key, deque[int]] = defaultdict(deque)
    for place, each in enumerate(offered):
        waiting[each].append(place)
    order = [waiting[each].popleft() if waiting[each] else None for each in wanted]
    remedy = "Give one prediction for each pair; to pair by position, give one number a line"
    found = []
    for row, each, partner in zip(gold.rows, wanted, order, strict=True):
        if partner is None and not waiting[each[::-1]]:
            cause = f"{_shown(row)} has no partner in {run.sample.source}"
            raise SoftsimError(cause, remedy, gold.sample.source, row.line)
        found.append(waiting[each[::-1]].popleft() if partner is None else partner)
    if spare := [places[0] for places in waiting.values() if places]:
        row = run.rows[min(spare)]
        cause = f"{_shown(row)} has no partner in {gold.sample.source}"
        raise SoftsimError(cause, remedy, run.sample.source, row.line)
    return found


def _shown(row: Row) -> str:
    return f"the row {[as_text(cell)[:40] for cell in row.cells[:3]]}"
