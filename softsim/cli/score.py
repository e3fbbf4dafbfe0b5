"""`softsim score`."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import click
from tqdm import tqdm

from softsim.cli._shared import PATH, choosing_a_system, open_model, reading, tell, trusting
from softsim.core.errors import SoftsimError
from softsim.systems.model import checked_pairs
from softsim.systems.system import System
from softsim.tables.formats.output import FORMATS, choose_format, open_output, write_scored
from softsim.tables.formats.scored import DECISION, SCORE, NewCells, Scored, columns_of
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
    out, pairs = None if str(out) == "-" else out, Path(given[0])
    if len(given) > 1:
        pair = _two_texts(given, writes=bool(out or format))
        return _score_one(open_model(folder, system, trust_remote_code).system(), pair)
    files = _folder_outputs(pairs, out, format) if pairs.is_dir() else {pairs: out}
    opened = cache(lambda: open_model(folder, system, trust_remote_code).system())
    told = []
    # No output takes its name before all are whole.
    with ExitStack() as outputs:
        for path, target in files.items():
            with open_pairs(path, options) as source:
                chosen_format = choose_format(source.rows, path, target, format)
                chosen, counts = opened(), Counter[str]()
                before = chosen.notes()
                scored = _scored(source, chosen, counts)
                marked = bool(target) and source.rows.table.marked
                write_scored(
                    outputs.enter_context(open_output(target)), chosen_format, scored, marked
                )
            notes = source.rows.notes
            done = (
                f"{counts.pop('pairs'):,} pairs from {source.describe()}, scored by {chosen.name}"
            )
            notes.facts.insert(0, done)
            notes.counts += counts + chosen.notes() - before
            told.append((source.rows.name, notes))
    for name, notes in told:
        tell(name, notes)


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
    doubts = Counter({doubt: int(marked.sum()) for doubt, marked in system.doubts(batch).items()})
    for doubt, count in (doubts + system.notes()).items():
        click.echo(f"{doubt}: {count}", err=True)


def _folder_outputs(pairs: Path, out: Path | None, format: str | None) -> dict[Path, Path | None]:
    """Each subset's output: named as the organisers name a run, or as its own file is."""
    if out is None or out.is_file():
        raise SoftsimError("this is a folder of subsets", "Give --out a folder", pairs)

    def name(subset: str, path: Path) -> str:
        if format == "lines" or (format is None and organisers_kind(path)):
            return f"STS.output.{subset}.txt"
        return f"{subset}.{format}" if format else path.name

    return {path: out / name(each, path) for each, path in subset_files(pairs, "input").items()}


def _scored(source: PairFile, system: System, counts: Counter[str]) -> Scored:
    columns = columns_of(source.rows, dict(zip(source.columns, ("text1", "text2"), strict=True)))
    added = [SCORE] if system.head.threshold is None else [DECISION, SCORE]
    return Scored(source.rows.name, columns, _batches(source, system, counts), added, source.rows)


def _batches(
    source: PairFile, system: System, counts: Counter[str]
) -> Iterator[list[tuple[Row, NewCells]]]:
    """A row that is no pair keeps its place, with no score."""

    def new_cells(score: float | None) -> NewCells:
        if (threshold := system.head.threshold) is None:
            return [score]
        return [None if score is None else int(score >= threshold), score]

    rows = ((row, source.pair(row) if is_pair else None) for row, is_pair in source.rows.marked())
    batches = batches_of(rows, lambda r: r[1] or ("", ""), system.language, lambda r: r[0].size)
    with tqdm(unit=" pairs", leave=False, disable=None) as progress:
        for taken, batch in batches:
            is_pair = [pair is not None for _, pair in taken]
            counts["pairs"] += sum(is_pair)
            for doubt, marked in system.doubts(batch).items():
                counts[doubt] += int(marked[is_pair].sum())
            progress.update(len(taken))
            scores = zip(taken, system.score(batch).tolist(), strict=True)
            yield [(row, new_cells(round(s, 6) if pair else None)) for (row, pair), s in scores]
