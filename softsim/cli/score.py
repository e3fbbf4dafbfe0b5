"""`softsim score`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
from tqdm import tqdm

from softsim.cli._shared import PATH, choosing_a_system, open_model, reading, tell, trusting
from softsim.systems.system import System
from softsim.tables.output import FORMATS, choose_format, write_scored
from softsim.tables.pairs import PairFile, open_pairs
from softsim.tables.table import ReadOptions, Row
from softsim.text.batch import batches_of


@click.command()
@click.argument("pairs", type=PATH)
@choosing_a_system
@click.option("--out", "-o", type=PATH, help="Write here, once whole. [default: standard output]")
@click.option(
    "--format", type=click.Choice(FORMATS), help="[default: by --out's suffix, or the input's]"
)
@trusting
@reading
def score(
    pairs: Path,
    system: str | None,
    folder: Path | None,
    out: Path | None,
    format: str | None,
    trust_remote_code: bool,
    options: ReadOptions,
) -> None:
    """Add a score to each row of PAIRS (`-` reads standard input)."""
    out = None if str(out) == "-" else out
    with open_pairs(pairs, options) as source:
        format = choose_format(source, pairs, out, format)
        chosen, counts = open_model(folder, system, trust_remote_code).system(), Counter[str]()
        write_scored(out, format, source, _scored(source, chosen, counts))
    notes = source.rows.notes
    done = f"{counts.pop('pairs'):,} pairs from {source.describe()}, scored by {chosen.name}"
    notes.facts.insert(0, done)
    notes.counts += counts + chosen.notes()
    tell(source.rows.name, notes)


def _scored(
    source: PairFile, system: System, counts: Counter[str]
) -> Iterator[list[tuple[Row, float | None]]]:
    """A row that is no pair keeps its place, with no score."""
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
            yield [(row, round(score, 6) if pair else None) for (row, pair), score in scores]
