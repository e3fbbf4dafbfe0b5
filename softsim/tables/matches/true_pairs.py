"""A file that says which matches are right: a left id and a right id on each row."""

from dataclasses import replace
from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text, as_value
from softsim.tables.formats.opening import open_table
from softsim.tables.layout import names
from softsim.tables.layout.rows import Rows
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ReadOptions, Row

IdPair = tuple[str, str]


def as_id(cell: object) -> str:
    """A sheet may hold the id 7 as the number 7.0."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return as_text(cell).strip()


def read_true_pairs(path: Path, options: ReadOptions) -> tuple[Rows, list[IdPair]]:
    """If the file has a column of yes/no labels, only its yeses."""
    with open_table(path, options, any_sheet=True) as opened:
        table = Rows(opened, options)
        rows = table.data()
    if not rows:
        raise _no_true_pairs(path)
    sample = table.sample
    # Ids may be any words, so a header need not differ from them.
    if sample.names is None and options.header is None and all(map(_names_ids, rows[0].cells[:2])):
        header = [as_text(cell) for cell in rows.pop(0).cells]
        sample = replace(sample, names=header, rows=sample.rows[1:])

    left, right, label = _columns(sample, options)
    table.notes.facts.append(f"ids from columns {sample.show([left, right])}")
    if label is not None:
        yeses = [row for row in rows if _is_yes(row, label, table.name)]
        table.notes.counts["rows labelled no"] = len(rows) - len(yeses)
        rows = yeses
    pairs = [(as_id(row.cells[left]), as_id(row.cells[right])) for row in rows]
    whole = [pair for pair in pairs if all(pair)]
    table.notes.counts["rows that lack an id"] = len(pairs) - len(whole)
    if not whole:
        raise _no_true_pairs(path)
    return table, whole


def _no_true_pairs(path: Path) -> SoftsimError:
    return SoftsimError("no true pairs", "Give a left id and a right id on each row", path)


def _columns(sample: Sample, options: ReadOptions) -> tuple[int, int, int | None]:
    """Those of the left ids, of the right ids and of any labels."""
    if options.gold is not None:
        labels = [sample.pick(options.gold)]
    elif sample.width > 2:
        labels = [column for column in sample.columns if _holds_labels(sample, column)]
    else:
        labels = []

    ids = [column for column in sample.columns if column not in labels]
    if options.text1 is not None and options.text2 is not None:
        ids = [sample.pick(options.text1), sample.pick(options.text2)]
    elif len(ids) > 2:
        ids = [column for column in ids if "id" in names.words(sample.name(column))]
    if len(ids) != 2 or len(labels) > 1:
        cause = "cannot tell which two columns hold the true pairs' ids"
        remedy = "Name them with --text1 and --text2, and any column of labels with --gold"
        raise SoftsimError(cause, remedy, sample.source)

    left, right = ids
    if options.text1 is None and "right" in names.words(sample.name(left)):
        left, right = right, left
    return left, right, labels[0] if labels else None


def _names_ids(name: object) -> bool:
    """Such as `idAmazon` or `left_id`, and not the id `ID-17`."""
    return "id" in names.words(name) and not any(map(str.isdigit, as_text(name)))


def _holds_labels(sample: Sample, column: int) -> bool:
    if sample.kind(column) == "label":
        return True
    is_binary = sample.kind(column) == "number" and set(sample.numbers(column)) <= {0, 1}
    return is_binary and "id" not in names.words(sample.name(column))


def _is_yes(row: Row, column: int, source: str) -> bool:
    value = as_value(row.cells[column])
    if value not in (0, 1):
        cause = f"expected yes or no, found {as_text(row.cells[column])[:40]!r}"
        raise SoftsimError(cause, "Write 1 or 0", source, row.line)
    return value == 1
