"""`softsim train`."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click
import numpy as np

from softsim.cli import _shared
from softsim.cli._scores import precise, print_labels
from softsim.cli._shared import PATH, print_json, print_table, tell, with_bounds
from softsim.evaluation import api
from softsim.evaluation.scale import Scale
from softsim.systems.report import Report
from softsim.tables.formats.streams import display_name
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import ReadOptions
from softsim.text.tokens import Pair

_FITTED = {
    "correction": "{system} with a correction",
    "calibration": "{system} with only its calibration changed",
    "refit": "{system}, refitted from nothing",
}


@click.command()
@click.argument("pairs", type=PATH)
@click.option("--out", "-o", type=PATH, required=True, help="The folder for the new model.")
@_shared.choosing_a_system
@_shared.trusting
@click.option(
    "--scale", type=(float, float), metavar="LOW HIGH", help="[default: the ratings' range]"
)
@click.option("--folds", type=click.IntRange(2), default=5, help="Cross-validation folds.")
@click.option(
    "--probability", is_flag=True, help="For yes/no labels: fit a probability, and a threshold."
)
@precise
@click.option(
    "--threshold-only", is_flag=True, help="Keep the scores; fit only a threshold, or the scale."
)
@click.option("--from-scratch", is_flag=True, help="Refit the regressor on these pairs alone.")
@_shared.in_a_language
@_shared.seeded
@_shared.as_json
@_shared.reading
def train(
    pairs: Path,
    out: Path,
    system: str | None,
    folder: Path | None,
    trust_remote_code: bool,
    scale: tuple[float, float] | None,
    folds: int,
    probability: bool,
    precision: float | None,
    threshold_only: bool,
    from_scratch: bool,
    language: str | None,
    seed: int,
    as_json: bool,
    options: ReadOptions,
) -> None:
    """Fit a system to the rated PAIRS, and cross-validate it beside the baselines."""
    from softsim.systems import training

    texts, gold, scale = _read_rated(pairs, options, scale)
    rated = np.flatnonzero(~np.isnan(gold))
    # This also finds a study's own measures, and says if the model is an old one.
    _shared.open_model(folder, system, trust_remote_code)
    wants_a_threshold = probability or threshold_only or precision is not None
    if api.are_labels(gold) and not wants_a_threshold:
        click.echo("These are yes/no labels: --probability would also fit a threshold.", err=True)
    texts1, texts2 = zip(*(texts[row] for row in rated), strict=True)
    report = training.train(
        texts1,
        texts2,
        gold[rated],
        system=system,
        model=folder,
        out=out,
        scale=scale,
        probability=probability,
        precision=precision,
        threshold_only=threshold_only,
        from_scratch=from_scratch,
        folds=folds,
        seed=seed,
        language=language,
        trust_remote_code=trust_remote_code,
        source=Path(display_name(pairs)).name,
        say=partial(click.echo, err=True),
    ).report
    if as_json:
        print_json(asdict(report) | {"unrated": len(gold) - len(rated)})
        return
    _print_scores(report.scores, report.tests)
    _print_checks(report)
    saved = f"Saved in {out}: {_FITTED[report.fitted].format(system=report.system)}"
    if report.threshold is not None:
        saved += f", with the threshold {report.threshold:.4f}"
    click.echo(f"\n{saved}. Score with it by passing it as --model.")


def _read_rated(
    path: Path, options: ReadOptions, scale: Scale | None
) -> tuple[list[Pair], np.ndarray, Scale]:
    """The pairs, their ratings (NaN where there is none), and the scale of those."""
    read = read_pairs(path, options)
    low, high = read.scale(scale, path)
    rated = np.flatnonzero(~np.isnan(read.gold))
    read.notes.counts["unrated pairs left out"] = len(read.gold) - len(rated)
    read.notes.facts.insert(0, f"{len(rated):,} pairs rated on {low:g}..{high:g}")
    tell(display_name(path), read.notes)
    return read.pairs, read.gold, (low, high)


def _print_scores(scores: dict[str, api.Evaluation], tests: dict[str, api.Comparison]) -> None:
    rows = [["", "Pearson [95%]", "Spearman [95%]", "new model's lead in Pearson [95%]"]]
    for name, found in scores.items():
        pearson = with_bounds(found.pearson, found.pearson_ci)
        spearman = with_bounds(found.spearman, found.spearman_ci)
        lead = ""
        if name in tests:
            lead = with_bounds(tests[name].difference, tests[name].difference_ci, "+")
        rows.append([name, pearson, spearman, lead])
    print_table(rows)
    print_labels(scores)


def _print_checks(report: Report) -> None:
    rows = [[f"look-alikes told apart ({report.language_of_checks})", "before", "after", ""]]
    for kind, check in report.checks.items():
        shares = [f"{check.before:.0%}", f"{check.after:.0%}"]
        rows.append([f"{kind}, of {check.look_alikes}", *shares, "lost" if check.lost else ""])
    click.echo()
    print_table(rows)
    if not any(check.lost for check in report.checks.values()):
        click.echo("Training has kept these.")
