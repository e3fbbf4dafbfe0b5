"""`softsim extract`."""

import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import click
from tqdm import tqdm

from softsim.core.errors import SoftsimError
from softsim.core.workers import Workers
from softsim.corpus.pages import Part, describe, read_part
from softsim.corpus.readers import corpus_parts


@click.command()
@click.argument("dump", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--jobs", type=click.IntRange(1), help="Worker processes. [default: one a core]")
@click.option("--min-words", type=click.IntRange(0), default=0, help="Skip shorter articles.")
def extract(dump: Path, jobs: int | None, min_words: int) -> None:
    """Print a corpus's articles as JSON Lines: id, title and text.

    DUMP is a MediaWiki XML dump, WikiExtractor output, JSON Lines or a folder of text files,
    plain or compressed.
    """
    articles = 0
    skipped: Counter[str] = Counter()
    read = partial(_as_lines, min_words=min_words)
    parts = Workers(jobs=jobs).map(read, corpus_parts(dump))
    with tqdm(unit=" articles", leave=False, disable=None) as progress:
        for lines, count, part_skipped in parts:
            sys.stdout.buffer.write(lines)
            articles += count
            skipped += part_skipped
            progress.update(count)
    sys.stdout.buffer.flush()
    if not articles:
        cause = f"no articles ({describe(0, skipped)})"
        raise SoftsimError(cause, "Check the file, or lower --min-words", dump)
    click.echo(describe(articles, skipped), err=True)


def _as_lines(part: Part, min_words: int) -> tuple[bytes, int, Counter[str]]:
    """The part's articles as JSON Lines, their number, and its other pages by reason."""
    articles, skipped = read_part(part, min_words)
    lines = "".join(json.dumps(vars(each), ensure_ascii=False) + "\n" for each in articles)
    return lines.encode(errors="replace"), len(articles), skipped
