"""`softsim explain`."""

from dataclasses import asdict
from pathlib import Path

import click

from softsim.cli._shared import (
    as_json,
    choosing_a_system,
    in_a_language,
    open_for_texts,
    print_json,
    print_table,
    system_in,
    trusting,
)
from softsim.core.errors import printable
from softsim.measures.base import Match
from softsim.systems.explain import Explanation
from softsim.systems.explain import explain as explain_pair
from softsim.systems.model import checked_pairs
from softsim.systems.system import OTHER_SCRIPT, System
from softsim.text.batch import Batch

_MOST_SHOWN = 20


@click.command()
@click.argument("text1")
@click.argument("text2")
@choosing_a_system
@in_a_language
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
    language: str | None,
    everything: bool,
    trust_remote_code: bool,
    as_json: bool,
) -> None:
    """Show the score of two texts, and the evidence for it."""
    (pair,) = checked_pairs([text1], [text2])
    catalogue = open_for_texts(folder, system, trust_remote_code, pair, language)
    chosen = system_in(catalogue, language)
    found = explain_pair(catalogue, chosen, pair, everything)
    if chosen.doubts(Batch([pair], chosen.language))[OTHER_SCRIPT].any():
        click.echo(f"{OTHER_SCRIPT}: 1", err=True)
    if as_json:
        print_json(asdict(found))
        return
    click.echo(f"Score: {found.score:.2f} ({found.system})")
    for reason in found.reasons[:_MOST_SHOWN]:
        click.echo(printable(f"  {reason}"))
    _print_section("Feature families", _family_rows(found, chosen))
    _print_section("Matched words", _match_rows(found.words))
    _print_section("Closest windows", _match_rows(found.windows))
    concepts = [[f"{share:4.0%}", title] for title, share in found.concepts.items()]
    _print_section("Shared Wikipedia concepts", concepts)
    click.echo()
    _print_words("Only in text 1", found.unmatched1)
    _print_words("Only in text 2", found.unmatched2)
    if found.unknown_words:
        _print_words("Unknown words", found.unknown_words)


def _family_rows(found: Explanation, system: System) -> list[list[str]]:
    """What each family adds to the score, the largest first."""
    descriptions: dict[str, str] = {}
    for measure in system.measures:
        descriptions |= measure.families
    rows = []
    if found.base:
        rows.append([f"{found.base: .2f}", "average", "a typical training pair"])
    for name, added in sorted(found.contributions.items(), key=lambda each: -abs(each[1])):
        rows.append([f"{added:+.2f}", name, descriptions.get(name, "")])
    return rows


def _match_rows(matches: list[Match]) -> list[list[str]]:
    return [[f"{match.similarity:.2f}", match.text1, match.text2] for match in matches]


def _print_section(title: str, rows: list[list[str]]) -> None:
    if not rows:
        return
    click.echo(f"\n{title}")
    print_table(rows[:_MOST_SHOWN], "  ")
    if len(rows) > _MOST_SHOWN:
        click.echo(f"  and {len(rows) - _MOST_SHOWN} more, in --json")


def _print_words(title: str, words: list[str]) -> None:
    shown = ", ".join(words[:_MOST_SHOWN]) or "none"
    if len(words) > _MOST_SHOWN:
        shown += f" and {len(words) - _MOST_SHOWN} more"
    click.echo(printable(f"{title}: {shown}"))
