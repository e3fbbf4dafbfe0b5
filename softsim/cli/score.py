"""`softsim score`."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import click
from tqdm import tqdm

from softsim.cli._shared import PATH, choosing_a_system, open_model, reading, tell, trusting
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.systems.system import System
from softsim.tables.formats import ReadOptions
from softsim.tables.pairs import PairFile, PairRow, open_pairs
from softsim.tables.writers import BINARY_FORMATS, FORMATS, write_scored
from softsim.text.batch import batches_of

_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "lines", ".ndjson": "jsonl"}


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
    if out and out.is_dir():
        raise SoftsimError("this is a folder", "Give --out a file", out)
    with open_pairs(pairs, options) as source, ExitStack() as stack:
        chosen = open_model(folder, system, trust_remote_code).system()
        given = source.rows.table.format
        format = format or (_BY_SUFFIX.get(out.suffix.lower(), given) if out else None)
        format = format or ("csv" if given in BINARY_FORMATS else given)
        stream: IO[bytes] = sys.stdout.buffer
        if out:
            # A pipe or a device, such as /dev/null, is written to, not replaced.
            special = out.exists() and not out.is_file()
            stream = stack.enter_context(
                (out if special else stack.enter_context(replacing(out.resolve()))).open("wb")
            )
        elif format in BINARY_FORMATS and stream.isatty():
            raise SoftsimError(f"{format} cannot be shown in a terminal", "Give --out a file")
        counts: Counter[str] = Counter()
        write_scored(stream, format, source, _scored(source, chosen, counts))
        stream.flush()
    columns = source.rows.columns.show(list(source.texts))
    done = f"{counts.pop('pairs'):,} pairs from columns {columns}, scored by {chosen.name}"
    tell(source.rows.name, source.rows.notes + counts + chosen.notes(), done)


def _scored(
    source: PairFile, system: System, counts: Counter[str]
) -> Iterator[list[tuple[PairRow, float]]]:
    with tqdm(unit=" pairs", leave=False, disable=None) as progress:
        for rows, batch in batches_of(source, lambda row: (row.text1, row.text2), system.language):
            scores = [round(each, 6) for each in system.score(batch).tolist()]
            counts["pairs"] += len(rows)
            counts["uncovered pairs (a text with no known word)"] += system.uncovered(batch)
            progress.update(len(rows))
            yield list(zip(rows, scores, strict=True))
