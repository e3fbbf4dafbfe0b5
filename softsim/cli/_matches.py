"""`softsim evaluate` on the output of `match`."""

from typing import Any

import click

from softsim.cli._shared import all_of, print_json, print_table, tell, with_bounds
from softsim.tables.matches.read import Judged

judging_matches = all_of(
    click.option(
        "--same", metavar="COLUMN", help="A match is right if this is equal on both sides."
    ),
    click.option("--left-id", metavar="COLUMN", help="The matches' column of left ids."),
    click.option("--right-id", metavar="COLUMN", help="The matches' column of right ids."),
)


def print_matches(judged: Judged, as_json: bool) -> None:
    # It needs scipy.stats, which is slow to import.
    from softsim.evaluation.retrieval import rate_matches

    for name, notes in judged.notes.items():
        tell(name, notes)
    found = rate_matches(judged.has_truth, judged.first_right, judged.score, judged.deepest)
    if as_json:
        print_json(found)
        return

    click.echo(f"{found['n']:,} of {found['rows']:,} left rows have a true match. Of those:")
    rows = [["right at rank 1", _shown(found, "rank1")]]
    for depth in found["recall_at"][1:]:
        rows.append([f"recall at {depth['k']}", _shown(depth, "recall")])
    print_table(rows)

    click.echo("\nOf the first matches, from each threshold up:")
    rows = [["threshold", "matched", "precision [95%]", "recall [95%]"]]
    for step in found["thresholds"]:
        merits = [_shown(step, "precision"), _shown(step, "recall")]
        rows.append([f"{step['threshold']:g}", str(step["matched"]), *merits])
    print_table(rows)


def _shown(record: dict[str, Any], name: str) -> str:
    return with_bounds(record[name], record[f"{name}_ci"])
