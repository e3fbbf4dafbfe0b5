"""`softsim evaluate` on the output of `match`."""

from pathlib import Path
from typing import Any

import click

from softsim.cli._shared import all_of, print_json, print_table, tell, with_bounds
from softsim.tables.matches.read import holds_matches, judge_by_column, judge_by_pairs
from softsim.tables.table import ReadOptions

judging_matches = all_of(
    click.option(
        "--same", metavar="COLUMN", help="A match is right if this is equal on both sides."
    ),
    click.option("--left-id", metavar="COLUMN", help="The matches' column of left ids."),
    click.option("--right-id", metavar="COLUMN", help="The matches' column of right ids."),
)


def is_about_matches(first: Path, second: Path) -> bool:
    """The same file twice is matches that someone has rated, in a column of their own."""
    return holds_matches(first) != holds_matches(second)


def evaluate_matches(
    truth: Path,
    matches: Path | None,
    same: str | None,
    ids: tuple[str | None, str | None],
    options: ReadOptions,
    as_json: bool,
) -> None:
    from softsim.evaluation.retrieval import rate_matches

    if matches is None:
        judged = judge_by_column(truth, same or "")
    else:
        matches, truth = (truth, matches) if holds_matches(truth) else (matches, truth)
        judged = judge_by_pairs(matches, truth, ids, options)
    for name, notes in judged.notes.items():
        tell(name, notes)
    found = rate_matches(judged.has_truth, judged.first_right, judged.score, judged.deepest)
    if as_json:
        return print_json(found)

    def shown(record: dict[str, Any], name: str) -> str:
        return with_bounds(record[name], record[f"{name}_ci"])

    click.echo(f"{found['n']:,} of {found['rows']:,} left rows have a true match. Of those:")
    deeper = [[f"recall at {each['k']}", shown(each, "recall")] for each in found["recall_at"][1:]]
    print_table([["right at rank 1", shown(found, "rank1")], *deeper])
    click.echo("\nOf the first matches, from each threshold up:")
    rows = [
        [
            f"{each['threshold']:g}",
            str(each["matched"]),
            shown(each, "precision"),
            shown(each, "recall"),
        ]
        for each in found["thresholds"]
    ]
    print_table([["threshold", "matched", "precision [95%]", "recall [95%]"], *rows])
