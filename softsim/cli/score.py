"""`softsim score`."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from softsim.cli._shared import PATH, choosing_a_system, open_model, reading, tell, trusting
from softsim.core.errors import SoftsimError
from softsim.systems.model import checked_pairs
from softsim.systems.system import System
from softsim.tables.formats.output import FORMATS, choose_format, open_output, write_scored
from softsim.tables.formats.scored import DECISION, SCORE, NewCells, Scored, ScoredRow, columns_of
from softsim.tables.pairs.folders import organisers_kind, subset_files
from softsim.tables.pairs.read import PairFile, open_pairs
from softsim.tables.table import ReadOptions, Row
from softsim.text.batch import Batch, batches_of
from softsim.text.tokens import Pair

_TABLE_NAME = re.compile(r"\S+\.(csv|tsv|txt|jsonl?|parquet|xlsx)(\.\w+)?", re.IGNORECASE)


@click.command()
@click.argument("given", metavar="PAIRS | TEXT1 TEXT2", nargs=-1, required=True)
@choosing_a_system
@click.option("--out", "-o", type=PATH, help="Write here, once whole. [default: standard output]")
@click.option(
    "--format", type=click.Choice(FORMATS), help="[default: by --out's suffix, or the input's]"
)
@trusting
@reading
def score(
    given: tuple[str, ...],
    system: str | None,
    folder: Path | None,
    out: Path | None,
    format: str | None,
    trust_remote_code: bool,
    options: ReadOptions,
) -> None:
    """Add a score to each row of PAIRS (`-` reads standard input), or score two texts.

    PAIRS may be a folder of subsets; --out is then a folder too.
    """
    if str(out) == "-":
        out = None
    if len(given) > 1:
        pair = _two_texts(given, writes=bool(out or format))
        _score_one(open_model(folder, system, trust_remote_code).system(), pair)
        return

    @cache
    def open_system() -> System:
        """Not before a file has been opened, so that a bad one is refused at once."""
        return open_model(folder, system, trust_remote_code).system()

    pairs = Path(given[0])
    targets = _folder_outputs(pairs, out, format) if pairs.is_dir() else {pairs: out}
    scored_files = []
    # No output takes its name before all are whole.
    with ExitStack() as outputs:
        for path, target in targets.items():
            with open_pairs(path, options) as source:
                chosen_format = choose_format(source.rows, path, target, format)
                chosen_system = open_system()
                stream = outputs.enter_context(open_output(target))
                marked = target is not None and source.rows.table.marked
                write_scored(stream, chosen_format, _scored(source, chosen_system), marked)
            scored_files.append(source.rows)
    for rows in scored_files:
        tell(rows.name, rows.notes)


def _two_texts(given: tuple[str, ...], writes: bool) -> Pair:
    """The names of two files are not scored as if they were texts."""
    if len(given) > 2:
        cause = f"expected a file or two texts, found {len(given)} arguments"
        raise SoftsimError(cause, "Put each text in quotes")
    for text in given:
        if text == "-" or os.path.isfile(text) or _TABLE_NAME.fullmatch(text):
            remedy = (
                "Give one file, and --out for the output; `softsim explain` takes any two texts"
            )
            raise SoftsimError(f"{text} is the name of a file, not a text to score", remedy)
    if writes:
        raise SoftsimError("two texts give one number, not a table", "Leave out --out and --format")
    return checked_pairs(given[:1], given[1:])[0]


def _score_one(system: System, pair: Pair) -> None:
    batch = Batch([pair], system.language)
    click.echo(round(float(system.score(batch)[0]), 6))
    doubts = _count_doubts(system, batch, is_pair=[True])
    for doubt, count in (doubts + system.notes()).items():
        click.echo(f"{doubt}: {count}", err=True)


def _count_doubts(system: System, batch: Batch, is_pair: list[bool]) -> Counter[str]:
    doubts = system.doubts(batch)
    return Counter({doubt: int(marked[is_pair].sum()) for doubt, marked in doubts.items()})


def _folder_outputs(pairs: Path, out: Path | None, format: str | None) -> dict[Path, Path | None]:
    """Each subset's output: named as the organisers name a run, or as its own file is."""
    if out is None or out.is_file():
        raise SoftsimError("this is a folder of subsets", "Give --out a folder", pairs)

    targets: dict[Path, Path | None] = {}
    for subset, path in subset_files(pairs, "input").items():
        if format == "lines" or (format is None and organisers_kind(path)):
            targets[path] = out / f"STS.output.{subset}.txt"
        elif format:
            targets[path] = out / f"{subset}.{format}"
        else:
            targets[path] = out / path.name
    return targets


def _scored(source: PairFile, system: System) -> Scored:
    rows = source.rows
    first, second = source.columns
    columns = columns_of(rows, {first: "text1", second: "text2"})
    added = [SCORE] if system.head.threshold is None else [DECISION, SCORE]
    return Scored(rows.name, columns, _batches(source, system), added, rows, rows.titles)


class _Entry(NamedTuple):
    """A row that is no pair, such as a total, has blank texts. It keeps its place, unscored."""

    row: Row
    is_pair: bool
    texts: Pair


def _entries(source: PairFile) -> Iterator[_Entry]:
    for row, is_pair in source.marked():
        yield _Entry(row, is_pair, source.pair(row) if is_pair else ("", ""))


def _batches(source: PairFile, system: System) -> Iterator[list[ScoredRow]]:
    """At the end, the file's notes get what was counted."""
    earlier_notes = system.notes()
    doubts: Counter[str] = Counter()
    pairs = 0
    batches = batches_of(
        _entries(source), attrgetter("texts"), system.language, attrgetter("row.size")
    )
    with tqdm(unit=" pairs", leave=False, disable=None) as progress:
        for entries, batch in batches:
            is_pair = [entry.is_pair for entry in entries]
            pairs += sum(is_pair)
            doubts.update(_count_doubts(system, batch, is_pair))
            scored: list[ScoredRow] = []
            for entry, value in zip(entries, system.score(batch).tolist(), strict=True):
                score = round(value, 6) if entry.is_pair else None
                scored.append((entry.row, _new_cells(score, system.head.threshold)))
            progress.update(len(entries))
            yield scored
    notes = source.rows.notes
    notes.facts.insert(0, f"{pairs:,} pairs from {source.describe()}, scored by {system.name}")
    notes.counts += doubts + system.notes() - earlier_notes


def _new_cells(score: float | None, threshold: float | None) -> NewCells:
    if threshold is None:
        return [score]
    if score is None:
        return [None, None]
    return [int(score >= threshold), score]
