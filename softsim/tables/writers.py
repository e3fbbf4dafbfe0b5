"""Writes a pair file's rows back with a score column. A cell comes through, or is refused."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import IO, Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, guarded, is_blank
from softsim.tables.names import key
from softsim.tables.pairs import PairFile
from softsim.tables.table import ABSENT, Row

SCORE_FORMAT = ".6f"

Batches = Iterable[list[tuple[Row, float | None]]]


@dataclass(frozen=True)
class Scored:
    """A file's rows, each with its score; a row that is no pair, such as a total, has None.

    With a `threshold`, a decision stands before the score: 1 from the threshold up, or else 0.
    """

    source: PairFile
    batches: Batches
    threshold: float | None = None

    @property
    def width(self) -> int:
        """Some rows of the original STS-B file name their two sources as well."""
        return self.source.rows.sample.width + 2 * self.source.rows.stsb

    @cached_property
    def names(self) -> list[str]:
        """Distinct names for the user's columns."""
        rows, texts = (
            self.source.rows,
            dict(zip(self.source.columns, ("text1", "text2"), strict=True)),
        )
        given = rows.sample.names or []
        taken, names = set(given), dict[str, None]()
        for place in range(self.width):
            name = given[place] if place < len(given) else ""
            if (not name and rows.table.keys is None) or name in names:
                made = chain(
                    [texts.get(place, f"column{place + 1}")], (f"column{n}" for n in count(1))
                )
                name = next(each for each in made if each not in taken and each not in names)
            names[name] = None
        return list(names)

    @cached_property
    def new_names(self) -> list[str]:
        """Of the new columns: none that the user's have."""
        keys = set(map(key, self.names))

        def free(*wanted: str) -> str:
            numbered = (f"{wanted[-1]}{n}" for n in count(2))
            return next(name for name in chain(wanted, numbered) if key(name) not in keys)

        return [free("softsim_decision")] * (self.threshold is not None) + [
            free("score", "softsim_score")
        ]

    def new_cells(self, score: float | None) -> list[float | None]:
        if self.threshold is None:
            return [score]
        return [None if score is None else int(score >= self.threshold), score]

    @property
    def header(self) -> list[str]:
        """As it was written, or the made-up names of a file that had none."""
        given = self.source.rows.header
        written = [as_text(cell) for cell in given.cells] if given else self.names
        return [*(written + [""] * self.width)[: self.width], *self.new_names]

    def check_width(self, row: Row) -> None:
        if not all(map(is_blank, row.cells[self.width :])):
            cause = "this row has a column that the first rows do not"
            remedy = "Give every row the same columns; JSON can also stay JSON"
            raise SoftsimError(cause, remedy, self.source.rows.name, row.line)

    def rectangular(self) -> Iterator[list[Row]]:
        """Batches of rows of one width, with the new cells last."""

        def whole(row: Row, score: float | None) -> Row:
            self.check_width(row)
            cells = (row.cells + [ABSENT] * (self.width - len(row.cells)))[: self.width]
            return Row(row.line, cells + self.new_cells(score))

        return ([whole(*each) for each in batch] for batch in self.batches)

    def cannot_hold(self, format: str, what: str, line: int) -> SoftsimError:
        remedy = "Correct the cell, or keep the input's format"
        return SoftsimError(f"{format} cannot hold {what}", remedy, self.source.rows.name, line)


def write_lines(out: IO[bytes], scored: Scored) -> None:
    for batch in scored.batches:
        out.write("".join(f"{s:{SCORE_FORMAT}}\n" for _, s in batch if s is not None).encode())


def write_delimited(out: IO[bytes], scored: Scored, format: str) -> None:
    table, sample = scored.source.rows.table, scored.source.rows.sample
    same = table.format == format
    delimiter = table.delimiter if same else {"csv": ",", "tsv": "\t"}[format]
    cells = (cell for row in sample.rows for cell in row if isinstance(cell, str))
    comma = same and delimiter != "," and any("," in c and as_number(c) is not None for c in cells)

    def encoded(line: int, cells: list[Any]) -> bytes:
        text = io.StringIO()
        # The writer quotes just the characters of its own line end, so that must have both.
        csv.writer(text, delimiter=delimiter).writerow(guarded(as_text(cell)) for cell in cells)
        try:
            if b"\0" not in (data := text.getvalue().encode()):
                return data[:-2] + b"\n"
        except UnicodeError:
            pass
        raise scored.cannot_hold(format, "binary data, or half a character", line)

    pending = [encoded(1, scored.header)] if sample.names else []
    for batch in scored.rectangular():
        for line, (*row, score), _ in batch:
            shown = "" if score is None else f"{score:{SCORE_FORMAT}}"
            pending.append(encoded(line, [*row, shown.replace(".", "," if comma else ".")]))
        out.write(b"".join(pending))
        pending = []


def write_json(out: IO[bytes], scored: Scored, format: str) -> None:
    names = scored.names

    def record(row: Row, score: float | None) -> str:
        new = dict(zip(scored.new_names, scored.new_cells(score), strict=True))
        if isinstance(row.original, str):
            if len(row.cells) > len(names) and (used := new.keys() & json.loads(row.original)):
                cause = f"this record has the key {used.pop()!r}, which the first ones do not"
                raise SoftsimError(cause, "Rename it", scored.source.rows.name, row.line)
            return f"{row.original[:-1].rstrip()}, {json.dumps(new)[1:]}"
        scored.check_width(row)
        cells = zip(names, row.cells, strict=False)
        values = {name: None if c != c else c for name, c in cells if c is not ABSENT}
        try:
            return json.dumps(values | new, ensure_ascii=False, allow_nan=False, default=_as_string)
        except ValueError:
            raise scored.cannot_hold("JSON", "binary data, NaN or infinity", row.line) from None

    starts = chain(["[\n"], iter(lambda: ",\n", None))
    for batch in scored.batches:
        records = (record(*each) for each in batch)
        lines = (next(starts) + each if format == "json" else f"{each}\n" for each in records)
        out.write("".join(lines).encode(errors="backslashreplace"))
    if format == "json":
        out.write(b"\n]\n")


def _as_string(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)
