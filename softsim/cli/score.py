"""`softsim score`."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from softsim.cli import _shared
from softsim.cli._shared import PATH, tell
from softsim.cli._verdicts import Verdicts
from softsim.core.errors import SoftsimError
from softsim.systems.choice import texts_of
from softsim.systems.model import checked_pairs
from softsim.systems.system import System
from softsim.tables.formats.output import FORMATS, choose_format, open_output, write_scored
from softsim.tables.formats.scored import Scored, ScoredRow, columns_of
from softsim.tables.pairs.folders import organisers_kind, subset_files
from softsim.tables.pairs.read import PairFile, open_pairs
from softsim.tables.table import ReadOptions, Row
from softsim.text.batch import Batch, batches_of
from softsim.text.tokens import Pair

_TABLE_NAME = re.compile(r"\S+\.(csv|tsv|txt|jsonl?|parquet|xlsx)(\.\w+)?", re.IGNORECASE)


@click.command()
@click.argument("given", metavar="PAIRS | TEXT1 TEXT2", nargs=-1, required=True)
@_shared.choosing_a_system
@_shared.in_a_language
@click.option("--threshold", type=float, help="Add a decision: 1 from this score up, else 0.")
@click.option("--reasons", is_flag=True, help="Add a short reason to each score.")
@click.option("--out", "-o", type=PATH, help="Write here, once whole. [default: standard output]")
@click.option(
    "--format", type=click.Choice(FORMATS), help="[default: by --out's suffix, or the input's]"
)
@_shared.trusting
@_shared.reading
def score(
    given: tuple[str, ...],
    system: str | None,
    folder: Path | None,
    language: str | None,
    threshold: float | None,
    reasons: bool,
    out: Path | None,
    format: str | None,
    trust_remote_code: bool,
    options: ReadOptions,
) -> None:
    """Add a score to each row of PAIRS (`-` reads standard input), or score two texts.

    PAIRS may be a folder of subsets; --out is then a folder too.
    """

    def open_system(texts: Sequence[str]) -> Verdicts:
        catalogue = _shared.open_for_texts(folder, system, trust_remote_code, texts, language)
        chosen = _shared.system_in(catalogue, language)
        return Verdicts(chosen, chosen.head.threshold if threshold is None else threshold, reasons)

    if str(out) == "-":
        out = None
    if len(given) > 1:
        pair = _two_texts(given, writes=bool(out or format))
        _score_one(open_system(pair), pair, shows_decision=threshold is not None)
        return

    pairs = Path(given[0])
    targets = _folder_outputs(pairs, out, format) if pairs.is_dir() else {pairs: out}
    verdicts = open_system(_first_texts_of_files(targets, options)) if pairs.is_dir() else None
    scored_files = []
    # No output takes its name before all are whole.
    with ExitStack() as outputs:
        for path, target in targets.items():
            with open_pairs(path, options) as source:
                chosen_format = choose_format(source.rows, path, target, format)
                if chosen_format == "lines" and (reasons or threshold is not None):
                    cause = "a list of scores has no place for decisions or reasons"
                    raise SoftsimError(cause, "Give --format csv", target)
                # Not before the file has been opened, so that a bad one is refused at once.
                verdicts = verdicts or open_system(texts_of(source.first_pairs()))
                stream = outputs.enter_context(open_output(target))
                marked = target is not None and source.rows.table.marked
                write_scored(stream, chosen_format, _scored(source, verdicts), marked)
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


def _first_texts_of_files(paths: Iterable[Path], options: ReadOptions) -> list[str]:
    pairs = []
    for path in paths:
        with open_pairs(path, options) as source:
            pairs += source.first_pairs()
    return texts_of(pairs)


def _score_one(verdicts: Verdicts, pair: Pair, shows_decision: bool) -> None:
    """The score comes first, then the decision and the reasons, with tabs between."""
    if not shows_decision:
        verdicts = replace(verdicts, threshold=None)
    system = verdicts.system
    batch = Batch([pair], system.language)
    (cells,) = verdicts.cells(batch, [pair])
    click.echo("\t".join(map(str, reversed(cells))))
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


def _scored(source: PairFile, verdicts: Verdicts) -> Scored:
    rows = source.rows
    first, second = source.columns
    columns = columns_of(rows, {first: "text1", second: "text2"})
    return Scored(rows.name, columns, _batches(source, verdicts), verdicts.added, rows, rows.titles)


class _Entry(NamedTuple):
    """A row that is no pair, such as a total, has blank texts. It keeps its place, unscored."""

    row: Row
    is_pair: bool
    texts: Pair


def _entries(source: PairFile) -> Iterator[_Entry]:
    for row, is_pair in source.marked():
        yield _Entry(row, is_pair, source.pair(row) if is_pair else ("", ""))


def _batches(source: PairFile, verdicts: Verdicts) -> Iterator[list[ScoredRow]]:
    """At the end, the file's notes get what was counted."""
    system, unscored = verdicts.system, [None] * len(verdicts.added)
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
            new_cells = verdicts.cells(batch, [entry.texts for entry in entries])
            for entry, cells in zip(entries, new_cells, strict=True):
                scored.append((entry.row, cells if entry.is_pair else unscored))
            progress.update(len(entries))
            yield scored
    notes = source.rows.notes
    notes.facts.insert(0, f"{pairs:,} pairs from {source.describe()}, scored by {system.name}")
    notes.counts += doubts + system.notes() - earlier_notes
