"""`softsim explain`."""

from collections import ChainMap
from dataclasses import asdict
from pathlib import Path

import click

from softsim.cli._shared import (
    as_json,
    choosing_a_system,
    open_model,
    print_json,
    print_table,
    trusting,
)
from softsim.core.errors import printable
from softsim.systems.explain import explain as explain_pair
from softsim.systems.model import checked_pairs
from softsim.systems.system import OTHER_SCRIPT
from softsim.text.batch import Batch

_MOST_SHOWN = 20


@click.command()
@click.argument("text1")
@click.argument("text2")
@choosing_a_system
@click.option(
    "--all", "everything", is_flag=True, help="Also windows and concepts that played no part."
)
@trusting
@as_json
def explain(
    text1: str,
    text2: str,
    system: str | None,
    folder: Path | None,
    everything: bool,
    trust_remote_code: bool,
    as_json: bool,
) -> None:
    """Show the score of two texts, and the evidence for it."""
    catalogue = open_model(folder, system, trust_remote_code)
    found = explain_pair(catalogue, None, checked_pairs([text1], [text2])[0], everything)
    batch = Batch([(text1, text2)], catalogue.system().language)
    if catalogue.system().doubts(batch)[OTHER_SCRIPT].any():
        click.echo(f"{OTHER_SCRIPT}: 1", err=True)
    if as_json:
        return print_json(asdict(found))
    click.echo(f"Score: {found.score:.2f} ({found.system})")
    for reason in found.reasons[:_MOST_SHOWN]:
        click.echo(printable(f"  {reason}"))
    meanings = ChainMap(*(measure.families for measure in catalogue.system().measures))
    parts = sorted(found.contributions.items(), key=lambda each: -abs(each[1]))
    start = [[f"{found.base: .2f}", "average", "a typical training pair"]] * bool(found.base)
    sections = {
        "Feature families": start
        + [[f"{p:+.2f}", name, meanings.get(name, "")] for name, p in parts],
        "Matched words": [[f"{m.similarity:.2f}", m.text1, m.text2] for m in found.words],
        "Closest windows": [[f"{m.similarity:.2f}", m.text1, m.text2] for m in found.windows],
        "Shared Wikipedia concepts": [[f"{p:4.0%}", title] for title, p in found.concepts.items()],
    }
    for title, rows in sections.items():
        if rows:
            click.echo(f"\n{title}")
            print_table(rows[:_MOST_SHOWN], "  ")
            if len(rows) > _MOST_SHOWN:
                click.echo(f"  and {len(rows) - _MOST_SHOWN} more, in --json")
    click.echo()
    lists = {"Only in text 1": found.unmatched1, "Only in text 2": found.unmatched2}
    if found.unknown_words:
        lists["Unknown words"] = found.unknown_words
    for title, words in lists.items():
        more = f" and {len(words) - _MOST_SHOWN} more" * (len(words) > _MOST_SHOWN)
        click.echo(printable(f"{title}: {', '.join(words[:_MOST_SHOWN]) or 'none'}{more}"))
